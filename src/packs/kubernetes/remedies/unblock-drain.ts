import { conditionsOf } from '../../../model/condition';
import { textAt } from '../../../model/field';
import { createdAt, isDeleting, keyOf, namespaceOf, type KubeObject } from '../../../model/object';
import type { Plan, Step } from '../../../model/plan';
import { isKind, type GroupKind } from '../../../model/ref';
import type { Need } from '../../../model/source';
import { MINUTE } from '../../../model/time';
import { named } from '../../../rules/fault';
import { thenMoving } from '../../../rules/remedies/blocked-work';
import { mergePlans, planIn, type RemedyContext } from '../../../rules/remedies/context';
import { guarded, isRead, refused, unchecked } from '../../../rules/remedies/guarded';
import { inSequence, patchStep, stepOn } from '../../../rules/remedies/kube-steps';
import type { Drainer, RemedyInput } from '../../../rules/remedies/remedy';
import { revertWarnings } from '../../../rules/remedies/reverters';
import { allowsNoDisruption, covers, REPLACEMENT_STARTS_IN } from '../drain';
import { DEPLOYMENT, NODE, PERSISTENT_VOLUME_CLAIM, POD, POD_DISRUPTION_BUDGET } from '../kinds';
import { isCordoned } from '../nodes';
import { isReady, servesManyNodes, whyNoSpareReplica } from '../spare-replica';
import { runs } from '../workloads';
import { drainersIn, drainNeeds, nodeNameOf, podsToEvict, unreadOn } from './drains';
import { oneMoreReplica } from './replicas';

const TITLE = 'Unblock Drain';
const TIMEOUT_SECONDS = 600;
const MACHINE: GroupKind = { group: 'cluster.x-k8s.io', kind: 'Machine' };
const AUTOSCALER: GroupKind = { group: 'autoscaling', kind: 'HorizontalPodAutoscaler' };

/** A Pod that a budget keeps on the node. */
interface Held {
  pod: KubeObject;
  budgets: KubeObject[];
  workload?: KubeObject;
}

function coveredBy({ snapshot }: RemedyContext, budget: KubeObject): KubeObject[] {
  return snapshot.list(POD, namespaceOf(budget)).filter((pod) => covers(budget, pod));
}

/** The nodes that the target stands for, and that are being drained. */
function drainedNodes(context: RemedyContext, target: KubeObject): string[] {
  const drainers = drainersIn(context);
  if (isKind(target, MACHINE))
    return drainers.flatMap(({ object, node }) => (keyOf(object) === keyOf(target) ? node : []));
  const names = isKind(target, NODE)
    ? [target.metadata.name]
    : coveredBy(context, target).flatMap((pod) => nodeNameOf(pod) ?? []);
  return [...new Set(names)].filter((name) => {
    const node = context.snapshot.get(NODE, undefined, name);
    return (node !== undefined && isCordoned(node)) || drainers.some((drainer) => drainer.node === name);
  });
}

function heldOn(context: RemedyContext, node: string): Held[] {
  const { snapshot } = context;
  return podsToEvict(context, node).flatMap((pod) => {
    const budgets = snapshot.list(POD_DISRUPTION_BUDGET, namespaceOf(pod)).filter((budget) => covers(budget, pod));
    if (isDeleting(pod) || (budgets.length < 2 && !budgets.some(allowsNoDisruption))) return [];
    return { pod, budgets, workload: snapshot.list(DEPLOYMENT, namespaceOf(pod)).find((each) => runs(each, pod)) };
  });
}

function whyNoReplica(context: RemedyContext, { pod, budgets: [budget, twin], workload }: Held): string | undefined {
  const { snapshot } = context;
  if (!budget || twin) return `two budgets cover ${named(pod)}, and the API server evicts no such Pod`;
  const others = snapshot.list(NODE).filter(({ metadata }) => metadata.name !== nodeNameOf(pod));
  if (isRead(context, NODE) && !others.some((node) => isReady(node) && !isCordoned(node)))
    return 'no other node takes Pods';
  const isShared = (claim: string): boolean =>
    servesManyNodes(snapshot.get(PERSISTENT_VOLUME_CLAIM, namespaceOf(pod), claim));
  return whyNoSpareReplica(budget, pod, workload, coveredBy(context, budget), isShared);
}

