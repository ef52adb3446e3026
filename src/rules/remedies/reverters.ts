import { appliersOf } from '../../model/appliers';
import { annotationOf, ownersOf, refOf, type KubeObject } from '../../model/object';
import { refLabel } from '../../model/ref';
import type { RemedyContext } from './context';

/** Who may undo a change to the object. `changed` are the plan's other objects, which take the same change. */
export function revertWarnings(
  { packs }: Pick<RemedyContext, 'packs'>,
  object: KubeObject,
  changed: readonly KubeObject[] = [],
): string[] {
  const label = refLabel(refOf(object));
  const [gitOps] = appliersOf(object);
  if (gitOps)
    return [`${gitOps} manages ${label}, and will undo this when it next syncs. Make the same change in its source.`];
  const [owner] = ownersOf(object);
  if (owner && changed.some(({ kind, metadata }) => kind === owner.kind && metadata.name === owner.name)) return [];
  const operator =
    packs.map((pack) => pack.operatorOf?.(object)).find(Boolean) ??
    (owner && `The operator of ${owner.kind} ${owner.name}`);
  if (operator) return [`${operator} manages ${label}, and may undo this. If it does, make the change through it.`];
  const release = annotationOf(object, 'meta.helm.sh/release-name');
  return release ? [`Helm release ${release} holds ${label}. Its next upgrade will undo this.`] : [];
}
