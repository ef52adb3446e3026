import { at, flagAt, isFields, listAt, textAt } from '../../../model/field';
import { groupOf, type GroupKind } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import type { Manifest, Path } from '../../../rules/lint/manifest';
import { setTo, type Rule, type Violation } from '../../../rules/lint/rule';
import { CLUSTER_VERSION } from '../kinds';

/** The kinds that people override, each of which a release holds in one group only. */
const PAYLOAD_KINDS: readonly (GroupKind & { namespaced: boolean })[] = [
  { group: 'apps', kind: 'Deployment', namespaced: true },
  { group: 'apps', kind: 'DaemonSet', namespaced: true },
  { group: 'batch', kind: 'CronJob', namespaced: true },
  { group: '', kind: 'ConfigMap', namespaced: true },
  { group: '', kind: 'Service', namespaced: true },
  { group: '', kind: 'Namespace', namespaced: false },
  { group: 'config.openshift.io', kind: 'ClusterOperator', namespaced: false },
  { group: 'rbac.authorization.k8s.io', kind: 'ClusterRole', namespaced: false },
  { group: 'rbac.authorization.k8s.io', kind: 'ClusterRoleBinding', namespaced: false },
  { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition', namespaced: false },
  { group: 'monitoring.coreos.com', kind: 'PrometheusRule', namespaced: true },
];

/** Workloads that an operator makes. The release holds the operator, and not these. */
const OPERANDS: readonly { namespace: string; name: RegExp; operator: string }[] = [
  { namespace: 'openshift-cluster-api', name: /-controller-manager$/, operator: 'cluster-capi-operator' },
  { namespace: 'openshift-machine-api', name: /^machine-api-controllers$/, operator: 'machine-api-operator' },
  {
    namespace: 'openshift-controller-manager',
    name: /^controller-manager$/,
    operator: 'openshift-controller-manager-operator',
  },
];

interface Override extends GroupKind {
  path: Path;
  fields: unknown;
  namespace: string;
  name: string;
}

function overridesOf({ value }: Manifest): Override[] {
  return listAt(value, 'spec', 'overrides').flatMap((fields, index) => {
    if (!isFields(fields)) return [];
    const text = (key: string): string => textAt(fields, key) ?? '';
    const path = ['spec', 'overrides', index];
    return { path, fields, group: text('group'), kind: text('kind'), namespace: text('namespace'), name: text('name') };
  });
}

function mismatch(
  { path, fields, group, kind, namespace, name }: Override,
  snapshot?: Snapshot,
): Violation | undefined {
  const wrong = (key: string, reason: string, right?: string): Violation => ({
    path: [...path, key],
    message: `This override matches nothing: ${reason}.`,
    fixes: right === undefined ? [] : [{ ...setTo([...path, key], right), title: `Set ${key} to "${right}"` }],
  });
  if (!kind || !name) return wrong(kind ? 'name' : 'kind', `it has no ${kind ? 'name' : 'kind'}`);
  const known = PAYLOAD_KINDS.find((entry) => entry.kind.toLowerCase() === kind.toLowerCase().replace(/s$/, ''));
  if (known && known.kind !== kind) return wrong('kind', `the kind must be spelt ${known.kind}`, known.kind);
  if (known && known.group !== group)
    return wrong('group', `the group of a ${kind} is "${known.group}", not "${group}"`, known.group);
  if (/(?:^|\/)v\d\w*$/.test(group)) return wrong('group', 'group takes no version', groupOf(group));
  if (known?.namespaced && !namespace) return wrong('namespace', `a ${kind} needs its namespace`);
  if (known?.namespaced === false && namespace) return wrong('namespace', `a ${kind} has no namespace`, '');
  const absent = ['group', 'namespace'].find((key) => at(fields, key) === undefined);
  if (absent) return wrong(absent, `the API server requires ${absent}, even where it is empty`, known && '');

  const operand = OPERANDS.find((entry) => entry.namespace === namespace && entry.name.test(name));
  if (operand && group === 'apps')
    return wrong('name', `${name} is made by ${operand.operator}, not by the cluster-version operator`);
  const target = { group, kind };
  if (snapshot?.coverage(target, namespace || undefined) === 'complete' && !snapshot.get(target, namespace, name))
    return wrong('name', `the selected cluster has no ${kind} ${namespace ? `${namespace}/` : ''}${name}`);
  return undefined;
}

export const OVERRIDE_RULES: readonly Rule[] = [
  {
    code: 'override-matches-nothing',
    severity: 'warning',
    kinds: [CLUSTER_VERSION],
    check: (manifest, { snapshot }) => overridesOf(manifest).flatMap((override) => mismatch(override, snapshot) ?? []),
    needs: (manifest) =>
      overridesOf(manifest)
        .filter((override) => !mismatch(override))
        .map(({ group, kind, namespace }) => ({
          type: 'objects',
          kind: { group, kind },
          namespace: namespace || undefined,
        })),
  },
  {
    code: 'override-blocks-upgrades',
    severity: 'warning',
    kinds: [CLUSTER_VERSION],
    check: (manifest) =>
      overridesOf(manifest)
        .filter(({ fields }) => flagAt(fields, 'unmanaged'))
        .map(({ path, kind, name }) => ({
          path: [...path, 'unmanaged'],
          message: `While ${kind || 'object'} ${name} is unmanaged, the cluster is Upgradeable=False: minor upgrades are refused, and a patch upgrade can stall on it.`,
          fixes: [
            { title: 'Set unmanaged to false', change: { set: [...path, 'unmanaged'], to: false } },
            { title: 'Remove this override', change: { remove: path } },
          ],
        })),
  },
];
