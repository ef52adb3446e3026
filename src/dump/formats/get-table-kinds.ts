// What the columns of `kubectl get` say of each kind: the server's own printers, and the printer columns of the CRDs.
import type { Fields } from '../../model/field';
import { ago, countOf, UNDATED_DELETION, type Body } from '../text/printout';
import { requestConditions } from './describe-built-in';

/** Nothing for a cell that is empty, or a column that is not there. */
export type Row = (column: string) => string | undefined;

export interface TableKind {
  apiVersion: string;
  kind: string;
  isNamespaced: boolean;
  /** What users type for it, beside its kind. */
  aliases: readonly string[];
  /** After NAME, as it is printed by default. Those in brackets are not in every version. */
  columns: readonly string[];
  read(row: Row): Body;
}

function condition(type: string, status: string | undefined, rest: Fields = {}): Fields[] {
  return status && /^(?:True|False|Unknown)$/.test(status) ? [{ type, status, ...rest }] : [];
}

function truth(isTrue: boolean): string {
  return isTrue ? 'True' : 'False';
}

/**
 * Trouble with no date of its own is taken to be as old as its object. So only an object that is still in its first
 * phase gets its age as its time of creation.
 */
function lifeOf(row: Row, phase: string | undefined): Fields {
  if (phase === 'Deleting' || phase === 'Terminating') return UNDATED_DELETION;
  return /^(?:Pending|Provisioning)$/.test(phase ?? '') ? { creationTimestamp: ago(row('AGE')) } : {};
}

function pair(text: string | undefined): [number | undefined, number | undefined] {
  const [first, second] = text?.split('/') ?? [];
  return [countOf(first), countOf(second)];
}

/** SINCE is Available's. MESSAGE is that of the gravest condition. */
function readOperator(row: Row): Body {
  const gravest = row('AVAILABLE') === 'False' ? 'Available' : row('DEGRADED') === 'True' ? 'Degraded' : 'Progressing';
  const conditions = ['Available', 'Progressing', 'Degraded'].flatMap((type) =>
    condition(type, row(type.toUpperCase()), {
      message: type === gravest ? row('MESSAGE') : undefined,
      lastTransitionTime: type === 'Available' ? ago(row('SINCE')) : undefined,
    }),
  );
  return {
    status: { conditions, versions: row('VERSION') ? [{ name: 'operator', version: row('VERSION') }] : undefined },
  };
}

/** SINCE and STATUS are Progressing's, whose message tells when the version is Failing. */
function readVersion(row: Row): Body {
  const [message, since, version] = [row('STATUS'), ago(row('SINCE')), row('VERSION')];
  const target = /^(?:Working towards|Unable to apply) (\d[^\s:]*)/.exec(message ?? '')?.[1];
  const isFailing = /^(?:Unable to apply|Error while reconciling)/.test(message ?? '');
  const history = [
    ...(row('PROGRESSING') === 'True' ? [{ state: 'Partial', version: target, startedTime: since }] : []),
    ...(version ? [{ state: 'Completed', version }] : []),
  ];
  const conditions = [
    ...condition('Available', row('AVAILABLE')),
    ...condition('Failing', isFailing ? 'True' : undefined, { message }),
    ...condition('Progressing', row('PROGRESSING'), { message, lastTransitionTime: since }),
  ];
  return { status: { conditions, history, desired: { version: target ?? version } } };
}

function readPool(row: Row): Body {
  const counts = ['machineCount', 'readyMachineCount', 'updatedMachineCount', 'degradedMachineCount'];
  return {
    status: {
      configuration: { name: row('CONFIG') },
      conditions: ['Updated', 'Updating', 'Degraded'].flatMap((type) => condition(type, row(type.toUpperCase()))),
      ...Object.fromEntries(counts.map((field) => [field, countOf(row(field.toUpperCase()))])),
    },
  };
}

