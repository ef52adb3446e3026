import { diffOf, type Change } from '../../../model/change';
import { at, fieldsAt, textAt, type Fields } from '../../../model/field';
import { refOf, uidOf, type KubeObject } from '../../../model/object';
import type { Scope, Step } from '../../../model/plan';
import { refLabel } from '../../../model/ref';
import { HOUR, MINUTE, SECOND } from '../../../model/time';
import { createStep, stepOn } from '../../../rules/remedies/kube-steps';
import { hookJobName, hookNames, hooksOf, MARKER, markerFor, type CuratorRun } from '../runs';
import type { Work } from './posthook-work';

const HOOK_PATIENCE = HOUR;

export function completionStep(scope: Scope, curator: KubeObject, work: Work): Step {
  const what = work.upgradeType === 'NodePools' ? 'NodePool upgrade' : work.curation;
  return {
    ...stepOn(scope, curator, 'curation-completed'),
    description: `Wait for the ${what} of ${curator.metadata.name} to be Completed`,
    reason: 'The curator does not check this before it runs the hooks again.',
    operation: 'curation-completed',
    args: work,
    goal: 'present',
    patience: 45 * MINUTE,
  };
}

export function requestStep(scope: Scope, curator: KubeObject, failed: CuratorRun): Step {
  const step = stepOn(scope, curator, `request-posthook/${uidOf(curator)}/${failed.job}`);
  const marker = { key: MARKER, value: markerFor(failed) };
  const retryPosthook = `${failed.curation}Posthook`;
  const asPlanned = (...path: string[]): Change => ({ path, from: at(curator, ...path) });
  return {
    ...step,
    description: `Request the ${failed.curation} post-hooks once: ${hookNames(curator, failed.curation)}`,
    reason: `Job ${failed.job} failed before they succeeded, and the curator never retries.`,
    operation: 'request',
    args: {
      ...step.args,
      fields: { operation: { retryPosthook } },
      marker,
      requires: [
        asPlanned('operation'),
        asPlanned('spec'),
        asPlanned('status', 'conditions'),
        asPlanned('metadata', 'annotations', MARKER),
      ],
    },
    goal: 'present',
    irreversible: true,
    once: true,
    patience: 30 * SECOND,
    diff: diffOf([
      { path: ['operation', 'retryPosthook'], to: retryPosthook },
      { ...asPlanned('metadata', 'annotations', MARKER), to: marker.value },
    ]),
  };
}

/** The same before and after the request, so that a second run follows the first one's. */
export function followingSteps(scope: Scope, curator: KubeObject, failed: CuratorRun): Step[] {
  const wait = (operation: string): Omit<Step, 'description' | 'reason'> => {
    const step = stepOn(scope, curator, `${operation}/${failed.job}`);
    return { ...step, operation, args: { ...step.args, request: markerFor(failed) }, goal: 'present' };
  };
  return [
    {
      ...wait('retry-started'),
      description: 'Wait for the curator to start a Job',
      reason: 'If it cannot, it says nothing.',
      patience: 45 * SECOND,
    },
    {
      ...wait('retry-succeeded'),
      description: 'Follow the post-hooks to their end',
      reason: 'It is done only when they have succeeded.',
      patience: HOOK_PATIENCE,
    },
  ];
}

function ansibleJob(curator: KubeObject, failed: CuratorRun, hook: Fields, index: number): KubeObject {
  const name = textAt(hook, 'name');
  const template =
    textAt(hook, 'type') === 'Workflow'
      ? { workflow_template_name: name }
      : { job_template_name: name, job_tags: textAt(hook, 'job_tags'), skip_tags: textAt(hook, 'skip_tags') };
  return {
    apiVersion: 'tower.ansible.com/v1alpha1',
    kind: 'AnsibleJob',
    metadata: {
      name: hookJobName(curator, failed, index),
      namespace: refOf(curator).namespace,
      annotations: { jobtype: 'posthook' },
    },
    spec: {
      ...template,
      tower_auth_secret: textAt(curator, 'spec', failed.curation, 'towerAuthSecret'),
      extra_vars: fieldsAt(hook, 'extra_vars'),
      inventory: textAt(curator, 'spec', 'inventory'),
    },
  };
}

/** Where `retryPosthook` is not to be had: one AnsibleJob a hook, each awaited, as the curator would. */
export function ansibleJobSteps(scope: Scope, curator: KubeObject, failed: CuratorRun): Step[] {
  return hooksOf(curator, failed.curation).flatMap((hook, index): Step[] => {
    const job = ansibleJob(curator, failed, hook, index);
    const variables = {
      into: ['spec', 'extra_vars'],
      ref: refOf(curator),
      path: ['spec', failed.curation, 'posthook', index, 'extra_vars'],
    };
    const reason = `It runs post-hook "${textAt(hook, 'name')}", which Job ${failed.job} missed.`;
    return [
      { ...createStep(scope, job, reason, at(hook, 'extra_vars') ? [variables] : []), irreversible: true, once: true },
      {
        ...stepOn(scope, job, 'hook-succeeded'),
        description: `Follow ${refLabel(refOf(job))} to its end`,
        reason: 'It is done only when the hook has succeeded.',
        operation: 'hook-succeeded',
        goal: 'present',
        patience: HOOK_PATIENCE,
      },
    ];
  });
}
