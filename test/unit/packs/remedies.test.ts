import assert from 'node:assert/strict';
import { newDiagnoser, given } from '../diagnosis/world';
import { groupKindOf, refLabel } from '../../../src/model/ref';
import { refOf } from '../../../src/model/object';
import { Store } from '../../../src/model/store';
import { planEndpointCleanup } from '../../../src/packs/hypershift/remedies/endpoint-cleanup';
import { planPosthook } from '../../../src/packs/curator/remedies/posthook';
import { cleanupsIn } from '../../../src/packs/hypershift/remedies/private-link';
import { planProxy } from '../../../src/packs/openshift/remedies/proxy';
import { planRelease } from '../../../src/packs/kubernetes/remedies/release-finalizer';
import { leastForceful, planReconciliation } from '../../../src/plans/reconcile-steps';
import { offersOn } from '../../../src/rules/remedies/context';
import { planUnpause } from '../../../src/packs/kubernetes/remedies/unpause';
import { NO_PAST, SCOPE } from '../plans/world';
import { keepFields, PACKS } from '../../../src/packs';
import { finalizerSpec } from '../../../src/rules/pack';
import { PACK_REMEDIES } from '../../../src/plans/remedies';

const NOW = Date.parse('2026-03-01T12:00:00Z');
const EARLIER = '2026-03-01T09:00:00Z';
const HYPERSHIFT = 'hypershift.openshift.io/v1beta1';

function object(apiVersion: string, kind: string, path: string, { metadata = {}, ...rest }: any = {}) {
  const [name, namespace] = path.split('/').toReversed();
  return {
    apiVersion,
    kind,
    metadata: { name, namespace, uid: `uid-${name}`, creationTimestamp: EARLIER, ...metadata },
    ...rest,
  };
}

/** The first object is the target. */
function context(...objects: any[]) {
  const snapshot = new Store();
  for (const each of objects) {
    snapshot.put(each);
    snapshot.cover(groupKindOf(each), undefined, 'complete');
  }
  const diagnosis = newDiagnoser()(snapshot, given(NOW));
  const scope = { type: 'kubernetes', id: 'https://api.example.com' } as const;
  return {
    snapshot,
    diagnosis,
    now: NOW,
    target: refOf(objects[0]),
    scope,
    isLive: false,
    past: NO_PAST,
    packs: PACK_REMEDIES,
    finalizerSpec: finalizerSpec.bind(undefined, PACKS),
    grace: 0,
  };
}

const touched = ({ steps }: { steps: any[] }) => steps.map(({ resource }) => refLabel(resource));
const hosted = (spec = {}, rest = {}) => object(HYPERSHIFT, 'HostedCluster', 'a-b/c', { spec, ...rest });

describe('planning Unpause', () => {
  const pool = (name: string, clusterName: string, metadata = {}) =>
    object(HYPERSHIFT, 'NodePool', `a-b/${name}`, { metadata, spec: { clusterName, pausedUntil: 'true' } });
  const workers = object('cluster.x-k8s.io/v1beta1', 'MachineDeployment', 'a-b-c/ours', {
    metadata: { annotations: { 'cluster.x-k8s.io/paused': '', 'hypershift.openshift.io/nodePool': 'a-b/ours' } },
  });

  it("lifts the pauses of a cluster and its own NodePools, and not a neighbour's", () => {
    const plan = planUnpause(context(hosted({ pausedUntil: 'true' }), pool('ours', 'c'), pool('theirs', 'd')));
    assert.deepEqual(touched(plan), ['HostedCluster a-b/c', 'NodePool a-b/ours']);
  });

  it('has nothing to do for a pause that has run out', () => {
    assert.deepEqual(planUnpause(context(hosted({ pausedUntil: EARLIER }))).steps, []);
  });

  it('also lifts what a deleting NodePool has left paused, and says that this cannot be undone', () => {
    const plan = planUnpause(context(pool('ours', 'c', { deletionTimestamp: EARLIER }), workers));
    assert.deepEqual(
      [touched(plan), plan.steps[0]!.irreversible],
      [['NodePool a-b/ours', 'MachineDeployment a-b-c/ours'], true],
    );
  });

  it('warns that a paused parent will pause it again', () => {
    assert.match(planUnpause(context(workers, pool('ours', 'c'))).warnings.join(), /NodePool a-b\/ours is paused too/);
  });
});

