import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { printedFormOf } from '../../model/printed';
import { MINUTE } from '../../model/time';
import { isAtLeast, named, observed, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { conditionEvidence, logMessage, type ObjectError } from '../../rules/message';
import { containersOf, describeExit, type ContainerState } from './containers';
import { eventMessages } from './events';

const CANNOT_PULL =
  /^(?:ImagePullBackOff|ErrImagePull|InvalidImageName|ErrImageNeverPull|RegistryUnavailable|SignatureValidationFailed)$/;
const CANNOT_START = /^(?:CreateContainerConfigError|CreateContainerError|RunContainerError)$/;
/** The back-off between restarts is at most five minutes. */
const STILL_CRASHING = 12 * MINUTE;
export const MANY_RESTARTS = 5;

/** A table does not name the container. */
function containerLabel(name: string): string {
  return name ? `container ${name}` : 'a container';
}

function containerFlag(container: ContainerState | undefined): string[] {
  return container?.name ? ['-c', container.name] : [];
}

/** Replicas fail alike. */
function keyFor(code: string, pod: KubeObject): string {
  return `${code}/${namespaceOf(pod)}/${ownersOf(pod)[0]?.name ?? pod.metadata.name}`;
}

function lastWords(pod: KubeObject, inquiry: Inquiry): ObjectError[] {
  return inquiry
    .errors(pod)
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
  const how = `${containerLabel(container.name)} ${describeExit(container)}, and has restarted ${container.restarts} times`;
  // A program that dies for want of a server is that server's symptom.
  const isEcho = !isStarved && words[0]?.code === 'network-error';
  return {
    code: 'crash-loop',
    cause: pod,
    basis: isEcho ? 'general' : 'proven',
    settlesIn: isEcho ? 20 * MINUTE : undefined,
    text: `${named(pod)} is in a crash loop: ${how}`,
    quote: isStarved ? undefined : words[0]?.text,
    evidence: [
      ...(isStarved ? [] : words.slice(0, 2).map(({ evidence }) => evidence)),
      observed(pod, `${named(pod)} is in ${container.waiting?.reason ?? 'a crash loop'}: ${how}`, ...container.field),
    ],
    key: keyFor('crash-loop', pod),
    nextSteps: [
      isStarved
        ? { text: "Raise the container's memory limit in its workload." }
        : {
            text: 'Read why it last exited.',
            command: kubectl('logs', pod, ...containerFlag(container), '--previous'),
          },
    ],
  };
}

/** A controller that dies on one object serves no other, so that object is the cause for all of them. */
function fatalSubjects(pod: KubeObject, inquiry: Inquiry): Fault[] {
  return inquiry.logs(pod).flatMap((log): Fault[] => {
    const panic = log.records.findLastIndex(({ panicAt }) => panicAt !== undefined);
    const record = log.records
      .slice(Math.max(0, panic - 1), panic + 1)
      .find(({ subjects, message }) => subjects[0] && /panic/i.test(message));
    const { group, kind, namespace, name } = record?.subjects[0] ?? {};
    const subject = group !== undefined && kind ? inquiry.get({ group, kind }, namespace, name) : undefined;
    if (!record || !subject || panic < log.records.length - 1) return [];
    const said = logMessage(log, record);
    return [
      {
        code: 'controller-panic',
        cause: subject,
        basis: 'proven',
        text: `${named(pod)} panics, and restarts, each time that it reconciles ${named(subject)}`,
        quote: said.text,
        evidence: [said.evidence, logMessage(log, log.records[panic] ?? record).evidence],
      },
    ];
  });
}

function imagePull(pod: KubeObject, { waiting, image = '', field }: ContainerState, inquiry: Inquiry): Fault {
  // The back-off hides the registry's answer, which only the first events hold.
  const answer = eventMessages(pod, inquiry).findLast(({ text }) => /failed to pull/i.test(text));
  const detail = answer?.text ?? waiting?.message;
  return {
    code: 'image-pull-failed',
    cause: pod,
    basis: 'proven',
    text: `${named(pod)} cannot pull its image ${image}`.trimEnd(),
    quote: detail?.replace(/^.*?[Ff]ailed to pull image "[^"]*": /, ''),
    evidence: [
      ...(answer ? [answer.evidence] : []),
      { ...observed(pod, `${named(pod)} is in ${waiting?.reason}`, ...field), quote: waiting?.message ?? image },
    ],
    key: `image-pull-failed/${namespaceOf(pod)}/${image.split('/')[0]}`,
  };
}

function cannotStart(pod: KubeObject, { name, waiting, field }: ContainerState): Fault {
  const said = [waiting?.reason, waiting?.message].filter(Boolean).join(': ');
  return {
    code: /couldn't find key/.test(said) ? 'reference-missing' : 'pod-not-ready',
    cause: pod,
    basis: 'proven',
    text: `${named(pod)} cannot start ${containerLabel(name)}`,
    quote: said,
    evidence: [{ ...observed(pod, `${named(pod)} is in ${waiting?.reason}`, ...field), quote: waiting?.message }],
    key: keyFor('pod-not-ready', pod),
  };
}

function runFailed(pod: KubeObject, inquiry: Inquiry): Fault {
  const [reason, message] = [textAt(pod, 'status', 'reason'), textAt(pod, 'status', 'message')];
  const container = containersOf(pod).find(({ exit, hasEnded }) => hasEnded && exit?.code !== 0);
  const words = lastWords(pod, inquiry);
  const how = reason ?? (container ? `${containerLabel(container.name)} ${describeExit(container)}` : 'phase Failed');
  const isBare = !ownersOf(pod).some(({ kind }) => kind === 'Job');
  const status = { ...observed(pod, `${named(pod)} failed: ${how}`, 'status'), quote: message };
  return {
    code: 'run-failed',
    cause: pod,
    basis: 'specific',
    text: `${named(pod)} failed${isBare ? ' and nothing runs it again' : ''} (${how.replace(/ \((.*)\)/, ': $1')})`,
    quote: (reason && message) || words[0]?.text,
    evidence: [...words.slice(0, 2).map(({ evidence }) => evidence), status],
    nextSteps: [
      { text: 'Read its log.', command: kubectl('logs', pod, ...containerFlag(container)) },
      ...(isBare
        ? [{ text: 'Then delete it, so that whatever made it makes it again.', command: kubectl('delete', pod) }]
        : []),
    ],
  };
}

function unschedulable(pod: KubeObject, inquiry: Inquiry): Fault[] {
  const scheduled = conditionOf(pod, 'PodScheduled');
  if (scheduled?.status === 'True' || textAt(pod, 'spec', 'nodeName')) return [];
  const reason = scheduled?.message?.replace(/\s*preemption:.*/s, '');
  return [
    {
      code: 'pod-unschedulable',
      cause: pod,
      basis: scheduled ? 'specific' : 'hint',
      // A drain or a new node takes this long to make room.
      settlesIn: /were unschedulable|not-ready|unreachable/.test(reason ?? '')
        ? inquiry.limit(pod, 'waitingForDrainedNode')
        : undefined,
      unlessWaiting: true,
      text: reason
        ? `${named(pod)} fits on no node`
        : `${named(pod)} is on no node, and ${printedFormOf(pod) ? 'the text does not say' : 'no scheduler has said'} why`,
      quote: reason,
      evidence: [
        scheduled ? conditionEvidence(pod, scheduled) : observed(pod, `${named(pod)} has no spec.nodeName`, 'spec'),
      ],
      key: keyFor('pod-unschedulable', pod),
    },
  ];
}

function notReady(pod: KubeObject, inquiry: Inquiry): Fault {
  const said = inquiry.errors(pod).slice(0, 2);
  const names = containersOf(pod)
    .filter(({ isReady, name }) => !isReady && name !== '')
    .map(({ name }) => name);
  const reason = containersOf(pod).find(({ waiting }) => waiting)?.waiting?.reason;
  const node = textAt(pod, 'spec', 'nodeName');
  // Its error has no class, and the init container that repeats it never ends.
  const isLooping =
    conditionOf(pod, 'Initialized')?.status === 'False' &&
    said[0]?.code === 'controller-error' &&
    isAtLeast(said[0].basis, 'general');
  const how = reason
    ? `is stuck in ${reason}${node ? ` on node ${node}` : ''}`
    : `does not become ready${names.length > 0 ? ` (container ${names.join(', ')})` : ''}`;
  return {
    code: 'pod-not-ready',
    cause: pod,
    // A program may be slow to get ready, but nothing takes this long to create its container.
    ...(reason === 'ContainerCreating' || isLooping
      ? { basis: 'general', settlesIn: inquiry.limit(pod, 'starting') }
      : { basis: 'hint' }),
    unlessWaiting: true,
    text: `${named(pod)} ${how}`,
    quote: said[0]?.text,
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
    return isCrashing(container, inquiry) ? [crashLoop(pod, container, inquiry), ...fatalSubjects(pod, inquiry)] : [];
  });
  if (faults.length > 0 || !inquiry.isTroubled(pod)) return faults;
  const unplaced = unschedulable(pod, inquiry);
  return unplaced.length > 0 ? unplaced : [notReady(pod, inquiry)];
}