function readNode(row: Row): Body {
  const states = row('STATUS')?.split(',') ?? [];
  const roles = row('ROLES')?.split(',') ?? [];
  // NotReady stands for False and for Unknown.
  const ready = states.includes('Ready') ? 'True' : states.includes('NotReady') ? 'False' : 'Unknown';
  return {
    metadata: { labels: Object.fromEntries(roles.map((role) => [`node-role.kubernetes.io/${role}`, ''])) },
    spec: { unschedulable: states.includes('SchedulingDisabled') || undefined },
    status: { conditions: condition('Ready', ready), nodeInfo: { kubeletVersion: row('VERSION') } },
  };
}

const HAS_EXITED = /^(?:Error|OOMKilled|StartError|ContainerCannotRun|ExitCode:\d+|Signal:\d+)$/;
const POD_FAILED =
  /^(?:Evicted|Failed|OutOf\w+|NodeAffinity|NodeShutdown|DeadlineExceeded|UnexpectedAdmissionError|ContainerStatusUnknown)$/;

/** STATUS is a phase, or the reason of the first container that is not running. That container's name is not printed. */
function readPod(row: Row): Body {
  const [, init, shown = ''] = /^(Init:)?(.*)$/.exec(row('STATUS') ?? '') ?? [];
  const [ready, all] = pair(row('READY'));
  const restartCount = countOf(row('RESTARTS')) ?? 0;
  const hasExited = HAS_EXITED.test(shown);
  const isPhase = /^(?:Running|Pending|Terminating|Completed|Succeeded|Unknown|NotReady|SchedulingGated)$/.test(shown);
  let phase = 'Pending';
  if (/^(?:Completed|Succeeded)$/.test(shown)) phase = 'Succeeded';
  else if (POD_FAILED.test(shown) || (hasExited && restartCount === 0)) phase = 'Failed';
  else if (!init && (restartCount > 0 || ready || /^(?:Running|Terminating|Unknown|NotReady)$/.test(shown)))
    phase = 'Running';
  const finishedAt = ago(/\((\w+) ago\)/.exec(row('RESTARTS') ?? '')?.[1]);
  const exitCode = countOf(shown.split(':')[1]) ?? (shown === 'OOMKilled' ? 137 : undefined);
  const waiting = isPhase || phase === 'Failed' ? undefined : { reason: /^\d/.test(shown) ? 'PodInitializing' : shown };
  const container = {
    ready: ready === all,
    restartCount,
    state: hasExited ? { terminated: { reason: shown, exitCode, finishedAt } } : { waiting },
  };
  const isPlaced = shown !== 'Pending' || row('NODE') !== undefined;
  return {
    metadata: lifeOf(row, shown === 'Terminating' ? shown : phase),
    spec: { nodeName: row('NODE') },
    status: {
      phase,
      reason: phase === 'Failed' ? shown : undefined,
      conditions: [
        ...condition('Ready', phase === 'Succeeded' ? undefined : truth(ready === all && phase === 'Running')),
        ...condition('PodScheduled', isPlaced ? 'True' : undefined),
      ],
      [init ? 'initContainerStatuses' : 'containerStatuses']: shown === 'Pending' ? undefined : [container],
    },
  };
}

function readWorkload(row: Row): Body {
  const [readyReplicas, replicas] = pair(row('READY'));
  return { spec: { replicas }, status: { readyReplicas, updatedReplicas: countOf(row('UP-TO-DATE')) } };
}

function readSet(row: Row): Body {
  const current = countOf(row('CURRENT') ?? row('REPLICAS'));
  return {
    metadata: lifeOf(row, row('PHASE')),
    spec: { clusterName: row('CLUSTER'), replicas: countOf(row('DESIRED')) ?? current },
    status: { phase: row('PHASE'), replicas: current, readyReplicas: countOf(row('READY')) ?? 0 },
  };
}

