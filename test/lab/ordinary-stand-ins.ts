// The parts of a cluster that answer the ordinary remedies, and that the lab does not have for real.
import * as ec2 from '@aws-sdk/client-ec2';
import type { AwsLab } from './aws';
import type { ControlPlane } from './control-plane';
import { condition, evictedHook, ownerRef, refTo, stoppedOperator } from './ordinary-incidents';

const POD = { apiVersion: 'v1', kind: 'Pod' };
const isReady = ({ status }: any) =>
  status.conditions?.some((each: any) => each.type === 'Ready' && each.status === 'True');

/** Starts each new Pod on node "spare". The controller manager does the rest. */
export async function kubelet({ api }: ControlPlane) {
  for (const pod of await api.list(POD)) {
    const path = `/api/v1/namespaces/${pod.metadata.namespace}/pods/${pod.metadata.name}`;
    if (!['harbour', 'shop', 'addon'].includes(pod.metadata.namespace)) continue;
    if (pod.metadata.deletionTimestamp) await api.call('DELETE', `${path}?gracePeriodSeconds=0`);
    else if (!pod.spec.nodeName && pod.status.phase === 'Pending')
      await api.must('POST', `${path}/binding`, {
        metadata: { name: pod.metadata.name },
        target: { kind: 'Node', name: 'spare' },
      });
    else if (pod.status.phase === 'Pending')
      await api.patchStatus(path, { phase: 'Running', conditions: [condition('Ready', 'True')] });
  }
}

/** Evicts the Pods of node "draining", as far as their budgets allow. */
export async function drainer({ api }: ControlPlane) {
  for (const { metadata, spec } of await api.list({ ...POD, namespace: 'shop' }))
    if (spec.nodeName === 'draining' && !metadata.deletionTimestamp)
      await api.call('POST', `/api/v1/namespaces/shop/pods/${metadata.name}/eviction`, {
        apiVersion: 'policy/v1',
        kind: 'Eviction',
        metadata: { name: metadata.name },
      });
}

/** Releases its object once one of its Pods is ready. */
export async function tidewaterOperator({ api }: ControlPlane) {
  if ((await api.list({ ...POD, namespace: 'harbour' })).some(isReady))
    await api.patch(refTo(stoppedOperator().held), { metadata: { finalizers: [] } });
}

/** Makes the hook's Pod again if it is missing. */
export async function workAgent({ api }: ControlPlane) {
  const { work, pod } = evictedHook();
  const owner = await api.get(work);
  if (owner && !(await api.get(pod)))
    await api.create({
      ...POD,
      metadata: { namespace: 'addon', name: pod.metadata.name, ownerReferences: [ownerRef(owner)] },
      spec: pod.spec,
    });
}

/** Links a Machine to its Node once the request of its name is approved. */
export async function nodeLinker({ api }: ControlPlane) {
  const machine = {
    apiVersion: 'machine.openshift.io/v1beta1',
    kind: 'Machine',
    namespace: 'openshift-machine-api',
    name: 'joiner',
  };
  const request = await api.get('/apis/certificates.k8s.io/v1/certificatesigningrequests/csr-joiner');
  if (request?.status.conditions?.[0]?.type !== 'Approved' || (await api.get(machine)).status.nodeRef) return;
  const status = { phase: 'Running', nodeRef: { kind: 'Node', name: 'joiner' } };
  await ((await api.resourceOf(machine))!.hasStatus
    ? api.patchStatus(machine, status)
    : api.patch(machine, { status }));
}

/** Tries again to delete the subnet that a deleting AWSCluster complains of, and releases it when AWS agrees. */
export const awsProvider =
  (aws: AwsLab) =>
  async ({ api }: ControlPlane) => {
    for (const infra of await api.list({ apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2', kind: 'AWSCluster' })) {
      const [SubnetId] = /subnet-[\da-f]+/.exec(infra.status?.conditions?.[0]?.message ?? '') ?? [];
      if (!SubnetId || !infra.metadata.deletionTimestamp) continue;
      await aws.clients().ec2.send(new ec2.DeleteSubnetCommand({ SubnetId }));
      await api.patch(infra, { metadata: { finalizers: [] } });
    }
  };

export const ORDINARY_STAND_INS = [kubelet, drainer, tidewaterOperator, workAgent, nodeLinker];
