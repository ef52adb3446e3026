// `operation.retryPosthook` checks nothing itself, so all of this is checked before it is set.
import { conditionOf, conditionsOf } from '../../../model/condition';
import { at, flagAt, listAt, numberAt, textAt } from '../../../model/field';
import { annotationOf, createdAt, deletingSince, refOf, type KubeObject } from '../../../model/object';
import type { Plan } from '../../../model/plan';
import { refLabel } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import { ANSIBLE_JOB } from '../kinds';
import { CLUSTER_DEPLOYMENT } from '../../hive/kinds';
import { HOSTED_CLUSTER } from '../../hypershift/kinds';
import { CUSTOM_RESOURCE_DEFINITION, DEPLOYMENT, JOB } from '../../kubernetes/kinds';
import {
  curatorJobsOf,
  hookJobName,
  hooksOf,
  isActive,
  MARKER,
  posthookJobsOf,
  runInMarker,
  type CuratorRun,
} from '../runs';
import type { RemedyContext } from '../../../rules/remedies/context';

export const CONTROLLER = 'cluster-curator-controller';
export const CRD = 'clustercurators.cluster.open-cluster-management.io';

/** Why the curator cannot be asked to run them itself; nothing if it can. */
export function whyNoRetry(snapshot: Snapshot, curator: KubeObject, curation: string): string | undefined {
  if (curation === 'destroy') return 'the curator cannot retry the hooks of a destroy';
  if (at(curator, 'spec', 'install', 'overrideJob')) return 'spec.install.overrideJob would replace the retry';
  const schemas = listAt(snapshot.get(CUSTOM_RESOURCE_DEFINITION, undefined, CRD), 'spec', 'versions').flatMap(
    (version) => at(version, 'schema', 'openAPIV3Schema') ?? [],
  );
  const hasOperation = schemas.some(
    (schema) => at(schema, 'properties', 'operation') || flagAt(schema, 'x-kubernetes-preserve-unknown-fields'),
  );
  return schemas.length > 0 && !hasOperation ? 'this version of the curator has no operation.retryPosthook' : undefined;
}

export function otherWork(snapshot: Snapshot, curator: KubeObject, failed: CuratorRun): string[] {
  const desired = textAt(curator, 'spec', 'desiredCuration');
  const running =
    textAt(curator, 'spec', 'curatorJob') ??
    curatorJobsOf(snapshot, curator).find((job) => isActive(job) && job.metadata.name !== failed.job)?.metadata.name;
  return [
    ...(textAt(curator, 'operation', 'retryPosthook')
      ? ['Someone has already set operation.retryPosthook. Wait for that run to end.']
      : []),
    ...(running
      ? [`Curator Job ${running} is running, or was killed without reporting. Wait for it, or clear spec.curatorJob.`]
      : []),
    ...(desired && !(desired === 'upgrade' && failed.curation === 'upgrade')
      ? [`spec.desiredCuration is ${desired}: another curation is about to start.`]
      : []),
  ];
}

/** A deleting cluster still reads as Completed. */
export function goingAway(snapshot: Snapshot, curator: KubeObject, { curation }: CuratorRun): string[] {
  const { namespace, name } = refOf(curator);
  const cluster = snapshot.get(HOSTED_CLUSTER, namespace, name) ?? snapshot.get(CLUSTER_DEPLOYMENT, namespace, name);
  return cluster && deletingSince(cluster) !== undefined && curation !== 'destroy'
    ? [`${refLabel(refOf(cluster))} is being deleted, so it is too late for the hooks of its ${curation}.`]
    : [];
}

/** For a curator that reports no failure. A Job that was killed reports nothing, and so reads as running. */
export function whyNotMissed(snapshot: Snapshot, curator: KubeObject, running: CuratorRun | undefined): string {
  const ref = refOf(curator);
  if (!running) return `${refLabel(ref)} reports no failed Job, so no post-hook was missed.`;
  const job = snapshot.get(JOB, ref.namespace, running.job);
  const hasDied = job
    ? conditionOf(job, 'Failed')?.status === 'True'
    : snapshot.coverage(JOB, ref.namespace) === 'complete';
  return hasDied
    ? `Job ${running.job} of ${refLabel(ref)} died without reporting, so nothing shows how far it got. ` +
        'Once you know that no post-hook ran, clear spec.curatorJob and spec.desiredCuration, and set operation.retryPosthook.'
    : `Job ${running.job} of ${refLabel(ref)} has not ended. It runs the post-hooks itself.`;
}

/** What shows that a post-hook has already started, so that a request would repeat it. */
export function signsOfAnEarlierRun(
  { snapshot, isLive }: RemedyContext,
  curator: KubeObject,
  failed: CuratorRun,
): string[] {
  const { namespace } = refOf(curator);
  const conditions = conditionsOf(curator);
  const job = snapshot.get(JOB, namespace, failed.job);
  // A success wipes the conditions, so the oldest is from no earlier than the run after the last success.
  const began = Math.min(...conditions.map(({ since = Infinity }) => since), (job && createdAt(job)) ?? Infinity);
  // Refloat's own AnsibleJobs are only followed again, but the curator's retry would repeat them.
  const ours = whyNoRetry(snapshot, curator, failed.curation)
    ? hooksOf(curator, failed.curation).map((_, index) => hookJobName(curator, failed, index))
    : [];
  const requested = runInMarker(annotationOf(curator, MARKER));
  return [
    ...conditions
      .filter(({ type }) => type === 'posthook-ansiblejob' || type.startsWith('posthookjob-'))
      .map(({ type }) => `the curator has condition ${type}`),
    ...posthookJobsOf(snapshot, curator, failed.curation)
      .filter(
        (hook) => ((createdAt(hook) ?? Infinity) >= began || began === Infinity) && !ours.includes(hook.metadata.name),
      )
      .map((hook) => `AnsibleJob ${hook.metadata.name} may be this cluster's`),
    ...(requested?.curation === failed.curation && requested.version === failed.version
      ? [`Refloat requested them after Job ${requested.job}`]
      : []),
    ...(isLive && snapshot.coverage(ANSIBLE_JOB, namespace) !== 'complete' ? ['the AnsibleJobs cannot be listed'] : []),
  ];
}

export function controllerTrouble(snapshot: Snapshot): Partial<Plan> {
  const found = snapshot.list(DEPLOYMENT).filter(({ metadata }) => metadata.name === CONTROLLER);
  if (found.length === 0)
    return {
      warnings: [`Deployment ${CONTROLLER} was not seen. If it is not running, the request waits until it is.`],
    };
  const isUp = found.some((deployment) => (numberAt(deployment, 'status', 'availableReplicas') ?? 0) > 0);
  return isUp
    ? {}
    : {
        blockers: found.map(
          (deployment) => `${refLabel(refOf(deployment))} has no available replica. Repair it first.`,
        ),
      };
}
