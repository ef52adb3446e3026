import assert from 'node:assert/strict';
import { groupKindOf, refLabel } from '../../../src/model/ref';
import { Store } from '../../../src/model/store';
import { KINDS } from '../../../src/packs';
import { PACK_REMEDIES, REMEDIES, remedyNamed } from '../../../src/plans/remedies';
import { planUndoing } from '../../../src/plans/undo-steps';
import { redactObject } from '../../../src/redaction/redact';
import * as lab from '../../lab/ordinary-incidents';
import { given, newDiagnoser } from '../diagnosis/world';
import { NO_PAST } from '../plans/world';

const { condition, deleting, deployment, node, object, ownerRef, refTo } = lab;
const scope = { type: 'kubernetes', id: 'https://api.example.com' } as const;

/** A live cluster whose first object is the target. Every kind was read, but for the forbidden ones. */
function contextOf(objects: any[], { forbidden = [] as string[], isLive = true } = {}) {
  const snapshot = new Store();
  for (const each of objects) snapshot.put(redactObject(each));
  for (const { group, kind } of [
    ...KINDS,
    ...objects.map(groupKindOf),
    { group: 'work.open-cluster-management.io', kind: 'AppliedManifestWork' },
  ])
    snapshot.cover({ group, kind }, undefined, forbidden.includes(kind) ? 'forbidden' : 'complete');
  const now = Date.now();
  const diagnosis = newDiagnoser()(snapshot, given(now));
  return {
    snapshot,
    diagnosis,
    now,
    target: refTo(objects[0]),
    scope,
    isLive,
    past: NO_PAST,
    packs: PACK_REMEDIES,
    grace: 0,
    finalizerSpec: () => undefined,
  };
}

function remedy(id: string) {
  const plan = async (objects: any[], options: any = {}) =>
    remedyNamed(id).plan(contextOf(objects, options), {
      flags: {},
      vouched: [],
      recall: async () => NO_PAST,
      ...options,
    });
  const refuses = (what: string, why: RegExp, objects: () => any[], options?: any) =>
    it(`refuses ${what}`, async () => {
      const { steps, blockers } = await plan(objects(), options);
      assert.deepEqual(steps, []);
      assert.match(blockers.join('\n'), why);
    });
  return { plan, refuses };
}

const writes = ({ steps }: any) =>
  steps.filter(({ diff }) => diff).map(({ resource, diff }) => `${refLabel(resource)} ${diff.replaceAll('\n', ' ')}`);
const changed = (base: any, part: string, more: object) => ({ ...base, [part]: { ...base[part], ...more } });
const terminating = (name: string) => object('v1', 'Namespace', name, { metadata: deleting() });

describe('Remove APIService', () => {
  const { plan, refuses } = remedy('remove-apiservice');
  const api = (status: string, reason: string) => ({
    ...lab.deadApiService('gone'),
    status: { conditions: [condition('Available', status, { reason })] },
  });
  const dead = api('False', 'ServiceNotFound');

  refuses('one that is available', /not reported as unavailable/, () => [api('True', 'Passed')]);
  refuses('one whose server is merely down', /Repair comes first/, () => [
    api('False', 'MissingEndpoints'),
    object('v1', 'Service', 'gone/api'),
  ]);
  refuses('one whose Service has come back', /Repair comes first/, () => [dead, object('v1', 'Service', 'gone/api')]);
  refuses('where Services are forbidden', /nothing proves/, () => [dead], { forbidden: ['Service'] });
  refuses('in files that hold no proof', /nothing proves/, () => [api('False', 'MissingEndpoints')], {
    forbidden: ['Service'],
    isLive: false,
  });
  refuses('a built-in API', /itself serves/, () => [changed(dead, 'spec', { service: undefined })]);

  it('waits for the namespaces that it alone holds', async () => {
    const discovery = condition('NamespaceDeletionDiscoveryFailure', 'True', {
      message: 'gone.example.com/v1: stale GroupVersion discovery',
    });
    const held = (name: string, ...more: object[]) => ({
      ...terminating(name),
      status: { phase: 'Terminating', conditions: [discovery, ...more] },
    });
    const { steps } = await plan([dead, held('free'), held('held', condition('NamespaceFinalizersRemaining', 'True'))]);
    assert.deepEqual(
      steps.slice(1).map(({ resource }) => resource.name),
      ['free'],
    );
  });

  it('warns that GitOps will put it back', async () => {
    const annotations = { 'argocd.argoproj.io/tracking-id': 'metrics:apiregistration.k8s.io/APIService:v1' };
    assert.match((await plan([changed(dead, 'metadata', { annotations })])).warnings.join(), /Argo CD \(metrics\)/);
  });
});

