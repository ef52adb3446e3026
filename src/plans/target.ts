import { UserError } from '../model/error';
import { guestName } from '../model/guest';
import { needOf } from '../rules/remedies/context';
import { isKind, refLabel, type Ref } from '../model/ref';
import { defaultStateDir } from './journal/journal';
import { listRuns } from './journal/past-runs';
import type { Session, Site } from '../model/session';
import { resolveTarget, TargetNotFound, type Target } from '../app/target';

function guestAt({ id, source: { origin } }: Site): string | undefined {
  return id && origin.type === 'cluster' && origin.guest ? guestName(origin.guest.access.cluster) : undefined;
}

/** Every cluster has a `kube-system/coredns`, and a write must not go to whichever was read first. */
async function requireOnlyHome(session: Session, { ref, site }: Target): Promise<void> {
  const others = session.sites.filter((other) => other !== site && guestAt(other));
  await Promise.all(others.map(({ id }) => session.want('target', [needOf(ref)], id)));
  const rivals = others.filter(({ source }) => source.snapshot.resolve(ref));
  if (rivals.length === 0) return;
  const choices = [site, ...rivals].map((each) => (guestAt(each) ? `--in-guest ${guestAt(each)}` : 'no --guest'));
  throw new UserError(`${refLabel(ref)} is in more than one cluster. Say which, with ${choices.join(' or ')}.`);
}

/** As `resolveTarget`, but a target that is gone still resolves if an earlier run worked on it: running again resumes. */
export async function resolvePlanTarget(
  session: Session,
  text: string,
  namespace?: string,
): Promise<{ target: Ref; site?: string }> {
  try {
    await session.followGuests();
    const { ref, site } = await resolveTarget(session, text, namespace);
    await requireOnlyHome(session, { ref, site });
    return { target: ref, site: site.id };
  } catch (error) {
    const { origin } = session;
    if (!(error instanceof TargetNotFound) || origin.type !== 'cluster') throw error;
    const target = (await listRuns(defaultStateDir()))
      .filter(({ result }) => result.origin?.type === 'cluster' && result.origin.server === origin.server)
      .flatMap(({ result }) => [result.target, ...result.steps.map(({ resource }) => resource)])
      .find(
        (ref) =>
          isKind(ref, error.kind) &&
          ref.name === error.objectName &&
          (!namespace || !ref.namespace || ref.namespace === namespace),
      );
    if (!target) throw error;
    return { target };
  }
}
