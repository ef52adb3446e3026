import { conditionOf } from '../../model/condition';
import { fieldsAt, listAt, textAt } from '../../model/field';
import { isOwnedBy, labelOf, namespaceOf, type KubeObject } from '../../model/object';
import { groupOf, isKind } from '../../model/ref';
import { writersOf } from '../../model/writers';
import { linksTo, named, type LinkOrFault } from '../../rules/fault';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { containersOf } from './containers';
import { DAEMON_SET, DEPLOYMENT, POD, STATEFUL_SET } from './kinds';
import { isCrashing } from './pod-faults';
import { labelsOf } from './selector';
import { podsOf, replicasOf, scaledToZero } from './workloads';

const SOUNDS_LIKE_A_CONTROLLER = /operator|controller|manager|provider|provisioner/;
/** Parts of a domain that tell nothing about whose it is. */
const COMMON_WORDS = new Set(
  'com org net dev app apps api k8s x-k8s sigs kubernetes openshift redhat github cluster core config infrastructure operator operators controller manager finalizer finalizers resources services cloud storage networking example csi'.split(
    ' ',
  ),
);
const MAX_GUESSES = 3;
const MAX_BYSTANDERS = 8;
const MAX_PODS = 4;

function isUp(workload: KubeObject): boolean {
  if (isKind(workload, POD)) return conditionOf(workload, 'Ready')?.status !== 'False';
  // Once it is scaled to zero, the Pods that still count as ready are on their way out.
  const { wanted, ready } = replicasOf(workload);
  return wanted !== 0 && ready > 0;
}

export function controllerFrom(
  name: string,
  workloads: readonly KubeObject[],
  inquiry: Inquiry,
  namespace?: string,
): Controller {
  const [first] = workloads;
  if (!first)
    return { name, workloads, pods: [], state: inquiry.isComplete(DEPLOYMENT, namespace) ? 'missing' : 'unknown' };
  const pods = workloads.flatMap((workload) =>
    isKind(workload, POD) ? workload : podsOf(workload, inquiry).slice(0, MAX_PODS),
  );
  return { name: named(first), workloads, pods, state: workloads.some(isUp) ? 'running' : 'down' };
}

/** The Deployment of that name, in one namespace or any. A dump may hold only its Pods. */
export function controllerNamed(name: string, namespace: string | undefined, inquiry: Inquiry): Controller {
  const deployments = inquiry.list(DEPLOYMENT, namespace).filter(({ metadata }) => metadata.name === name);
  const isReplica = (pod: KubeObject): boolean => pod.metadata.name.replace(/-[^-]+-[^-]+$/, '') === name;
  const workloads = deployments.length > 0 ? deployments : inquiry.seen(POD, namespace).filter(isReplica);
  return controllerFrom(`Deployment ${namespace ? `${namespace}/` : ''}${name}`, workloads, inquiry, namespace);
}

/** For a job that many products do, under names that are alike. */
export function controllerLike(pattern: RegExp, inquiry: Inquiry): Controller | undefined {
  const workloads = [...inquiry.list(DEPLOYMENT), ...inquiry.seen(DAEMON_SET)].filter(
    (workload) =>
      pattern.test(`${namespaceOf(workload)}/${workload.metadata.name}`) &&
      // One that runs in a hosted control plane serves that guest.
      !inquiry.clusterOf(workload)?.metadata.namespace,
  );
  return workloads.length > 0
    ? { ...controllerFrom('', workloads.slice(0, MAX_GUESSES), inquiry), guessed: true }
    : undefined;
}

/** `portway` of `edge.portway.dev/finalizer`. */
export function tellingWords(domain: string): string[] {
  const labels = (domain.split('/')[0] ?? '').toLowerCase().split('.');
  return (labels.length > 1 && labels.at(-1) !== 'aws' ? labels.slice(0, -1) : labels).filter(
    (word) => word.length > 2 && !COMMON_WORDS.has(word),
  );
}