describe('planning Release Finalizer', () => {
  const held = (metadata = {}) =>
    object('v1', 'ConfigMap', 'a/held', { metadata: { finalizers: ['example.com/x'], ...metadata } });

  it('blocks for an object that is not deleting, and for a finalizer that it does not have', () => {
    assert.match(planRelease(context(held()), 'example.com/x').blockers.join(), /is not being deleted/);
    assert.match(
      planRelease(context(held({ deletionTimestamp: EARLIER })), 'example.com/y').blockers.join(),
      /It has: example\.com\/x/,
    );
  });

  const deleting = (apiVersion: string, kind: string, finalizer: string) =>
    object(apiVersion, kind, 'a/held', { metadata: { deletionTimestamp: EARLIER, finalizers: [finalizer] } });

  it('lists what it warns of as leaked, though the object records no id', () => {
    const leaked = (apiVersion: string, kind: string, finalizer: string) =>
      planRelease(context(deleting(apiVersion, kind, finalizer)), finalizer).leaked.map(
        ({ resource, reason }) => `${refLabel(resource)}: ${reason}`,
      );
    assert.match(
      leaked('hive.openshift.io/v1', 'DNSZone', 'hive.openshift.io/dnszone').join(),
      /^DNSZone a\/held: .* leaks the zone and its records\.$/,
    );
    assert.match(leaked('v1', 'ConfigMap', 'example.com/x').join(), /leaks whatever it was to clean up/);
    assert.deepEqual(leaked('v1', 'ConfigMap', 'foregroundDeletion'), []);
  });

  it('does not call a controller gone that was forbidden, or not collected', () => {
    const finalizer = 'hypershift.openshift.io/finalizer';
    const plan = planRelease(context(deleting(HYPERSHIFT, 'HostedCluster', finalizer)), finalizer);
    assert.match(plan.warnings.join(), /could not be looked for everywhere\. It may be running/);
    assert.doesNotMatch(JSON.stringify(plan), /gone|missing|no longer/);
  });

  it('is never a step of a reconcile, which gives its command only where a finding offers it', () => {
    const now = context(deleting(HYPERSHIFT, 'HostedCluster', 'hypershift.openshift.io/finalizer'));
    const { findings } = now.diagnosis.report;
    assert.ok(findings.length > 0);
    const offer = { id: 'release-finalizer', title: 'Release Finalizer', target: now.target, finalizer: 'x' } as const;
    for (const offers of [[], [offer]]) {
      for (const finding of findings) finding.remedies = offers;
      assert.deepEqual(findings.flatMap(leastForceful), []);
      const plan = planReconciliation(now, []);
      assert.deepEqual([plan.steps, JSON.stringify(plan).includes('--abandon')], [[], offers.length > 0]);
    }
  });

  it('does not force a Namespace', () => {
    const namespace = object('v1', 'Namespace', 'a', {
      metadata: { deletionTimestamp: EARLIER },
      spec: { finalizers: ['kubernetes'] },
    });
    assert.match(planRelease(context(namespace), 'kubernetes').blockers.join(), /would strand what is in it/);
  });
});

