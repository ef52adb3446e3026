import { conditionOf, conditionsOf } from '../../model/condition';
import { textAt } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { linksTo, named, observed, quote, TRUST, WEIGHT, type Lead } from '../../rules/fault';
import { isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { conditionEvidence, conditionRemark } from '../../rules/message';
import type { Rules, State } from '../../rules/hooks';
import type { System } from '../../rules/pack';
import { HOUR } from '../../model/time';
import { CLUSTER_DEPLOYMENT } from '../hive/kinds';
import { HOSTED_CLUSTER } from '../hypershift/kinds';
import { controllerNamed } from '../kubernetes/controllers';
import { JOB } from '../kubernetes/kinds';
import { hookResultOf, lastRunOf, RUN } from './runs';
import { killedRun, runFaults } from './faults';
import { curatedBy } from './work';
import { KEPT_FIELDS } from './kept-fields';
import * as kinds from './kinds';

function curatorOf(cluster: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  return inquiry.seenOne(kinds.CLUSTER_CURATOR, namespaceOf(cluster), cluster.metadata.name);
}

/** A condition's status means "ended", not "healthy". */
function curatorState(curator: KubeObject): State {
  const run = lastRunOf(curator);
  const condition = conditionOf(curator, RUN);
  const evidence = condition && conditionEvidence(curator, condition);
  const isRetrying = textAt(curator, 'spec', 'curatorJob') ?? textAt(curator, 'operation', 'retryPosthook');
  if (run?.state === 'running' || isRetrying) {
    const since = run?.state === 'running' ? run.endedAt : undefined;
    const text = `has been running its ${run?.curation || 'next'} curation`;
    return {
      phase: 'Running',
      since,
      symptoms: [{ text, since, patience: since === undefined ? Infinity : 3 * HOUR, busy: true, evidence }],
    };
  }
  if (run?.state === 'failed') {
    const text = `failed its ${run.curation} curation`;
    return {
      phase: 'Failed',
      since: run.endedAt,
      symptoms: [{ text, since: run.endedAt, patience: 0, final: true, evidence }],
    };
  }
  const isUnstarted = !run && /^(?:install|destroy)$/.test(textAt(curator, 'spec', 'desiredCuration') ?? '');
  return {
    phase: run ? 'Finished' : 'Idle',
    symptoms: isUnstarted ? [{ text: 'has not started its curation', patience: Infinity, busy: true }] : [],
  };
}

function curatorLeads(curator: KubeObject, inquiry: Inquiry): Lead[] {
  const namespace = namespaceOf(curator);
  const job = inquiry.get(JOB, namespace, textAt(curator, 'spec', 'curatorJob') ?? lastRunOf(curator)?.job);
  const hook = conditionOf(curator, 'current-ansiblejob');
  const cluster = curatedBy(curator, inquiry);
  // A run that timed out on a stuck cluster is that cluster's symptom.
  const waitsOnCluster = cluster !== undefined && inquiry.isTroubled(cluster) && !inquiry.pause(cluster);
  return [
    ...runFaults(curator, job, inquiry),
    ...killedRun(curator, job, inquiry),
    ...linksTo([job], waitsOnCluster ? TRUST.possible : TRUST.probable),
    ...linksTo([inquiry.get(kinds.ANSIBLE_JOB, namespace, hook?.message)], TRUST.sure),
    ...linksTo(waitsOnCluster ? [cluster] : [], TRUST.sure),
  ];
}

function hookState(hook: KubeObject): State {
  const { state } = hookResultOf(hook);
  if (state === 'succeeded') return { phase: 'Succeeded', symptoms: [] };
  if (state === 'failed') return { phase: 'Failed', symptoms: [{ text: 'has failed', patience: 0, final: true }] };
  return { phase: 'Running', symptoms: [{ text: 'is running', patience: 3 * HOUR, busy: true }] };
}

function hookLeads(hook: KubeObject, inquiry: Inquiry): Lead[] {
  const runner = linksTo([inquiry.get(JOB, namespaceOf(hook), hook.metadata.name)], TRUST.probable);
  if (hookResultOf(hook).state !== 'failed') return runner;
  const template = textAt(hook, 'spec', 'job_template_name') ?? textAt(hook, 'spec', 'workflow_template_name');
  const [complaint] = inquiry.complaints(hook);
  const stage = textAt(hook.metadata, 'annotations', 'jobtype') ?? 'hook';
  const result = textAt(hook, 'status', 'ansibleJobResult', 'status') ?? 'failed';
  const text = `${named(hook)}, the ${stage} "${template}", ended with status ${result} and is not retried${complaint ? `: ${quote(complaint.text)}` : ''}`;
  const evidence = [observed(hook, hookResultOf(hook).text, 'status'), ...(complaint ? [complaint.evidence] : [])];
  return [...runner, { code: 'run-failed', cause: hook, weight: WEIGHT.strong, text, evidence }];
}

const RULES: readonly Rules[] = [
  {
    kinds: [kinds.CLUSTER_CURATOR],
    listsEveryCondition: true,
    conditions: [
      RUN,
      'prehook-ansiblejob',
      'activate-and-monitor',
      'monitor-import',
      'upgrade-cluster',
      'monitor-upgrade',
      'destroy-cluster',
      'monitor-destroy',
      'posthook-ansiblejob',
    ].map((type) => ({
      type,
      healthy: 'any',
      harmful: ['Job_failed'],
      relayed: true,
      meaning: 'True means that it has ended, well or not. The reason Job_failed marks a failure.',
    })),
    state: curatorState,
    parent: curatedBy,
    controller: (_curator, inquiry) => controllerNamed('cluster-curator-controller', undefined, inquiry),
    leads: curatorLeads,
  },
  {
    kinds: [kinds.ANSIBLE_JOB],
    standing: 'part',
    state: hookState,
    remarks: (hook) =>
      conditionsOf(hook).flatMap((condition) =>
        condition.reason === 'Failed' ? conditionRemark(hook, condition) : [],
      ),
    leads: hookLeads,
  },
  {
    kinds: [HOSTED_CLUSTER, CLUSTER_DEPLOYMENT],
    // A curated cluster is created paused, and the curator lifts that after its pre-hooks.
    pauseHolder(cluster, inquiry) {
      const curator = curatorOf(cluster, inquiry);
      return curator && inquiry.isTroubled(curator) && inquiry.state(cluster).phase === 'Installing'
        ? curator
        : undefined;
    },
    leads(cluster, inquiry) {
      const curator = curatorOf(cluster, inquiry);
      const isBeforeStart =
        curator !== undefined &&
        !isDeleting(cluster) &&
        !conditionOf(curator, 'activate-and-monitor') &&
        inquiry.state(cluster).phase === 'Installing';
      return linksTo(isBeforeStart ? [curator] : [], TRUST.sure);
    },
  },
];

export const curator: System = {
  name: 'curator',
  keeps: KEPT_FIELDS,
  kinds: Object.values(kinds),
  finalizers: [],
  rules: RULES,
};