function planReplicas(context: RemedyContext, node: string, held: readonly Held[]): Partial<Plan> {
  const { snapshot, scope } = context;
  const workloads = [...new Set(held.flatMap(({ workload }) => workload ?? []))];
  const scaling = workloads.flatMap((workload) =>
    oneMoreReplica(context, workload, `With one more healthy Pod, its budget lets the one on node ${node} go.`),
  );
  const evictions = held.map(({ pod }): Step => ({
    ...stepOn(scope, pod, 'evicted'),
    description: `Wait until the drain evicts ${named(pod)}`,
    reason: 'It is the work that was blocked. Refloat evicts nothing itself.',
    operation: 'evicted',
    goal: 'absent',
    after: scaling.map(({ id }) => id),
    patience: 10 * MINUTE,
  }));
  const autoscaled = workloads.flatMap((workload) =>
    snapshot
      .list(AUTOSCALER, namespaceOf(workload))
      .filter((each) => textAt(each, 'spec', 'scaleTargetRef', 'name') === workload.metadata.name)
      .map((each) => `${named(each)} scales ${named(workload)}, and may undo this. If it does, raise its minReplicas.`),
  );
  return {
    steps: [...scaling, ...evictions],
    notes: ['The extra replica stays. "refloat journal undo" takes it away again.'],
    warnings: [
      `The drain of node ${node} will then evict, within their budgets: ${podsToEvict(context, node).map(named).join(', ')}.`,
      ...autoscaled,
      ...workloads.flatMap((workload) => revertWarnings(context, workload)),
    ],
  };
}

/** Where the node is in another cluster, only the drainer's own report names the Pods. */
function reportedPods({ object }: Drainer): string | undefined {
  return conditionsOf(object)
    .map(({ message = '' }) => /\bPods? [\w.-]+\/[^]*/.exec(message)?.[0])
    .find(Boolean)
    ?.replaceAll(/\s+/g, ' ');
}

function planTimeout(context: RemedyContext, drainer: Drainer, pods: string, whyNotGentler: string): Partial<Plan> {
  const patches = drainer.timeout?.(TIMEOUT_SECONDS) ?? 'Its drainer has no timeout to set.';
  if (typeof patches === 'string') return refused(`${whyNotGentler} ${patches}`);
  const objects = patches.map(({ object }) => object);
  const steps = patches.map(({ object, changes }): Step => {
    const step = patchStep(context.scope, object, changes, {
      name: 'drain-timeout',
      description: `Set a drain timeout of ${TIMEOUT_SECONDS / 60}m on ${named(object)}`,
      reason: object === objects[0] ? whyNotGentler : 'Not every version hands it down during a deletion.',
    });
    // The deletion may end before the patch is read back.
    return { ...step, args: { ...step.args, mayGo: true }, irreversible: object === drainer.object };
  });
  const [top = drainer.object] = objects;
  return {
    steps: thenMoving(context, inSequence(steps), [drainer.object]),
    warnings: [
      `The timeout counts from the start of the drain. Then the instance of node ${drainer.node} is deleted with these still on it, whatever their budgets say: ${pods}`,
      ...(top === drainer.object
        ? []
        : [`It holds for every drain under ${named(top)}, now and later, until "refloat journal undo" takes it off.`]),
      ...objects.flatMap((object) => revertWarnings(context, object, objects)).slice(0, 1),
    ],
  };
}

