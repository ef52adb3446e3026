import { conditionsAt } from '../../model/condition';
import { listAt, textAt } from '../../model/field';
import { isDeleting, labelOf, namespaceOf, type KubeObject } from '../../model/object';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { conditionMessage, type Message } from '../../rules/message';
import { MANAGED_CLUSTER, MANIFEST_WORK } from './kinds';

const MANIFESTS = ['status', 'resourceStatus', 'manifests'];
const MAX_RESOURCES = 30;

/** A hosted add-on's works are in the namespace of the cluster that hosts it. */
export function worksOf(addOn: KubeObject, inquiry: Inquiry): KubeObject[] {
  const home = namespaceOf(addOn) ?? '';
  const { name } = addOn.metadata;
  const host = textAt(addOn.metadata, 'annotations', 'addon.open-cluster-management.io/hosting-cluster-name');
  const isOfAddOn = (work: KubeObject): boolean =>
    labelOf(work, 'open-cluster-management.io/addon-name') === name || work.metadata.name.startsWith(`addon-${name}-`);
  const hosted = host
    ? inquiry
        .list(MANIFEST_WORK, host)
        .filter(
          (work) =>
            labelOf(work, 'open-cluster-management.io/addon-namespace') === home ||
            work.metadata.name.includes(`-hosting-${home}`),
        )
    : [];
  return [...inquiry.list(MANIFEST_WORK, home), ...hosted].filter(isOfAddOn);
}

export function workMessages(work: KubeObject): Message[] {
  return listAt(work, ...MANIFESTS).flatMap((manifest, index) =>
    conditionsAt(manifest, 'conditions').flatMap((condition) =>
      condition.status === 'False' && condition.type === 'Applied'
        ? conditionMessage(work, condition, ...MANIFESTS, index)
        : [],
    ),
  );
}

/** What it applied can be looked at only when the hub manages itself. */
function appliedHere(work: KubeObject, inquiry: Inquiry): KubeObject[] {
  const target = inquiry.get(MANAGED_CLUSTER, undefined, namespaceOf(work));
  if (namespaceOf(work) !== 'local-cluster' && !(target && labelOf(target, 'local-cluster') === 'true')) return [];
  return listAt(work, ...MANIFESTS)
    .slice(0, MAX_RESOURCES)
    .flatMap((manifest) => {
      const [group = '', resource, namespace, name] = ['group', 'resource', 'namespace', 'name'].map((key) =>
        textAt(manifest, 'resourceMeta', key),
      );
      return resource && name && !/^(?:secrets|configmaps)$/.test(resource) && !group.startsWith('rbac.')
        ? inquiry.resources(group, resource, namespace, name)
        : [];
    });
}

/** The agent reports a hook's end through status feedback. */
function failedHooks(work: KubeObject): Fault[] {
  return listAt(work, ...MANIFESTS).flatMap((manifest, index): Fault[] => {
    const hasFailed = listAt(manifest, 'statusFeedback', 'values').some((value) => {
      const said = `${textAt(value, 'name')}=${textAt(value, 'fieldValue', 'string')}`;
      return said === 'PodPhase=Failed' || said === 'JobFailed=True';
    });
    const [kind, namespace, name] = ['kind', 'namespace', 'name'].map((key) => textAt(manifest, 'resourceMeta', key));
    const text = `${named(work)} reports that ${kind} ${namespace}/${name} has Failed, and nothing runs it again`;
    return hasFailed
      ? [
          {
            code: 'run-failed',
            cause: work,
            basis: 'specific',
            text,
            evidence: [observed(work, text, ...MANIFESTS, index)],
          },
        ]
      : [];
  });
}

export function workCauses(work: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const applied = appliedHere(work, inquiry);
  return [...linksTo(isDeleting(work) ? applied.filter(isDeleting) : applied, 'certain'), ...failedHooks(work)];
}
