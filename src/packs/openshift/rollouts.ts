// What an operator should report, worked out from its operands.
import { conditionOf } from '../../model/condition';
import { flagAt, numberAt, textAt } from '../../model/field';
import { annotationOf, createdAt, isOwnedBy, labelOf, namespaceOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import type { JudgedCondition } from '../../model/report';
import { MINUTE } from '../../model/time';
import { inferred, named, observed, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { conditionEvidence } from '../../rules/message';
import { CONTROLLER_REVISION, DAEMON_SET, DEPLOYMENT, REPLICA_SET } from '../kubernetes/kinds';
import { podsOf, replicasOf } from '../kubernetes/workloads';
import { CLUSTER_OPERATOR } from './kinds';
import { configsOf, namespacesOf, relatedAt, usedNamespacesOf } from './layout';

/** An operator is given this long to notice. */
const LAG = 3 * MINUTE;
const OUTAGE = 15 * MINUTE;

interface Operand {
  workload: KubeObject;
  /** The operator itself names it; otherwise it only runs in the operator's namespaces. */
  isNamed: boolean;
}

function operandsOf(operator: KubeObject, inquiry: Inquiry): Operand[] {
  const exact = configsOf(operator, inquiry)
    .flatMap((config) => relatedAt(config, 'status', 'generations'))
    .flatMap(({ group, resource, namespace, name }) =>
      group === 'apps' && namespace && name ? inquiry.resources(group, resource, namespace, name) : [],
    );
  if (exact.length > 0) return exact.map((workload) => ({ workload, isNamed: true }));
  const others = inquiry
    .list(CLUSTER_OPERATOR)
    .filter((other) => other.metadata.name !== operator.metadata.name)
    .flatMap(namespacesOf);
  return usedNamespacesOf(operator, inquiry)
    .filter((namespace) => !others.includes(namespace))
    .flatMap((namespace) => [DEPLOYMENT, DAEMON_SET].flatMap((kind) => inquiry.list(kind, namespace)))
    .filter(({ metadata }) => !metadata.name.endsWith('-operator'))
    .map((workload) => ({ workload, isNamed: false }));
}

/** Old Pods still run. A new node or a reboot leaves a workload short too, and is no rollout. */
function isRolling(workload: KubeObject): boolean {
  const { updated, current } = replicasOf(workload);
  if (updated >= current || numberAt(workload, 'status', 'observedGeneration') === undefined) return false;
  if (isKind(workload, DAEMON_SET)) return textAt(workload, 'spec', 'updateStrategy', 'type') !== 'OnDelete';
  return (
    !flagAt(workload, 'spec', 'paused') && conditionOf(workload, 'Progressing')?.reason !== 'NewReplicaSetAvailable'
  );
}

/** A workload does not say when its rollout began, but its newest revision does; failing that, its oldest updated Pod. */
function rollingSince(workload: KubeObject, inquiry: Inquiry): number | undefined {
  const oldestFirst = (objects: readonly KubeObject[]): KubeObject[] =>
    objects.toSorted((a, b) => (createdAt(a) ?? 0) - (createdAt(b) ?? 0));
  const kind = isKind(workload, DEPLOYMENT) ? REPLICA_SET : CONTROLLER_REVISION;
  const revisions = oldestFirst(
    inquiry.list(kind, namespaceOf(workload)).filter((revision) => isOwnedBy(revision, workload)),
  );
  const numberOf = (revision: KubeObject): number =>
    numberAt(revision, 'revision') ?? Number(annotationOf(revision, 'deployment.kubernetes.io/revision') ?? 0);
  const newest = revisions.at(-1);
  // A rollback reuses an old revision, whose age says nothing.
  if (newest && revisions.length > 1 && revisions.every((revision) => numberOf(revision) <= numberOf(newest)))
    return createdAt(newest);
  const hashOf = (pod?: KubeObject): string | undefined =>
    pod && (labelOf(pod, 'controller-revision-hash') ?? labelOf(pod, 'pod-template-hash'));
  const pods = oldestFirst(podsOf(workload, inquiry));
  const first = pods.find((pod) => hashOf(pod) === hashOf(pods.at(-1)));
  return first && first !== pods[0] ? createdAt(first) : undefined;
}

function progressOf(workload: KubeObject): string {
  const { updated, wanted } = replicasOf(workload);
  return `${updated} of ${wanted} Pods are updated`;
}

function hiddenRollouts(operator: KubeObject, operands: readonly Operand[], inquiry: Inquiry): Fault[] {
  const reported = conditionOf(operator, 'Progressing');
  if (reported?.status !== 'False') return [];
  return operands.flatMap(({ workload }): Fault[] => {
    const since = isRolling(workload) ? rollingSince(workload, inquiry) : undefined;
    if (since === undefined || !inquiry.hasLasted(since, LAG)) return [];
    return [
      {
        code: 'rollout-hidden',
        cause: operator,
        via: [],
        basis: 'specific',
        text: `${named(operator)} reports Progressing=False, but ${named(workload)} has been rolling out for ${inquiry.age(since)}: ${progressOf(workload)}`,
        evidence: [
          conditionEvidence(operator, reported),
          observed(
            workload,
            `${named(workload)}: ${progressOf(workload)}, and ${replicasOf(workload).ready} are available`,
            'status',
          ),
          inferred(operator, 'By its operands, it should report Progressing=True'),
        ],
        nextSteps: [
          {
            text: 'Do not rely on the operator to say when it is done. Follow the operand itself.',
            command: kubectl('rollout status', workload),
          },
        ],
      },
    ];
  });
}

function hiddenOutages(operator: KubeObject, operands: readonly Operand[], inquiry: Inquiry): Fault[] {
  const reported = conditionOf(operator, 'Available');
  if (reported?.status !== 'True' || inquiry.isTroubled(operator)) return [];
  return operands.flatMap(({ workload, isNamed }): Fault[] => {
    const available = conditionOf(workload, 'Available');
    const { wanted, ready } = replicasOf(workload);
    if (
      !isNamed ||
      wanted === 0 ||
      ready > 0 ||
      available?.status !== 'False' ||
      !inquiry.hasLasted(available.since, OUTAGE)
    )
      return [];
    const text = `${named(operator)} reports Available=True, but ${named(workload)} has 0 of ${wanted} Pods available`;
    return [
      {
        code: 'status-false',
        cause: operator,
        basis: 'specific',
        text,
        evidence: [conditionEvidence(operator, reported), conditionEvidence(workload, available)],
      },
    ];
  });
}

export function auditOperator(operator: KubeObject, inquiry: Inquiry): Fault[] {
  const operands = operandsOf(operator, inquiry);
  return [...hiddenRollouts(operator, operands, inquiry), ...hiddenOutages(operator, operands, inquiry)].slice(0, 1);
}

/** Shown beside the reported condition of the same type. */
export function computedByOperands(operator: KubeObject, inquiry: Inquiry): JudgedCondition[] {
  const workloads = operandsOf(operator, inquiry).map(({ workload }) => workload);
  if (workloads.length === 0) return [];
  const rolling = workloads.filter(isRolling);
  const message =
    rolling.map((workload) => `${named(workload)}: ${progressOf(workload)}`).join('; ') ||
    'No operand runs an old Pod.';
  const isOn = rolling.length > 0;
  return [
    {
      type: 'Progressing',
      status: isOn ? 'True' : 'False',
      ok: !isOn,
      computed: true,
      reason: isOn ? 'OperandRollingOut' : 'OperandsUpToDate',
      message,
    },
  ];
}