function likeness(workload: KubeObject, words: readonly string[], names: ReadonlySet<unknown>): number {
  const { name } = workload.metadata;
  const flat = (text: string): string => text.toLowerCase().replaceAll('-', '');
  const images = listAt(workload, 'spec', 'template', 'spec', 'containers').map((container) =>
    textAt(container, 'image')?.replace(/^[^/]*\//, ''),
  );
  const around = [
    namespaceOf(workload),
    labelOf(workload, 'app.kubernetes.io/name'),
    labelOf(workload, 'app.kubernetes.io/part-of'),
    ...images,
  ].join(' ');
  const holds = (text: string, word: string): boolean =>
    word.length > 4 ? flat(text).includes(flat(word)) : text.split(/[^a-z\d]/).includes(word);
  const score = words.reduce((sum, word) => sum + (holds(name, word) ? 2 : holds(around, word) ? 1 : 0), 0);
  const isController = SOUNDS_LIKE_A_CONTROLLER.test(name);
  if (isController && names.has(name)) return score + 5;
  return score > 0 ? score + (isController ? 1.5 : 0) - (/webhook|cainjector/.test(name) ? 1.5 : 0) : 0;
}

/** Nothing in Kubernetes records who serves a kind or a finalizer, but vendors name things after themselves. */
export function guessController(
  words: readonly string[],
  object: KubeObject,
  inquiry: Inquiry,
): Controller | undefined {
  const names = new Set([
    ...Object.values(labelsOf(object)),
    ...Object.values(fieldsAt(object.metadata, 'annotations')),
    ...writersOf(object).map(({ manager }) => manager),
  ]);
  const scored = [...inquiry.list(DEPLOYMENT), ...inquiry.seen(STATEFUL_SET), ...inquiry.seen(DAEMON_SET)]
    .filter((workload) => !isOwnedBy(workload, object))
    .map((workload) => ({ workload, score: likeness(workload, [...new Set(words)], names) }));
  const best = scored.reduce((most, { score }) => Math.max(most, score), 2);
  const tied = scored.filter(({ score }) => score === best).map(({ workload }) => workload);
  const local = tied.filter((workload) => namespaceOf(workload) === namespaceOf(object));
  const workloads = tied.length > MAX_GUESSES ? local : tied;
  return workloads.length > 0
    ? { ...controllerFrom('', workloads.slice(0, MAX_GUESSES), inquiry), guessed: true }
    : undefined;
}

/** A product may have several Deployments, all named after it, and the guess may have taken the wrong one. */
export function companionsOf({ workloads }: Controller, inquiry: Inquiry): KubeObject[] {
  const family = ({ metadata }: KubeObject): string | undefined => metadata.name.split('-')[0];
  return workloads.flatMap((workload) =>
    inquiry
      .seen(DEPLOYMENT, namespaceOf(workload))
      .filter((other) => family(other) === family(workload) && !isUp(other)),
  );
}

export function isBuiltIn(object: KubeObject): boolean {
  return /^[^.]*$|(?<!x-)k8s\.io$/.test(groupOf(object.apiVersion));
}

export function controllerByConvention(
  object: KubeObject,
  inquiry: Inquiry,
  finalizer?: string,
): Controller | undefined {
  if (isBuiltIn(object) && !finalizer) return undefined;
  const domains = [finalizer ?? '', isBuiltIn(object) ? '' : groupOf(object.apiVersion)];
  const guess = guessController(domains.flatMap(tellingWords), object, inquiry);
  if (guess) return guess;
  // The log of a controller with an unrelated name still says what it reconciles, so ask for a few.
  const bystanders = inquiry.list(DEPLOYMENT).filter(({ metadata }) => SOUNDS_LIKE_A_CONTROLLER.test(metadata.name));
  const reconciles = (pod: KubeObject): boolean =>
    inquiry.logs(pod).some(({ records }) => records.some(({ subjects: [subject] }) => subject?.kind === object.kind));
  const witnesses =
    bystanders.length > MAX_BYSTANDERS
      ? []
      : bystanders.filter((deployment) => podsOf(deployment, inquiry).some(reconciles));
  const controller = controllerFrom(`the controller of ${finalizer ?? object.kind}`, witnesses, inquiry);
  if (controller.state !== 'missing' || !finalizer) return controller;
  // It may be any sort of workload, so it is gone only if none of them is it.
  for (const kind of [STATEFUL_SET, DAEMON_SET]) inquiry.list(kind);
  const isSure = [STATEFUL_SET, DAEMON_SET].every((kind) => inquiry.isComplete(kind));
  return isSure ? controller : { ...controller, state: 'unknown' };
}

/** An object waits on its controller only when that cannot work. */
export function controllerCauses(controller: Controller, role: string, inquiry: Inquiry): LinkOrFault[] {
  const down = controller.workloads.filter(
    (workload) => (controller.guessed || controller.state === 'down') && !isUp(workload),
  );
  const restless =
    controller.workloads.length === 0
      ? []
      : controller.pods.filter((pod) => containersOf(pod).some((container) => isCrashing(container, inquiry)));
  const via = controller.workloads.filter((workload) => !isKind(workload, POD)).slice(0, 1);
  return [
    ...down.flatMap((workload) => scaledToZero(workload, role)),
    ...linksTo(down, 'certain'),
    ...(down.length === 0 && restless.length === controller.pods.length
      ? linksTo(restless, 'certain', { awaited: true, via })
      : []),
  ];
}
