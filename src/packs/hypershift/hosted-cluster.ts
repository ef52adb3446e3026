import { conditionOf } from '../../model/condition';
import { at, numberAt, textAt } from '../../model/field';
import {
  annotationOf,
  createdAt,
  deletingSince,
  finalizersOf,
  isDeleting,
  namespaceOf,
  type KubeObject,
} from '../../model/object';
import type { GroupKind } from '../../model/ref';
import type { JudgedCondition } from '../../model/report';
import { parseDuration } from '../../model/time';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Limit, Resolution, Rules, State, Symptom } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import type { Message } from '../../rules/message';
import { inOrder, removalOf, type StepSpec } from '../../rules/steps';
import { CLUSTER, MACHINE } from '../cluster-api/kinds';
import { skewFaults } from '../kubernetes/before-upgrade';
import { NAMESPACE } from '../kubernetes/kinds';
import { runningIn } from '../kubernetes/workloads';
import { releaseAt } from '../openshift/release-history';
import { AWS_ENDPOINT_SERVICE, HOSTED_CLUSTER, HOSTED_CONTROL_PLANE, NODE_POOL } from './kinds';
import { controlPlaneNamespaceOf, endpointKindOf, endpointServicesOf, nodePoolsOf } from './layout';
import { pausedUntil } from './pause';

const LOGGED_WAITS = [
  { pattern: /Waiting for cluster deletion/i, step: 'ClusterAPIClusterDeleted', subject: 'the Cluster API Cluster' },
  {
    pattern: /Waiting for (?:awsendpointservice|gcpprivateserviceconnect|azureprivatelinkservice)\w* deletion/i,
    step: 'EndpointServicesDeleted',
    subject: 'the endpoint service',
  },
  {
    pattern: /Waiting for hostedcontrolplane deletion/i,
    step: 'ControlPlaneDeleted',
    subject: 'the HostedControlPlane',
  },
  { pattern: /Waiting for namespace deletion/i, step: 'NamespaceDeleted', subject: "the control plane's namespace" },
];

const POOL_MAY_LAG = 3;

type DeletionStep = StepSpec & { type: string };

function isTrue(hostedCluster: KubeObject, type: string): boolean {
  return conditionOf(hostedCluster, type)?.status === 'True';
}

function controlPlanesOf(hostedCluster: KubeObject, inquiry: Inquiry): readonly KubeObject[] {
  return inquiry.list(HOSTED_CONTROL_PLANE, controlPlaneNamespaceOf(hostedCluster));
}

/** The operator logs these waits, and puts none of them in a condition. */
function deletionSteps(hostedCluster: KubeObject, inquiry: Inquiry): DeletionStep[] {
  const namespace = controlPlaneNamespaceOf(hostedCluster);
  const isKept =
    annotationOf(hostedCluster, 'hypershift.openshift.io/skip-delete-hosted-controlplane-namespace') === 'true';
  const home = isKept ? undefined : inquiry.get(NAMESPACE, undefined, namespace);
  const removal = (
    title: string,
    kind: GroupKind,
    where: string | undefined,
    left = inquiry.list(kind, where),
  ): StepSpec =>
    removalOf(title, left, inquiry.isComplete(kind, where) || inquiry.isAbsent(NAMESPACE, undefined, where ?? ''));
  return [
    {
      type: 'NodePoolsDeleted',
      ...removal('Delete the NodePools', NODE_POOL, namespaceOf(hostedCluster), nodePoolsOf(hostedCluster, inquiry)),
    },
    { type: 'ClusterAPIClusterDeleted', ...removal('Delete the Cluster API Cluster', CLUSTER, namespace) },
    {
      type: 'EndpointServicesDeleted',
      ...removal('Delete the endpoint services', endpointKindOf(hostedCluster), namespace),
    },
    { type: 'ControlPlaneDeleted', ...removal('Delete the HostedControlPlane', HOSTED_CONTROL_PLANE, namespace) },
    {
      type: 'NamespaceDeleted',
      ...removalOf(
        "Delete the control plane's namespace",
        home ? [home] : [],
        isKept || inquiry.isAbsent(NAMESPACE, undefined, namespace),
      ),
    },
    {
      type: 'FinalizersReleased',
      title: 'Wait out the grace period, and release the finalizers',
      isDone: finalizersOf(hostedCluster).length === 0,
    },
  ];
}

