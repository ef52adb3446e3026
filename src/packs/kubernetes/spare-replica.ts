// Whether one more replica would let a disruption budget give up a Pod.
import { conditionOf } from '../../model/condition';
import { at, listAt, numberAt, textAt, textsAt } from '../../model/field';
import { isDeleting, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { named } from '../../rules/fault';
import { DEPLOYMENT } from './kinds';
import { replicasOf } from './workloads';

export const isReady = (object: KubeObject): boolean => conditionOf(object, 'Ready')?.status === 'True';

/** The disruption controller rounds a percentage up, in both fields. */
function desiredHealthy(budget: KubeObject, expected: number): number {
  const amount = (field: string): number =>
    numberAt(budget, 'spec', field) ??
    Math.ceil((Number.parseInt(textAt(budget, 'spec', field) ?? '0', 10) * expected) / 100);
  return at(budget, 'spec', 'maxUnavailable') === undefined
    ? amount('minAvailable')
    : expected - amount('maxUnavailable');
}

export function servesManyNodes(claim: KubeObject | undefined): boolean {
  return textsAt(claim, 'spec', 'accessModes').some((mode) => mode.endsWith('Many'));
}

function claimsOf(pod: KubeObject): string[] {
  return listAt(pod, 'spec', 'volumes').flatMap((volume) => textAt(volume, 'persistentVolumeClaim', 'claimName') ?? []);
}

/** `covered` are all of the budget's Pods, and `isShared` says whether a claim can be mounted on two nodes. */
export function whyNoSpareReplica(
  budget: KubeObject,
  pod: KubeObject,
  workload: KubeObject | undefined,
  covered: readonly KubeObject[],
  isShared: (claim: string) => boolean,
): string | undefined {
  if (!workload || !isKind(workload, DEPLOYMENT)) return `no Deployment was found that runs ${named(pod)}`;
  if (textAt(workload, 'spec', 'strategy', 'type') === 'Recreate')
    return `${named(workload)} has strategy Recreate, so it may not bear one more`;
  const claim = claimsOf(pod).find((name) => !isShared(name));
  if (claim) return `its claim ${claim} is not known to serve two nodes`;
  const live = covered.filter((other) => !isDeleting(other));
  const sick = live.find(
    (other) => !isReady(other) && textAt(other, 'spec', 'nodeName') !== textAt(pod, 'spec', 'nodeName'),
  );
  if (sick) return `${named(sick)} is not ready, and a new Pod would fare no better`;
  if (live.length < replicasOf(workload).wanted) return `${named(workload)} already lacks a Pod`;
  const count = (field: string): number => (numberAt(budget, 'status', field) ?? 0) + 1;
  // A Pod that is not ready may go as soon as the budget is met without it.
  const left = count('currentHealthy') - (isReady(pod) ? 1 : 0);
  return left >= desiredHealthy(budget, count('expectedPods'))
    ? undefined
    : `${named(budget)} would still allow no disruption`;
}
