import { listAt, textAt } from '../../model/field';
import { namespaceOf, type KubeObject } from '../../model/object';
import type { Inquiry } from '../../rules/inquiry';
import { POD } from '../kubernetes/kinds';
import { CLUSTER_VERSION, INFRASTRUCTURE } from './kinds';

/** Every operator lists these, and none runs anything in them. */
const SHARED_NAMESPACES = new Set([
  'openshift-config',
  'openshift-config-managed',
  'kube-system',
  'default',
  'openshift',
]);
/** The machine-config operator lists all of these, on every platform. */
const PLATFORM_NAMESPACES = new Map([
  ['openshift-kni-infra', 'BareMetal'],
  ['openshift-nutanix-infra', 'Nutanix'],
  ['openshift-openstack-infra', 'OpenStack'],
  ['openshift-ovirt-infra', 'oVirt'],
  ['openshift-vsphere-infra', 'VSphere'],
]);
const MAX_NAMESPACES = 8;
const MAX_CHARGES = 30;

export function clusterVersionOf(_object: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  return inquiry.list(CLUSTER_VERSION)[0];
}

interface Related {
  group: string;
  resource: string;
  namespace?: string;
  name?: string;
}

export function relatedAt(root: unknown, ...path: string[]): Related[] {
  return listAt(root, ...path).map((item) => ({
    group: textAt(item, 'group') ?? '',
    resource: textAt(item, 'resource') ?? '',
    namespace: textAt(item, 'namespace'),
    name: textAt(item, 'name'),
  }));
}

function isOtherPlatforms(namespace: string, inquiry: Inquiry): boolean {
  const platform = PLATFORM_NAMESPACES.get(namespace);
  if (!platform || inquiry.seen(POD, namespace).length > 0) return false;
  return textAt(inquiry.get(INFRASTRUCTURE, undefined, 'cluster'), 'status', 'platformStatus', 'type') !== platform;
}

export function namespacesOf(operator: KubeObject): string[] {
  const { name } = operator.metadata;
  const listed = relatedAt(operator, 'status', 'relatedObjects').flatMap((related) =>
    related.resource === 'namespaces' ? (related.name ?? []) : [],
  );
  const usual = `openshift-${name.replace(/^openshift-/, '')}`;
  return (listed.length > 0 ? listed : [usual, `${usual}-operator`])
    .filter((namespace) => !SHARED_NAMESPACES.has(namespace))
    .slice(0, MAX_NAMESPACES);
}

/** Those of its namespaces in which something may run on this platform. */
export function usedNamespacesOf(operator: KubeObject, inquiry: Inquiry): string[] {
  return namespacesOf(operator).filter((namespace) => !isOtherPlatforms(namespace, inquiry));
}

/** The operator's own resources, whose conditions it sums up. */
export function configsOf(operator: KubeObject, inquiry: Inquiry): KubeObject[] {
  const related = relatedAt(operator, 'status', 'relatedObjects').filter(({ group }) =>
    group.endsWith('operator.openshift.io'),
  );
  return related
    .flatMap(({ group, resource, namespace, name }) => inquiry.resources(group, resource, namespace, name))
    .filter((config) => namespaceOf(config) !== 'openshift-config');
}

/** The other custom resources that it names as its own. Its conditions often only count how many of them fail. */
export function chargesOf(operator: KubeObject, inquiry: Inquiry): KubeObject[] {
  return relatedAt(operator, 'status', 'relatedObjects')
    .filter(({ group }) => group.includes('.') && !/k8s\.io$|(?:operator|config|machine)\.openshift\.io$/.test(group))
    .filter(({ group }) => !group.startsWith('machineconfiguration.'))
    .slice(0, MAX_CHARGES)
    .flatMap(({ group, resource, namespace, name }) => inquiry.resources(group, resource, namespace, name));
}
