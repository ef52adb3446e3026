// A hosted cluster whose NodePool cannot shrink, for a reason that shows only inside it.
import { readCase } from './case-files';
import type { ControlPlane } from './control-plane';
import { loadObjects } from './load-case';
import { condition, deleting, hoursAgo, object, ownerRef, refTo } from './ordinary-incidents';

const [HYPERSHIFT, CAPI] = ['hypershift.openshift.io/v1beta1', 'cluster.x-k8s.io/v1beta2'];
const REFUSED = "cannot evict pod as it would violate the pod's disruption budget";
const VALID = readCase('healthy-hosted-aws').objects;
const specOf = (kind: string, more: object) => ({ ...VALID.findLast((each) => each.kind === kind).spec, ...more });
export const said = (type: string, status: string, reason = 'AsExpected', message = '') =>
  condition(type, status, { reason, message });

export function hostedCluster(name: string, conditions: object[] = [], status = {}) {
  const desired = { ...specOf('HostedCluster', {}).release, version: '4.21.9' };
  const history = [
    { ...desired, state: 'Completed', verified: false, startedTime: hoursAgo(5), completionTime: hoursAgo(4) },
  ];
  return object(HYPERSHIFT, 'HostedCluster', `clusters/${name}`, {
    spec: specOf('HostedCluster', { infraID: name }),
    status: {
      kubeconfig: { name: `${name}-admin-kubeconfig` },
      version: { desired, history, observedGeneration: 1, availableUpdates: [] },
      conditions: [said('Available', 'True'), ...conditions],
      ...status,
    },
  });
}

/** The management cluster's side. The Machine drains node "draining", which `heldDrain` has. */
export function hostedDrain(name = 'reef', status = {}) {
  const cluster = hostedCluster(name, [], status);
  const annotations = { 'hypershift.openshift.io/nodePool': `clusters/${name}-workers` };
  const pool = object(HYPERSHIFT, 'NodePool', `clusters/${name}-workers`, {
    spec: specOf('NodePool', { clusterName: name, replicas: 1, autoScaling: undefined }),
    status: {
      replicas: 2,
      version: '4.21.9',
      conditions: [said('AllMachinesReady', 'False', 'Draining', '1 of 2 machines are not ready')],
    },
  });
  const part = (kind: string, ending: string, owner: any, { metadata = {}, ...rest }: any = {}) =>
    object(CAPI, kind, `clusters-${name}/${name}-workers${ending}`, {
      metadata: { annotations, ownerReferences: owner && [ownerRef(owner)], ...metadata },
      spec: specOf(kind, { clusterName: name }),
      ...rest,
    });
  const resizing = { conditions: [said('ScalingDown', 'True', 'ScalingDown', 'Scaling down from 2 to 1 replicas')] };
  const machines = part('MachineDeployment', '', undefined, { status: resizing });
  const set = part('MachineSet', '-7d9c4', machines, { status: resizing });
  const machine = part('Machine', '-7d9c4-x2v8q', set, {
    metadata: deleting('machine.cluster.x-k8s.io'),
    status: {
      phase: 'Deleting',
      nodeRef: { name: 'draining' },
      conditions: [
        said('Deleting', 'True', 'DrainingNode', `Drain not completed yet:\n* Pod shop/till-5d4c7-aaaaa: ${REFUSED}`),
      ],
    },
  });
  return { cluster, pool, machines, set, machine, objects: [cluster, pool, machines, set, machine] };
}

export async function storeKubeconfig({ api }: ControlPlane, path: string, text: string, key = 'kubeconfig') {
  const [namespace, name] = path.split('/');
  await api.apply({ apiVersion: 'v1', kind: 'Secret', metadata: { namespace, name }, data: { [key]: btoa(text) } });
}

/** Gives the stand-in for the Machine's controller, which ends the deletion once the guest's node is empty. */
export async function loadHostedDrain(host: ControlPlane, guest: ControlPlane, kubeconfig: string, name = 'reef') {
  const { pool, machines, set, machine, objects } = hostedDrain(name);
  await loadObjects(host, { objects });
  await storeKubeconfig(host, `clusters/${name}-admin-kubeconfig`, kubeconfig);
  return async ({ api }: ControlPlane) => {
    const pods = await guest.api.list({ apiVersion: 'v1', kind: 'Pod', namespace: 'shop' });
    if (pods.some(({ spec }) => spec.nodeName === 'draining') || !(await api.get(refTo(machine)))) return;
    for (const each of [set, machines]) await api.patchStatus(refTo(each), { conditions: [] });
    await api.patchStatus(refTo(pool), { replicas: 1, conditions: [] });
    await api.patch(refTo(machine), { metadata: { finalizers: [] } });
  };
}