describe('Remove Webhook', () => {
  const { plan, refuses } = remedy('remove-webhook');
  const configuration = lab.deadWebhook('shop');
  const [guard, audit] = configuration.webhooks;

  refuses('one whose Service is there', /Repair comes first/, () => [
    configuration,
    object('v1', 'Service', 'shop-policy/guard'),
  ]);
  refuses('where Services are forbidden', /nothing proves/, () => [configuration], { forbidden: ['Service'] });
  refuses('one at a URL', /calls a URL/, () => [
    { ...configuration, webhooks: [{ ...guard, clientConfig: { url: 'https://policy.example.com' } }] },
  ]);
  refuses('one that fails open', /fails open/, () => [configuration], { flags: { webhook: audit.name } });
  refuses('a name that it does not have', /has no webhook other/, () => [configuration], {
    flags: { webhook: 'other' },
  });

  it('takes only the dead hook, and says what it enforced', async () => {
    const webhooks = [guard, { ...audit, failurePolicy: 'Fail' }];
    const { steps, warnings } = await plan([
      { ...configuration, webhooks },
      object('v1', 'Service', 'shop-policy/audit'),
    ]);
    assert.deepEqual(steps[0]!.args.changes, [{ path: ['webhooks', { name: guard.name }], from: guard }]);
    assert.match(warnings[0]!, /checked UPDATE, DELETE of configmaps, limited by namespaceSelector/);
  });
});

describe('Scale Up', () => {
  const { plan, refuses } = remedy('scale-up');
  const { held, operator } = lab.stoppedOperator();

  refuses('a workload that nothing waits on', /may be off on purpose/, () => [operator]);
  refuses('in a namespace that is terminating', /no Pod can start/, () => [operator, held, terminating('harbour')]);
  refuses('a workload that dependency-watchdog has stopped', /only cut off/, () => [
    changed(operator, 'metadata', {
      annotations: { 'dependency-watchdog.gardener.cloud/meltdown-protection-active': '' },
    }),
    held,
  ]);
  refuses('a target that no finding offers it for', /No finding on Berth/, () => [
    held,
    deployment('harbour/tidewater-operator', 1),
  ]);

  it('leaves a workload that has replicas as it is', async () => {
    assert.deepEqual((await plan([deployment('harbour/tidewater-operator', 3), held])).steps, []);
  });

  it('warns of the operator that owns it', async () => {
    const ownerReferences = [
      { apiVersion: 'operators.coreos.com/v1alpha1', kind: 'ClusterServiceVersion', name: 'tidewater' },
    ];
    assert.match(
      (await plan([changed(operator, 'metadata', { ownerReferences }), held])).warnings.join(),
      /Lifecycle Manager manages/,
    );
  });
});

