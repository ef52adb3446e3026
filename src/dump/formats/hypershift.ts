// What `hypershift dump cluster` adds to the layout of `oc adm inspect`.
import { kindKey, type GroupKind } from '../../model/ref';
import type { Place } from './place';

const LOG =
  /^(?:(?<root>.*)\/)?namespaces\/(?<namespace>[^/]+)\/core\/pods\/logs\/(?<stem>[^/]+?)(?<previous>-previous)?\.log(?:\.(?:gz|xz|bz2|zst))?$/;
const GUEST =
  /(?:^|\/)(hostedcluster-[^/]+|(?<=external-infra-clusters\/)[^/]+)\/(?:namespaces\/|cluster-scoped-resources\/|timestamp$)/g;

export function hypershiftPlace(path: string): Place | undefined {
  const { root, namespace, stem, previous } = (path.includes('/pods/logs/') && LOG.exec(path)?.groups) || {};
  return namespace ? { root, swept: namespace, log: { namespace, stem, previous: previous !== undefined } } : undefined;
}

/** The guest, and a KubeVirt pool's infrastructure, are other clusters, each in a folder of its own. */
export function guestOf(pathInInput: string): string | undefined {
  return /hostedcluster-|external-infra/.test(pathInInput) ? [...pathInInput.matchAll(GUEST)].at(-1)?.[1] : undefined;
}

const CONTROL_PLANE_GROUP = /(?:^|\.)(?:hypershift\.openshift\.io|cluster\.x-k8s\.io)$/;
const TAKEN_BY_NAME = new Set(['HostedCluster', 'NodePool']);
const WORKLOADS = new Set([
  'Pod',
  'Service',
  'Deployment.apps',
  'ReplicaSet.apps',
  'StatefulSet.apps',
  'DaemonSet.apps',
]);

/** The custom kinds that it asks for whole in each namespace, and files one object at a time. */
export function isControlPlaneKind({ group, kind }: GroupKind): boolean {
  return CONTROL_PLANE_GROUP.test(group) && !TAKEN_BY_NAME.has(kind);
}

/** Built-in kinds that it asks for in the same call. */
export function isWorkloadKind(kind: GroupKind): boolean {
  return WORKLOADS.has(kindKey(kind));
}