function readMachine(row: Row): Body {
  const [phase, cluster] = [row('PHASE'), row('CLUSTER')];
  const node = row('NODE') ?? row('NODENAME') ?? row('NODE NAME');
  // A Machine that has no phase has not been seen by its controller, and one that is Provisioned has never had a Node.
  const life = lifeOf(row, phase === undefined || phase === 'Provisioned' ? 'Provisioning' : phase);
  return {
    metadata: { ...life, labels: cluster ? { 'cluster.x-k8s.io/cluster-name': cluster } : undefined },
    spec: { clusterName: cluster, providerID: row('PROVIDERID') ?? row('PROVIDER ID') },
    status: {
      phase,
      nodeRef: node ? { kind: 'Node', name: node } : undefined,
      conditions: condition('Ready', row('READY')),
    },
  };
}

function readHostedCluster(row: Row): Body {
  const [version, progress] = [row('VERSION'), row('PROGRESS')];
  const history = [
    ...(progress === 'Partial' ? [{ state: 'Partial' }] : []),
    ...(version ? [{ state: 'Completed', version }] : []),
  ];
  const conditions = [
    ...condition('Available', row('AVAILABLE'), { message: row('MESSAGE') }),
    ...condition('Progressing', row('PROGRESSING')),
  ];
  return { status: { conditions, version: { history } } };
}

/** MESSAGE is Ready's, which has one only while it is not True. */
function readNodePool(row: Row): Body {
  const [wanted, current] = [countOf(row('DESIRED NODES')), countOf(row('CURRENT NODES')) ?? 0];
  const message = row('MESSAGE');
  const conditions = [
    ...condition('Ready', message ? 'False' : undefined, { message }),
    ...['UpdatingVersion', 'UpdatingConfig'].flatMap((type) => condition(type, row(type.toUpperCase()))),
  ];
  return {
    spec: { clusterName: row('CLUSTER'), replicas: wanted },
    status: { replicas: current, version: row('VERSION'), conditions },
  };
}

function readInfrastructure(row: Row): Body {
  return {
    metadata: { labels: { 'cluster.x-k8s.io/cluster-name': row('CLUSTER') } },
    status: { ready: row('READY') === 'true', instanceState: row('STATE') },
  };
}

function kind(type: string, aliases: string, columns: string, read: TableKind['read']): TableKind {
  const [apiVersion = '', name = '', scope] = type.split(' ');
  return {
    apiVersion,
    kind: name,
    isNamespaced: !scope,
    aliases: aliases.split(' '),
    columns: columns.split(', '),
    read,
  };
}

