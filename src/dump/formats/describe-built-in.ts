// The built-in kinds that `kubectl describe` lays out in a way of their own. It does not print their kind.
import type { Fields } from '../../model/field';
import { alignedCells, columnsOf, spacedCells } from '../text/columns';
import { entryAt, lineAt, pairsAt, valueAt, type Entry } from '../text/outline';
import { countOf, dateOf, given, UNDATED_DELETION, type Body, type PrintedEvent } from '../text/printout';
import { controllersOf, phaseOf, readPod, taintsAt, templateOf, valuesUnder } from './describe-pod';

export interface BuiltInKind {
  apiVersion: string;
  kind: string;
  /** Labels that no kind before it has all of. */
  labels: readonly string[];
  read(root: Entry, events: readonly PrintedEvent[]): Body;
}

interface PrintedCondition extends Fields {
  type?: string;
  reason?: string;
  message?: string;
  lastTransitionTime?: string;
}

function conditionsIn(root: Entry): PrintedCondition[] {
  const [header, ...rows] = entryAt(root, 'Conditions')?.items ?? [];
  const columns = columnsOf(header?.text ?? '').slice(0, 8);
  return rows.flatMap(({ text }) => {
    const [, type, status] = /^ *(\S+) +(True|False|Unknown)\b/.exec(text) ?? [];
    if (!type) return [];
    const cells = alignedCells(text, columns) ?? spacedCells(text, columns);
    const cell = (name: string): string | undefined => given(cells?.get(name)?.trim());
    return {
      type,
      status,
      reason: cell('Reason'),
      message: cell('Message'),
      lastHeartbeatTime: dateOf(cell('LastHeartbeatTime')),
      lastTransitionTime: dateOf(cell('LastTransitionTime')),
    };
  });
}

/** The number before a word, in `3 desired | 1 updated` or `2 Running / 1 Waiting`. */
function counted(root: Entry, label: string, word: string): number | undefined {
  return countOf(new RegExp(`\\b(\\d+) ${word}`).exec(lineAt(root, label) ?? '')?.[1]);
}