describe('planning Force Endpoint Cleanup', () => {
  it('leaves the endpoint service of another cluster whose namespace has the same name', () => {
    const service = object(HYPERSHIFT, 'AWSEndpointService', 'a-b-c/private-router', {
      metadata: { deletionTimestamp: EARLIER, annotations: { 'hypershift.openshift.io/cluster': 'a/b-c' } },
      status: { endpointServiceName: 'com.amazonaws.vpce.us-east-1.vpce-svc-1' },
    });
    const survey = { failures: [], vouched: [] };
    assert.deepEqual(touched(planEndpointCleanup(context(hosted(), service), survey)), []);
    assert.deepEqual(touched(planEndpointCleanup(context(service), survey)), ['VpcEndpointService vpce-svc-1']);
  });

  const stuck = (cluster: string) =>
    object(HYPERSHIFT, 'AWSEndpointService', `a-b-${cluster}/private-router`, {
      metadata: {
        deletionTimestamp: EARLIER,
        finalizers: ['hypershift.openshift.io/hypershift-operator-finalizer'],
        annotations: { 'hypershift.openshift.io/cluster': `a-b/${cluster}` },
      },
      status: { endpointServiceName: `com.amazonaws.vpce.us-east-1.vpce-svc-${cluster}` },
    });

  it('does not take any object in the namespace for the cluster', () => {
    const plan = planEndpointCleanup(context(object('v1', 'Pod', 'a-b-c/router'), stuck('c')), {
      failures: [],
      vouched: [],
    });
    assert.deepEqual(plan.steps, []);
    assert.match(plan.blockers.join(), /Name the HostedCluster/);
  });

  it('takes "not found" for gone only in the region where the journal saw it', () => {
    const now = context(stuck('c'));
    const piece = cleanupsIn(now)[0]!.pieces[0]!;
    const survey = { looks: [{ piece, scope: SCOPE, state: 'absent' as const }], failures: [], vouched: [] };
    const blockersIfSeenIn = (region: string) => {
      const sightings = [{ resource: piece.resource, scope: { ...SCOPE, region } }];
      return planEndpointCleanup({ ...now, past: { ...NO_PAST, sightings } }, survey).blockers.length;
    };
    assert.deepEqual([blockersIfSeenIn('us-east-1'), blockersIfSeenIn('eu-west-1')], [0, 1]);
  });

  it("is offered for a cluster's own endpoint service alone, where one finding spans several clusters", () => {
    const deleting = (name: string) =>
      object(HYPERSHIFT, 'HostedCluster', `a-b/${name}`, {
        metadata: { deletionTimestamp: EARLIER, finalizers: ['hypershift.openshift.io/finalizer'] },
      });
    const now = context(deleting('c'), deleting('d'), stuck('c'), stuck('d'), stuck('orphan'));
    const { findings } = now.diagnosis.report;
    const remedies = findings.flatMap((finding) => finding.remedies);
    assert.equal(remedies.filter(({ id }) => id === 'force-endpoint-cleanup').length, 3);
    for (const finding of findings) finding.remedies = remedies;
    assert.deepEqual(
      offersOn(now, 'force-endpoint-cleanup').map(({ target }) => target.namespace),
      ['a-b-c'],
    );
  });
});

describe('planning Apply Proxy', () => {
  const controller = (name: string) =>
    object('apps/v1', 'Deployment', `a/${name}`, {
      spec: { template: { spec: { containers: [{ name: 'kube-rbac-proxy' }, { name: 'manager' }] } } },
    });
  const proxy = (fields: object) => object('config.openshift.io/v1', 'Proxy', 'cluster', fields);
  const httpsProxy = 'http://egress.example.com:3128';

  it('blocks on a Proxy that the network operator has not accepted', () => {
    assert.match(
      planProxy(context(controller('x'), proxy({ spec: { httpsProxy } }))).blockers.join(),
      /a spec but no status/,
    );
  });

  it('leaves a URL with a password to an owner that has set it, and otherwise gives it a Secret', () => {
    const value = 'http://robot:REDACTED@egress.example.com:3128';
    const firstStep = (name: string) => {
      const deployment = controller(name);
      deployment.spec.template.spec.containers[1].env = [{ name: 'HTTPS_PROXY', value }];
      return planProxy(context(deployment, proxy({ status: { httpsProxy: value } }))).steps[0]?.resource.kind;
    };
    assert.deepEqual([firstStep('capi-provider'), firstStep('ours')], [undefined, 'Secret']);
  });

  it("changes only the controller's container, and points a hosted control plane at its operator", () => {
    const plan = planProxy(context(controller('capi-provider'), proxy({ status: { httpsProxy } })));
    assert.deepEqual(plan.steps[0]!.diff!.match(/^@@.*/gm), [
      '@@ spec.template.spec.containers[manager].env[HTTPS_PROXY]',
    ]);
    assert.match(plan.nextSteps![0]!.text, /Deployment hypershift\/operator/);
  });
});

