import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { linksTo, named, observed, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence } from '../../rules/message';
import { CLUSTER_DEPLOYMENT } from '../hive/kinds';
import { HOSTED_CLUSTER } from '../hypershift/kinds';
import { JOB } from '../kubernetes/kinds';
import { killedRun, runFaults } from './faults';
import * as kinds from './kinds';
import { hookResultOf, lastRunOf, RUN } from './runs';
import { curatedBy } from './work';

function curatorOf(cluster: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  return inquiry.seenOne(kinds.CLUSTER_CURATOR, namespaceOf(cluster), cluster.metadata.name);
}

/** A condition's status means "ended", not "healthy". */
function curatorState(curator: KubeObject, _soFar: State, limit: Limit): State {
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
      symptoms: [{ text, since, timeLimit: since === undefined ? Infinity : limit('running'), busy: true, evidence }],
    };
  }
  if (run?.state === 'failed') {
    const text = `failed its ${run.curation} curation`;
    return {
      phase: 'Failed',
      since: run.endedAt,
      symptoms: [{ text, since: run.endedAt, timeLimit: 0, final: true, evidence }],
    };
  }
  const isUnstarted = !run && /^(?:install|destroy)$/.test(textAt(curator, 'spec', 'desiredCuration') ?? '');
  return {
    phase: run ? 'Finished' : 'Idle',
    symptoms: isUnstarted ? [{ text: 'has not started its curation', timeLimit: Infinity, busy: true }] : [],
  };
}

function curatorCauses(curator: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const namespace = namespaceOf(curator);
  const job = inquiry.get(JOB, namespace, textAt(curator, 'spec', 'curatorJob') ?? lastRunOf(curator)?.job);
  const hook = conditionOf(curator, 'current-ansiblejob');
  const cluster = curatedBy(curator, inquiry);
  // A run that timed out on a stuck cluster is that cluster's symptom.
  const waitsOnCluster = cluster !== undefined && inquiry.isTroubled(cluster) && !inquiry.pause(cluster);
  return [
    ...runFaults(curator, job, inquiry),
    ...killedRun(curator, job, inquiry),
    ...linksTo([job], waitsOnCluster ? 'possible' : 'likely'),
    ...linksTo([inquiry.get(kinds.ANSIBLE_JOB, namespace, hook?.message)], 'certain'),
    ...linksTo(waitsOnCluster ? [cluster] : [], 'certain'),
  ];
}

function hookState(hook: KubeObject, _soFar: State, limit: Limit): State {
  const { state } = hookResultOf(hook);
  if (state === 'succeeded') return { phase: 'Succeeded', symptoms: [] };
  if (state === 'failed') return { phase: 'Failed', symptoms: [{ text: 'has failed', timeLimit: 0, final: true }] };
  return { phase: 'Running', symptoms: [{ text: 'is running', timeLimit: limit('running'), busy: true }] };
}

function hookCauses(hook: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (hookResultOf(hook).state !== 'failed') return [];
  const template = textAt(hook, 'spec', 'job_template_name') ?? textAt(hook, 'spec', 'workflow_template_name');
  const [error] = inquiry.errors(hook);
  const stage = textAt(hook.metadata, 'annotations', 'jobtype') ?? 'hook';
  const result = textAt(hook, 'status', 'ansibleJobResult', 'status') ?? 'failed';
  const text = `${named(hook)}, the ${stage} "${template}", ended with status ${result} and is not retried`;
  const evidence = [observed(hook, hookResultOf(hook).text, 'status'), ...(error ? [error.evidence] : [])];
  return [{ code: 'run-failed', cause: hook, basis: 'proven', text, quote: error?.text, evidence }];
}

const RULES: readonly Rules[] = [
  {
    kinds: [kinds.CLUSTER_CURATOR],
    state: curatorState,
    parent: curatedBy,
    inspect: curatorCauses,
  },
  {
    kinds: [kinds.ANSIBLE_JOB],

    state: hookState,
    inspect: hookCauses,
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
    inspect(cluster, inquiry) {
      const curator = curatorOf(cluster, inquiry);
      const isBeforeStart =
        curator !== undefined &&
        !isDeleting(cluster) &&
        !conditionOf(curator, 'activate-and-monitor') &&
        inquiry.state(cluster).phase === 'Installing';
      return linksTo(isBeforeStart ? [curator] : [], 'certain');
    },
  },
];

export default RULES;
