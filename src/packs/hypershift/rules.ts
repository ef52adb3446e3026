import { conditionOf } from '../../model/condition';
import { at, numberAt, textAt } from '../../model/field';
import { annotationOf, isDeleting, namespaceOf, ownersOf, refOf, type KubeObject } from '../../model/object';
import { groupOf, isKind } from '../../model/ref';
import { linksTo, type LinkOrFault } from '../../rules/fault';
import type { Rules, State } from '../../rules/hooks';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { CLUSTER, MACHINE_DEPLOYMENT, MACHINE_SET } from '../cluster-api/kinds';
import { CORE_GROUP, isClusterApi } from '../cluster-api/providers';
import { controllerNamed } from '../kubernetes/controllers';
import { NAMESPACE } from '../kubernetes/kinds';
import { runningIn } from '../kubernetes/workloads';
import { CONTROL_PLANE_RULES } from './control-plane';
import { HOSTED_CLUSTER_RULES } from './hosted-cluster';
import * as kinds from './kinds';
import {
  annotated,
  CLUSTER_ANNOTATION,
  controlPlaneNamespaceOf,
  hostedClusterIn,
  hostedClusterOfPool,
  machineryOfPool,
  NODE_POOL_ANNOTATION,
} from './layout';
import { pausedUntil } from './pause';
import { UPGRADE_RULES } from './upgrade-steps';

const OF_CONTROL_PLANE_OPERATOR =
  /control-plane-operator-finalizer|gcp-psc-customer|azure-private-link-service|azure-pls-endpoint-cleanup/;
const OWN_FINALIZER = /^hypershift\.(?:openshift\.)?io\//;

function hypershiftController(object: KubeObject, inquiry: Inquiry, finalizer?: string): Controller | undefined {
  if (finalizer ? !OWN_FINALIZER.test(finalizer) : groupOf(object.apiVersion) !== kinds.HOSTED_CLUSTER.group)
    return undefined;
  if (finalizer?.endsWith('karpenter-finalizer'))
    return controllerNamed('karpenter-operator', namespaceOf(object), inquiry);
  const isLocal =
    isKind(object, kinds.HOSTED_CONTROL_PLANE) ||
    isKind(object, kinds.CONTROL_PLANE_COMPONENT) ||
    (finalizer
      ? OF_CONTROL_PLANE_OPERATOR.test(finalizer)
      : !isDeleting(object) &&
        conditionOf(object, 'AWSEndpointServiceAvailable')?.status === 'True' &&
        isKind(object, kinds.AWS_ENDPOINT_SERVICE));
  return isLocal
    ? controllerNamed('control-plane-operator', namespaceOf(object), inquiry)
    : controllerNamed('operator', 'hypershift', inquiry);
}

/** Each hosted cluster runs its own Cluster API controllers, which carry no provider label. */
function hostedProviderController(object: KubeObject, inquiry: Inquiry, finalizer?: string): Controller | undefined {
  const namespace = namespaceOf(object);
  const isHosted =
    annotationOf(object, NODE_POOL_ANNOTATION) ??
    annotationOf(object, CLUSTER_ANNOTATION) ??
    hostedClusterIn(namespace, inquiry);
  if (!isHosted || (finalizer && !/cluster\.x-k8s\.io|agent/.test(finalizer))) return undefined;
  return controllerNamed(
    groupOf(object.apiVersion) === CORE_GROUP ? 'cluster-api' : 'capi-provider',
    namespace,
    inquiry,
  );
}

function nodePoolState(pool: KubeObject, state: State): State {
  const [wanted, actual = 0] = [numberAt(pool, 'spec', 'replicas'), numberAt(pool, 'status', 'replicas')];
  const isIdle = wanted === 0 && actual === 0 && !at(pool, 'spec', 'autoScaling');
  if (isIdle) return { phase: 'ScaledToZero', symptoms: [] };
  const isUpdating = conditionOf(pool, 'UpdatingVersion')?.status === 'True';
  const phase = !textAt(pool, 'status', 'version')
    ? 'Installing'
    : isUpdating
      ? 'Upgrading'
      : wanted !== undefined && wanted !== actual
        ? 'Scaling'
        : 'Running';
  const symptoms = [...state.symptoms];
  if (wanted !== undefined && wanted !== actual)
    symptoms.push({ text: `has ${actual} of ${wanted} replicas`, timeLimit: Infinity, busy: true });
  return { phase: symptoms.length === 0 ? 'Running' : phase, symptoms };
}

function nodePoolCauses(pool: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const machinery = linksTo(machineryOfPool(pool, inquiry), 'certain', { awaited: true });
  const hostedCluster = hostedClusterOfPool(pool, inquiry);
  if (!hostedCluster || isDeleting(pool)) return machinery;
  const servers = runningIn(controlPlaneNamespaceOf(hostedCluster), inquiry).filter(({ metadata }) =>
    /^(?:ignition-server|capi-provider|cluster-api|machine-approver)|cloud-controller-manager/.test(metadata.name),
  );
  const isUp = conditionOf(hostedCluster, 'Available')?.status === 'True';
  return [
    ...machinery,
    ...linksTo(servers, isUp ? 'certain' : 'possible'),
    ...linksTo([hostedCluster], isUp ? 'possible' : 'certain'),
  ];
}

const RULES: readonly Rules[] = [
  HOSTED_CLUSTER_RULES,
  ...CONTROL_PLANE_RULES,
  ...UPGRADE_RULES,
  {
    kinds: [kinds.NODE_POOL],
    state: nodePoolState,
    pause: pausedUntil,
    // Nothing about a pool can be right before its control plane is up.
    isExcused(pool, inquiry) {
      const cluster = isDeleting(pool) ? undefined : hostedClusterOfPool(pool, inquiry);
      return (
        cluster !== undefined &&
        inquiry.state(cluster).phase === 'Installing' &&
        conditionOf(cluster, 'Available')?.status === 'False'
      );
    },
    members: machineryOfPool,
    inspect: nodePoolCauses,
  },
  {
    kinds: [kinds.AWS_ENDPOINT_SERVICE],
    remedies: (service) =>
      isDeleting(service)
        ? [{ id: 'force-endpoint-cleanup', title: 'Force Endpoint Cleanup', target: refOf(service) }]
        : [],
  },
  {
    kinds: [MACHINE_DEPLOYMENT, MACHINE_SET],
    parent: (set, inquiry) =>
      ownersOf(set).some(({ kind }) => kind === MACHINE_DEPLOYMENT.kind)
        ? undefined
        : annotated(set, NODE_POOL_ANNOTATION, kinds.NODE_POOL, inquiry),
  },
  {
    kinds: [CLUSTER, kinds.HOSTED_CONTROL_PLANE, kinds.AWS_ENDPOINT_SERVICE],
    parent: (object, inquiry) => annotated(object, CLUSTER_ANNOTATION, kinds.HOSTED_CLUSTER, inquiry),
  },
  { kinds: [NAMESPACE], parent: (namespace, inquiry) => hostedClusterIn(namespace.metadata.name, inquiry) },
  {
    matches: (kind) => isClusterApi(kind) || kind.group.startsWith('capi-provider.'),
    controller: hostedProviderController,
  },
  {
    controller: hypershiftController,
    parent: (object, inquiry) =>
      ownersOf(object).length > 0 || isKind(object, kinds.HOSTED_CLUSTER)
        ? undefined
        : hostedClusterIn(namespaceOf(object), inquiry),
  },
];

export default RULES;