export const TABLE_KINDS: readonly TableKind[] = [
  kind(
    'config.openshift.io/v1 ClusterOperator cluster',
    'co',
    'VERSION, AVAILABLE, PROGRESSING, DEGRADED, SINCE, [MESSAGE]',
    readOperator,
  ),
  kind(
    'config.openshift.io/v1 ClusterVersion cluster',
    'cv',
    'VERSION, AVAILABLE, PROGRESSING, SINCE, STATUS',
    readVersion,
  ),
  kind(
    'machineconfiguration.openshift.io/v1 MachineConfigPool cluster',
    'mcp',
    'CONFIG, UPDATED, UPDATING, DEGRADED, [MACHINECOUNT], [READYMACHINECOUNT], [UPDATEDMACHINECOUNT], [DEGRADEDMACHINECOUNT], [AGE]',
    readPool,
  ),
  kind('v1 Node cluster', 'no', 'STATUS, ROLES, AGE, VERSION', readNode),
  kind('v1 Pod', 'po', 'READY, STATUS, RESTARTS, AGE', readPod),
  kind('machine.openshift.io/v1beta1 Machine', '', 'PHASE, TYPE, REGION, ZONE, AGE', readMachine),
  kind('cluster.x-k8s.io/v1beta1 Machine', 'ma', 'CLUSTER, NODENAME, PROVIDERID, PHASE, AGE, VERSION', readMachine),
  kind(
    'cluster.x-k8s.io/v1beta2 Machine',
    'ma',
    'CLUSTER, NODE NAME, [FAILURE DOMAIN], READY, AVAILABLE, UP-TO-DATE, PHASE, AGE, VERSION',
    readMachine,
  ),
  kind(
    'hypershift.openshift.io/v1beta1 HostedCluster',
    'hc hcs',
    'VERSION, KUBECONFIG, PROGRESS, AVAILABLE, [PROGRESSING], [MESSAGE]',
    readHostedCluster,
  ),
  kind(
    'hypershift.openshift.io/v1beta1 NodePool',
    'np nps',
    'CLUSTER, DESIRED NODES, CURRENT NODES, AUTOSCALING, AUTOREPAIR, VERSION, UPDATINGVERSION, [UPDATINGCONFIG], [MESSAGE]',
    readNodePool,
  ),
  kind('cluster.x-k8s.io/v1beta1 Cluster', 'cl', 'CLUSTERCLASS, PHASE, AGE, VERSION', (row) => ({
    metadata: lifeOf(row, row('PHASE')),
    status: { phase: row('PHASE'), conditions: condition('Available', row('AVAILABLE')) },
  })),
  kind(
    'cluster.x-k8s.io/v1beta1 MachineDeployment',
    'md',
    'CLUSTER, REPLICAS, READY, UPDATED, UNAVAILABLE, PHASE, AGE, VERSION',
    readSet,
  ),
  kind(
    'cluster.x-k8s.io/v1beta2 MachineDeployment',
    'md',
    'CLUSTER, AVAILABLE, DESIRED, CURRENT, READY, UP-TO-DATE, PHASE, AGE, VERSION',
    readSet,
  ),
  kind('machine.openshift.io/v1beta1 MachineSet', '', 'DESIRED, CURRENT, READY, AVAILABLE, AGE', readSet),
  kind(
    'infrastructure.cluster.x-k8s.io/v1beta2 AWSCluster',
    'awsc',
    'CLUSTER, READY, VPC, BASTION IP',
    readInfrastructure,
  ),
  kind(
    'infrastructure.cluster.x-k8s.io/v1beta2 AWSMachine',
    'awsm',
    'CLUSTER, STATE, READY, INSTANCEID, MACHINE',
    readInfrastructure,
  ),
  kind(
    'cluster.open-cluster-management.io/v1 ManagedCluster cluster',
    'mcl mcls',
    'HUB ACCEPTED, MANAGED CLUSTER URLS, JOINED, AVAILABLE, AGE',
    (row) => ({
      spec: { hubAcceptsClient: row('HUB ACCEPTED') === 'true' },
      status: {
        conditions: [
          ...condition('ManagedClusterJoined', row('JOINED')),
          ...condition('ManagedClusterConditionAvailable', row('AVAILABLE')),
        ],
      },
    }),
  ),
  kind('apps/v1 Deployment', 'deploy', 'READY, UP-TO-DATE, AVAILABLE, AGE', readWorkload),
  kind('apps/v1 StatefulSet', 'sts', 'READY, AGE', readWorkload),
  kind('apps/v1 ReplicaSet', 'rs', 'DESIRED, CURRENT, READY, AGE', readSet),
  kind('apps/v1 DaemonSet', 'ds', 'DESIRED, CURRENT, READY, UP-TO-DATE, AVAILABLE, NODE SELECTOR, AGE', (row) => ({
    status: {
      desiredNumberScheduled: countOf(row('DESIRED')),
      currentNumberScheduled: countOf(row('CURRENT')),
      numberReady: countOf(row('READY')),
      updatedNumberScheduled: countOf(row('UP-TO-DATE')),
    },
  })),
  kind('batch/v1 Job', '', '[STATUS], COMPLETIONS, DURATION, AGE', (row) => {
    const [succeeded, wanted] = pair(row('COMPLETIONS'));
    const end = succeeded === wanted ? 'Complete' : row('STATUS') === 'Failed' ? 'Failed' : undefined;
    return {
      metadata: { creationTimestamp: ago(row('AGE')) },
      status: { succeeded, conditions: end ? condition(end, 'True') : [] },
    };
  }),
  kind(
    'v1 PersistentVolumeClaim',
    'pvc',
    'STATUS, VOLUME, CAPACITY, ACCESS MODES, STORAGECLASS, [VOLUMEATTRIBUTESCLASS], AGE',
    (row) => ({
      metadata: lifeOf(row, row('STATUS')),
      spec: { volumeName: row('VOLUME'), storageClassName: row('STORAGECLASS') },
      status: { phase: row('STATUS') },
    }),
  ),
  kind('v1 Namespace cluster', 'ns', 'STATUS, AGE', (row) => ({
    metadata: lifeOf(row, row('STATUS')),
    status: { phase: row('STATUS') },
  })),
  kind('policy/v1 PodDisruptionBudget', 'pdb', 'MIN AVAILABLE, MAX UNAVAILABLE, ALLOWED DISRUPTIONS, AGE', (row) => ({
    status: { disruptionsAllowed: countOf(row('ALLOWED DISRUPTIONS')) },
  })),
  kind(
    'certificates.k8s.io/v1 CertificateSigningRequest cluster',
    'csr',
    'AGE, SIGNERNAME, REQUESTOR, [REQUESTEDDURATION], CONDITION',
    (row) => ({
      metadata: { creationTimestamp: ago(row('AGE')) },
      spec: { signerName: row('SIGNERNAME'), username: row('REQUESTOR') },
      status: requestConditions(row('CONDITION')),
    }),
  ),
  kind('apiregistration.k8s.io/v1 APIService cluster', '', 'SERVICE, AVAILABLE, AGE', (row) => {
    const [, status, reason] = /^(\w+)(?: \((\w+)\))?/.exec(row('AVAILABLE') ?? '') ?? [];
    const [namespace, name] = row('SERVICE')?.split('/') ?? [];
    return {
      spec: { service: name ? { namespace, name } : undefined },
      status: { conditions: condition('Available', status, { reason }) },
    };
  }),
];