describe('Retry Run', () => {
  const { plan, refuses } = remedy('retry-run');
  const { pod, work } = lab.evictedHook();
  const cron = object('batch/v1', 'CronJob', 'addon/prune');
  const job = object('batch/v1', 'Job', 'addon/prune-1', {
    metadata: { ownerReferences: [ownerRef(cron)] },
    status: { conditions: [condition('Failed', 'True')] },
  });
  const podOfJob = changed(pod, 'metadata', { ownerReferences: [ownerRef(job)] });

  refuses('a Pod that still runs', /has not failed/, () => [changed(pod, 'status', { phase: 'Running' }), work]);
  refuses('a Pod that nothing makes again', /Nothing is known/, () => [
    changed(pod, 'metadata', { ownerReferences: [] }),
  ]);
  refuses('a Pod whose owner is gone', /is gone/, () => [pod]);
  refuses('a Pod whose owner was made anew', /is gone/, () => [pod, changed(work, 'metadata', { uid: 'other' })]);
  refuses('where the owner is forbidden', /Cannot read/, () => [pod], { forbidden: ['AppliedManifestWork'] });
  refuses('a Pod whose owner is deleting', /is being deleted/, () => [
    pod,
    changed(work, 'metadata', deleting('a.io/b')),
  ]);
  refuses('in a namespace that is terminating', /no run can be made/, () => [pod, work, terminating('addon')]);
  refuses('a Job that still tries', /has not failed/, () => [podOfJob, { ...job, status: {} }, cron]);
  refuses('a suspended schedule', /suspended/, () => [job, { ...cron, spec: { suspend: true } }]);
  refuses('a Helm post-hook', /post-hook/, () => [
    changed(pod, 'metadata', { annotations: { 'helm.sh/hook': 'pre-install,post-upgrade' } }),
    work,
  ]);
  refuses("a curator's Job", /post-hook/, () => [
    changed(job, 'metadata', { labels: { 'open-cluster-management': 'curator-job' } }),
    cron,
  ]);

  it('deletes the Job, for one of its Pods', async () => {
    assert.deepEqual(
      (await plan([podOfJob, job, cron])).steps.map(({ description }) => description),
      ['Delete Job addon/prune-1'],
    );
  });
});

const CAPI = 'cluster.x-k8s.io/v1beta1';
const deletingMachine = (apiVersion: string, nodeName: string, metadata = {}, status = {}) =>
  object(apiVersion, 'Machine', 'fleet/m', {
    metadata: { ...deleting('machine.cluster.x-k8s.io'), ...metadata },
    spec: {},
    status: { nodeRef: { name: nodeName }, ...status },
  });

describe('Uncordon', () => {
  const { refuses } = remedy('uncordon');
  const cordoned = (annotations = {}, taints: object[] = []) =>
    node('draining', { unschedulable: true, taints }, { annotations });
  const configs = {
    'machineconfiguration.openshift.io/currentConfig': 'a',
    'machineconfiguration.openshift.io/desiredConfig': 'b',
  };
  const { pod, budget } = lab.heldDrain();

  refuses('a node in its turn of an upgrade', /machine config operator/, () => [cordoned(configs)]);
  for (const apiVersion of [CAPI, 'machine.openshift.io/v1beta1'])
    refuses(`a node whose Machine of ${apiVersion} is deleting`, /Machine fleet\/m is being deleted/, () => [
      cordoned(),
      deletingMachine(apiVersion, 'draining'),
    ]);
  refuses('a node whose Machine is in another cluster', /management cluster/, () => [
    cordoned({ 'cluster.x-k8s.io/machine': 'm' }),
  ]);
  refuses(
    'where Machines are forbidden',
    /Cannot read its Machine/,
    () => [cordoned({ 'machine.openshift.io/machine': 'a/m' })],
    { forbidden: ['Machine'] },
  );
  refuses('where Pods are forbidden', /Cannot read every Pod/, () => [cordoned()], { forbidden: ['Pod'] });
  refuses('a node that an autoscaler is removing', /ToBeDeleted/, () => [
    cordoned({}, [{ key: 'ToBeDeletedByClusterAutoscaler' }]),
  ]);
  refuses('a node that Pods are leaving', /is leaving it/, () => [cordoned(), changed(pod, 'metadata', deleting())]);
  refuses('a node whose drain waits on a budget', /drain that waits/, () => [cordoned(), pod, budget]);
});

