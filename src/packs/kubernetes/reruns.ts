// Which failed runs are made again once they are deleted.
import { conditionOf } from '../../model/condition';
import { flagAt, textAt } from '../../model/field';
import { annotationOf, isDeleting, labelOf, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { groupKindOf, isKind, kindKey, type Ref } from '../../model/ref';
import { named } from '../../rules/fault';
import { JOB } from './kinds';

interface Remaker {
  when: string;
  isClusterScoped?: boolean;
  /** Its next run has another name, and may be hours away. */
  isScheduled?: boolean;
}

/** An owner reference alone promises nothing: most owners make a run once. */
const REMAKERS: Readonly<Record<string, Remaker>> = {
  'CronJob.batch': { when: 'on its schedule', isScheduled: true },
  'AppliedManifestWork.work.open-cluster-management.io': {
    when: 'when the work agent next applies its manifests',
    isClusterScoped: true,
  },
  'ClusterDeprovision.hive.openshift.io': { when: 'at once' },
};

export function hasFailed(run: KubeObject): boolean {
  return isKind(run, JOB) ? conditionOf(run, 'Failed')?.status === 'True' : textAt(run, 'status', 'phase') === 'Failed';
}

/** A Job's Pod is retried through its Job. */
export function jobNameOf(run: KubeObject): string | undefined {
  return ownersOf(run).find((owner) => isKind(owner, JOB))?.name;
}

export function remakerOf(run: KubeObject): (Remaker & { ref: Ref; uid?: string }) | undefined {
  return ownersOf(run).flatMap(({ uid, ...owner }) => {
    const remaker = REMAKERS[kindKey(groupKindOf(owner))];
    const namespace = remaker?.isClusterScoped ? undefined : namespaceOf(run);
    return remaker ? { ...remaker, uid, ref: { ...owner, namespace } } : [];
  })[0];
}

/** It acts outside the cluster, and may have done half of that. A curator's Job runs such hooks. */
function isPostHook(run: KubeObject): boolean {
  const hooks = ['helm.sh/hook', 'argocd.argoproj.io/hook'].map((key) => annotationOf(run, key));
  return (
    hooks.some((hook) => /\bpost/i.test(hook ?? '')) ||
    /post-?hook/.test(run.metadata.name) ||
    labelOf(run, 'open-cluster-management') === 'curator-job' ||
    ownersOf(run).some(({ kind }) => /^(?:ClusterCurator|AnsibleJob|AnsibleWorkflow)$/.test(kind))
  );
}

/** From the run, and from its owner where that was read. */
export function whyNotRetried(run: KubeObject, owner?: KubeObject): string | undefined {
  if (isPostHook(run))
    return `${named(run)} is or runs a post-hook, which may not be safe to repeat. See run-posthook.`;
  if (!hasFailed(run)) return `${named(run)} has not failed for good.`;
  if (!remakerOf(run)) return `Nothing is known to make ${named(run)} again, so deleting it would only lose its log.`;
  if (owner && isDeleting(owner)) return `${named(owner)} is being deleted, and will make no other run.`;
  if (owner && flagAt(owner, 'spec', 'suspend')) return `${named(owner)} is suspended, and will make no other run.`;
  return undefined;
}
