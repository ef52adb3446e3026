// An object whose status no controller has written since there was something to write.
import { conditionsOf, type Condition } from '../../model/condition';
import { fieldsAt, numberAt } from '../../model/field';
import { createdAt, isDeleting, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { isAtLeast, named, observed, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { conditionEvidence } from '../../rules/message';
import { counted } from '../../text/plural';
import { dependentsOf } from './deletion';

/** Longer than any back-off or resync between two looks at an object. */
const OVERLOOKED = 30 * MINUTE;
const DONE = /^(?:Ready|Available|Complete|Completed|Succeeded)$/;

function doneBy(object: KubeObject): Condition | undefined {
  return conditionsOf(object).find(({ type, status, since }) => DONE.test(type) && status === 'True' && since);
}

function isRolling(set: KubeObject): boolean {
  return (numberAt(set, 'status', 'updatedReplicas') ?? Infinity) < (numberAt(set, 'status', 'replicas') ?? 0);
}

function wakeUp(object: KubeObject, inquiry: Inquiry): Fault['nextSteps'] {
  const [workload] = inquiry.controller(object)?.workloads ?? [];
  return [
    {
      text: 'Any change makes its controller look again, such as a new annotation.',
      command: kubectl('annotate', object, '--overwrite', 'refloat/look-again=1'),
    },
    ...(workload?.kind === 'Deployment'
      ? [{ text: 'If that changes nothing, restart the controller.', command: kubectl('rollout restart', workload) }]
      : []),
  ];
}

/** All that is under it finished long ago, and what it says of them dates from before that. */
export function staleParent(parent: KubeObject, inquiry: Inquiry): Fault[] {
  const { symptoms } = inquiry.state(parent);
  if (symptoms.length === 0 || inquiry.errors(parent).some(({ basis }) => isAtLeast(basis, 'hint'))) return [];
  const under = namespaceOf(parent) ? [...inquiry.members(parent), ...dependentsOf(parent, inquiry)] : [];
  const children = [...new Set(under)].filter((child) => child.status);
  const done = children.flatMap((child) => {
    const condition = isDeleting(child) || inquiry.isTroubled(child) || isRolling(child) ? undefined : doneBy(child);
    return condition ? [{ child, condition, since: condition.since ?? 0 }] : [];
  });
  const [last] = done.toSorted((a, b) => b.since - a.since);
  const wanted = numberAt(parent, 'spec', 'replicas') ?? 0;
  const made = children.reduce((sum, child) => sum + (numberAt(child, 'spec', 'replicas') ?? 1), 0);
  if (!last || done.length < children.length || made < wanted || !inquiry.hasLasted(last.since, OVERLOOKED)) return [];
  // Its wait may be for something else, unless it names them, gives no reason, or only says that it is at work.
  const said = symptoms.flatMap(({ evidence, busy }) =>
    evidence?.quote && !busy ? `${evidence.reason} ${evidence.quote}` : [],
  );
  const isAboutThem = (text: string): boolean =>
    children.some(
      ({ kind, metadata }) => text.includes(metadata.name) || text.toLowerCase().includes(kind.toLowerCase()),
    );
  if (!said.every(isAboutThem) || symptoms.some(({ since = 0, final }) => final || since > last.since)) return [];
  const them = children.length > 1 ? `all ${counted(children.length, 'object')} under it` : named(last.child);
  return [
    {
      code: 'status-stale',
      cause: parent,
      basis: 'hint',
      unlessWaiting: true,
      text: `The work is done and the status of ${named(parent)} is wrong: ${them} finished ${inquiry.age(last.since)} ago`,
      evidence: [conditionEvidence(last.child, last.condition)],
      nextSteps: wakeUp(parent, inquiry),
    },
  ];
}

function isBlank(value: unknown): boolean {
  return typeof value === 'object' && Object.values(value ?? {}).every(isBlank);
}

/** A claim or a request is made to be answered in its status. */
export function unanswered(object: KubeObject, inquiry: Inquiry): Fault[] {
  const since = createdAt(object);
  const isAsking = /(?:Claim|Request|Allocation|Binding)$/.test(object.kind) && ownersOf(object).length > 0;
  if (!isAsking || !isBlank(fieldsAt(object, 'status')) || !inquiry.hasLasted(since, OVERLOOKED)) return [];
  // With nothing written since, the controller's last error stands however old it is.
  const [last] = inquiry.errors(object);
  return [
    {
      code: last?.code ?? 'unanswered',
      cause: object,
      basis: 'hint',
      since,
      unlessWaiting: true,
      text: `${named(object)} has had no answer from its controller${last ? ', which last said' : ''}`,
      quote: last?.text,
      evidence: [...(last ? [last.evidence] : []), observed(object, `${named(object)} has an empty status`, 'status')],
      nextSteps: wakeUp(object, inquiry),
    },
  ];
}