function deletionConditions(hostedCluster: KubeObject, inquiry: Inquiry): JudgedCondition[] {
  if (!isDeleting(hostedCluster)) return [];
  const steps = deletionSteps(hostedCluster, inquiry);
  const states = inOrder(steps).map(({ state }) => state);
  return steps.map(({ type, title, isDone, isUnread, waitsOn = [] }, index) => {
    const isCurrent = states[index] === 'current';
    if (isUnread || states[index] === 'unknown')
      return { type, status: 'Unknown', ok: true, computed: true, reason: 'NotRead', message: title };
    const reason = isDone ? 'Done' : isCurrent ? 'Current' : 'Pending';
    const message =
      isDone || waitsOn.length === 0
        ? title
        : `${title}: ${isCurrent ? 'waiting for' : 'still there:'} ${waitsOn.slice(0, 3).map(named).join(', ')}`;
    return { type, status: isDone ? 'True' : 'False', ok: !isCurrent, computed: true, reason, message };
  });
}

function deletionResolution({ text }: Message, hostedCluster: KubeObject, inquiry: Inquiry): Resolution | undefined {
  const wait = isDeleting(hostedCluster) ? LOGGED_WAITS.find(({ pattern }) => pattern.test(text)) : undefined;
  const step = wait && deletionSteps(hostedCluster, inquiry).find(({ type }) => type === wait.step);
  return step?.isDone && !step.isUnread ? { text: `${wait?.subject} is gone` } : undefined;
}

function installSteps(hostedCluster: KubeObject, inquiry: Inquiry): StepSpec[] {
  const waitsOn = controlPlanesOf(hostedCluster, inquiry);
  const pools = nodePoolsOf(hostedCluster, inquiry).filter((pool) => conditionOf(pool, 'Ready')?.status !== 'True');
  return [
    { title: 'Create the control plane', isDone: waitsOn.length > 0 || isTrue(hostedCluster, 'EtcdAvailable') },
    {
      title: 'Start etcd',
      isDone: isTrue(hostedCluster, 'EtcdAvailable') || isTrue(hostedCluster, 'Available'),
      waitsOn,
    },
    { title: 'Start the API server', isDone: isTrue(hostedCluster, 'Available'), waitsOn },
    { title: 'Add the workers', isDone: pools.length === 0, waitsOn: pools },
    { title: 'Roll out the cluster operators', isDone: false },
  ];
}

function noWorkers(hostedCluster: KubeObject, inquiry: Inquiry): Fault[] {
  const pools = nodePoolsOf(hostedCluster, inquiry);
  const wantsNone = pools.every((pool) => numberAt(pool, 'spec', 'replicas') === 0 && !at(pool, 'spec', 'autoScaling'));
  const isKnown = pools.length > 0 || inquiry.isComplete(NODE_POOL, namespaceOf(hostedCluster));
  if (!wantsNone || !isKnown || !isTrue(hostedCluster, 'Available')) return [];
  const cause = pools[0] ?? hostedCluster;
  const text = `${named(cause)} ${pools.length > 0 ? 'is scaled to zero replicas' : 'has no NodePool'}, and the guest's operators cannot run without workers`;
  return [
    {
      code: 'no-workers',
      cause,
      basis: 'hint',
      severity: 'info',
      text,
      evidence: [observed(cause, text, 'spec')],
    },
  ];
}

function deletionCauses(hostedCluster: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const steps = deletionSteps(hostedCluster, inquiry);
  const current = steps.find(({ isDone }) => !isDone);
  // The operator does not wait for the NodePools, so whatever is deleting may be the blocker.
  return steps.flatMap((step) =>
    (step.waitsOn ?? [])
      .filter((object) => isDeleting(object) || step === current)
      .map((to) => ({ to, certainty: 'certain', awaited: to.kind !== NAMESPACE.kind })),
  );
}

function hostedClusterCauses(hostedCluster: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (isDeleting(hostedCluster)) return deletionCauses(hostedCluster, inquiry);
  const namespace = controlPlaneNamespaceOf(hostedCluster);
  const controlPlanes = controlPlanesOf(hostedCluster, inquiry);
  const isUp = isTrue(hostedCluster, 'Available');
  return [
    ...linksTo(controlPlanes, 'certain', { awaited: true }),
    ...linksTo(controlPlanes.length === 0 ? runningIn(namespace, inquiry) : [], 'certain'),
    ...linksTo(endpointServicesOf(hostedCluster, inquiry), 'certain'),
    ...linksTo(nodePoolsOf(hostedCluster, inquiry), isUp ? 'certain' : 'possible'),
    ...linksTo(inquiry.list(CLUSTER, namespace), isUp ? 'likely' : 'possible'),
    ...noWorkers(hostedCluster, inquiry),
  ];
}

