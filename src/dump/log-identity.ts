import { listAt, textAt } from '../model/field';
import type { LogId } from '../model/log';
import { namespaceOf, type KubeObject } from '../model/object';
import type { Snapshot } from '../model/snapshot';
import type { LogPlace } from './formats/place';

const POD = { group: '', kind: 'Pod' };
/** A Deployment's Pod ends in a hash and five letters, and a StatefulSet's in a number. */
const POD_AND_CONTAINER = /^(.+-[a-z\d]{8,10}-[a-z\d]{5}|.+-\d+)-(.+)$/;

/** Users also name a log after its workload or its container. That counts where only one Pod answers to it. */
function onlyPodCalled(stem: string, pods: readonly KubeObject[]): Partial<LogId> | undefined {
  const runs = (pod: KubeObject): boolean =>
    ['initContainers', 'containers'].some((field) =>
      listAt(pod.spec, field).some((one) => textAt(one, 'name') === stem),
    );
  const called = pods.filter((pod) => `-${pod.metadata.name}`.includes(`-${stem}-`) || runs(pod));
  const [pod] = called;
  if (!pod || called.length > 1) return undefined;
  return { namespace: namespaceOf(pod), pod: pod.metadata.name, container: runs(pod) ? stem : '' };
}

/** `hypershift dump` joins a Pod's name and a container's with a dash, and users name a log after its Pod. */
function podNamedIn(stem: string, namespace: string | undefined, snapshot: Snapshot): Partial<LogId> {
  const [pod] = snapshot
    .list(POD, namespace)
    .filter(({ metadata: { name } }) => stem.startsWith(name) && /^(?:$|[-_.])/.test(stem.slice(name.length)))
    .toSorted((a, b) => b.metadata.name.length - a.metadata.name.length);
  if (pod)
    return { namespace: namespaceOf(pod), pod: pod.metadata.name, container: stem.slice(pod.metadata.name.length + 1) };
  if (!namespace) return onlyPodCalled(stem, snapshot.list(POD)) ?? { pod: stem };
  const [, name = stem, container] = POD_AND_CONTAINER.exec(stem) ?? [];
  return { namespace, pod: name, container };
}

/** Whose log a file is, and whether the diagnosis could come to ask for it by its Pod. */
export function identifyLog(place: LogPlace, snapshot: Snapshot): { id: LogId; hasPod: boolean } {
  const named = place.stem === undefined ? place : podNamedIn(place.stem, place.namespace, snapshot);
  const { namespace = '', pod = '', container = '' } = named;
  // A log that the user put beside the objects is there to be read.
  const hasPod = place.namespace !== undefined && snapshot.get(POD, namespace, pod) !== undefined;
  return { id: { namespace, pod, container, previous: place.previous ?? false }, hasPod };
}
