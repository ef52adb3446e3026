// What a curator's failed Job left undone.
import { conditionOf, conditionsOf } from '../../model/condition';
import { at } from '../../model/field';
import { refOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { inferred, named, observed, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence } from '../../rules/message';
import { HOSTED_CLUSTER } from '../hypershift/kinds';
import { podFaults } from '../kubernetes/pod-faults';
import { podsOf } from '../kubernetes/workloads';
import { hookNames, hooksOf, lastRunOf, RUN } from './runs';
import { curatedBy, isDone } from './work';

export function runFaults(curator: KubeObject, job: KubeObject | undefined, inquiry: Inquiry): Fault[] {
  const run = lastRunOf(curator);
  const condition = conditionOf(curator, RUN);
  if (!run || !condition || inquiry.state(curator).phase !== 'Failed') return [];
  const error = run.error ?? condition.message ?? 'Job_failed';
  const lastWords = (job ? podsOf(job, inquiry) : []).flatMap((pod) => inquiry.errors(pod).slice(0, 1));
  const evidence = [conditionEvidence(curator, condition), ...lastWords.map((error) => error.evidence)];
  const notChecked = job ? [] : [`The log of Job ${run.job}, which is deleted an hour after it ends`];
  const cluster = curatedBy(curator, inquiry);
  const hasStarted = conditionsOf(curator).some(({ type }) => /^posthook(?:-ansiblejob|job-)/.test(type));
  const hadPrehookTrouble = conditionOf(curator, 'prehook-ansiblejob')?.reason === 'Job_failed';
  const isOwed = !hasStarted && hooksOf(curator, run.curation).length > 0;
  if (!cluster || !isDone(curator, cluster, inquiry) || hadPrehookTrouble || !isOwed) {
    const text = `${named(curator)} never retries a failed Job${isOwed ? ', so its post-hook has not run' : ''}, and ${run.job} ended with`;
    return [{ code: 'run-failed', cause: curator, basis: 'specific', text, quote: error, evidence, notChecked }];
  }
  const lacksLabel =
    /interface conversion/.test(error) &&
    isKind(cluster, HOSTED_CLUSTER) &&
    !at(cluster.metadata, 'labels', 'hypershift.openshift.io/auto-created-for-infra');
  return [
    {
      code: 'posthook-missed',
      cause: curator,
      basis: 'proven',
      text: `The ${run.curation} has since completed, but its post-hook never ran, because Job ${run.job} ${lacksLabel ? 'panicked' : 'failed'} and is not retried`,
      quote: error,
      evidence: [
        ...evidence,
        observed(
          curator,
          `The post-hook ${hookNames(curator, run.curation)} is configured, and no condition shows that it started`,
          'spec',
          run.curation,
          'posthook',
        ),
        observed(cluster, `${named(cluster)} has completed its ${run.curation}`, 'status'),
        ...(lacksLabel
          ? [
              inferred(
                cluster,
                'The curator panics on a HostedCluster that lacks the label hypershift.openshift.io/auto-created-for-infra',
              ),
            ]
          : []),
      ],
      remedies: [{ id: 'run-posthook', title: 'Run Post-hook', target: refOf(curator) }],
      notChecked,
    },
  ];
}

/** A step that is killed reports nothing, so the curator goes on saying that it runs. */
export function killedRun(curator: KubeObject, job: KubeObject | undefined, inquiry: Inquiry): Fault[] {
  const run = lastRunOf(curator);
  const failure = job && conditionOf(job, 'Failed');
  if (!job || failure?.status !== 'True' || run?.state !== 'running') return [];
  const cluster = curatedBy(curator, inquiry);
  const isSkipped = hooksOf(curator, run.curation).length > 0 && !conditionOf(curator, 'posthook-ansiblejob');
  if (!cluster || !isDone(curator, cluster, inquiry) || !isSkipped) return [];
  const deaths = podsOf(job, inquiry).flatMap((pod) => podFaults(pod, inquiry));
  return [
    {
      code: 'posthook-missed',
      cause: curator,
      basis: 'proven',
      text: `${named(job)} failed without reporting and is not retried, so the post-hook never ran${deaths[0] ? `. ${deaths[0].text}` : ''}`,
      quote: deaths[0]?.quote,
      evidence: [...deaths.flatMap(({ evidence }) => evidence), conditionEvidence(job, failure)],
      nextSteps: [{ text: 'Mend what killed the Job, clear spec.curatorJob, and run the curation again.' }],
    },
  ];
}
