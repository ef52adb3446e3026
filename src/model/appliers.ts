import { annotationOf, labelOf, ownersOf, type KubeObject } from './object';
import type { GroupKind } from './ref';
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

const FLUX: readonly GroupKind[] = [
  { group: 'helm.toolkit.fluxcd.io', kind: 'HelmRelease' },
  { group: 'kustomize.toolkit.fluxcd.io', kind: 'Kustomization' },
];

/** The unit of Helm, Flux or Argo CD that an object belongs to. */
export interface Release {
  /** Such as `Flux Kustomization`. */
  type: string;
  name: string;
  namespace?: string;
  /** Absent for Helm, which has no object for a release. */
  kind?: GroupKind;
}

function markOf(object: KubeObject, key: string): string | undefined {
  return annotationOf(object, key) ?? labelOf(object, key);
}

/** Such as `Argo CD (shop)`. */
export function appliersOf(object: KubeObject): string[] {
  return APPLIERS.flatMap(({ name, keys, writer, owner }) => {
    const mark = keys.map((key) => markOf(object, key)).find(Boolean);
    if (mark) return `${name} (${mark.split(':')[0]})`;
    const isApplied =
      writersOf(object).some(({ manager }) => writer?.test(manager)) ||
      ownersOf(object).some(({ kind }) => kind === owner);
    return isApplied ? name : [];
  });
}

function applicationOf(object: KubeObject): Release | undefined {
  const id = markOf(object, 'argocd.argoproj.io/tracking-id');
  // Controllers copy annotations to what they make, so the ID must name this very kind.
  if (id && !id.includes(`/${object.kind}:`)) return undefined;
  const mark = id?.split(':')[0] ?? markOf(object, 'argocd.argoproj.io/instance');
  // One outside Argo CD's own namespace is written namespace_name.
  const [name, namespace] = mark?.split('_').toReversed() ?? [];
  const kind = { group: 'argoproj.io', kind: 'Application' };
  return name ? { type: 'Argo CD Application', name, namespace, kind } : undefined;
}

/** Flux and Argo CD come before Helm, since they drive it. */
export function releaseOf(object: KubeObject): Release | undefined {
  const [flux] = FLUX.flatMap((kind): Release[] => {
    const [name, namespace] = ['name', 'namespace'].map((key) => markOf(object, `${kind.group}/${key}`));
    return name ? [{ type: `Flux ${kind.kind}`, name, namespace, kind }] : [];
  });
  const [name, namespace] = ['name', 'namespace'].map((key) => markOf(object, `meta.helm.sh/release-${key}`));
  return flux ?? applicationOf(object) ?? (name ? { type: 'Helm release', name, namespace } : undefined);
}
