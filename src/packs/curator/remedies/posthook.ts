import { conditionOf } from '../../../model/condition';
import { at, textAt } from '../../../model/field';
import { annotationOf, labelOf, refOf, type KubeObject } from '../../../model/object';
import type { Plan, Step } from '../../../model/plan';
import { isKind, refLabel } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import type { Need } from '../../../model/source';
import { ANSIBLE_JOB, CLUSTER_CURATOR } from '../kinds';
import { CLUSTER_DEPLOYMENT } from '../../hive/kinds';
import { HOSTED_CLUSTER, NODE_POOL } from '../../hypershift/kinds';
import { CUSTOM_RESOURCE_DEFINITION, DEPLOYMENT, JOB, POD } from '../../kubernetes/kinds';
import { MANAGED_CLUSTER } from '../../ocm/kinds';
import { inSequence } from '../../../rules/remedies/kube-steps';
import { hookNames, hooksOf, lastRunOf, MARKER, runInMarker, type CuratorRun } from '../runs';
import {
  CONTROLLER,
  controllerTrouble,
  CRD,
  goingAway,
  otherWork,
  signsOfAnEarlierRun,
  whyNoRetry,
  whyNotMissed,
} from './posthook-guards';
import { ansibleJobSteps, completionStep, followingSteps, requestStep } from './posthook-steps';
import { hooksSince, POSTHOOK_WAITS } from './posthook-waits';
import { isChannelOnly, unfinishedWork, whyPoolsUnseen, workOf } from './posthook-work';
import { offersOn, planIn, type RemedyContext } from '../../../rules/remedies/context';
import type { Remedy } from '../../../rules/remedies/remedy';

const TITLE = 'Run Post-hook';

/** A curator is tied to its cluster by name alone. */
function curatorOf(context: RemedyContext): KubeObject | undefined {
  const { snapshot, target } = context;
  const namesakes = snapshot
    .list(CLUSTER_CURATOR, target.namespace)
    .filter(({ metadata }) => metadata.name === target.name);
  if (namesakes.length === 1 || isKind(target, CLUSTER_CURATOR)) return namesakes[0];
  const [offer, ...others] = offersOn(context, 'run-posthook');
  const offered = offer && others.length === 0 ? snapshot.resolve(offer.target) : undefined;
  return offered && isKind(offered, CLUSTER_CURATOR) ? offered : undefined;
}

function podsOfRun(snapshot: Snapshot, curator: KubeObject): KubeObject[] {
  return snapshot
    .list(POD, refOf(curator).namespace)
    .filter((pod) => labelOf(pod, 'job-name') === lastRunOf(curator)?.job);
}

function posthookNeeds(context: RemedyContext): Need[] {
  const curator = curatorOf(context);
  if (!curator) return [{ type: 'objects', kind: CLUSTER_CURATOR, namespace: context.target.namespace }];
  const { namespace = '', name } = refOf(curator);
  return [
    ...[CLUSTER_CURATOR, HOSTED_CLUSTER, NODE_POOL, CLUSTER_DEPLOYMENT, ANSIBLE_JOB, JOB, POD].map((kind): Need => ({
      type: 'objects',
      kind,
      namespace,
    })),
    { type: 'objects', kind: MANAGED_CLUSTER, name },
    { type: 'objects', kind: DEPLOYMENT, name: CONTROLLER },
    { type: 'objects', kind: CUSTOM_RESOURCE_DEFINITION, name: CRD },
    ...podsOfRun(context.snapshot, curator).map((pod): Need => ({ type: 'logs', namespace, pod: pod.metadata.name })),
  ];
}

