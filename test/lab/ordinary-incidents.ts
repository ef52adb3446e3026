// One ordinary failure for each guarded remedy. Each has a namespace of its own, so that they can share a server.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { REGION, type AwsLab } from './aws';
import * as make from './aws-resources';
import { capaTags } from './aws-tags';
import type { ControlPlane } from './control-plane';
import { eventually } from './eventually';
import { loadObjects } from './load-case';
import { scratchDir } from './process';

export const hoursAgo = (hours: number) =>
  new Date(Date.now() - hours * 3_600_000).toISOString().replace(/\.\d+Z/, 'Z');
export const refTo = ({ apiVersion, kind, metadata: { namespace, name } }: any) => ({
  apiVersion,
  kind,
  ...(namespace && { namespace }),
  name,
});
export const ownerRef = ({ apiVersion, kind, metadata: { name, uid } }: any) => ({
  apiVersion,
  kind,
  name,
  uid,
  controller: true,
});
export const condition = (type: string, status: string, more = {}) => ({
  type,
  status,
  lastTransitionTime: hoursAgo(3),
  ...more,
});
export const deleting = (...finalizers: string[]) => ({ finalizers, deletionTimestamp: hoursAgo(3) });
export const BOOTSTRAPPER = 'system:serviceaccount:openshift-machine-config-operator:node-bootstrapper';

export function object(apiVersion: string, kind: string, path: string, { metadata = {}, ...rest }: any = {}) {
  const [name, namespace] = path.split('/').toReversed();
  return {
    apiVersion,
    kind,
    metadata: { name, namespace, uid: `uid-${kind}-${name}`, creationTimestamp: hoursAgo(5), ...metadata },
    ...rest,
  };
}

export const node = (name: string, spec = {}, metadata = {}) =>
  object('v1', 'Node', name, { metadata, spec, status: { conditions: [condition('Ready', 'True')] } });

const podSpec = { containers: [{ name: 'main', image: 'registry.example.com/main:1' }] };

export function deployment(path: string, replicas: number, metadata = {}) {
  const labels = { app: path.split('/')[1] };
  const spec = { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: podSpec } };
  const counts = { replicas, readyReplicas: replicas, availableReplicas: replicas, updatedReplicas: replicas };
  return object('apps/v1', 'Deployment', path, { metadata, spec, status: counts });
}

export const deadApiService = (namespace: string) =>
  object('apiregistration.k8s.io/v1', 'APIService', `v1.${namespace}.example.com`, {
    spec: {
      group: `${namespace}.example.com`,
      version: 'v1',
      groupPriorityMinimum: 100,
      versionPriority: 100,
      insecureSkipTLSVerify: true,
      service: { namespace, name: 'api', port: 443 },
    },
  });

/** The first hook fails closed on every write to a ConfigMap in the namespace. The second fails open. */
export function deadWebhook(namespace: string, caBundle?: string) {
  const hook = (name: string, failurePolicy: string) => ({
    name: `${name}.${namespace}.example.com`,
    failurePolicy,
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
    clientConfig: { service: { namespace: `${namespace}-policy`, name, path: '/validate' }, caBundle },
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['UPDATE', 'DELETE'], resources: ['configmaps'] }],
  });
  const webhooks = [hook('guard', 'Fail'), hook('audit', 'Ignore')];
  return object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', `${namespace}-policy`, {
    webhooks,
  });
}

/** An object waits to be released by an operator that has no replicas. */
export function stoppedOperator() {
  const held = object('berths.tidewater.dev/v1', 'Berth', 'harbour/north', {
    metadata: deleting('berths.tidewater.dev/release'),
  });
  const operator = deployment('harbour/tidewater-operator', 0);
  return { held, operator, objects: [held, operator] };
}

/** A hook's Pod was evicted, and the work agent makes it again only if it is missing. */
export function evictedHook() {
  const work = object('work.open-cluster-management.io/v1', 'AppliedManifestWork', 'addon-pre-delete', {
    spec: { hubHash: 'hub', manifestWorkName: 'addon-pre-delete' },
  });
  const pod = object('v1', 'Pod', 'addon/uninstall', {
    metadata: { ownerReferences: [ownerRef(work)] },
    spec: { ...podSpec, restartPolicy: 'Never' },
    status: { phase: 'Failed', reason: 'Evicted', message: 'The node was low on resource: memory.' },
  });
  return { work, pod, objects: [work, pod] };
}

/** A budget wants the one Pod of a Deployment, which is on a cordoned node. */
export function heldDrain() {
  const workload = deployment('shop/till', 1);
  const labels = { app: 'till' };
  const pod = object('v1', 'Pod', 'shop/till-5d4c7-aaaaa', {
    metadata: { labels },
    spec: { ...podSpec, nodeName: 'draining' },
    status: { phase: 'Running', conditions: [condition('Ready', 'True')] },
  });
  const budget = object('policy/v1', 'PodDisruptionBudget', 'shop/till', {
    spec: { minAvailable: 1, selector: { matchLabels: labels } },
    status: { currentHealthy: 1, desiredHealthy: 1, expectedPods: 1, disruptionsAllowed: 0 },
  });
  const [draining, spare] = [node('draining', { unschedulable: true }), node('spare')];
  return { workload, pod, budget, draining, spare, objects: [workload, pod, budget, draining, spare] };
}

