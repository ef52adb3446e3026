import { isKind, type Ref } from '../model/ref';
import { defaultStateDir } from './journal/journal';
import { listRuns } from './journal/past-runs';
import type { Session } from '../model/session';
import { resolveTarget, TargetNotFound } from '../app/target';

/** As `resolveTarget`, but a target that is gone still resolves if an earlier run worked on it: running again resumes. */
export async function resolvePlanTarget(
  session: Session,
  text: string,
  namespace?: string,
): Promise<{ target: Ref; site?: string }> {
  try {
    const { ref, site } = await resolveTarget(session, text, namespace);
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