function planNode(context: RemedyContext, node: string, { isUnasked }: RemedyInput): Partial<Plan> {
  const drainer = drainersIn(context).find((each) => each.node === node && each.timeout);
  const pods = podsToEvict(context, node);
  const forcefully = (names: string | undefined, why: string): Partial<Plan> => {
    if (!drainer)
      return refused(
        `${why} What drains node ${node} has no timeout to set. Loosen the budget, or accept the outage and delete the Pod.`,
      );
    if (!names) return refused(`${why} Nothing names the Pods that a drain timeout would disrupt.`);
    return isUnasked
      ? refused(`${why} A drain timeout disrupts Pods, so it takes "refloat fix unblock-drain".`)
      : planTimeout(context, drainer, names, why);
  };
  if (pods.length === 0 && drainer && !context.snapshot.get(NODE, undefined, node))
    return forcefully(reportedPods(drainer), `Node ${node} was not found here, so no replica can be added from here.`);

  const { blockers, warnings } = unchecked(
    context,
    unreadOn(context, node).map((unread) => `${unread}, to name what is disrupted`),
  );
  if (blockers.length > 0) return { blockers };
  const held = heldOn(context, node);
  if (held.length === 0) return { notes: [`No disruption budget holds a Pod on node ${node}.`] };
  const starting = held
    .flatMap(({ budgets }) => budgets.flatMap((budget) => coveredBy(context, budget)))
    .find((pod) => !isReady(pod) && context.now - (createdAt(pod) ?? 0) < REPLACEMENT_STARTS_IN);
  if (starting)
    return refused(`${named(starting)} is still starting, and may satisfy its budget. Waiting is the least force.`);
  const unread = held.find(({ pod }) => context.isLive && !isRead(context, DEPLOYMENT, namespaceOf(pod)));
  if (unread) return refused(`Cannot read the Deployments beside ${named(unread.pod)}, where a replica may be enough.`);
  const objection = held.map((each) => whyNoReplica(context, each)).find(Boolean);
  const plan = objection
    ? forcefully(`${pods.map(named).join(', ')}.`, `One more replica would not help: ${objection}.`)
    : planReplicas(context, node, held);
  return { ...plan, warnings: [...(plan.warnings ?? []), ...warnings] };
}

export const unblockDrain = guarded({
  id: 'unblock-drain',
  title: TITLE,
  summary: 'free a drain that a disruption budget holds: by a replica, or else a drain timeout',
  targets: [POD_DISRUPTION_BUDGET, NODE, MACHINE],
  unasked: 'repair',
  waits: {
    evicted: {
      needs: ({ resource: { namespace, name } }) => [{ type: 'objects', kind: POD, namespace, name }],
      judge({ resource, args }, snapshot) {
        const pod = snapshot.resolve(resource);
        if (pod && textAt(pod.metadata, 'uid') === textAt(args, 'uid') && !isDeleting(pod))
          return { state: 'present', detail: 'It has not been evicted yet.' };
        return { state: pod || isRead({ snapshot }, POD, resource.namespace, resource.name) ? 'absent' : 'unknown' };
      },
    },
  },
  needs(context, target) {
    const namespaces = drainedNodes(context, target).flatMap((node) =>
      heldOn(context, node).map(({ pod }) => namespaceOf(pod)),
    );
    const kinds = [DEPLOYMENT, PERSISTENT_VOLUME_CLAIM, AUTOSCALER];
    return [
      ...drainNeeds(context, drainedNodes(context, target)),
      ...(isKind(target, POD_DISRUPTION_BUDGET)
        ? [{ type: 'objects', kind: POD, namespace: namespaceOf(target) } as const]
        : []),
      ...namespaces.flatMap((namespace) => kinds.map((kind): Need => ({ type: 'objects', kind, namespace }))),
    ];
  },
  plan(context, target, input) {
    const plans = drainedNodes(context, target).map((node) => planIn(context, TITLE, planNode(context, node, input)));
    return plans.length > 0
      ? mergePlans(context, TITLE, plans)
      : refused(`No drain was found that waits on ${named(target)}.`);
  },
});
