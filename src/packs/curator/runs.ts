import { holds } from '../../model/change';
import { conditionOf, conditionsOf } from '../../model/condition';
import { at, fieldsAt, listAt, numberAt, textAt, timeAt, type Fields } from '../../model/field';
import { annotationOf, createdAt, labelOf, namespaceOf, uidOf, type KubeObject } from '../../model/object';
import type { Snapshot } from '../../model/snapshot';
import { JOB } from '../kubernetes/kinds';
import { ANSIBLE_JOB, CLUSTER_CURATOR } from './kinds';

/** The condition that tells of the last Job. */
export const RUN = 'clustercurator-job';

/** `<failed Job> <curation> <when it failed> [<version>]`. It outlives `operation`, which the curator erases. */
export const MARKER = 'refloat/posthook-requested-for';

/** A curator's run, as the message of its `clustercurator-job` condition tells it. */
export interface CuratorRun {
  job: string;
  curation: string;
  /** For an upgrade. */
  version?: string;
  endedAt?: number;
}

export function lastRunOf(
  curator: KubeObject,
): (CuratorRun & { state: 'running' | 'failed' | 'succeeded'; error?: string }) | undefined {
  const condition = conditionOf(curator, RUN);
  if (!condition) return undefined;
  const { message = '', status, reason, since } = condition;
  const ended = reason === 'Job_failed' ? 'failed' : 'succeeded';
  return {
    job: message.split(' ')[0] ?? '',
    curation: /DesiredCuration: (\S+)/.exec(message)?.[1] ?? '',
    version: /Version \(([^;)]+)/.exec(message)?.[1],
    endedAt: since,
    state: status === 'True' ? ended : 'running',
    error: / Failed - (.*)/s.exec(message)?.[1],
  };
}

export function markerFor({ job, curation, endedAt = 0, version }: CuratorRun): string {
  return [job, curation, new Date(endedAt).toISOString(), ...(version ? [version] : [])].join(' ');
}

export function runInMarker(marker: string | undefined): CuratorRun | undefined {
  const [job, curation, time = '', version] = marker?.split(' ') ?? [];
  return job && curation ? { job, curation, endedAt: timeAt([time], 0) ?? 0, version } : undefined;
}

export function hooksOf(curator: KubeObject, curation: string): Fields[] {
  return listAt(curator, 'spec', curation, 'posthook').map((hook) => fieldsAt(hook));
}

export function hookNames(curator: KubeObject, curation: string): string {
  return hooksOf(curator, curation)
    .map((hook) => `"${textAt(hook, 'name')}"`)
    .join(', ');
}

/** A repeat of the creation gets a conflict, since the name is fixed. */
export function hookJobName(curator: KubeObject, failed: CuratorRun, index: number): string {
  return `posthookjob-${uidOf(curator)?.slice(0, 8)}-${failed.job.split('-').at(-1)}-${index + 1}`;
}

function namesJob(curator: KubeObject, name: string): boolean {
  return conditionsOf(curator).some(
    ({ type, message }) => type === name || (type === 'current-ansiblejob' && message === name),
  );
}

/** Nothing on an AnsibleJob names its cluster, so these are the post-hooks that nothing shows to be another's. */
export function posthookJobsOf(snapshot: Snapshot, curator: KubeObject, curation: string): KubeObject[] {
  const namespace = namespaceOf(curator);
  const neighbours = snapshot
    .list(CLUSTER_CURATOR, namespace)
    .filter(({ metadata }) => metadata.name !== curator.metadata.name);
  const isFrom = (job: KubeObject, hook: Fields): boolean =>
    (textAt(job, 'spec', 'job_template_name') ?? textAt(job, 'spec', 'workflow_template_name')) ===
      textAt(hook, 'name') &&
    Object.entries(fieldsAt(hook, 'extra_vars')).every(([key, value]) =>
      holds(at(job, 'spec', 'extra_vars', key) ?? value, value),
    );
  return snapshot
    .list(ANSIBLE_JOB, namespace)
    .filter((job) => {
      if (annotationOf(job, 'jobtype') !== 'posthook') return false;
      if (namesJob(curator, job.metadata.name)) return true;
      return (
        hooksOf(curator, curation).some((hook) => isFrom(job, hook)) &&
        !neighbours.some((other) => namesJob(other, job.metadata.name))
      );
    })
    .toSorted((a, b) => (createdAt(a) ?? 0) - (createdAt(b) ?? 0));
}

/** A curator's Job has no owner: the last argument of its steps names the cluster. */
export function curatorJobsOf(snapshot: Snapshot, curator: KubeObject): KubeObject[] {
  return snapshot
    .list(JOB, namespaceOf(curator))
    .filter(
      (job) =>
        labelOf(job, 'open-cluster-management') === 'curator-job' &&
        listAt(job, 'spec', 'template', 'spec', 'initContainers').some(
          (step) => [...listAt(step, 'command'), ...listAt(step, 'args')].at(-1) === curator.metadata.name,
        ),
    );
}

export function isActive(job: KubeObject): boolean {
  return (numberAt(job, 'status', 'active') ?? 0) > 0;
}

export function hookResultOf(job: KubeObject): { state: 'running' | 'failed' | 'succeeded'; text: string } {
  const status = textAt(job, 'status', 'ansibleJobResult', 'status');
  const url = textAt(job, 'status', 'ansibleJobResult', 'url');
  // The curator itself waits for ever on `failed` and `canceled`.
  const hasFailed =
    ['error', 'failed', 'canceled'].includes(status ?? '') ||
    conditionsOf(job).some(({ reason }) => reason === 'Failed');
  const unlessFailed = status === 'successful' ? 'succeeded' : 'running';
  const state = hasFailed ? 'failed' : unlessFailed;
  return {
    state,
    text: `AnsibleJob ${job.metadata.name} ${state === 'running' ? 'is running' : state}${url ? `: ${url}` : '.'}`,
  };
}