describe('Approve CSR', () => {
  const { plan, refuses } = remedy('approve-csr');
  const { machine, request } = lab.unapprovedNode();
  const asking = (subject: string, ...names: string[]) =>
    changed(request, 'spec', { request: lab.signingRequest(subject, ...names) });
  const NODE = '/O=system:nodes/CN=system:node:joiner';
  const serving = (...names: string[]) =>
    changed(asking(NODE, ...names), 'spec', {
      signerName: 'kubernetes.io/kubelet-serving',
      usages: ['digital signature', 'server auth'],
      username: 'system:node:joiner',
      groups: ['system:nodes'],
    });

  refuses('another requester', /not from the node bootstrapper/, () => [
    changed(request, 'spec', { username: 'alice' }),
    machine,
  ]);
  refuses('a name that no Machine has', /no Machine/, () => [asking('/O=system:nodes/CN=system:node:other'), machine]);
  refuses('a further group', /not a node/, () => [asking(`/O=system:masters${NODE}`), machine]);
  refuses('another signer', /signer/, () => [
    changed(request, 'spec', { signerName: 'kubernetes.io/kube-apiserver-client' }),
    machine,
  ]);
  refuses('a further usage', /usage "server auth"/, () => [
    changed(request, 'spec', { usages: ['client auth', 'server auth'] }),
    machine,
  ]);
  refuses('a request that cannot be read', /cannot be read/, () => [
    changed(request, 'spec', { request: 'REDACTED' }),
    machine,
  ]);
  refuses('a request that was denied', /denied/, () => [
    { ...request, status: { conditions: [condition('Denied', 'True')] } },
    machine,
  ]);
  refuses('a request from before its Machine', /older than/, () => [
    changed(request, 'metadata', { creationTimestamp: lab.hoursAgo(9) }),
    machine,
  ]);
  refuses('a Node that exists', /hand out its identity/, () => [request, machine, node('joiner')]);
  refuses('where Nodes are forbidden', /Cannot read Node/, () => [request, machine], { forbidden: ['Node'] });
  refuses('a Machine that has its Node', /already has its Node/, () => [
    request,
    changed(machine, 'status', { nodeRef: { name: 'joiner' } }),
  ]);
  refuses("an address that is not the Machine's", /does not have the address 10.0.0.8/, () => [
    serving('DNS:joiner', 'IP:10.0.0.8'),
    machine,
  ]);
  refuses('a serving request from another node', /not from the node that it names/, () => [
    changed(serving('DNS:joiner'), 'spec', { username: 'system:node:other' }),
    machine,
  ]);
  refuses('to choose between two keys', /different keys/, () => [
    machine,
    request,
    changed(asking(NODE), 'metadata', { name: 'csr-rival' }),
  ]);

  it("approves a serving request for the Machine's own addresses", async () => {
    assert.match(
      (await plan([serving('DNS:joiner', 'IP:10.0.0.7'), machine])).steps[0]!.reason,
      /at joiner, 10\.0\.0\.7/,
    );
  });
});

