// The one command that collects what printed text leaves out.
import { namespaceOf, type KubeObject } from '../../model/object';
import { groupKindOf, kindKey } from '../../model/ref';
import { shellCommand } from '../../model/shell';

const WORKLOADS = [
  'deployments',
  'replicasets',
  'statefulsets',
  'daemonsets',
  'jobs',
  'pods',
  'pvc',
  'pdb',
  'events',
  'nodes',
];
/** What a product's objects wait on, by a part of their group. Each is served wherever that group is. */
const FAMILIES: readonly (readonly [group: string, resources: readonly string[]])[] = [
  ['hypershift.openshift.io', ['hostedclusters', 'nodepools', 'hostedcontrolplanes', 'cluster-api']],
  ['cluster.x-k8s.io', ['cluster-api']],
  ['hive.openshift.io', ['clusterdeployments', 'clusterprovisions', 'clusterdeprovisions', 'dnszones']],
];
const MOST_KINDS = 8;

export function collectCommand(objects: readonly KubeObject[]): string {
  const kinds = [...new Map(objects.map(groupKindOf).map((kind) => [kindKey(kind), kind])).values()];
  const families = FAMILIES.filter(([family]) => kinds.some(({ group }) => group.endsWith(family)));
  const isOpenShift =
    kinds.some(({ group }) => /^(?:config|machine\w*|operator)\.openshift\.io$/.test(group)) ||
    objects.some((object) => namespaceOf(object)?.startsWith('openshift-'));
  if (isOpenShift && families.length === 0) return 'oc adm must-gather';
  const own = kinds
    .filter(
      ({ group, kind }) =>
        (group.includes('.') || kind === 'Namespace') && !FAMILIES.some(([family]) => group.endsWith(family)),
    )
    .slice(0, MOST_KINDS)
    .map((kind) => kindKey(kind).toLowerCase());
  const resources = new Set([...families.flatMap(([, some]) => some), ...own, ...WORKLOADS]);
  // A controller seldom runs in the namespace of its objects.
  const [namespace, other] = new Set(objects.flatMap((object) => namespaceOf(object) ?? []));
  const isLocal = namespace !== undefined && other === undefined && families.length + own.length === 0;
  return shellCommand(
    'kubectl',
    'get',
    [...resources].join(','),
    ...(isLocal ? ['-n', namespace] : ['-A']),
    '-o',
    'yaml',
  );
}
