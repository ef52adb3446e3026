import { appliersOf } from '../../../model/appliers';
import { listAt, numberAt, textAt, flagAt } from '../../../model/field';
import { labelOf, ownersOf, refOf, type KubeObject } from '../../../model/object';
import type { NextStep } from '../../../model/report';
import type { Snapshot } from '../../../model/snapshot';
import { DEPLOYMENT } from '../../kubernetes/kinds';
import { CLUSTER_VERSION } from '../kinds';

const CAPI_NAMESPACE = 'openshift-cluster-api';
const CAPI_OPERATOR = 'cluster-capi-operator';

/** Who rewrites a Deployment, and how to get the proxy to it all the same. */
export interface Reverter {
  name: string;
  waysRound: NextStep[];
}

function isOverridden(snapshot: Snapshot, deployment: KubeObject): boolean {
  const { namespace, name } = refOf(deployment);
  return listAt(snapshot.get(CLUSTER_VERSION, undefined, 'version'), 'spec', 'overrides').some(
    (override) =>
      flagAt(override, 'unmanaged') && textAt(override, 'namespace') === namespace && textAt(override, 'name') === name,
  );
}

export function reverterOf(snapshot: Snapshot, deployment: KubeObject): Reverter | undefined {
  const { namespace, name } = refOf(deployment);
  if (namespace === CAPI_NAMESPACE && labelOf(deployment, 'cluster.x-k8s.io/provider')) {
    if (numberAt(snapshot.get(DEPLOYMENT, namespace, CAPI_OPERATOR), 'spec', 'replicas') === 0) return undefined;
    return {
      name: CAPI_OPERATOR,
      waysRound: [
        {
          text: 'Supported: add VPC endpoints with private DNS for EC2, ELB and STS, so that the controller needs no proxy.',
        },
        {
          text: 'Supported: use a Machine API MachineSet (machine.openshift.io), whose controller does get the proxy.',
        },
        {
          text:
            `Unsupported: add a ClusterVersion override for Deployment ${CAPI_NAMESPACE}/${CAPI_OPERATOR} (group apps), scale it to 0, ` +
            'and apply the proxy again. That stalls upgrades until it is undone, so Refloat never sets it.',
        },
      ],
    };
  }
  const [owner] = ownersOf(deployment);
  if (
    owner?.kind === 'HostedControlPlane' ||
    labelOf(deployment, 'hypershift.openshift.io/managed-by') ||
    ['capi-provider', 'control-plane-operator'].includes(name)
  ) {
    const text =
      "Supported: set the proxy variables on Deployment hypershift/operator, which hands them to the control planes. The HostedCluster's own proxy is the guest's.";
    return { name: 'HyperShift', waysRound: [{ text }] };
  }
  if (owner?.kind === 'ClusterServiceVersion')
    return {
      name: 'the Operator Lifecycle Manager',
      waysRound: [{ text: 'Supported: set the variables in spec.config.env of its Subscription.' }],
    };
  if (owner?.kind === 'ClusterVersion') {
    const text =
      'Report it to the component: its manifest needs the annotation config.openshift.io/inject-proxy. Refloat never sets a ClusterVersion override.';
    return isOverridden(snapshot, deployment)
      ? undefined
      : { name: 'the cluster version operator', waysRound: [{ text }] };
  }
  // On a managed cluster, a ManifestWork shows as an owner.
  if (owner && owner.kind !== 'AppliedManifestWork')
    return {
      name: `the operator of ${owner.kind} ${owner.name}`,
      waysRound: [{ text: `Supported: set the proxy on ${owner.kind} ${owner.name}, if it has a field for it.` }],
    };
  const [applier] = appliersOf(deployment);
  return applier
    ? { name: applier, waysRound: [{ text: 'Supported: make this change in the source that it is applied from.' }] }
    : undefined;
}
