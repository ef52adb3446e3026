import { conditionsOf } from '../../../model/condition';
import type { Observation } from '../../../model/driver';
import { textAt, textsAt } from '../../../model/field';
import { createdAt, uidOf, type KubeObject } from '../../../model/object';
import type { Step } from '../../../model/plan';
import type { GroupKind } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import type { Need } from '../../../model/source';
import { ANSIBLE_JOB, CLUSTER_CURATOR } from '../kinds';
import { CLUSTER_DEPLOYMENT } from '../../hive/kinds';
import { HOSTED_CLUSTER, NODE_POOL } from '../../hypershift/kinds';
import { JOB } from '../../kubernetes/kinds';
import { curatorJobsOf, hookResultOf, hooksOf, lastRunOf, posthookJobsOf, runInMarker, type CuratorRun } from '../runs';
import { unfinishedWork, workIn } from './posthook-work';
import { observeMissing, type Wait } from '../../../rules/remedies/context';

const inNamespace =
  (...kinds: GroupKind[]) =>
  ({ resource }: Step): Need[] =>
    kinds.map((kind) => ({ type: 'objects', kind, namespace: resource.namespace }));

/** The hooks that the request started, with their results and URLs. */
export function hooksSince(
  snapshot: Snapshot,
  curator: KubeObject,
  { curation, endedAt = 0 }: CuratorRun,
): ReturnType<typeof hookResultOf>[] {
  return posthookJobsOf(snapshot, curator, curation).flatMap((job) => {
    const result = hookResultOf(job);
    // Times are in whole seconds, and a hook that failed in the failure's own second is what caused it.
    const isNew = result.state === 'failed' ? (createdAt(job) ?? 0) > endedAt : (createdAt(job) ?? 0) >= endedAt;
    return isNew ? [result] : [];
  });
}

function judgeRetry(curator: KubeObject, failed: CuratorRun, snapshot: Snapshot, earlier?: Observation): Observation {
  const run = lastRunOf(curator);
  const hooks = hooksSince(snapshot, curator, failed);
  // Success wipes the curator's conditions, and the URLs in them.
  const posted = conditionsOf(curator).filter(
    ({ type, reason, since = 0 }) =>
      reason === 'ansiblejob_url' && type.startsWith('posthookjob') && since >= (failed.endedAt ?? 0),
  );
  const urls = [...new Set([...textsAt(earlier, 'current'), ...posted.flatMap(({ message }) => message ?? [])])];
  const jobs = curatorJobsOf(snapshot, curator).filter(
    (job) => job.metadata.name !== failed.job && (createdAt(job) ?? 0) > (failed.endedAt ?? 0),
  );
  const facts = [
    ...hooks.map(({ text }) => text),
    ...urls.filter((url) => !hooks.some(({ text }) => text.includes(url))),
    ...(jobs.length > 1
      ? [`The curator started ${jobs.length} Jobs for one request, so a hook may have run twice.`]
      : []),
  ];
  const told = (...first: string[]): Pick<Observation, 'detail' | 'current'> => ({
    detail: [...first, ...facts].join(' '),
    current: urls,
  });

  const isNew = run !== undefined && run.job !== failed.job;
  if (isNew && run.state === 'failed')
    return { state: 'absent', hopeless: true, ...told(`Job ${run.job} failed: ${run.error ?? 'no reason given'}.`) };
  // In a shared namespace a failed AnsibleJob may be a neighbour's. It is not this request's if enough others succeeded.
  const passed = hooks.filter(({ state }) => state === 'succeeded').length >= hooksOf(curator, failed.curation).length;
  if (!passed && hooks.some(({ state }) => state === 'failed'))
    return { state: 'absent', hopeless: true, ...told('A post-hook failed.') };
  if (run?.state === 'succeeded') return { state: 'present', ...told(`Job ${run.job} succeeded.`) };
  return { state: 'absent', ...told('The post-hooks have not ended.') };
}

function onCurator(
  judge: (curator: KubeObject, failed: CuratorRun, snapshot: Snapshot, earlier?: Observation) => Observation,
): Wait['judge'] {
  return (step, snapshot, earlier) => {
    const [curator, failed] = [snapshot.resolve(step.resource), runInMarker(textAt(step.args, 'request'))];
    return curator && failed && uidOf(curator) === textAt(step.args, 'uid')
      ? judge(curator, failed, snapshot, earlier)
      : observeMissing(step, snapshot);
  };
}

export const POSTHOOK_WAITS = {
  'curation-completed': {
    needs: inNamespace(HOSTED_CLUSTER, NODE_POOL, CLUSTER_DEPLOYMENT),
    judge({ resource, args }, snapshot) {
      const detail = unfinishedWork(snapshot, resource, workIn(args));
      return { state: detail ? 'absent' : 'present', detail };
    },
  },
  'retry-started': {
    needs: inNamespace(CLUSTER_CURATOR, ANSIBLE_JOB),
    judge: onCurator((curator, failed, snapshot) =>
      textAt(curator, 'spec', 'curatorJob') ||
      lastRunOf(curator)?.job !== failed.job ||
      lastRunOf(curator)?.state !== 'failed' ||
      hooksSince(snapshot, curator, failed).length > 0
        ? { state: 'present' }
        : { state: 'absent', detail: 'The request stands, but cluster-curator-controller has started no Job for it.' },
    ),
  },
  'retry-succeeded': {
    // The curator is read first, so that the hooks are never older news than its verdict.
    needs: (step, snapshot) =>
      inNamespace(CLUSTER_CURATOR, ...(snapshot.resolve(step.resource) ? [ANSIBLE_JOB, JOB] : []))(step),
    judge: onCurator(judgeRetry),
  },
  'hook-succeeded': {
    needs: inNamespace(ANSIBLE_JOB),
    judge(step, snapshot) {
      const job = snapshot.resolve(step.resource);
      if (!job) return observeMissing(step, snapshot);
      const { state, text } = hookResultOf(job);
      return { state: state === 'succeeded' ? 'present' : 'absent', hopeless: state === 'failed', detail: text };
    },
  },
} satisfies Record<string, Wait>;
