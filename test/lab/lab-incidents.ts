// The founding incidents, from the reported cases, made live: their ids name what is really in the AWS double.
import { ACCOUNTS, REGION, type AwsLab } from './aws';
import { seedEndpointIncident } from './aws-endpoint-incident';
import { readCase, type CaseFiles } from './case-files';
import type { ControlPlane } from './control-plane';
import { loadCase, loadObjects } from './load-case';

export const OPERATOR_FINALIZER = 'hypershift.openshift.io/hypershift-operator-finalizer';
export const CONTROL_PLANE_FINALIZER = 'hypershift.openshift.io/control-plane-operator-finalizer';
const HYPERSHIFT = 'hypershift.openshift.io/v1beta1';
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString().replace(/\.\d+Z/, 'Z');

function renamed(files: CaseFiles, names: Record<string, string>): CaseFiles {
  const text = Object.entries(names).reduce((whole, [from, to]) => whole.replaceAll(from, to), JSON.stringify(files));
  return JSON.parse(text);
}

/** A HostedCluster that has been deleting for a day, because connections hold its VPC endpoint service. */
export async function loadEndpointIncident(
  plane: ControlPlane,
  aws: AwsLab,
  { name = 'demo', finalizers = [OPERATOR_FINALIZER], thirdParties = 1 } = {},
) {
  const seeded = await seedEndpointIncident(aws, { name, thirdParties });
  const { objects, logs, now } = renamed(readCase('endpoint-service-active-connections', Date.now()), {
    'saltmarsh-58q57': seeded.infraId,
    saltmarsh: name,
    'fleet-staging-7kq2m9x4': 'clusters',
    'vpce-svc-08079656b4dfc90a1': seeded.serviceId,
    '444455556666': ACCOUNTS.guest,
    '777788889999': ACCOUNTS.partner,
    'us-east-2': REGION,
  });
  const namespace = `clusters-${name}`;
  const own = objects.filter(({ metadata }) =>
    ['clusters', namespace, 'hypershift'].includes(metadata.namespace ?? metadata.name),
  );
  const service = own.find(({ kind }) => kind === 'AWSEndpointService');
  Object.assign(service.status, seeded.status);
  service.metadata.finalizers = finalizers;
  await loadObjects(plane, { objects: own, logs, now });
  return {
    ...seeded,
    cluster: { apiVersion: HYPERSHIFT, kind: 'HostedCluster', namespace: 'clusters', name },
    service: { apiVersion: HYPERSHIFT, kind: 'AWSEndpointService', namespace, name: service.metadata.name as string },
    /** As it was loaded. */
    serviceObject: service,
  };
}

/** A curator's Job panicked, the cluster went on to install, and the post-hook never ran. */
export async function loadCuratorIncident(plane: ControlPlane) {
  await loadCase(plane, 'curator-posthook-missed');
  const named = { namespace: 'clusters', name: 'quarry-edge' };
  return {
    cluster: { apiVersion: HYPERSHIFT, kind: 'HostedCluster', ...named },
    curator: { apiVersion: 'cluster.open-cluster-management.io/v1beta1', kind: 'ClusterCurator', ...named },
  };
}

/** A Machine is Pending, because its controller dials AWS past the proxy. */
export async function loadProxyIncident(plane: ControlPlane) {
  const files = readCase('machine-pending-no-proxy', Date.now());
  const { objects } = files;
  const namespace = 'openshift-cluster-api';
  // Otherwise it would be the controller of the orphan too.
  const provider = objects.find(
    ({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'capa-controller-manager',
  );
  provider.spec.template.spec.containers[0].args.push(`--namespace=${namespace}`);
  await loadObjects(plane, files);
  const { apiVersion, metadata } = objects.find(({ kind }) => kind === 'Cluster');
  return {
    cluster: { apiVersion, kind: 'Cluster', namespace, name: metadata.name as string },
    controller: { apiVersion: 'apps/v1', kind: 'Deployment', namespace, name: 'capa-controller-manager' },
    operator: { apiVersion: 'apps/v1', kind: 'Deployment', namespace, name: 'cluster-capi-operator' },
    proxy: { apiVersion: 'config.openshift.io/v1', kind: 'Proxy', name: 'cluster' },
  };
}

/** A Cluster that was paused and then deleted, and an AWSMachine whose provider was uninstalled. */
export async function loadLeftovers(plane: ControlPlane) {
  const namespace = 'leftovers';
  const deleting = (name: string, ...finalizers: string[]) => {
    return { name, namespace, finalizers, creationTimestamp: hoursAgo(90), deletionTimestamp: hoursAgo(20) };
  };
  const paused = { apiVersion: 'cluster.x-k8s.io/v1beta1', kind: 'Cluster', namespace, name: 'forgotten' };
  const orphan = {
    apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2',
    kind: 'AWSMachine',
    namespace,
    name: 'orphan',
  };
  const objects = [
    {
      apiVersion: paused.apiVersion,
      kind: paused.kind,
      metadata: deleting(paused.name, 'cluster.cluster.x-k8s.io'),
      spec: { paused: true },
    },
    {
      apiVersion: orphan.apiVersion,
      kind: orphan.kind,
      metadata: deleting(orphan.name, 'awsmachine.infrastructure.cluster.x-k8s.io'),
      spec: { instanceType: 'm6i.large', instanceID: 'i-0a1b2c3d4e5f67890' },
    },
  ];
  await loadObjects(plane, { objects });
  return { paused, orphan };
}
