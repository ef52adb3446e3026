import { conditionOf } from '../../model/condition';
import { flagAt, textAt } from '../../model/field';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { linksTo, named, observed, quote, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { annotationOf, createdAt, finalizersOf, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { conditionEvidence } from '../../rules/message';
import type { Rules, State } from '../../rules/hooks';
import { inOrder, removalOf, type StepSpec } from '../../rules/steps';
import type { System } from '../../rules/pack';
import { HOUR, MINUTE } from '../../model/time';
import { isWaking } from '../hive';
import { CLUSTER_DEPLOYMENT } from '../hive/kinds';
import { HOSTED_CLUSTER } from '../hypershift/kinds';
import { controllerNamed } from '../kubernetes/controllers';
import { POD } from '../kubernetes/kinds';
import { runningIn } from '../kubernetes/workloads';
import { FINALIZERS } from './finalizers';
import { KEPT_FIELDS } from './kept-fields';
import * as kinds from './kinds';
import { managedClusterOf, workLeads, workRemarks, worksOf } from './works';

const AVAILABLE = 'ManagedClusterConditionAvailable';
const IMPORTED = 'ManagedClusterImportSucceeded';
const AGENT_NAMESPACE = 'open-cluster-management-agent';

/** The Hive or hosted cluster that it stands for. */
function installedBy({ metadata: { name } }: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  return (
    inquiry.get(CLUSTER_DEPLOYMENT, name, name) ??
    inquiry.list(HOSTED_CLUSTER).find(({ metadata }) => metadata.name === name)
  );
}

function isOffline(cluster: KubeObject): boolean {
  return conditionOf(cluster, AVAILABLE)?.status !== 'True';
}

function hostOf(cluster: KubeObject): string | undefined {
  return annotationOf(cluster, 'import.open-cluster-management.io/hosting-cluster-name');
}

function detachSteps(cluster: KubeObject, inquiry: Inquiry): StepSpec[] {
  const { name } = cluster.metadata;
  const host = hostOf(cluster);
  const hosted = host
    ? inquiry.list(kinds.MANIFEST_WORK, host).filter(({ metadata }) => metadata.name.startsWith(`${name}-hosted-`))
    : [];
  return [
    removalOf(
      'Remove the add-ons',
      inquiry.list(kinds.MANAGED_CLUSTER_ADD_ON, name),
      inquiry.isComplete(kinds.MANAGED_CLUSTER_ADD_ON, name),
    ),
    removalOf(
      'Remove the ManifestWorks and the klusterlet',
      [...inquiry.list(kinds.MANIFEST_WORK, name), ...hosted],
      inquiry.isComplete(kinds.MANIFEST_WORK, name),
    ),
    { title: 'Release the finalizers', isDone: false },
  ];
}

function silentAgent(cluster: KubeObject): Fault[] {
  const available = conditionOf(cluster, AVAILABLE);
  if (available?.status !== 'Unknown') return [];
  return [
    {
      code: 'agent-unreachable',
      cause: cluster,
      weight: WEIGHT.weak + 3,
      severity: 'warning',
      text: `${named(cluster)} is out of touch: ${quote(available.message ?? 'its agent has stopped renewing its lease')}`,
      evidence: [conditionEvidence(cluster, available)],
      notChecked: [`The klusterlet's logs, in namespace ${AGENT_NAMESPACE} on that cluster`],
      nextSteps: [
        { text: "Check that the cluster is up, and that its klusterlet can reach and trust the hub's API server." },
      ],
    },
  ];
}

function clusterLeads(cluster: KubeObject, inquiry: Inquiry): Lead[] {
  const { name } = cluster.metadata;
  if (isDeleting(cluster))
    return [
      ...detachSteps(cluster, inquiry).flatMap(({ waitsOn = [] }) => linksTo(waitsOn.filter(isDeleting), TRUST.sure)),
      ...linksTo([installedBy(cluster, inquiry)], TRUST.remote),
    ];
  // A hosted klusterlet runs on the hub, and a dump may hold the managed cluster's own.
  const home = hostOf(cluster) ? `klusterlet-${name}` : AGENT_NAMESPACE;
  const isOnlySuspect =
    hostOf(cluster) !== undefined || inquiry.list(kinds.MANAGED_CLUSTER).filter(isOffline).length === 1;
  const text = `${named(cluster)} has spec.hubAcceptsClient: false, so the hub refuses its agent`;
  const refusal: Fault = {
    code: 'invalid-configuration',
    cause: cluster,
    weight: WEIGHT.strong,
    text,
    evidence: [observed(cluster, text, 'spec', 'hubAcceptsClient')],
  };
  return [
    ...(flagAt(cluster, 'spec', 'hubAcceptsClient') === false ? [refusal] : []),
    ...silentAgent(cluster),
    ...linksTo([installedBy(cluster, inquiry)], TRUST.sure),
    ...(isOnlySuspect
      ? [
          ...linksTo(runningIn(home, inquiry), TRUST.named),
          ...linksTo(inquiry.list(POD, home), TRUST.probable, { awaited: true }),
        ]
      : []),
    ...linksTo(
      [inquiry.get(kinds.KLUSTERLET, undefined, hostOf(cluster) ? home : 'klusterlet')],
      isOnlySuspect ? TRUST.named : TRUST.remote,
    ),
  ];
}

function clusterState(cluster: KubeObject, state: State): State {
  if (!isOffline(cluster)) return { ...state, phase: 'Running' };
  if (conditionOf(cluster, 'ManagedClusterJoined')?.status === 'True')
    return { ...state, phase: 'Offline', since: conditionOf(cluster, AVAILABLE)?.since };
  const since = createdAt(cluster);
  const symptoms = state.symptoms.map((symptom) => ({ ...symptom, patience: HOUR }));
  return {
    phase: 'Importing',
    since,
    symptoms: [{ text: 'has been waiting to be imported', since, patience: HOUR, busy: true }, ...symptoms],
  };
}

/** Only the agent on the managed cluster can release a finalizer that waits on that cluster. */
function strandedLeads(object: KubeObject, inquiry: Inquiry): Lead[] {
  const cluster = inquiry.get(kinds.MANAGED_CLUSTER, undefined, namespaceOf(object));
  if (!cluster || !isOffline(cluster)) return [];
  if (!isDeleting(object)) return linksTo([cluster], TRUST.sure);
  const available = conditionOf(cluster, AVAILABLE);
  return [
    {
      code: 'agent-unreachable',
      cause: object,
      weight: WEIGHT.plausible + 7,
      settlesIn: 20 * MINUTE,
      lastResort: true,
      text: `${named(object)} is held by finalizer ${finalizersOf(object).join(' and ')}, which waits on the agent of ${named(cluster)}, and that cluster is unreachable`,
      evidence: available ? [conditionEvidence(cluster, available)] : [],
      key: `agent-unreachable/${cluster.metadata.name}`,
    },
  ];
}

function hubController(_object: KubeObject, inquiry: Inquiry, finalizer?: string): Controller | undefined {
  if (finalizer?.startsWith('cluster.open-cluster-management.io/'))
    return controllerNamed('cluster-manager-registration-controller', undefined, inquiry);
  if (finalizer?.endsWith('.finalizers.open-cluster-management.io'))
    return controllerNamed('ocm-controller', undefined, inquiry);
  if (finalizer && !finalizer.startsWith('managedcluster-import-controller.')) return undefined;
  const current = controllerNamed('managedcluster-import-controller-v2', undefined, inquiry);
  return current.workloads.length > 0
    ? current
    : controllerNamed('managedcluster-import-controller', undefined, inquiry);
}

const RULES: readonly Rules[] = [
  {
    kinds: [kinds.MANAGED_CLUSTER],
    listsEveryCondition: true,
    deletionPatience: 30 * MINUTE,
    conditions: [
      {
        type: AVAILABLE,
        healthy: 'True',
        strict: true,
        meaning: 'Its agent renews its lease, and its API server is healthy. Unknown means that the agent is silent.',
      },
      { type: 'HubAcceptedManagedCluster', healthy: 'True', meaning: 'The hub accepts its agent.' },
      { type: 'ManagedClusterJoined', healthy: 'True', meaning: 'Its agent has registered.' },
      { type: IMPORTED, healthy: 'True', meaning: 'The klusterlet was installed on it.' },
    ],
    state: clusterState,
    // Its agent is rightly silent while the cluster sleeps, or is still being built.
    isExcused: (cluster, inquiry) => {
      const source = isDeleting(cluster) || !isOffline(cluster) ? undefined : installedBy(cluster, inquiry);
      if (!source) return false;
      return (
        /^(?:Hibernating|Installing|Failed|Deleting)$/.test(inquiry.state(source).phase) || isWaking(source, inquiry)
      );
    },
    members: (cluster, inquiry) => inquiry.list(kinds.MANAGED_CLUSTER_ADD_ON, cluster.metadata.name),
    controller: hubController,
    leads: clusterLeads,
    steps: (cluster, inquiry) => (isDeleting(cluster) ? inOrder(detachSteps(cluster, inquiry)) : []),
  },
  {
    kinds: [kinds.MANAGED_CLUSTER_ADD_ON],
    conditions: [
      {
        type: 'Available',
        healthy: 'True',
        relayed: true,
        meaning: "The add-on's agent runs on the managed cluster.",
      },
      { type: 'Progressing', healthy: 'any', meaning: 'A new configuration is being rolled out.' },
      {
        type: 'HookManifestCompleted',
        healthy: 'True',
        relayed: true,
        meaning: 'Its pre-delete hook has run to its end.',
      },
    ],
    parent: managedClusterOf,
    members: worksOf,
    leads: (addOn, inquiry) => [
      ...linksTo(worksOf(addOn, inquiry), TRUST.sure, { awaited: true }),
      ...strandedLeads(addOn, inquiry),
    ],
  },
  {
    kinds: [kinds.MANIFEST_WORK],
    standing: 'part',
    conditions: [
      { type: 'Applied', healthy: 'True', relayed: true, meaning: 'The agent has applied every manifest.' },
      {
        type: 'Available',
        healthy: 'True',
        relayed: true,
        meaning: 'Every object exists on the managed cluster. It says nothing of their health.',
      },
    ],
    parent: managedClusterOf,
    remarks: workRemarks,
    leads: (work, inquiry) => [...workLeads(work, inquiry), ...strandedLeads(work, inquiry)],
  },
  {
    kinds: [kinds.KLUSTERLET],
    leads: (klusterlet, inquiry) =>
      linksTo(runningIn(textAt(klusterlet, 'spec', 'namespace') ?? AGENT_NAMESPACE, inquiry), TRUST.named),
  },
  { kinds: [kinds.APPLIED_MANIFEST_WORK], standing: 'part' },
];

export const ocm: System = {
  name: 'ocm',
  keeps: KEPT_FIELDS,
  kinds: Object.values(kinds),
  finalizers: FINALIZERS,
  rules: RULES,
};