describe('Unblock Drain', () => {
  const { plan, refuses } = remedy('unblock-drain');
  const { budget, pod, workload, draining, spare } = lab.heldDrain();
  const strict = { ...budget, spec: { selector: budget.spec.selector, maxUnavailable: 0 } };
  const around = [pod, workload, draining, spare];
  const pool = object(CAPI, 'MachineDeployment', 'fleet/pool', { spec: { template: { spec: {} } } });
  const set = object(CAPI, 'MachineSet', 'fleet/pool-a', {
    metadata: { ownerReferences: [ownerRef(pool)] },
    spec: { template: { spec: {} } },
  });
  const machine = deletingMachine(CAPI, 'draining', { ownerReferences: [ownerRef(set)] });
  const withVolume = changed(pod, 'spec', {
    volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }],
  });
  const starting = {
    ...changed(pod, 'metadata', { name: 'till-new', creationTimestamp: lab.hoursAgo(0) }),
    spec: {},
    status: { phase: 'Pending' },
  };

  refuses('where no node is being drained', /No drain was found/, () => [
    budget,
    pod,
    workload,
    node('draining'),
    spare,
  ]);
  refuses(
    'where no replica helps and there is no timeout',
    /would still allow no disruption.*no timeout to set/,
    () => [strict, ...around],
  );
  refuses('a replica that cannot mount its claim', /claim data/, () => [budget, withVolume, workload, draining, spare]);
  refuses('a replica with no node to go to', /no other node/, () => [budget, pod, workload, draining]);
  refuses('more force while a replica starts', /still starting/, () => [
    budget,
    ...around,
    starting,
    machine,
    set,
    pool,
  ]);
  refuses('where the Pods cannot all be named', /Cannot read every Pod,/, () => [budget, ...around], {
    forbidden: ['Pod'],
  });
  refuses(
    'a timeout where a replica could not be looked into',
    /Cannot read the Deployments/,
    () => [budget, pod, draining, spare, machine, set, pool],
    { forbidden: ['Deployment'] },
  );
  refuses(
    'a timeout whose owner cannot be read',
    /MachineSet fleet\/pool-a.*cannot be read/,
    () => [strict, ...around, machine],
    { forbidden: ['MachineSet'] },
  );
  refuses(
    'a timeout in a reconcile',
    /takes "refloat fix unblock-drain"/,
    () => [strict, ...around, machine, set, pool],
    { isUnasked: true },
  );
  refuses("a timeout for another cluster's node whose Pods nothing names", /Nothing names the Pods/, () => [
    machine,
    set,
    pool,
  ]);

  it('takes a replica before a timeout, and names the Pods', async () => {
    const planned = await plan([budget, ...around, machine, set, pool]);
    assert.deepEqual(writes(planned), ['Deployment shop/till @@ spec.replicas - 1 + 2']);
    assert.match(planned.warnings[0]!, /Pod shop\/till-5d4c7-aaaaa/);
  });

  it('sets the timeout from the topmost owner down, where no replica helps', async () => {
    const planned = await plan([strict, ...around, machine, set, pool]);
    assert.deepEqual(writes(planned), [
      'MachineDeployment fleet/pool @@ spec.template.spec.nodeDrainTimeout + "10m0s"',
      'MachineSet fleet/pool-a @@ spec.template.spec.nodeDrainTimeout + "10m0s"',
      'Machine fleet/m @@ spec.nodeDrainTimeout + "10m0s"',
    ]);
    assert.match(planned.warnings[0]!, /whatever their budgets say: Pod shop\/till-5d4c7-aaaaa/);
  });

  it("names another cluster's Pods from the Machine's report, and counts seconds in v1beta2", async () => {
    const message =
      "Drain not completed yet:\n* Pod shop/till-0: cannot evict pod as it would violate the pod's disruption budget.";
    const remote = deletingMachine(
      'cluster.x-k8s.io/v1beta2',
      'remote',
      {},
      { conditions: [condition('Deleting', 'True', { reason: 'DrainingNode', message })] },
    );
    const planned = await plan([remote]);
    assert.deepEqual(writes(planned), ['Machine fleet/m @@ spec.deletion.nodeDrainTimeoutSeconds + 600']);
    assert.match(planned.warnings[0]!, /Pod shop\/till-0/);
  });
});