function planMissed(
  context: RemedyContext,
  curator: KubeObject,
  failed: CuratorRun & { error?: string },
  rerun: boolean,
): Plan {
  const { snapshot, scope } = context;
  const { namespace = '', name } = refOf(curator);
  const noRetry = whyNoRetry(snapshot, curator, failed.curation);
  const { warnings = [], blockers = [] } = noRetry ? {} : controllerTrouble(snapshot);
  blockers.push(...otherWork(snapshot, curator, failed), ...goingAway(snapshot, curator, failed));
  if (noRetry && name === namespace && !snapshot.get(HOSTED_CLUSTER, namespace, name))
    blockers.push(
      `The hooks must be run by hand: ${noRetry}, and a Hive cluster's hooks get variables from a Secret, which Refloat does not read.`,
    );
  else if (noRetry)
    warnings.push(
      `Refloat creates the AnsibleJobs itself, because ${noRetry}. The curator keeps its failed condition.`,
    );

  const writes = noRetry
    ? ansibleJobSteps(scope, curator, failed)
    : [requestStep(scope, curator, failed), ...followingSteps(scope, curator, failed)];
  const isInDoubt = ({ id, operation, resource }: Step): boolean =>
    id in context.past.writes && (operation === 'request' || !snapshot.resolve(resource));
  const signs = signsOfAnEarlierRun(context, curator, failed);
  if (writes.some(isInDoubt)) signs.push('the journal shows a request whose outcome is not known');
  const repeat = `This could repeat ${hookNames(curator, failed.curation)}: ${signs.join('; ')}.`;
  if (signs.length > 0 && rerun) warnings.push(repeat);
  else if (signs.length > 0) blockers.push(`${repeat} If running them again is safe, ask for it with --rerun.`);
  const managed = snapshot.get(MANAGED_CLUSTER, undefined, name);
  if (
    failed.curation === 'install' &&
    (!managed || conditionOf(managed, 'ManagedClusterConditionAvailable')?.status !== 'True')
  )
    warnings.push(`ManagedCluster ${name} is not known to be available, and the hooks do not wait for the import.`);

  const work = workOf(curator, failed);
  const waiting = unfinishedWork(snapshot, { namespace, name }, work);
  const unseen = whyPoolsUnseen(snapshot, { namespace, name }, work);
  if (unseen && context.isLive) blockers.push(unseen);
  else if (unseen) warnings.push('Only the NodePools that the dump holds were checked.');
  const log = podsOfRun(snapshot, curator).flatMap((pod) =>
    snapshot.logs(namespace, pod.metadata.name).flatMap(({ records }) => records.map(({ raw }) => raw)),
  );
  return planIn(context, TITLE, {
    steps: inSequence([
      completionStep(scope, curator, work),
      ...writes.map((step): Step => (rerun ? { ...step, once: false } : step)),
    ]),
    notes: [
      ...(failed.error ? [`Job ${failed.job} failed: ${failed.error}`] : []),
      ...(waiting && waiting !== unseen ? [`${waiting} The hooks wait for that.`] : []),
    ],
    warnings,
    blockers,
    // A successful retry erases the conditions, and the Pod goes within the hour.
    memory: { [`failed-curation/${failed.job}`]: { conditions: at(curator, 'status', 'conditions'), log } },
  });
}

/** Requests the post-hooks that a failed curation never reached, once, and follows them. */
export function planPosthook(context: RemedyContext, rerun = false): Plan {
  const { snapshot, scope, target } = context;
  const curator = curatorOf(context);
  if (!curator)
    return planIn(context, TITLE, {
      blockers: [`No single ClusterCurator belongs to ${refLabel(target)}. Name the ClusterCurator as the target.`],
    });
  const label = refLabel(refOf(curator));
  const [run, requested] = [lastRunOf(curator), runInMarker(annotationOf(curator, MARKER))];
  const isRetrying = textAt(curator, 'operation', 'retryPosthook') !== undefined && run?.state !== 'failed';

  if (requested && (run?.job === requested.job || isRetrying))
    return planIn(context, TITLE, {
      steps: inSequence(followingSteps(scope, curator, requested)),
      notes: [
        `The post-hooks were already requested after Job ${requested.job} failed. They are followed, not requested again.`,
      ],
    });
  if (run?.state === 'succeeded') {
    const hooks = requested ? hooksSince(snapshot, curator, requested).map(({ text }) => text) : [];
    return planIn(context, TITLE, {
      notes: [`The last Job of ${label}, ${run.job}, succeeded, so no post-hook is missing.`, ...hooks],
    });
  }
  if (run?.state !== 'failed')
    return planIn(context, TITLE, {
      blockers: [whyNotMissed(snapshot, curator, run)],
    });
  if (hooksOf(curator, run.curation).length === 0)
    return planIn(context, TITLE, {
      blockers: [`${label} has no post-hook for ${run.curation || 'the failed curation'}.`],
    });
  if (isChannelOnly(curator) && !rerun)
    return planIn(context, TITLE, {
      blockers: [
        `Job ${run.job} only changed the channel, and the curator runs no post-hook after that. To run them all the same, use --rerun.`,
      ],
    });
  return planMissed(context, curator, run, rerun);
}

export const runPosthook: Remedy = {
  id: 'run-posthook',
  title: TITLE,
  summary: 'request the post-hooks that a failed ClusterCurator missed, once, and follow them',
  targets: [CLUSTER_CURATOR],
  flags: [{ name: 'rerun', description: 'accept that hooks which may have run are run again', lens: 'Plan a Rerun' }],
  unasked: 'retry',
  needs: posthookNeeds,
  plan: (context, { flags }) => planPosthook(context, flags.rerun === true),
  waits: POSTHOOK_WAITS,
};