/** `resource` is as users type it or kubectl prints it: `co`, `pods`, `machine.cluster.x-k8s.io`. */
export function answersTo({ apiVersion, kind: own, aliases }: TableKind, resource: string): boolean {
  const [name = '', ...group] = resource.toLowerCase().split('.');
  const singular = own.toLowerCase();
  return (
    (name === singular || name === `${singular}s` || (name !== '' && aliases.includes(name))) &&
    apiVersion.startsWith(group.join('.'))
  );
}

export function tableKindNamed(resource: string | undefined): TableKind | undefined {
  return resource === undefined ? undefined : TABLE_KINDS.find((each) => answersTo(each, resource));
}

/** Any other kind that the command names, if its columns are called as most CRDs call theirs. */
export function otherKind(columns: readonly string[], resource: string | undefined): TableKind | undefined {
  const type = ['Ready', 'Available'].find((each) => columns.includes(each.toUpperCase()));
  if (resource === undefined || (!type && !columns.includes('PHASE'))) return undefined;
  const [name = '', ...group] = resource.split('.');
  const read = (row: Row): Body => {
    const shown = row(type?.toUpperCase() ?? '');
    const said = { reason: row('REASON'), message: row('MESSAGE') ?? row('STATUS') };
    const conditions = [...condition(type ?? '', shown, said), ...condition('Degraded', row('DEGRADED'))];
    return {
      metadata: lifeOf(row, row('PHASE')),
      status: { phase: row('PHASE'), ready: shown === 'false' ? false : undefined, conditions },
    };
  };
  const apiVersion = group.length > 0 ? `${group.join('.')}/unknown` : 'unknown';
  return { apiVersion, kind: name, isNamespaced: true, aliases: [], columns: [], read };
}