describe('Clear Dependency', () => {
  const { refuses } = remedy('clear-dependency');
  const world = (message: string, metadata: object) => {
    const cluster = object(CAPI, 'Cluster', 'a/c', {
      metadata,
      spec: {
        infrastructureRef: { apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2', kind: 'AWSCluster', name: 'c' },
      },
    });
    const status = {
      conditions: [condition('Ready', 'False', { severity: 'Error', message, lastTransitionTime: lab.hoursAgo(2) })],
    };
    const labels = { 'cluster.x-k8s.io/cluster-name': 'c' };
    return [
      cluster,
      object('infrastructure.cluster.x-k8s.io/v1beta2', 'AWSCluster', 'a/c', {
        metadata: { ...metadata, labels, ownerReferences: [ownerRef(cluster)] },
        status,
      }),
    ];
  };
  const violation = 'failed to delete: DependencyViolation: resource sg-0123456789abcdef0 has a dependent object';

  refuses('a cluster that is not deleting', /is not being deleted/, () => world(violation, {}));
  refuses('another error', /No finding.*DependencyViolation/, () =>
    world('UnauthorizedOperation on sg-0123456789abcdef0', deleting('a.io/b')),
  );
  refuses('where AWS may not be asked', /Only AWS can say/, () => world(violation, deleting('a.io/b')));
});

describe('Release Finalizer, for a namespace', () => {
  const { plan, refuses } = remedy('release-finalizer');
  const flags = { finalizer: 'edge.portway.dev/finalizer' };
  const held = (path: string, ...finalizers: string[]) =>
    object('v1', 'ConfigMap', path, { metadata: deleting(...finalizers) });
  const world = [
    terminating('a'),
    held('a/x', flags.finalizer, 'backup.vaultworks.io/copy'),
    held('a/y', flags.finalizer),
    held('b/z', flags.finalizer),
  ];

  refuses('while the controller runs', /not proven gone/, () => [...world, deployment('ops/portway-operator', 1)], {
    flags,
  });
  refuses('where the controller could not be looked for', /not proven gone/, () => world, {
    flags,
    forbidden: ['Deployment'],
  });

  it('is offered beside the release of each object', () => {
    const berths = ['x', 'y'].map((name) =>
      object('edge.portway.dev/v1', 'Route', `a/${name}`, { metadata: deleting(flags.finalizer) }),
    );
    const { findings } = contextOf([terminating('a'), ...berths]).diagnosis.report;
    assert.deepEqual(
      findings[0]!.remedies.map(({ target }) => target.name),
      ['a', 'x', 'y'],
    );
  });

  it("leaves another controller's finalizer, and another namespace", async () => {
    const { steps, kept } = await plan(world, { flags });
    assert.deepEqual(
      steps.map(({ resource, args }) => [resource.name, args.finalizer]),
      [
        ['x', flags.finalizer],
        ['y', flags.finalizer],
      ],
    );
    assert.match(kept[0]!.reason, /vaultworks/);
  });
});

describe('undoing a run', () => {
  const target = deployment('a/b', 1);
  const step = (operation: string, args = {}, more = {}) => ({
    id: operation,
    description: operation,
    operation,
    scope,
    resource: refTo(target),
    args: { uid: target.metadata.uid, ...args },
    ...more,
  });
  const scale = step('patch', { changes: [{ path: ['spec', 'replicas'], from: 0, to: 1 }] });
  const undo = (steps: any[], now = target, answer = {}) => {
    const sent = steps.flatMap(({ id }) => [
      { type: 'intent', step: id, time: lab.hoursAgo(0) },
      { type: 'answer', step: id, ...answer },
    ]);
    return planUndoing(contextOf([now]), {
      id: 'run',
      result: { title: 'Run' },
      entries: [{ type: 'run', steps }, ...sent],
    } as any);
  };

  it('reverses a patch, and not one that was refused', () => {
    assert.deepEqual(writes(undo([scale])), ['Deployment a/b @@ spec.replicas - 1 + 0']);
    assert.deepEqual(undo([scale], target, { refused: 'denied' }).steps, []);
  });

  it('says what it cannot put back, and why', () => {
    const hidden = step('patch', { changes: [{ path: ['spec', 'replicas'], from: 'REDACTED', to: 1 }] });
    for (const [planned, why] of [
      [undo([scale], changed(target, 'metadata', { uid: 'new' })), /new object/],
      [undo([hidden, step('create')]), /does not hold all.*may refer to it/s],
      [undo([step('create')]), /not proven to be the one/],
      [undo([step('release-finalizer')]), /No finalizer can be added/],
      [undo([step('delete', {}, { irreversible: true })]), /would not bring back/],
      [undo([step('delete-subnet', {}, { scope: { type: 'aws', id: '1' } })]), /cloud account/],
    ] as const) {
      assert.deepEqual(planned.steps, []);
      assert.match(planned.unfinished!.join('\n'), why);
    }
  });
});

describe('what Reconcile may use unasked', () => {
  it('removes nothing from Kubernetes', () => {
    assert.deepEqual(REMEDIES.flatMap(({ id, unasked }) => (unasked ? id : [])).toSorted(), [
      'apply-proxy',
      'approve-csr',
      'force-endpoint-cleanup',
      'run-posthook',
      'scale-up',
      'unblock-drain',
      'uncordon',
    ]);
  });
});
