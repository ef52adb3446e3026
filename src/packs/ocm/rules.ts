import { conditionOf } from '../../model/condition';
import { annotationOf, finalizersOf, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence } from '../../rules/message';
import { inOrder, removalOf, type StepSpec } from '../../rules/steps';
import { CLUSTER_DEPLOYMENT } from '../hive/kinds';
import { isWaking } from '../hive/rules';
import { HOSTED_CLUSTER } from '../hypershift/kinds';
import { releaseOf } from '../kubernetes/deletion';
import { POD } from '../kubernetes/kinds';
import { runningIn } from '../kubernetes/workloads';
import * as kinds from './kinds';
import { workCauses, workMessages, worksOf } from './works';

const AVAILABLE = 'ManagedClusterConditionAvailable';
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

function clusterCauses(cluster: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const { name } = cluster.metadata;
  if (isDeleting(cluster))
    return [
      ...detachSteps(cluster, inquiry).flatMap(({ waitsOn = [] }) => linksTo(waitsOn.filter(isDeleting), 'certain')),
      ...linksTo([installedBy(cluster, inquiry)], 'possible'),
    ];
  // A hosted klusterlet runs on the hub, and a dump may hold the managed cluster's own.
  const home = hostOf(cluster) ? `klusterlet-${name}` : AGENT_NAMESPACE;
  const isOnlySuspect =
    hostOf(cluster) !== undefined || inquiry.list(kinds.MANAGED_CLUSTER).filter(isOffline).length === 1;
  return [
    ...linksTo([installedBy(cluster, inquiry)], 'certain'),
    ...(isOnlySuspect
      ? [
          ...linksTo(runningIn(home, inquiry), 'certain'),
          ...linksTo(inquiry.list(POD, home), 'likely', { awaited: true }),
        ]
      : []),
    ...linksTo(
      [inquiry.get(kinds.KLUSTERLET, undefined, hostOf(cluster) ? home : 'klusterlet')],
      isOnlySuspect ? 'certain' : 'possible',
    ),
  ];
}

/** Once the ManagedCluster has gone, the hub refuses its agent for good. */
function detachedAgent(object: KubeObject, inquiry: Inquiry): Fault[] {
  const name = namespaceOf(object) ?? '';
  const [finalizer] = finalizersOf(object).filter((one) => inquiry.finalizer(object, one)?.releasedBy);
  if (!finalizer || !inquiry.isAbsent(kinds.MANAGED_CLUSTER, undefined, name)) return [];
  const text = `${named(object)} is held by finalizer ${finalizer}, which waits on the agent of ManagedCluster ${name}, and that cluster has been detached`;
  return [
    {
      code: 'agent-unreachable',
      cause: object,
      basis: 'specific',
      unlessWaiting: true,
      text,
      evidence: [observed(object, text, 'metadata', 'finalizers')],
      key: `agent-unreachable/${name}`,
      remedies: [releaseOf(object, finalizer, inquiry)],
      nextSteps: [
        { text: 'To have what it applied removed, import the cluster again and detach it while it is reachable.' },
      ],
    },
  ];
}

/** Only the agent on the managed cluster can release a finalizer that waits on that cluster. */
function strandedCauses(object: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const cluster = inquiry.get(kinds.MANAGED_CLUSTER, undefined, namespaceOf(object));
  if (!cluster) return isDeleting(object) ? detachedAgent(object, inquiry) : [];
  if (!isOffline(cluster)) return [];
  if (!isDeleting(object)) return linksTo([cluster], 'certain');
  const available = conditionOf(cluster, AVAILABLE);
  return [
    {
      code: 'agent-unreachable',
      cause: object,
      basis: 'specific',
      unlessWaiting: true,
      text: `${named(object)} is held by finalizer ${finalizersOf(object).join(' and ')}, which waits on the agent of ${named(cluster)}, and that cluster is unreachable`,
      evidence: available ? [conditionEvidence(cluster, available)] : [],
      key: `agent-unreachable/${cluster.metadata.name}`,
    },
  ];
}

const RULES: readonly Rules[] = [
  {
    kinds: [kinds.MANAGED_CLUSTER],
    // Its agent is rightly silent while the cluster sleeps, or is still being built.
    isExcused: (cluster, inquiry) => {
      const source = isDeleting(cluster) || !isOffline(cluster) ? undefined : installedBy(cluster, inquiry);
      if (!source) return false;
      return (
        /^(?:Hibernating|Installing|Failed|Deleting)$/.test(inquiry.state(source).phase) || isWaking(source, inquiry)
      );
    },
    members: (cluster, inquiry) => inquiry.list(kinds.MANAGED_CLUSTER_ADD_ON, cluster.metadata.name),
    inspect: clusterCauses,
    steps: (cluster, inquiry) => (isDeleting(cluster) ? inOrder(detachSteps(cluster, inquiry)) : []),
  },
  {
    kinds: [kinds.MANAGED_CLUSTER_ADD_ON],
    members: worksOf,
    inspect: (addOn, inquiry) => [
      ...linksTo(worksOf(addOn, inquiry), 'certain', { awaited: true }),
      ...strandedCauses(addOn, inquiry),
    ],
  },
  {
    kinds: [kinds.MANIFEST_WORK],

    messages: workMessages,
    inspect: (work, inquiry) => [...workCauses(work, inquiry), ...strandedCauses(work, inquiry)],
  },
];

export default RULES;
