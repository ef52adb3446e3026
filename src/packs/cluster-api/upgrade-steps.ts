import { isStatusBehind } from '../../model/condition';
import { numberAt, textAt } from '../../model/field';
import { isOwnedBy, namespaceOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import type { StepSpec } from '../../rules/steps';
import { partAt, workersOf } from './clusters';
import { CLUSTER, MACHINE, MACHINE_DEPLOYMENT, MACHINE_POOL, MACHINE_SET } from './kinds';

const UPDATED = ['upToDateReplicas', 'updatedReplicas'];

function versionOf(object: KubeObject): string | undefined {
  return textAt(object, 'spec', 'version') ?? textAt(object, 'spec', 'template', 'spec', 'version');
}

/** A managed control plane is asked for `v1.30`, and reports a patch and a suffix of its own choice. */
function isSameVersion(wanted: string, actual: string): boolean {
  const numbers = (version: string): string => `${/\d+(?:\.\d+)*/.exec(version)?.[0]}.`;
  const [a, b] = [numbers(wanted), numbers(actual)];
  return a.startsWith(b) || b.startsWith(a);
}

/** Of a control plane or a set of workers. `wanted` is the topology's version, which is handed down in turn. */
function hasRolledOut(part: KubeObject, inquiry: Inquiry, wanted = versionOf(part)): boolean {
  const owners = [part, ...inquiry.list(MACHINE_SET, namespaceOf(part)).filter((set) => isOwnedBy(set, part))];
  const machines = inquiry
    .list(MACHINE, namespaceOf(part))
    .filter((machine) => owners.some((owner) => isOwnedBy(machine, owner)));
  const versions = [versionOf(part), textAt(part, 'status', 'version'), ...machines.map(versionOf)];
  const [updated] = UPDATED.flatMap((key) => numberAt(part, 'status', key) ?? []);
  return (
    !isStatusBehind(part) &&
    versions.every((version) => !wanted || !version || isSameVersion(wanted, version)) &&
    (updated === undefined || updated >= (numberAt(part, 'status', 'replicas') ?? 0)) &&
    machines.every((machine) => !inquiry.state(machine).symptoms.some(({ busy }) => busy))
  );
}

function stepFor(title: string, parts: readonly KubeObject[], of: KubeObject, inquiry: Inquiry): StepSpec {
  const waitsOn = parts.filter((part) => !hasRolledOut(part, inquiry, textAt(of, 'spec', 'topology', 'version')));
  return { title, isDone: waitsOn.length === 0, isUnread: inquiry.isHidden(MACHINE, namespaceOf(of)), waitsOn };
}

export const UPGRADE_RULES: readonly Rules[] = [
  {
    kinds: [CLUSTER],
    upgradeSteps(cluster, inquiry) {
      const planes = partAt(cluster, 'controlPlaneRef', inquiry);
      const step = stepFor('Upgrade the control plane', planes, cluster, inquiry);
      const isUnseen = planes.length === 0 && textAt(cluster, 'spec', 'controlPlaneRef', 'name') !== undefined;
      const workers = workersOf(cluster, inquiry).filter((worker) => !isKind(worker, MACHINE));
      return [
        { ...step, isUnread: step.isUnread || isUnseen },
        stepFor('Upgrade the workers', workers, cluster, inquiry),
      ];
    },
  },
  {
    kinds: [MACHINE_DEPLOYMENT, MACHINE_POOL],
    matches: ({ group, kind }) => group === 'controlplane.cluster.x-k8s.io' && kind.endsWith('ControlPlane'),
    upgradeSteps: (part, inquiry) => [{ ...stepFor('Roll out the version', [part], part, inquiry), waitsOn: [] }],
  },
];
