import type { Session } from '../model/session';
import { matchesWildcard } from '../text/wildcard';

export function readOnlyRefusal(context: string, patterns: readonly string[] = []): string | undefined {
  const pattern = patterns.find((candidate) => matchesWildcard(candidate, context));
  return pattern === undefined ? undefined : `Context ${context} is read-only: it matches the pattern "${pattern}".`;
}

/** Why no plan made from this session may be applied. */
export function refusalOf(session: Session, readOnlyContexts?: readonly string[]): string | undefined {
  const { origin } = session;
  if (origin.type === 'dump')
    return 'A plan made from a dump cannot be applied. Connect to the cluster, and plan again.';
  const link = session.link();
  if (link.state === 'stale')
    return `The data from ${origin.context} is stale (${link.reason}). Plan again once it is back.`;
  return readOnlyRefusal(origin.context, readOnlyContexts);
}
