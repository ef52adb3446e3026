import type { Session } from '../model/session';
import type { SourceOrigin } from '../model/source';
import { matchesWildcard } from '../text/wildcard';

/** A guest is read-only if its management cluster's context is, or any of the user's own for its server. */
export function readOnlyRefusal(
  origin: SourceOrigin | undefined,
  patterns: readonly string[] = [],
): string | undefined {
  for (const context of origin?.type === 'cluster' ? [origin.context, ...(origin.guest?.ownContexts ?? [])] : []) {
    const pattern = patterns.find((candidate) => matchesWildcard(candidate, context));
    if (pattern !== undefined) return `Context ${context} is read-only: it matches the pattern "${pattern}".`;
  }
  return undefined;
}

/** Why no plan made from this session may be applied. */
export function refusalOf(session: Session, readOnlyContexts?: readonly string[]): string | undefined {
  const { origin } = session;
  if (origin.type === 'dump')
    return 'A plan made from a dump cannot be applied. Connect to the cluster, and plan again.';
  const link = session.link();
  if (link.state === 'stale')
    return `The data from ${origin.context} is stale (${link.reason}). Plan again once it is back.`;
  return readOnlyRefusal(origin, readOnlyContexts);
}