function selectorOf(root: Entry): Fields | undefined {
  const text = lineAt(root, 'Selector')?.slice(0, 4000);
  if (text === undefined) return undefined;
  const terms = text.match(/(?:[^,(]|\([^()]*\))+/g) ?? [];
  const matchLabels = Object.fromEntries(terms.filter((term) => /^[^!]+=/.test(term)).map((term) => term.split('=')));
  const matchExpressions = terms.flatMap((term) => {
    const [, not, key, relation, values] = /^(!)?([\w./-]+)(?: (in|notin) \((.*)\))?$/.exec(term) ?? [];
    const operator = relation ? (relation === 'in' ? 'In' : 'NotIn') : not ? 'DoesNotExist' : 'Exists';
    return key ? [{ key, operator, values: values?.split(',') }] : [];
  });
  return { matchLabels, matchExpressions: matchExpressions.length > 0 ? matchExpressions : undefined };
}

function finalizersIn(root: Entry): string[] | undefined {
  return lineAt(root, 'Finalizers')?.match(/[^[\] ]+/g) ?? undefined;
}

/** Their messages are not printed, but the controller gives the same in an event. */
function workloadConditions(root: Entry, events: readonly PrintedEvent[]): PrintedCondition[] {
  const refusal = events.findLast(({ reason }) => reason === 'FailedCreate')?.message;
  return conditionsIn(root).map((condition) =>
    condition.type === 'ReplicaFailure' ? { ...condition, message: refusal } : condition,
  );
}

function workload(root: Entry, replicas: number | undefined, status: Fields): Body {
  return {
    metadata: { ownerReferences: controllersOf(root) },
    spec: { replicas, selector: selectorOf(root), template: templateOf(root) },
    status,
  };
}

function readNode(root: Entry): Body {
  return {
    metadata: { creationTimestamp: dateOf(lineAt(root, 'CreationTimestamp')) },
    spec: {
      taints: taintsAt(root, 'Taints'),
      unschedulable: lineAt(root, 'Unschedulable') === 'true' || undefined,
      providerID: lineAt(root, 'ProviderID'),
    },
    status: {
      conditions: conditionsIn(root),
      addresses: entryAt(root, 'Addresses')?.children.map((entry) => ({ type: entry.label, address: lineAt(entry) })),
      capacity: valuesUnder(entryAt(root, 'Capacity')),
      allocatable: valuesUnder(entryAt(root, 'Allocatable')),
      nodeInfo: { kubeletVersion: lineAt(root, 'System Info', 'Kubelet Version') },
    },
  };
}

function readJob(root: Entry, events: readonly PrintedEvent[]): Body {
  const [startTime, completionTime] = ['Start Time', 'Completed At'].map((label) => dateOf(lineAt(root, label)));
  const count = (word: string): number | undefined => counted(root, 'Pods Statuses', word);
  const [active, failed] = [count('(?:Active|Running)'), count('Failed')];
  const backoffLimit = countOf(lineAt(root, 'Backoff Limit'));
  // Its conditions are not printed.
  const end = events.findLast(({ reason }) => reason === 'BackoffLimitExceeded' || reason === 'DeadlineExceeded');
  const hasFailed = end !== undefined || (active === 0 && (failed ?? 0) > (backoffLimit ?? Infinity));
  const failure = {
    type: 'Failed',
    status: 'True',
    reason: end?.reason ?? 'BackoffLimitExceeded',
    message: end?.message,
  };
  const complete = { type: 'Complete', status: 'True', lastTransitionTime: completionTime };
  return {
    metadata: { creationTimestamp: startTime, ownerReferences: controllersOf(root) },
    spec: {
      backoffLimit,
      suspend: lineAt(root, 'Suspend') === 'true',
      selector: selectorOf(root),
      template: templateOf(root),
    },
    status: {
      startTime,
      completionTime,
      active,
      failed,
      succeeded: count('Succeeded'),
      conditions: completionTime ? [complete] : hasFailed ? [failure] : undefined,
    },
  };
}

/** A Namespace's deletion is not printed. Its controller sets the first conditions within seconds of it. */
function readNamespace(root: Entry): Body {
  const [phase, conditions] = [lineAt(root, 'Status'), conditionsIn(root)];
  const [began] = conditions.flatMap(({ lastTransitionTime }) => lastTransitionTime ?? []).toSorted();
  const deletion = began ? { deletionTimestamp: began } : UNDATED_DELETION;
  return { metadata: phase === 'Terminating' ? deletion : {}, status: { phase, conditions } };
}

const QUOTA_HEADER = /^Resource +Used +Hard$/m;

/** Its table has no label, so it is taken for more of the value above it. */
function quotaTable(root: Entry): string | undefined {
  return root.children.find(({ value }) => QUOTA_HEADER.test(value))?.value;
}

function readQuota(root: Entry): Body {
  const rows = [...(quotaTable(root) ?? '').matchAll(/^([\w./-]+) +(\d\S*) +(\d\S*)$/gm)];
  const column = (index: number): Fields => Object.fromEntries(rows.map((row) => [row[1], row[index]]));
  return { spec: { hard: column(3) }, status: { used: column(2), hard: column(3) } };
}

function readBudget(root: Entry): Body {
  const amount = (label: string): number | string | undefined => {
    const text = lineAt(root, label);
    return text?.endsWith('%') ? text : countOf(text);
  };
  const count = (label: string): number | undefined => countOf(lineAt(root, 'Status', label));
  return {
    spec: {
      minAvailable: amount('Min available'),
      maxUnavailable: amount('Max unavailable'),
      selector: selectorOf(root),
    },
    status: {
      disruptionsAllowed: count('Allowed disruptions'),
      currentHealthy: count('Current'),
      desiredHealthy: count('Desired'),
      expectedPods: count('Total'),
    },
  };
}

function storage(root: Entry, spec: Fields, boundTo: unknown): Body {
  const { phase, deletionTimestamp } = phaseOf(root);
  return {
    metadata: { deletionTimestamp, finalizers: finalizersIn(root) },
    spec: { ...spec, storageClassName: lineAt(root, 'StorageClass') },
    status: { phase: phase ?? (boundTo ? 'Bound' : undefined), message: valueAt(root, 'Message') },
  };
}

function readVolume(root: Entry): Body {
  const [namespace, name] = lineAt(root, 'Claim')?.split('/') ?? [];
  const driver = lineAt(root, 'Source', 'Driver');
  const spec = {
    claimRef: name ? { kind: 'PersistentVolumeClaim', namespace, name } : undefined,
    persistentVolumeReclaimPolicy: lineAt(root, 'Reclaim Policy'),
    csi: driver ? { driver, volumeHandle: lineAt(root, 'Source', 'VolumeHandle') } : undefined,
  };
  return storage(root, spec, name);
}

function readService(root: Entry): Body {
  const ingress = lineAt(root, 'LoadBalancer Ingress')?.split(', ');
  return {
    spec: { type: lineAt(root, 'Type'), selector: pairsAt(root, 'Selector'), clusterIP: lineAt(root, 'IP') },
    status: { loadBalancer: { ingress: ingress?.map((address) => ({ hostname: address.split(' ', 1)[0] })) } },
  };
}

function readEndpoints(root: Entry): Body {
  const addresses = (label: string): Fields[] =>
    (entryAt(root, 'Subsets')?.children ?? [])
      .filter((entry) => entry.label === label)
      .flatMap((entry) => lineAt(entry)?.split(',') ?? [])
      .map((ip) => ({ ip }));
  return { subsets: [{ addresses: addresses('Addresses'), notReadyAddresses: addresses('NotReadyAddresses') }] };
}

/** Its endpoints are listed with dashes, which no other description has. */
function readEndpointSlice(root: Entry): Body {
  const readiness = (entry: Entry): Entry[] => (entry.label === 'Ready' ? [entry] : entry.children.flatMap(readiness));
  return { endpoints: readiness(root).map((entry) => ({ conditions: { ready: lineAt(entry) !== 'false' } })) };
}

export function requestConditions(text: string | undefined): Fields {
  const types = (text ?? '').split(',').filter((word) => /^(?:Approved|Denied|Failed)$/.test(word));
  return { conditions: types.map((type) => ({ type, status: 'True' })) };
}

function kind(type: string, labels: readonly string[], read: BuiltInKind['read']): BuiltInKind {
  const [apiVersion = '', name = ''] = type.split(' ');
  return { apiVersion, kind: name, labels, read };
}

const KINDS: readonly BuiltInKind[] = [
  kind('v1 Node', ['Roles'], readNode),
  kind('v1 Pod', ['Node', 'Status'], readPod),
  kind('apps/v1 Deployment', ['StrategyType'], (root, events) =>
    workload(root, counted(root, 'Replicas', 'desired'), {
      replicas: counted(root, 'Replicas', 'total'),
      updatedReplicas: counted(root, 'Replicas', 'updated'),
      availableReplicas: counted(root, 'Replicas', 'available'),
      unavailableReplicas: counted(root, 'Replicas', 'unavailable'),
      conditions: workloadConditions(root, events),
    }),
  ),
  // Of these two, only running Pods are counted, whether they are ready or not.
  kind('apps/v1 StatefulSet', ['Update Strategy'], (root) =>
    workload(root, counted(root, 'Replicas', 'desired'), {
      replicas: counted(root, 'Replicas', 'total'),
      readyReplicas: counted(root, 'Pods Status', 'Running'),
    }),
  ),
  kind('apps/v1 ReplicaSet', ['Replicas', 'Pods Status'], (root, events) =>
    workload(root, counted(root, 'Replicas', 'desired'), {
      replicas: counted(root, 'Replicas', 'current'),
      readyReplicas: counted(root, 'Pods Status', 'Running'),
      conditions: workloadConditions(root, events),
    }),
  ),
  kind('apps/v1 DaemonSet', ['Desired Number of Nodes Scheduled'], (root) =>
    workload(root, undefined, {
      desiredNumberScheduled: countOf(lineAt(root, 'Desired Number of Nodes Scheduled')),
      currentNumberScheduled: countOf(lineAt(root, 'Current Number of Nodes Scheduled')),
      updatedNumberScheduled: countOf(lineAt(root, 'Number of Nodes Scheduled with Up-to-date Pods')),
      numberAvailable: countOf(lineAt(root, 'Number of Nodes Scheduled with Available Pods')),
    }),
  ),
  kind('batch/v1 Job', ['Pods Statuses'], readJob),
  kind('v1 PersistentVolumeClaim', ['StorageClass', 'Volume'], (root) =>
    storage(root, { volumeName: lineAt(root, 'Volume') }, lineAt(root, 'Volume')),
  ),
  kind('v1 PersistentVolume', ['Claim', 'Reclaim Policy'], readVolume),
  kind('v1 Endpoints', ['Subsets'], readEndpoints),
  kind('discovery.k8s.io/v1 EndpointSlice', ['AddressType'], readEndpointSlice),
  kind('networking.k8s.io/v1 Ingress', ['Default backend'], () => ({})),
  kind('batch/v1 CronJob', ['Schedule'], (root) => ({
    spec: { schedule: lineAt(root, 'Schedule'), suspend: lineAt(root, 'Suspend') === 'True' },
  })),
  kind('autoscaling/v2 HorizontalPodAutoscaler', ['Reference', 'Min replicas'], (root) => ({
    status: { conditions: conditionsIn(root) },
  })),
  kind('v1 ServiceAccount', ['Image pull secrets'], () => ({})),
  kind('v1 Service', ['Session Affinity'], readService),
  kind('storage.k8s.io/v1 StorageClass', ['IsDefaultClass'], (root) => ({
    metadata: {
      annotations: { 'storageclass.kubernetes.io/is-default-class': String(lineAt(root, 'IsDefaultClass') === 'Yes') },
    },
    provisioner: lineAt(root, 'Provisioner'),
    volumeBindingMode: lineAt(root, 'VolumeBindingMode'),
  })),
  kind('certificates.k8s.io/v1 CertificateSigningRequest', ['Requesting User'], (root) => ({
    metadata: { creationTimestamp: dateOf(lineAt(root, 'CreationTimestamp')) },
    spec: { username: lineAt(root, 'Requesting User'), signerName: lineAt(root, 'Signer') },
    status: requestConditions(lineAt(root, 'Status')),
  })),
];
const BUDGET = kind('policy/v1 PodDisruptionBudget', [], readBudget);
const QUOTA = kind('v1 ResourceQuota', [], readQuota);
const NAMESPACE = kind('v1 Namespace', [], readNamespace);
// What these two hold is never read.
const SECRET = kind('v1 Secret', [], () => ({ metadata: { annotations: undefined } }));
const CONFIG_MAP = kind('v1 ConfigMap', [], () => ({ metadata: { annotations: undefined } }));

export function builtInKindOf(root: Entry): BuiltInKind | undefined {
  const data = root.children.find(({ value }) => value.includes('\nData\n===='));
  if (data) return data.label === 'Type' ? SECRET : CONFIG_MAP;
  const known = KINDS.find(({ labels }) => labels.every((label) => entryAt(root, label)));
  if (known) return known;
  if (entryAt(root, 'Status', 'Allowed disruptions')) return BUDGET;
  if (entryAt(root, 'Namespace')) return quotaTable(root) ? QUOTA : undefined;
  return /^(?:Active|Terminating)$/.test(lineAt(root, 'Status') ?? '') ? NAMESPACE : undefined;
}