function hostedClusterState(hostedCluster: KubeObject, state: State, limit: Limit): State {
  const release = releaseAt(hostedCluster, 'status', 'version', 'history');
  const [wanted, begun] = [
    textAt(hostedCluster, 'spec', 'release', 'image'),
    textAt(hostedCluster, 'status', 'version', 'desired', 'image'),
  ];
  // The status may hold the same image by its digest.
  const isRequested =
    wanted !== undefined && begun !== undefined && wanted !== begun && wanted.includes('@') === begun.includes('@');
  const hasNoHistory =
    at(hostedCluster, 'status', 'version') === undefined && isTrue(hostedCluster, 'ClusterVersionAvailable');
  if (release.phase === 'Running' || hasNoHistory) {
    const evidence = observed(
      hostedCluster,
      `${named(hostedCluster)} asks for release ${wanted}, and still has ${begun}`,
      'spec',
      'release',
      'image',
    );
    const pending: Symptom[] = isRequested
      ? [{ text: 'has not begun the upgrade that it was given', timeLimit: Infinity, busy: true, evidence }]
      : [];
    return { phase: 'Running', since: release.since, symptoms: [...pending, ...state.symptoms] };
  }
  const since = release.since ?? createdAt(hostedCluster);
  const timeLimit = limit(release.phase.toLowerCase());
  const text =
    release.phase === 'Installing'
      ? 'has been installing'
      : `has been upgrading to ${release.version ?? 'a new release'}`;
  const symptoms = state.symptoms.map((symptom) => ({
    ...symptom,
    timeLimit: Math.max(symptom.timeLimit, limit('installing')),
  }));
  return { phase: release.phase, since, symptoms: [{ text, since, timeLimit, busy: true }, ...symptoms] };
}

export const HOSTED_CLUSTER_RULES: Rules = {
  kinds: [HOSTED_CLUSTER],
  state: hostedClusterState,
  // Its deletion ignores a pause.
  pause: (hostedCluster) => (isDeleting(hostedCluster) ? undefined : pausedUntil(hostedCluster)),
  isExcused(hostedCluster, inquiry) {
    const grace = parseDuration(annotationOf(hostedCluster, 'hypershift.openshift.io/destroy-grace-period') ?? '');
    if (
      !grace ||
      !isDeleting(hostedCluster) ||
      inquiry.hasLasted(deletingSince(hostedCluster), grace + inquiry.limit(hostedCluster, 'deleting'))
    )
      return false;
    return deletionSteps(hostedCluster, inquiry).every(({ waitsOn = [] }) => waitsOn.length === 0);
  },
  members: (hostedCluster, inquiry) => [
    ...controlPlanesOf(hostedCluster, inquiry),
    ...nodePoolsOf(hostedCluster, inquiry),
    ...endpointServicesOf(hostedCluster, inquiry),
  ],
  vitalKinds: (hostedCluster) => [
    [NODE_POOL, namespaceOf(hostedCluster)],
    ...(isDeleting(hostedCluster) ? [HOSTED_CONTROL_PLANE, AWS_ENDPOINT_SERVICE, MACHINE] : []).map(
      (kind) => [kind, controlPlaneNamespaceOf(hostedCluster)] as const,
    ),
  ],
  resolution: deletionResolution,
  inspect: hostedClusterCauses,
  takesAlong: (hostedCluster, inquiry) => deletionSteps(hostedCluster, inquiry).flatMap(({ waitsOn = [] }) => waitsOn),
  beforeUpgrade(hostedCluster, inquiry) {
    const { version } = releaseAt(hostedCluster, 'status', 'version', 'history');
    return nodePoolsOf(hostedCluster, inquiry).flatMap((pool) =>
      skewFaults(pool, ['status', 'version'], version, POOL_MAY_LAG),
    );
  },
  computedConditions: deletionConditions,
  steps(hostedCluster, inquiry) {
    if (isDeleting(hostedCluster)) return inOrder(deletionSteps(hostedCluster, inquiry));
    return inquiry.state(hostedCluster).phase === 'Installing' ? inOrder(installSteps(hostedCluster, inquiry)) : [];
  },
};
