import { refOf } from '../model/object';
import { refKey, type GroupKind, type Ref } from '../model/ref';
import type { Session } from '../model/session';
import type { RemedyInput } from '../rules/remedies/remedy';

/** The objects of these kinds that belong to one cluster. Its neighbours' nodes may have the same names and addresses. */
export async function partsOf(
  session: Session,
  cluster: Ref,
  kinds: readonly GroupKind[],
): Promise<RemedyInput['outside']> {
  await session.settled;
  const site = session.site();
  const { snapshot } = site.source;
  const topOf = (ref: Ref): string => refKey(site.diagnosis().clusterOf(ref) ?? ref);
  return {
    objects: kinds.flatMap((kind) => snapshot.list(kind)).filter((object) => topOf(refOf(object)) === topOf(cluster)),
    isWhole: kinds.every((kind) => snapshot.coverage(kind) === 'complete'),
  };
}