/** With the real controllers, which make the Pod. It still needs a kubelet to become ready. */
export async function loadHeldDrain(plane: ControlPlane) {
  const { workload, budget, draining, spare } = heldDrain();
  await loadObjects(plane, { objects: [workload, budget, draining, spare] });
  const pods = '/api/v1/namespaces/shop/pods';
  const { name } = await eventually(async () => (await plane.api.get(pods)).items[0].metadata);
  await plane.api.must('POST', `${pods}/${name}/binding`, {
    metadata: { name },
    target: { kind: 'Node', name: 'draining' },
  });
  await plane.api.patchStatus(`${pods}/${name}`, { phase: 'Running', conditions: [condition('Ready', 'True')] });
  await eventually(async () => assert.equal((await plane.api.get(budget)).status.currentHealthy, 1));
  await eventually(async () => assert.equal((await plane.api.get(workload)).status.readyReplicas, 1));
  return { budget, draining, podName: name };
}

/** A namespace has been terminating for hours, since the operator of its objects went with it. */
export function orphanedNamespace(finalizer = 'edge.portway.dev/finalizer') {
  const home = object('v1', 'Namespace', 'preview', { metadata: deleting(), status: { phase: 'Terminating' } });
  const held = (name: string, own: string) =>
    object('edge.portway.dev/v1', 'EdgeRoute', `preview/${name}`, { metadata: deleting(own) });
  return {
    home,
    finalizer,
    objects: [home, held('a', finalizer), held('b', finalizer), held('c', 'tunnel.portway.dev/close')],
  };
}

/** As `spec.request` holds it. */
export function signingRequest(subject: string, ...alternativeNames: string[]) {
  const args = 'req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'.split(' ');
  args.push('-keyout', join(scratchDir('csr'), 'key'), '-subj', subject);
  if (alternativeNames.length > 0) args.push('-addext', `subjectAltName=${alternativeNames.join()}`);
  return execFileSync('openssl', args, { stdio: 'pipe' }).toString('base64');
}

/** A Machine has an instance, whose kubelet waits for its first certificate. */
export function unapprovedNode() {
  const addresses = [
    { type: 'InternalDNS', address: 'joiner' },
    { type: 'InternalIP', address: '10.0.0.7' },
  ];
  const machine = object('machine.openshift.io/v1beta1', 'Machine', 'openshift-machine-api/joiner', {
    spec: { providerID: 'aws:///us-east-1a/i-0123456789abcdef0' },
    status: { phase: 'Provisioned', addresses },
  });
  const request = object('certificates.k8s.io/v1', 'CertificateSigningRequest', 'csr-joiner', {
    spec: {
      signerName: 'kubernetes.io/kube-apiserver-client-kubelet',
      usages: ['digital signature', 'client auth'],
      username: BOOTSTRAPPER,
      request: signingRequest('/O=system:nodes/CN=system:node:joiner'),
    },
  });
  return { machine, request };
}

/** The server records who asks, so the bootstrapper's name is written to etcd. */
export async function loadUnapprovedNode(plane: ControlPlane) {
  const { machine, request } = unapprovedNode();
  await loadObjects(plane, { objects: [machine, request] });
  const stored = await plane.api.get(request);
  delete stored.metadata.resourceVersion;
  await plane.etcd.put([
    [`/registry/certificatesigningrequests/${request.metadata.name}`, { ...stored, spec: request.spec }],
  ]);
  return { machine, request };
}

/** A Cluster's provider cannot delete a subnet, in which a load balancer with the cluster's tag is left. */
export async function seedHeldSubnet(aws: AwsLab, name = 'sandbox') {
  const clients = aws.clients();
  const vpc = await make.createVpc(clients, capaTags(name));
  const [subnet, otherSubnet] = [
    await make.createSubnet(clients, vpc, capaTags(name)),
    await make.createSubnet(clients, vpc, capaTags(name), 1),
  ];
  const balancer = await make.createBalancer(clients, `${name}-apiserver`, subnet, capaTags(name, 'apiserver'));
  const path = `${name}/${name}`;
  const infrastructureRef = {
    apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2',
    kind: 'AWSCluster',
    namespace: name,
    name,
  };
  const cluster = object('cluster.x-k8s.io/v1beta1', 'Cluster', path, {
    metadata: deleting('cluster.cluster.x-k8s.io'),
    spec: { infrastructureRef },
  });
  const message = `failed to delete subnet: api error DependencyViolation: The subnet '${subnet}' has dependencies and cannot be deleted.`;
  const infra = object(infrastructureRef.apiVersion, 'AWSCluster', path, {
    metadata: {
      ...deleting('awscluster.infrastructure.cluster.x-k8s.io'),
      labels: { 'cluster.x-k8s.io/cluster-name': name },
      ownerReferences: [ownerRef(cluster)],
    },
    spec: { region: REGION, network: { vpc: { id: vpc } } },
    status: {
      ready: true,
      conditions: [
        condition('SubnetsReady', 'False', {
          reason: 'DeletingFailed',
          severity: 'Warning',
          message,
          lastTransitionTime: hoursAgo(2),
        }),
      ],
    },
  });
  return { cluster, infra, subnet, otherSubnet, balancer, objects: [cluster, infra] };
}
