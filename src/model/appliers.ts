import { annotationOf, labelOf, ownersOf, type KubeObject } from './object';
import { writersOf } from './writers';

/** What applies an object from elsewhere, by the marks that it leaves. */
const APPLIERS: readonly { name: string; keys: string[]; writer?: RegExp; owner?: string }[] = [
  { name: 'Argo CD', keys: ['argocd.argoproj.io/tracking-id', 'argocd.argoproj.io/instance'], writer: /^argocd-/ },
  {
    name: 'Flux',
    keys: ['kustomize.toolkit.fluxcd.io/name', 'helm.toolkit.fluxcd.io/name'],
    writer: /^(kustomize|helm)-controller$/,
  },
  { name: 'an ACM subscription', keys: ['apps.open-cluster-management.io/hosting-subscription'] },
  { name: 'a ManifestWork on the hub', keys: [], owner: 'AppliedManifestWork' },
];

/** Such as `Argo CD (shop)`. */
export function appliersOf(object: KubeObject): string[] {
  return APPLIERS.flatMap(({ name, keys, writer, owner }) => {
    const mark = keys.map((key) => annotationOf(object, key) ?? labelOf(object, key)).find(Boolean);
    if (mark) return `${name} (${mark.split(':')[0]})`;
    const isApplied =
      writersOf(object).some(({ manager }) => writer?.test(manager)) ||
      ownersOf(object).some(({ kind }) => kind === owner);
    return isApplied ? name : [];
  });
}
