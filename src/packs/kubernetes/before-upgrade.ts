// What would hold an upgrade that drains and replaces nodes.
import { conditionOf } from '../../model/condition';
import { numberAt, textAt } from '../../model/field';
import { namespaceOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { named, observed, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { budgetFaults, covers } from './drain';
import { POD, POD_DISRUPTION_BUDGET } from './kinds';

export function minorOf(version: string | undefined): number | undefined {
  const minor = /^v?\d+\.(\d+)/.exec(version ?? '')?.[1];
  return minor === undefined ? undefined : Number(minor);
}

/** An object that may lag at most `allowed` minor versions once `leader` has gone up by one. */
export function skewFaults(
  object: KubeObject,
  field: readonly string[],
  leader: string | undefined,
  allowed: number,
): Fault[] {
  const version = textAt(object, ...field);
  const lag = (minorOf(leader) ?? -Infinity) - (minorOf(version) ?? Infinity);
  if (lag < allowed) return [];
  const text = `${named(object)} is at ${version}, too far behind ${leader} for the control plane to take another minor version`;
  return [
    {
      code: 'version-skew',
      cause: object,
      basis: 'proven',
      severity: 'warning',
      text,
      evidence: [observed(object, `${named(object)} has ${field.join('.')}: ${version}`, ...field)],
      key: `version-skew/${version}`,
    },
  ];
}

/** It allows a disruption again once a Pod that has only just become unready is back. */
function isBrieflyShort(budget: KubeObject, inquiry: Inquiry): boolean {
  return inquiry.list(POD, namespaceOf(budget)).some((pod) => {
    const ready = covers(budget, pod) ? conditionOf(pod, 'Ready') : undefined;
    return ready?.status === 'False' && ready.since !== undefined && !inquiry.hasLasted(ready.since, 15 * MINUTE);
  });
}

/** The budgets that would keep a Pod on one of these nodes. */
export function blockingBudgets(nodes: readonly KubeObject[], inquiry: Inquiry): Fault[] {
  const isAnyClosed = inquiry
    .list(POD_DISRUPTION_BUDGET)
    .some(
      (budget) =>
        numberAt(budget, 'status', 'disruptionsAllowed') === 0 && numberAt(budget, 'status', 'expectedPods') !== 0,
    );
  const faults = isAnyClosed ? nodes.flatMap(({ metadata }) => budgetFaults(metadata.name, [], inquiry)) : [];
  return faults.filter(({ cause }) => !isBrieflyShort(cause, inquiry));
}
