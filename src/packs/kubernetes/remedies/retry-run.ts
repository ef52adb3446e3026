import { textAt } from '../../../model/field';
import { isDeleting, namespaceOf, refOf, uidOf, type KubeObject } from '../../../model/object';
import type { Step } from '../../../model/plan';
import { groupKindOf, refLabel } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import { MINUTE } from '../../../model/time';
import { blockedBy, thenMoving } from '../../../rules/remedies/blocked-work';
import { named } from '../../../rules/fault';
import { kubectl } from '../../../rules/kubectl';
import { needOf, type Wait } from '../../../rules/remedies/context';
import { guarded, isRead, refused, unchecked } from '../../../rules/remedies/guarded';
import { deleteStep, inSequence, stepOn } from '../../../rules/remedies/kube-steps';
import { JOB, NAMESPACE, POD } from '../kinds';
import { hasFailed, jobNameOf, remakerOf, whyNotRetried } from '../reruns';

function runOf(snapshot: Snapshot, object: KubeObject): KubeObject | undefined {
  const job = jobNameOf(object);
  return job ? snapshot.get(JOB, namespaceOf(object), job) : object;
}

const MADE_AGAIN: Wait = {
  needs: ({ resource }) => [needOf(resource)],
  judge({ resource, args }, snapshot) {
    const run = snapshot.resolve(resource);
    if (!run || uidOf(run) === textAt(args, 'uid')) return { state: 'absent', detail: 'No new run is there yet.' };
    return hasFailed(run)
      ? { state: 'absent', hopeless: true, detail: `The new ${named(run)} has failed too.` }
      : { state: 'present', detail: `There is a new ${named(run)}.` };
  },
};

export const retryRun = guarded({
  id: 'retry-run',
  title: 'Retry Run',
  summary: 'delete a failed Pod or Job whose owner will make another',
  targets: [POD, JOB],
  waits: { 'made-again': MADE_AGAIN },
  needs({ snapshot }, object) {
    const [namespace, job] = [namespaceOf(object), jobNameOf(object)];
    const remaker = remakerOf(runOf(snapshot, object) ?? object);
    return [
      { type: 'objects', kind: NAMESPACE, name: namespace },
      ...(job ? [{ type: 'objects', kind: JOB, namespace, name: job } as const] : []),
      ...(remaker ? [needOf(remaker.ref)] : []),
    ];
  },
  plan(context, object) {
    const { snapshot, scope } = context;
    const run = runOf(snapshot, object);
    if (!run) return refused(`Job ${jobNameOf(object)}, which ran ${named(object)}, is gone or cannot be read.`);
    const remaker = remakerOf(run);
    const owner = remaker && snapshot.resolve(remaker.ref);
    const objection = whyNotRetried(run, owner);
    if (objection || !remaker) return refused(objection ?? '');
    const { ref, uid, when, isScheduled } = remaker;
    if (owner ? uid !== uidOf(owner) : isRead(context, groupKindOf(ref), ref.namespace, ref.name))
      return refused(`Its owner, ${refLabel(ref)}, is gone, so nothing will make it again.`);
    const home = snapshot.get(NAMESPACE, undefined, namespaceOf(run) ?? '');
    if (home && isDeleting(home)) return refused(`${named(home)} is being deleted, so no run can be made in it.`);

    const { blockers, warnings } = unchecked(context, owner ? [] : [`${refLabel(ref)}, which would make it again`]);
    const blocked = blockedBy(context, refOf(run));
    const madeAgain: Step = {
      ...stepOn(scope, run, 'made-again'),
      description: `Wait for a new ${named(run)}`,
      reason: `${refLabel(ref)} makes it.`,
      operation: 'made-again',
      goal: 'present',
      patience: 10 * MINUTE,
    };
    const deletion = deleteStep(scope, run, `It has failed, and ${refLabel(ref)} makes another ${when}.`);
    // A run that works may be cleaned up between two looks, so the work that it blocked is the better witness.
    const steps = inSequence([deletion, ...(isScheduled || blocked.length > 0 ? [] : [madeAgain])]);
    return {
      steps: thenMoving(context, steps, blocked),
      blockers,
      warnings: [
        `The log of ${named(run)} goes with it. Unless its cause has passed, the next run fails alike.`,
        ...warnings,
      ],
      nextSteps: [{ text: 'To keep the log, read it first.', command: kubectl('logs', run, '--all-containers') }],
    };
  },
});
