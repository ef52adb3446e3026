import { conditionOf } from '../../../model/condition';
import { fieldsAt, listAt, textAt } from '../../../model/field';
import { isDeleting, labelOf, refOf, type KubeObject } from '../../../model/object';
import { blockedBy, thenMoving } from '../../../rules/remedies/blocked-work';
import { named } from '../../../rules/fault';
import type { RemedyContext } from '../../../rules/remedies/context';
import { guarded, refused, unchecked } from '../../../rules/remedies/guarded';
import { patchStep } from '../../../rules/remedies/kube-steps';
import { revertWarnings } from '../../../rules/remedies/reverters';
import { allowsNoDisruption, covers } from '../drain';
import { NODE, POD_DISRUPTION_BUDGET } from '../kinds';
import { isCordoned } from '../nodes';
import { drainersIn, drainNeeds, podsToEvict, unreadOn } from './drains';

/** The taints and annotations by which autoscalers, reboot daemons and maintenance operators claim a node. */
const CLAIMS =
  /^(?:ToBeDeletedByClusterAutoscaler$|karpenter\.sh\/disrupt(?:ed|ion)$|aws-node-termination-handler\/|cloud\.google\.com\/impending-node-termination$|(?:medik8s|kubevirt)\.io\/drain$|node\.kubernetes\.io\/out-of-service$|weave\.works\/kured-reboot-in-progress$)/;

function holdsOn(context: RemedyContext, node: KubeObject): string[] {
  const { name } = node.metadata;
  const marks = [
    ...listAt(node, 'spec', 'taints').map((taint) => textAt(taint, 'key') ?? ''),
    ...Object.keys(fieldsAt(node.metadata, 'annotations')),
  ];
  const pods = podsToEvict(context, name);
  const budgets = context.snapshot.list(POD_DISRUPTION_BUDGET).filter(allowsNoDisruption);
  const leaving = pods.find(isDeleting);
  const upgrader = pods.find((pod) => labelOf(pod, 'upgrade.cattle.io/node') === name);
  // A drain by hand leaves no mark but its result.
  const isDownToBudgets = pods.length > 0 && pods.every((pod) => budgets.some((budget) => covers(budget, pod)));
  return [
    ...(isDeleting(node) ? ['it is being deleted'] : []),
    ...drainersIn(context).flatMap((drainer) => (drainer.node === name ? drainer.text : [])),
    ...marks.filter((mark) => CLAIMS.test(mark)).map((mark) => `it is marked ${mark}`),
    ...(upgrader ? [`${named(upgrader)} is upgrading it`] : []),
    ...(leaving ? [`${named(leaving)} is leaving it, as in a drain`] : []),
    ...(isDownToBudgets ? ['only Pods that a budget protects are left on it, as in a drain that waits'] : []),
  ];
}

export const uncordon = guarded({
  id: 'uncordon',
  title: 'Uncordon',
  summary: 'lift a cordon that no drain or upgrade holds',
  targets: [NODE],
  unasked: 'repair',
  needs: (context, node) => drainNeeds(context, [node.metadata.name]),
  plan(context, node) {
    if (!isCordoned(node)) return { notes: [`${named(node)} is not cordoned.`] };
    const holds = holdsOn(context, node);
    if (holds.length > 0) return refused(`${named(node)} stays cordoned: ${holds.join('; ')}.`);
    const doubts = [
      ...context.packs.flatMap(({ drains }) => drains?.unread(context.snapshot, node) ?? []),
      ...unreadOn(context, node.metadata.name),
    ];
    const { blockers, warnings } = unchecked(
      context,
      doubts.map((doubt) => `${doubt}, which would show a drain`),
    );
    const step = patchStep(context.scope, node, [{ path: ['spec', 'unschedulable'], from: true }], {
      name: 'uncordon',
      description: `Uncordon ${named(node)}`,
      reason: 'No drain or upgrade holds it.',
    });
    return {
      steps: thenMoving(context, [{ ...step, hold: context.grace }], blockedBy(context, refOf(node))),
      blockers,
      warnings: [
        `Pods will be scheduled to ${named(node)} again. Check that nobody is working on the host.`,
        ...(conditionOf(node, 'Ready')?.status === 'True'
          ? []
          : [`${named(node)} is not Ready, so it takes no Pods yet.`]),
        ...warnings,
        ...revertWarnings(context, node),
      ],
    };
  },
});
