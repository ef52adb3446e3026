// The description of a Pod, and of the template that workloads share with it.
import type { Fields } from '../../model/field';
import { timeOfAge } from '../../model/printed';
import { MINUTE } from '../../model/time';
import { annotationsOf, entryAt, lineAt, pairsAt, valueAt, type Entry } from '../text/outline';
import { ago, countOf, dateOf, type Body, type PrintedEvent } from '../text/printout';

function variableOf({ label: name, value }: Entry): Fields {
  const [, key, source, from] = /^<set to the key '([^']*)' (in secret|of config map) '([^']*)'>/.exec(value) ?? [];
  if (!source) return { name, value: value.trimEnd() };
  return { name, valueFrom: { [source === 'in secret' ? 'secretKeyRef' : 'configMapKeyRef']: { name: from, key } } };
}

export function valuesUnder(entry: Entry | undefined): Fields | undefined {
  return entry && Object.fromEntries(entry.children.map((child) => [child.label, lineAt(child)]));
}

function containerOf(entry: Entry): Fields {
  const words = (label: string): string[] | undefined => entryAt(entry, label)?.items.map(({ text }) => text.trim());
  return {
    name: entry.label,
    image: lineAt(entry, 'Image'),
    command: words('Command'),
    args: words('Args'),
    env: entryAt(entry, 'Environment')?.children.map(variableOf),
    resources: { limits: valuesUnder(entryAt(entry, 'Limits')), requests: valuesUnder(entryAt(entry, 'Requests')) },
  };
}

function volumeOf(entry: Entry): Fields {
  const [claimName, secretName] = [lineAt(entry, 'ClaimName'), lineAt(entry, 'SecretName')];
  const type = lineAt(entry, 'Type')?.split(' ', 1)[0];
  const optional = lineAt(entry, 'Optional') === 'true';
  return {
    name: entry.label,
    persistentVolumeClaim: claimName ? { claimName } : undefined,
    secret: type === 'Secret' ? { secretName, optional } : undefined,
    configMap: type === 'ConfigMap' ? { name: lineAt(entry, 'Name'), optional } : undefined,
    emptyDir: type === 'EmptyDir' ? {} : undefined,
  };
}

/** Taints and tolerations are both `key=value:effect`. */
export function taintsAt(entry: Entry | undefined, label: string): Fields[] | undefined {
  return valueAt(entry, label)
    ?.split('\n')
    .flatMap((line) => {
      const match = /^([\w./-]*?)(?:=([\w.-]*))?(?::(\w+))?(?: ?op=(Exists))?(?: for (\d+)s)?$/.exec(
        line.trim().slice(0, 400),
      );
      const [, key, value, effect, operator, seconds] = match ?? [];
      return key || operator
        ? [{ key: key || undefined, value, effect, operator, tolerationSeconds: countOf(seconds) }]
        : [];
    });
}

function podSpecOf(entry: Entry | undefined): Fields {
  return {
    serviceAccountName: lineAt(entry, 'Service Account'),
    initContainers: entryAt(entry, 'Init Containers')?.children.map(containerOf),
    containers: entryAt(entry, 'Containers')?.children.map(containerOf),
    volumes: entryAt(entry, 'Volumes')?.children.map(volumeOf),
    nodeSelector: pairsAt(entry, 'Node-Selectors'),
    tolerations: taintsAt(entry, 'Tolerations'),
  };
}

export function templateOf(root: Entry): Fields {
  const template = entryAt(root, 'Pod Template');
  return {
    metadata: { labels: pairsAt(template, 'Labels'), annotations: annotationsOf(template) },
    spec: podSpecOf(template),
  };
}

const OWNER_VERSIONS = new Map([
  ['ReplicaSet', 'apps/v1'],
  ['Deployment', 'apps/v1'],
  ['StatefulSet', 'apps/v1'],
  ['DaemonSet', 'apps/v1'],
  ['Job', 'batch/v1'],
  ['CronJob', 'batch/v1'],
  ['Node', 'v1'],
  ['ClusterProvision', 'hive.openshift.io/v1'],
  ['ClusterDeprovision', 'hive.openshift.io/v1'],
  ['CatalogSource', 'operators.coreos.com/v1alpha1'],
]);

/** The owner's group is not printed. */
export function controllersOf(root: Entry): Fields[] | undefined {
  const [kind = '', name] = lineAt(root, 'Controlled By')?.split('/') ?? [];
  return name ? [{ apiVersion: OWNER_VERSIONS.get(kind) ?? 'unknown', kind, name, controller: true }] : undefined;
}

/** `Terminating (lasts 5h)` takes the place of the phase. */
export function phaseOf(root: Entry): { phase?: string; deletionTimestamp?: string } {
  const status = lineAt(root, 'Status');
  const lasts = /^Terminating \(lasts (.*)\)$/.exec(status ?? '')?.[1];
  // An age below zero, as within a Pod's grace period, is printed as <invalid>.
  return lasts === undefined ? { phase: status } : { deletionTimestamp: ago(lasts) ?? timeOfAge(-MINUTE) };
}

function stateOf(entry: Entry | undefined, failure: string | undefined): Fields | undefined {
  const reason = lineAt(entry, 'Reason');
  const startedAt = dateOf(lineAt(entry, 'Started'));
  switch (lineAt(entry)) {
    case 'Running':
      return { running: { startedAt } };
    case 'Waiting':
      // Its message is not printed, but the kubelet gives the same in an event.
      return { waiting: { reason, message: reason?.endsWith('Error') ? failure : undefined } };
    case 'Terminated': {
      const [message, exitCode] = [valueAt(entry, 'Message'), Number(lineAt(entry, 'Exit Code')) || 0];
      return { terminated: { reason, message, exitCode, startedAt, finishedAt: dateOf(lineAt(entry, 'Finished')) } };
    }
    default:
      return undefined;
  }
}

export function readPod(root: Entry, events: readonly PrintedEvent[]): Body {
  const said = (wanted: string): PrintedEvent | undefined => events.findLast(({ reason }) => reason === wanted);
  const failure = said('Failed')?.message?.replace(/^(?:spec\.\w+\{[^}]*\}: )?Error: /, '');
  const statuses = (label: string): Fields[] | undefined =>
    entryAt(root, label)
      ?.children.filter((container) => entryAt(container, 'State'))
      .map((container) => ({
        name: container.label,
        image: lineAt(container, 'Image'),
        state: stateOf(entryAt(container, 'State'), failure),
        lastState: stateOf(entryAt(container, 'Last State'), undefined),
        ready: lineAt(container, 'Ready') === 'True',
        restartCount: countOf(lineAt(container, 'Restart Count')),
      }));
  const refusal = said('FailedScheduling');
  const conditions = entryAt(root, 'Conditions')?.items.flatMap(({ text }) => {
    const [, type, status] = /^ *(\S+) +(True|False|Unknown)$/.exec(text) ?? [];
    if (type !== 'PodScheduled' || status !== 'False') return type ? [{ type, status }] : [];
    return [{ type, status, reason: refusal && 'Unschedulable', message: refusal?.message }];
  });
  const { phase, deletionTimestamp } = phaseOf(root);
  const startTime = dateOf(lineAt(root, 'Start Time'));
  const firstSeen = ago(/(\w+)\)?$/.exec(events[0]?.seen?.slice(0, 60) ?? '')?.[1]);
  return {
    metadata: {
      // Conditions are printed with no times, so a Pod's age would pass for the age of its trouble. Of a Pending one, it is.
      creationTimestamp: phase === 'Pending' ? (startTime ?? firstSeen) : undefined,
      deletionTimestamp,
      deletionGracePeriodSeconds: countOf(lineAt(root, 'Termination Grace Period')?.replace(/s$/, '')),
      ownerReferences: controllersOf(root),
    },
    spec: { ...podSpecOf(root), nodeName: lineAt(root, 'Node')?.split('/', 1)[0] },
    status: {
      phase: phase ?? (deletionTimestamp && 'Running'),
      reason: lineAt(root, 'Reason'),
      message: valueAt(root, 'Message'),
      startTime,
      podIP: lineAt(root, 'IP'),
      conditions,
      initContainerStatuses: statuses('Init Containers'),
      containerStatuses: statuses('Containers'),
    },
  };
}