describe('planning Run Post-hook', () => {
  const message = 'curator-job-abcde DesiredCuration: upgrade Version (4.16.2;;) Failed - timed out';
  const curator = object('cluster.open-cluster-management.io/v1beta1', 'ClusterCurator', 'a-b/c', {
    spec: { desiredCuration: 'upgrade', upgrade: { posthook: [{ name: 'Notify', extra_vars: { cluster: 'c' } }] } },
    status: {
      conditions: [
        { type: 'clustercurator-job', status: 'True', reason: 'Job_failed', message, lastTransitionTime: EARLIER },
      ],
    },
  });
  const hook = (cluster: string) =>
    object('tower.ansible.com/v1alpha1', 'AnsibleJob', 'a-b/posthookjob-1', {
      metadata: { annotations: { jobtype: 'posthook' } },
      spec: { job_template_name: 'Notify', extra_vars: { cluster } },
    });

  it("waits for an upgrade's own version, not just any that is Completed", () => {
    const plan = planPosthook(
      context(hosted({}, { status: { version: { history: [{ state: 'Completed', version: '4.15.9' }] } } }), curator),
    );
    assert.deepEqual(
      [plan.blockers, plan.steps[1]!.args.fields],
      [[], { operation: { retryPosthook: 'upgradePosthook' } }],
    );
    assert.match(plan.notes!.join(), /at 4\.15\.9, not yet at 4\.16\.2/);
  });

  const completed = hosted({}, { status: { version: { history: [{ state: 'Completed', version: '4.16.2' }] } } });
  const pool = (name: string, version: string, conditions = {}, spec = {}) =>
    object(HYPERSHIFT, 'NodePool', `a-b/${name}`, {
      spec: { clusterName: 'c', ...spec },
      status: { version, conditions: Object.entries(conditions).map(([type, status]) => ({ type, status })) },
    });
  function planAfter(upgrade: string, pools: object[], spec = {}) {
    const failed = structuredClone(curator);
    failed.status.conditions[0].message = message.replace('4.16.2;;', upgrade);
    Object.assign(failed.spec.upgrade, spec);
    return planPosthook(context(completed, failed, ...pools));
  }

  it('waits for the NodePools and the control plane as the curator does', () => {
    const [old, image] = [
      pool('old', '4.15.9'),
      (tag: string) => ({ release: { image: `quay.io/ocp-release:${tag}` } }),
    ];
    const table: [upgrade: string, pools: object[], waitsFor?: RegExp, spec?: object][] = [
      ['4.16.2;;;;', [old], /NodePool old is at 4\.15\.9, not yet at 4\.16\.2/],
      ['4.16.2;;;NodePools;', [old], /NodePool old is at/],
      ['4.16.2;;;ControlPlane;', [old]],
      ['4.15.9;;;NodePools;', [old]],
      ['4.15.9;;;;', [old], /HostedCluster is at 4\.16\.2/],
      ['4.16.2;;;;new,deleted', [old, pool('new', '4.16.2')]],
      ['4.16.2;;;;new,old', [old, pool('new', '4.16.2')], /NodePool old is at/],
      ['4.16.2;;;;', [pool('theirs', '4.15.9', {}, { clusterName: 'd' })]],
      ['4.16.2;;;;', [pool('a', '4.16.2', { UpdatingVersion: 'True' })], /still updating/],
      ['4.16.2;;;;', [pool('a', '4.16.2', { Ready: 'Unknown' })], /not ready/],
      ['4.16.2;;;;', [pool('a', '4.16.2', {}, image('4.16.21-multi'))], /is set to .*4\.16\.21/],
      ['4.16.2;;;;', [pool('a', '4.16.2', { Ready: 'True' }, image('4.16.2-x86_64'))]],
      ['4.16.2;;;;', [old], /NodePool old is at/, { upgradeType: 'ControlPlane' }],
      ['4.16.2;;', [old], undefined, { upgradeType: 'ControlPlane' }],
    ];
    for (const [upgrade, pools, waitsFor = /^$/, spec] of table)
      assert.match(planAfter(upgrade, pools, spec).notes!.slice(1).join(), waitsFor, upgrade);
  });

  it('blocks after a change of channel alone, for which the curator runs no hook', () => {
    assert.match(planAfter(';stable-4.17;;;', []).blockers.join(), /only changed the channel/);
  });

  it("blocks on an AnsibleJob that may be this cluster's, and not on a neighbour's", () => {
    assert.match(planPosthook(context(curator, hook('c'))).blockers.join(), /posthookjob-1 may be this cluster's/);
    assert.deepEqual(planPosthook(context(curator, hook('d'))).blockers, []);
  });

  it('blocks for a cluster that is being deleted', () => {
    const deleting = hosted({}, { metadata: { deletionTimestamp: EARLIER } });
    assert.match(planPosthook(context(deleting, curator)).blockers.join(), /too late for the hooks of its upgrade/);
  });

  it('tells a Job that died without reporting from one that is running', () => {
    const conditions = [{ type: 'clustercurator-job', status: 'False', reason: 'Job_has_finished', message }];
    const blockersWith = (status: object) =>
      planPosthook(
        context({ ...curator, status: { conditions } }, object('batch/v1', 'Job', 'a-b/curator-job-abcde', { status })),
      ).blockers.join();
    assert.match(blockersWith({ active: 1 }), /has not ended/);
    assert.match(blockersWith({ conditions: [{ type: 'Failed', status: 'True' }] }), /died without reporting/);
  });

  it('blocks while the curator controller is down', () => {
    const controller = object('apps/v1', 'Deployment', 'mce/cluster-curator-controller', { status: { replicas: 1 } });
    assert.match(planPosthook(context(curator, controller)).blockers.join(), /has no available replica/);
  });
});

describe('Unpause, on a Cluster of Rancher', () => {
  const cluster = object('cluster.x-k8s.io/v1beta2', 'Cluster', 'fleet-default/shop', {
    spec: { paused: true, controlPlaneRef: { apiGroup: 'rke.cattle.io', kind: 'RKEControlPlane', name: 'shop' } },
  });
  const withControlPlane = (parts: object) =>
    context(cluster, keepFields(object('rke.cattle.io/v1', 'RKEControlPlane', 'fleet-default/shop', parts)));
  const rotation = { rotateCertificates: { generation: 2 } };

  it('is neither offered nor planned while Rancher works under the pause', () => {
    for (const [parts, why] of [
      [{ status: { etcdSnapshotRestorePhase: 'Shutdown' } }, /etcd restore/],
      [{ status: { rotateEncryptionKeysPhase: 'Reencrypt' } }, /encryption keys/],
      [{ spec: rotation, status: { certificateRotationGeneration: 1 } }, /certificates/],
    ] as const) {
      const working = withControlPlane(parts);
      const { steps, blockers } = planUnpause(working);
      assert.deepEqual([steps, offersOn(working, 'unpause')], [[], []]);
      assert.match(blockers.join(), why);
    }
    assert.match(planUnpause(context(cluster)).blockers.join(), /cannot be read/);
  });

  it('lifts a pause that outlived that work', () => {
    const status = {
      etcdSnapshotRestorePhase: 'Failed',
      rotateEncryptionKeysPhase: 'Done',
      certificateRotationGeneration: 2,
    };
    assert.equal(planUnpause(withControlPlane({ spec: rotation, status })).steps.length, 1);
  });
});
