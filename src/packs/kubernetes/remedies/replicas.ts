import { textAt, numberAt } from '../../../model/field';
import { uidOf, type KubeObject } from '../../../model/object';
import type { Step } from '../../../model/plan';
import { MINUTE } from '../../../model/time';
import { named } from '../../../rules/fault';
import { needOf, observeMissing, type RemedyContext, type Wait } from '../../../rules/remedies/context';
import { inSequence, patchStep, stepOn } from '../../../rules/remedies/kube-steps';
import { counted } from '../../../text/plural';
import { replicasOf } from '../workloads';

export const REPLICAS_READY: Wait = {
  needs: ({ resource }) => [needOf(resource)],
  judge(step, snapshot) {
    const workload = snapshot.resolve(step.resource);
    if (!workload || uidOf(workload) !== textAt(step.args, 'uid')) return observeMissing(step, snapshot);
    const { wanted, ready } = replicasOf(workload);
    if (wanted < (numberAt(step.args, 'replicas') ?? 0))
      return { state: 'absent', hopeless: true, detail: `Something has scaled ${named(workload)} back to ${wanted}.` };
    const state = ready >= (numberAt(step.args, 'ready') ?? 1) ? 'present' : 'absent';
    return { state, detail: `${ready} of ${counted(wanted, 'Pod')} ready.` };
  },
};

/** Adds one replica, and waits until it is ready. */
export function oneMoreReplica({ scope, grace }: RemedyContext, workload: KubeObject, reason: string): Step[] {
  const { wanted, ready } = replicasOf(workload);
  const replicas = wanted + 1;
  const scale = patchStep(scope, workload, [{ path: ['spec', 'replicas'], from: wanted, to: replicas }], {
    name: 'scale',
    description: `Scale ${named(workload)} to ${replicas}`,
    reason,
  });
  const wait = stepOn(scope, workload, 'ready');
  return inSequence([
    { ...scale, hold: grace },
    {
      ...wait,
      description: `Wait until the new Pod of ${named(workload)} is ready`,
      reason: 'A replica that does not start helps nothing.',
      operation: 'replicas-ready',
      args: { ...wait.args, replicas, ready: Math.min(ready + 1, replicas) },
      goal: 'present',
      patience: 5 * MINUTE,
    },
  ]);
}
