import { valueAt, type Segment } from '../../../model/change';
import { at, textAt } from '../../../model/field';
import { annotationOf, isDeleting, labelOf, namespaceOf, ownersOf, type KubeObject } from '../../../model/object';
import { groupKindOf, isKind, refLabel, type Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import { parseDuration } from '../../../model/time';
import { named } from '../../../rules/fault';
import { needOf } from '../../../rules/remedies/context';
import type { Drainer, PackRemedies } from '../../../rules/remedies/remedy';
import { CLUSTER, MACHINE } from '../kinds';

const POOL_NAME = 'topology.cluster.x-k8s.io/deployment-name';

/** What hands its drain timeout down to the object, and would overwrite one that is set there. */
function sourceOf(object: KubeObject): Ref | undefined {
  const namespace = namespaceOf(object);
  const [poolNamespace, pool] = annotationOf(object, 'hypershift.openshift.io/nodePool')?.split('/') ?? [];
  const owner = ownersOf(object).find(({ kind }) => /^Machine(?:Set|Deployment|Pool)$|ControlPlane$/.test(kind));
  if (owner) return { apiVersion: owner.apiVersion, kind: owner.kind, namespace, name: owner.name };
  if (pool)
    return { apiVersion: 'hypershift.openshift.io/v1beta1', kind: 'NodePool', namespace: poolNamespace, name: pool };
  const cluster = ownersOf(object).find((each) => isKind(each, CLUSTER));
  return cluster && at(object.metadata, 'labels', 'topology.cluster.x-k8s.io/owned') !== undefined
    ? { apiVersion: cluster.apiVersion, kind: cluster.kind, namespace, name: cluster.name }
    : undefined;
}

/** From the Machine up, and the owner at which reading stopped. */
function lineOf(snapshot: Snapshot, machine: KubeObject): { line: KubeObject[]; sources: Ref[] } {
  const [line, sources]: [KubeObject[], Ref[]] = [[machine], []];
  for (let source = sourceOf(machine); source;) {
    sources.push(source);
    const object = snapshot.resolve(source);
    if (!object || line.includes(object)) break;
    line.push(object);
    source = sourceOf(object);
  }
  return { line, sources };
}

const countsSeconds = ({ apiVersion }: KubeObject): boolean => apiVersion.endsWith('cluster.x-k8s.io/v1beta2');

function timeoutPath(object: KubeObject, below: KubeObject | undefined): Segment[] | undefined {
  const field = countsSeconds(object) ? ['deletion', 'nodeDrainTimeoutSeconds'] : ['nodeDrainTimeout'];
  const pool = below && labelOf(below, POOL_NAME);
  const places: Readonly<Record<string, Segment[]>> = {
    Machine: [],
    NodePool: [],
    MachineSet: ['template', 'spec'],
    MachineDeployment: ['template', 'spec'],
    KubeadmControlPlane: countsSeconds(object) ? ['machineTemplate', 'spec'] : ['machineTemplate'],
    Cluster: pool ? ['topology', 'workers', 'machineDeployments', { name: pool }] : ['topology', 'controlPlane'],
  };
  const place = places[object.kind];
  return place && ['spec', ...place, ...field];
}

function timeoutPatches(
  snapshot: Snapshot,
  machine: KubeObject,
  seconds: number,
): ReturnType<NonNullable<Drainer['timeout']>> {
  const { line, sources } = lineOf(snapshot, machine);
  const unread = sources[line.length - 1];
  if (unread && snapshot.coverage(groupKindOf(unread), unread.namespace, unread.name) !== 'complete')
    return `${refLabel(unread)}, which sets its drain timeout, cannot be read.`;
  const patches = [];
  for (const [index, object] of line.entries()) {
    const path = timeoutPath(object, line[index - 1]);
    if (!path) return `Refloat does not know where ${named(object)} keeps its drain timeout.`;
    const from = valueAt(object, path);
    // As Go prints a duration, which is how a controller writes it back.
    const to = countsSeconds(object) ? seconds : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
    const isSet = typeof from === 'string' ? Boolean(parseDuration(from)) : Boolean(from);
    if (isSet && object === machine)
      return `${named(machine)} has a drain timeout of ${JSON.stringify(from)}, so waiting is enough.`;
    if (from !== to) patches.unshift({ object, changes: [{ path, from, to }] });
  }
  return patches;
}

const deleting = (snapshot: Snapshot): KubeObject[] => snapshot.list(MACHINE).filter(isDeleting);

export const drains: PackRemedies['drains'] = {
  needs: (snapshot) => [
    { type: 'objects', kind: MACHINE },
    ...deleting(snapshot).flatMap((machine) => lineOf(snapshot, machine).sources.map(needOf)),
  ],
  underWay: (snapshot) =>
    deleting(snapshot).flatMap((machine) => {
      const node = textAt(machine, 'status', 'nodeRef', 'name');
      if (!node) return [];
      const timeout: Drainer['timeout'] = (seconds) => timeoutPatches(snapshot, machine, seconds);
      const providerID = textAt(machine, 'spec', 'providerID');
      return { object: machine, node, providerID, text: `${named(machine)} is being deleted`, timeout };
    }),
  unread(snapshot, node) {
    const [name, namespace] = ['machine', 'cluster-namespace'].map((key) =>
      annotationOf(node, `cluster.x-k8s.io/${key}`),
    );
    return name && !snapshot.get(MACHINE, namespace, name)
      ? [`its Machine ${name} (it may be in a management cluster)`]
      : [];
  },
};
