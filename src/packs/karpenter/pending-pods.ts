// Pods for which Karpenter launches no node. Their pool shows no symptom: only Karpenter's events on them say why.
import { conditionOf } from '../../model/condition';
import { createdAt, isDeleting, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { linksTo, named, type Fault, type Link } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { eventMessages, eventsOf } from '../kubernetes/events';
import { namesIn } from '../kubernetes/mentions';
import { POD } from '../kubernetes/kinds';
import { NODE_CLAIM, NODE_POOL } from './kinds';

/** Karpenter repeats its refusal every five minutes, and a node takes a few to come. */
const PATIENCE = 20 * MINUTE;
const REFUSAL = 'Failed to schedule pod,';
const LIMITS = /limits (?:have been exhausted )?for nodepool/;

function isUnschedulable(pod: KubeObject): boolean {
  return conditionOf(pod, 'PodScheduled')?.reason === 'Unschedulable' && !isDeleting(pod);
}

export function poolsAwaitedBy(pod: KubeObject, inquiry: Inquiry): Link[] {
  if (!isUnschedulable(pod)) return [];
  // A claim that does not launch is replaced after a few minutes, so it is always young.
  const unlaunched = inquiry
    .seen(NODE_CLAIM)
    .filter((claim) => conditionOf(claim, 'Launched')?.reason === 'LaunchFailed');
  const nomination =
    unlaunched.length > 0 ? eventsOf(pod, inquiry).findLast(({ reason }) => reason === 'Nominated') : undefined;
  const promised = unlaunched.filter(({ metadata }) => namesIn(nomination?.message ?? '').has(metadata.name));
  return [...linksTo(promised, 'certain', { isRetry: true }), ...linksTo(inquiry.seen(NODE_POOL), 'likely')];
}

export function refusedPods(pool: KubeObject, inquiry: Inquiry): Fault[] {
  if (inquiry.isTroubled(pool)) return [];
  for (const pod of inquiry.having(POD, 'status.phase', 'Pending').filter(isUnschedulable)) {
    if (!inquiry.hasLasted(conditionOf(pod, 'PodScheduled')?.since ?? createdAt(pod), PATIENCE)) continue;
    const refusal = eventMessages(pod, inquiry).findLast(({ text }) => text.startsWith(REFUSAL));
    if (!refusal || (refusal.time !== undefined && inquiry.hasLasted(refusal.time, PATIENCE))) continue;
    const said = { basis: 'specific', quote: refusal.text, evidence: [refusal.evidence] } as const;
    const atLimit = refusal.text.split(';').filter((part) => LIMITS.test(part));
    if (atLimit.some((part) => part.split(/[^\w.-]+/).includes(pool.metadata.name)))
      return [
        {
          ...said,
          code: 'quota-exceeded',
          cause: pool,
          text: `${named(pool)} is at its limits, so ${named(pod)} gets no node`,
        },
      ];
    if (atLimit.length === 0 && !inquiry.seen(NODE_POOL).some((other) => inquiry.isTroubled(other)))
      return [
        {
          ...said,
          code: 'pod-unschedulable',
          cause: pod,
          text: `${named(pod)} fits on no node that Karpenter may launch`,
        },
      ];
  }
  return [];
}
