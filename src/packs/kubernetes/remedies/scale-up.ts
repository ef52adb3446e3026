import { isDeleting, keyOf, namespaceOf, refOf, type KubeObject } from '../../../model/object';
import { refKey, refLabel, type Ref } from '../../../model/ref';
import { writersOf } from '../../../model/writers';
import { blockedBy, thenMoving } from '../../../rules/remedies/blocked-work';
import { named } from '../../../rules/fault';
import type { RemedyContext } from '../../../rules/remedies/context';
import { guarded, refused } from '../../../rules/remedies/guarded';
import { revertWarnings } from '../../../rules/remedies/reverters';
import { DEPLOYMENT, NAMESPACE, STATEFUL_SET } from '../kinds';
import { isStoppedByWatchdog, replicasOf } from '../workloads';
import { oneMoreReplica, REPLICAS_READY } from './replicas';

/** What waits on it now, or else a cluster whose deletion would. */
function dependentOf({ diagnosis }: RemedyContext, workload: KubeObject): Ref | undefined {
  const { findings, waiting, clusters } = diagnosis.report;
  const isIt = (ref: Ref | undefined): boolean => ref !== undefined && refKey(ref) === keyOf(workload);
  const finding = findings.find(
    ({ cause, chain, remedies }) => chain.length > 1 && (isIt(cause) || remedies.some(({ target }) => isIt(target))),
  );
  return (
    finding?.chain[0] ??
    waiting.find(({ on }) => on.some(isIt))?.ref ??
    clusters.find(({ ref }) => diagnosis.status(ref)?.finalizers.some(({ controller }) => isIt(controller?.ref)))?.ref
  );
}

export const scaleUp = guarded({
  id: 'scale-up',
  title: 'Scale Up',
  summary: 'start a controller that has no replicas, and that something waits on',
  targets: [DEPLOYMENT, STATEFUL_SET],
  unasked: 'repair',
  waits: { 'replicas-ready': REPLICAS_READY },
  needs: (_context, workload) => [{ type: 'objects', kind: NAMESPACE, name: namespaceOf(workload) }],
  plan(context, workload) {
    const { wanted } = replicasOf(workload);
    if (wanted > 0) return { notes: [`${named(workload)} is not scaled to zero: it wants ${wanted}.`] };
    const home = context.snapshot.get(NAMESPACE, undefined, namespaceOf(workload) ?? '');
    const going = [workload, home].find((each) => each && isDeleting(each));
    if (going) return refused(`${named(going)} is being deleted, so no Pod can start.`);
    if (isStoppedByWatchdog(workload))
      return refused(
        `dependency-watchdog stopped ${named(workload)}, which would replace nodes that are only cut off.`,
      );
    const dependent = dependentOf(context, workload);
    if (!dependent) return refused(`Nothing that was read waits on ${named(workload)}, so it may be off on purpose.`);

    const writer = writersOf(workload)
      .filter(({ spec }) => spec)
      .toSorted((a, b) => (a.time ?? '').localeCompare(b.time ?? ''))
      .at(-1);
    const reason = `It has no replicas, and ${refLabel(dependent)} depends on it.`;
    return {
      steps: thenMoving(context, oneMoreReplica(context, workload, reason), blockedBy(context, refOf(workload))),
      warnings: [
        `Someone stopped ${named(workload)}${writer ? ` (${writer.manager} last wrote its spec)` : ''}. It will act at once on all that changed meanwhile, deletions too. Check that no maintenance or workaround relies on its being off.`,
        ...revertWarnings(context, workload),
      ],
    };
  },
});
