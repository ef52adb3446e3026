import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import type { Complaint, Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { clip, named, observed, quote, WEIGHT, type Fault } from '../../rules/fault';
import { namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { conditionEvidence } from '../../rules/message';
import { MINUTE } from '../../model/time';
import { containersOf, describeExit, type ContainerState } from './containers';
import { eventRemarks } from './events';

const CANNOT_PULL =
  /^(?:ImagePullBackOff|ErrImagePull|InvalidImageName|ErrImageNeverPull|RegistryUnavailable|SignatureValidationFailed)$/;
const CANNOT_START = /^(?:CreateContainerConfigError|CreateContainerError|RunContainerError)$/;
/** The back-off between restarts is at most five minutes. */
const STILL_CRASHING = 12 * MINUTE;
export const MANY_RESTARTS = 5;

/** Replicas fail alike. */
function keyFor(code: string, pod: KubeObject): string {
  return `${code}/${namespaceOf(pod)}/${ownersOf(pod)[0]?.name ?? pod.metadata.name}`;
}

function saying(complaint: Complaint | undefined): string {
  return complaint ? `: ${quote(complaint.text)}` : '';
}

function lastWords(pod: KubeObject, inquiry: Inquiry): Complaint[] {
  return inquiry
    .complaints(pod)
    .filter(({ relayed }) => !relayed)
    .slice(0, 3);
}

export function isCrashing(container: ContainerState, inquiry: Inquiry): boolean {
  const { waiting, restarts, exit, isReady, hasEnded } = container;
  if (waiting?.reason === 'CrashLoopBackOff') return true;
  if (restarts < (isReady ? MANY_RESTARTS : 3) || !exit || (hasEnded && exit.code === 0)) return false;
  // Between two crashes a container may be running, and even ready.
  return (
    hasEnded || (exit.at !== undefined && !inquiry.hasLasted(exit.at, STILL_CRASHING) && (!isReady || exit.code !== 0))
  );
}

function crashLoop(pod: KubeObject, container: ContainerState, inquiry: Inquiry): Fault {
  const isStarved = container.exit?.reason === 'OOMKilled';
  const words = lastWords(pod, inquiry);
  const how = `container ${container.name} ${describeExit(container)}, and has restarted ${container.restarts} times`;
  // A program that dies for want of a server is that server's symptom.
  const isEcho = !isStarved && words[0]?.code === 'network-error';
  return {
    code: 'crash-loop',
    cause: pod,
    weight: isStarved ? WEIGHT.certain - 2 : isEcho ? WEIGHT.plausible + 4 : WEIGHT.strong,
    settlesIn: isEcho ? 20 * MINUTE : undefined,
    text: `${named(pod)} is in a crash loop: ${how}${isStarved ? '' : saying(words[0])}`,
    evidence: [
      ...(isStarved ? [] : words.slice(0, 2).map(({ evidence }) => evidence)),
      observed(pod, `${named(pod)} is in ${container.waiting?.reason ?? 'a crash loop'}: ${how}`, ...container.field),
    ],
    key: keyFor('crash-loop', pod),
    nextSteps: [
      isStarved
        ? { text: "Raise the container's memory limit in its workload." }
        : { text: 'Read why it last exited.', command: kubectl('logs', pod, '-c', container.name, '--previous') },
    ],
  };
}

function imagePull(pod: KubeObject, { waiting, image = '', field }: ContainerState, inquiry: Inquiry): Fault {
  // The back-off hides the registry's answer, which only the first events hold.
  const answer = eventRemarks(pod, inquiry).findLast(({ text }) => /failed to pull/i.test(text));
  const detail = answer?.text ?? waiting?.message;
  const status = `${named(pod)} is in ${waiting?.reason}: ${clip(waiting?.message ?? image, 800)}`;
  return {
    code: 'image-pull-failed',
    cause: pod,
    weight: WEIGHT.certain - 2,
    text: `${named(pod)} cannot pull its image ${image}${detail ? `: ${quote(detail.replace(/^.*?[Ff]ailed to pull image "[^"]*": /, ''))}` : ''}`,
    evidence: [...(answer ? [answer.evidence] : []), observed(pod, status, ...field)],
    key: `image-pull-failed/${namespaceOf(pod)}/${image.split('/')[0]}`,
    nextSteps: [{ text: "Check the image's name, its mirror, and the pull secret for its registry." }],
  };
}

function cannotStart(pod: KubeObject, { name, waiting, field }: ContainerState): Fault {
  const said = `${waiting?.reason}: ${waiting?.message ?? ''}`;
  return {
    code: 'pod-not-ready',
    cause: pod,
    weight: WEIGHT.strong - 2,
    text: `${named(pod)} cannot start container ${name}: ${quote(said)}`,
    evidence: [observed(pod, `${named(pod)} is in ${clip(said, 800)}`, ...field)],
    key: keyFor('pod-not-ready', pod),
  };
}

function runFailed(pod: KubeObject, inquiry: Inquiry): Fault {
  const [reason, message] = [textAt(pod, 'status', 'reason'), textAt(pod, 'status', 'message')];
  const container = containersOf(pod).find(({ exit, hasEnded }) => hasEnded && exit?.code !== 0);
  const words = lastWords(pod, inquiry);
  const how = reason ?? (container ? `container ${container.name} ${describeExit(container)}` : 'phase Failed');
  const isBare = !ownersOf(pod).some(({ kind }) => kind === 'Job');
  const status = observed(pod, `${named(pod)} failed: ${how}${message ? `: ${clip(message, 800)}` : ''}`, 'status');
  return {
    code: 'run-failed',
    cause: pod,
    weight: WEIGHT.likely + 4,
    text: `${named(pod)} failed${isBare ? ' and nothing runs it again' : ''} (${how.replace(/ \((.*)\)/, ': $1')})${reason && message ? `: ${quote(message)}` : saying(words[0])}`,
    evidence: [...words.slice(0, 2).map(({ evidence }) => evidence), status],
    nextSteps: [
      { text: 'Read its log.', command: kubectl('logs', pod, ...(container ? ['-c', container.name] : [])) },
      ...(isBare
        ? [{ text: 'Then delete it, so that whatever made it makes it again.', command: kubectl('delete', pod) }]
        : []),
    ],
  };
}

function unschedulable(pod: KubeObject): Fault[] {
  const scheduled = conditionOf(pod, 'PodScheduled');
  if (scheduled?.status === 'True' || textAt(pod, 'spec', 'nodeName')) return [];
  const reason = scheduled?.message?.replace(/\s*preemption:.*/s, '');
  return [
    {
      code: 'pod-unschedulable',
      cause: pod,
      weight: scheduled ? WEIGHT.likely + 2 : WEIGHT.weak,
      // A drain or a new node takes this long to make room.
      settlesIn: /were unschedulable|not-ready|unreachable/.test(reason ?? '') ? 45 * MINUTE : 20 * MINUTE,
      lastResort: true,
      text: reason
        ? `${named(pod)} fits on no node: ${quote(reason)}`
        : `${named(pod)} is on no node, and no scheduler has said why`,
      evidence: [
        scheduled ? conditionEvidence(pod, scheduled) : observed(pod, `${named(pod)} has no spec.nodeName`, 'spec'),
      ],
      key: keyFor('pod-unschedulable', pod),
      nextSteps: [{ text: 'Add a node that it fits on, or loosen its selector, affinity or requests.' }],
    },
  ];
}

function notReady(pod: KubeObject, inquiry: Inquiry): Fault {
  const said = inquiry.complaints(pod).slice(0, 2);
  const names = containersOf(pod)
    .filter(({ isReady }) => !isReady)
    .map(({ name }) => name);
  const reason = containersOf(pod).find(({ waiting }) => waiting)?.waiting?.reason;
  const node = textAt(pod, 'spec', 'nodeName');
  const how = reason
    ? `is stuck in ${reason} on node ${node}`
    : `does not become ready${names.length > 0 ? ` (container ${names.join(', ')})` : ''}`;
  return {
    code: 'pod-not-ready',
    cause: pod,
    // A program may be slow to get ready, but nothing takes this long to create its container.
    ...(reason === 'ContainerCreating'
      ? { weight: WEIGHT.plausible, settlesIn: 30 * MINUTE }
      : { weight: WEIGHT.weak + 5 }),
    lastResort: true,
    text: `${named(pod)} ${how}${saying(said[0])}`,
    evidence: [...said.map(({ evidence }) => evidence), observed(pod, `${named(pod)} ${how}`, 'status')],
    key: keyFor('pod-not-ready', pod),
  };
}

export function podFaults(pod: KubeObject, inquiry: Inquiry): Fault[] {
  if (textAt(pod, 'status', 'phase') === 'Failed') return inquiry.isTroubled(pod) ? [runFailed(pod, inquiry)] : [];
  const faults = containersOf(pod).flatMap((container) => {
    const reason = container.waiting?.reason ?? '';
    if (CANNOT_PULL.test(reason)) return imagePull(pod, container, inquiry);
    if (CANNOT_START.test(reason)) return cannotStart(pod, container);
    return isCrashing(container, inquiry) ? crashLoop(pod, container, inquiry) : [];
  });
  if (faults.length > 0 || !inquiry.isTroubled(pod)) return faults;
  const unplaced = unschedulable(pod);
  return unplaced.length > 0 ? unplaced : [notReady(pod, inquiry)];
}
