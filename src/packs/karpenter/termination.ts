// Karpenter drains a Node while it is being deleted, under its finalizer, and without a cordon.
import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { annotationOf, finalizersOf, isDeleting, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { detachCauses, drainCauses } from '../kubernetes/drain';
import { eventMessages } from '../kubernetes/events';
import { POD } from '../kubernetes/kinds';

const DO_NOT_DISRUPT = 'karpenter.sh/do-not-disrupt';
const DEADLINE = 'karpenter.sh/nodeclaim-termination-timestamp';
/** The annotation is there to let a Pod finish its work. */
const PROTECTED_WORK = 120 * MINUTE;

function protectedPods(nodeName: string | undefined, inquiry: Inquiry): KubeObject[] {
  return (nodeName ? inquiry.having(POD, 'spec.nodeName', nodeName) : [])
    .filter((pod) => annotationOf(pod, DO_NOT_DISRUPT) === 'true' && !isDeleting(pod))
    .filter((pod) => !/^(?:Succeeded|Failed)$/.test(textAt(pod, 'status', 'phase') ?? ''));
}

function protection(pod: KubeObject, nodeName: string): Fault {
  const text = `${named(pod)} has the annotation ${DO_NOT_DISRUPT}, so Karpenter does not evict it from node ${nodeName}`;
  return {
    code: 'drain-stalled',
    cause: pod,
    basis: 'proven',
    text,
    evidence: [observed(pod, text, 'metadata', 'annotations', DO_NOT_DISRUPT)],
    settlesIn: PROTECTED_WORK,
    nextSteps: [
      {
        text: "If the Pod may stop, remove the annotation or delete the Pod. To bound such waits, set the NodePool's spec.template.spec.terminationGracePeriod.",
        url: 'https://karpenter.sh/docs/concepts/disruption/#terminationgraceperiod',
      },
    ],
  };
}

/** A protected Pod is using the time that its pool grants it. */
export function isWithinGracePeriod(claim: KubeObject, inquiry: Inquiry): boolean {
  const deadline = Date.parse(annotationOf(claim, DEADLINE) ?? '');
  if (!isDeleting(claim) || Number.isNaN(deadline) || inquiry.hasLasted(deadline, 15 * MINUTE)) return false;
  return protectedPods(textAt(claim, 'status', 'nodeName'), inquiry).length > 0;
}

export function terminationCauses(node: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (!isDeleting(node) || !finalizersOf(node).includes('karpenter.sh/termination')) return [];
  const { name } = node.metadata;
  return [
    ...protectedPods(name, inquiry).map((pod) => protection(pod, name)),
    ...drainCauses(node, name, eventMessages(node, inquiry), inquiry),
  ];
}

export function volumeCauses(claim: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const nodeName = textAt(claim, 'status', 'nodeName');
  const isWaiting = conditionOf(claim, 'VolumesDetached')?.reason === 'AwaitingVolumeDetachment';
  return nodeName && isWaiting ? detachCauses(nodeName, inquiry) : [];
}
