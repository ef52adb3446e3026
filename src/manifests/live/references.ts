import { at, textAt } from '../../model/field';
import { groupOf, type GroupKind } from '../../model/ref';
import type { KindNames } from '../../model/source';
import {
  CLUSTER_CURATOR,
  clusterApi,
  core,
  hive,
  HOSTED_CLUSTER,
  hypershift,
  NODE_POOL,
  PROXY,
  sameKind,
} from '../kinds';
import { isPlaceholder, matchesPath, type Manifest, type Path } from '../../rules/lint/manifest';
import type { Identity } from './match';

/** A field that holds a bare name. One that also gives its kind needs no entry. */
interface NamedReference {
  /** Absent where the field means the same on every kind. */
  on?: readonly GroupKind[];
  /** The end of its path. */
  tail: readonly string[];
  target: GroupKind;
  namespace?: string;
}

const SECRET = core('Secret');
const CONFIG_MAP = core('ConfigMap');
const HOSTED = [HOSTED_CLUSTER, hypershift('HostedControlPlane')];
const CAPI_CHILDREN = ['Machine', 'MachineSet', 'MachineDeployment', 'MachinePool', 'MachineHealthCheck'].map(
  clusterApi,
);
const HIVE = [hive('ClusterDeployment'), hive('ClusterDeprovision'), hive('ClusterProvision')];

const NAMED_REFERENCES: readonly NamedReference[] = [
  { on: [NODE_POOL], tail: ['spec', 'clusterName'], target: HOSTED_CLUSTER },
  { on: [NODE_POOL], tail: ['spec', 'config', '*', 'name'], target: CONFIG_MAP },
  { on: HOSTED, tail: ['pullSecret', 'name'], target: SECRET },
  { on: HOSTED, tail: ['sshKey', 'name'], target: SECRET },
  { on: HOSTED, tail: ['status', 'kubeconfig', 'name'], target: SECRET },
  { on: HOSTED, tail: ['additionalTrustBundle', 'name'], target: CONFIG_MAP },
  { on: CAPI_CHILDREN, tail: ['spec', 'clusterName'], target: clusterApi('Cluster') },
  { on: CAPI_CHILDREN, tail: ['bootstrap', 'dataSecretName'], target: SECRET },
  { on: [CLUSTER_CURATOR], tail: ['towerAuthSecret'], target: SECRET },
  { on: [CLUSTER_CURATOR], tail: ['spec', 'curatorJob'], target: { group: 'batch', kind: 'Job' } },
  { on: [PROXY], tail: ['trustedCA', 'name'], target: CONFIG_MAP, namespace: 'openshift-config' },
  { on: HIVE, tail: ['clusterDeploymentRef', 'name'], target: hive('ClusterDeployment') },
  { on: HIVE, tail: ['provisionRef', 'name'], target: hive('ClusterProvision') },
  { on: HIVE, tail: ['imageSetRef', 'name'], target: hive('ClusterImageSet') },
  ...['secretRef', 'secretKeyRef', 'credentialsSecret', 'credentialsSecretRef', 'pullSecretRef', 'userDataSecret'].map(
    (key) => ({ tail: [key, 'name'], target: SECRET }),
  ),
  ...['configMap', 'configMapRef', 'configMapKeyRef'].map((key) => ({ tail: [key, 'name'], target: CONFIG_MAP })),
  { tail: ['secret', 'secretName'], target: SECRET },
  { tail: ['imagePullSecrets', '*', 'name'], target: SECRET },
  { tail: ['spec', 'serviceAccountName'], target: core('ServiceAccount') },
  { tail: ['spec', 'nodeName'], target: core('Node') },
  { tail: ['service', 'name'], target: core('Service') },
  { tail: ['persistentVolumeClaim', 'claimName'], target: core('PersistentVolumeClaim') },
  { on: [core('PersistentVolumeClaim')], tail: ['spec', 'volumeName'], target: core('PersistentVolume') },
  { tail: ['storageClassName'], target: { group: 'storage.k8s.io', kind: 'StorageClass' } },
];

/** Annotations whose value is `namespace/name`. */
const POINTING_ANNOTATIONS: Readonly<Record<string, GroupKind>> = {
  'hypershift.openshift.io/cluster': HOSTED_CLUSTER,
  'hypershift.openshift.io/nodePool': NODE_POOL,
};

/** What the text at a path refers to. `home` is the namespace of the object that refers. */
export function referenceAt(
  manifest: Manifest,
  path: Path,
  home: string | undefined,
  kinds: readonly KindNames[],
): Identity | undefined {
  // On `infrastructureRef:` itself, or on any of its fields, the whole reference is meant.
  const reference =
    annotationAt(manifest, path) ??
    [path, path.slice(0, -1)].map((place) => typedAt(manifest, place, home, kinds)).find(Boolean) ??
    [path, [...path, 'name']].map((place) => namedAt(manifest, place, home)).find(Boolean);
  return isPlaceholder(reference?.name) ? undefined : reference;
}

function annotationAt({ value }: Manifest, path: Path): Identity | undefined {
  const kind = Object.entries(POINTING_ANNOTATIONS).find(([key]) =>
    matchesPath(['metadata', 'annotations', key], path),
  )?.[1];
  const [namespace, name] = textAt(value, ...path)?.split('/') ?? [];
  return kind && name ? { kind, namespace, name } : undefined;
}

function namedAt(manifest: Manifest, path: Path, home: string | undefined): Identity | undefined {
  const name = textAt(manifest.value, ...path);
  const entry = NAMED_REFERENCES.find(
    ({ on, tail }) =>
      (on?.some((kind) => sameKind(kind, manifest.kind)) ?? true) && matchesPath(tail, path.slice(-tail.length)),
  );
  if (!name || !entry) return undefined;
  const beside = path.at(-1) === 'name' ? textAt(manifest.value, ...path.slice(0, -1), 'namespace') : undefined;
  return { kind: entry.target, namespace: entry.namespace ?? beside ?? home, name };
}

function typedAt(
  manifest: Manifest,
  path: Path,
  home: string | undefined,
  kinds: readonly KindNames[],
): Identity | undefined {
  const fields = at(manifest.value, ...path);
  const [name, apiVersion, resource] = ['name', 'apiVersion', 'resource'].map((key) => textAt(fields, key));
  const group = apiVersion
    ? groupOf(apiVersion)
    : [at(fields, 'apiGroup'), at(fields, 'group')].find((given) => typeof given === 'string');
  const written = textAt(fields, 'kind');
  const fitting = kinds.filter(
    (known) => (written ? known.kind === written : known.plural === resource) && known.group === (group ?? known.group),
  );
  const groups = new Set(fitting.map((known) => known.group));
  const kind = written && group !== undefined ? { group, kind: written } : groups.size === 1 ? fitting[0] : undefined;
  if (!name || !kind || path.length === 0 || ['User', 'Group'].includes(kind.kind)) return undefined;
  const namespace = textAt(fields, 'namespace') ?? home;
  return { kind: { group: kind.group, kind: kind.kind }, namespace, name };
}
