import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openSession } from '../../../src/app/open';
import { OpenSession } from '../../../src/app/open-session';
import { openDump } from '../../../src/dump/open';
import { guestSiteId, type GuestAccess } from '../../../src/model/guest';
import { KINDS } from '../../../src/packs';
import { whyView } from '../../../src/present/why';
import { hostedCluster, hostedDrain, said } from '../../lab/guest-incident';
import {
  condition,
  deleting,
  deployment,
  heldDrain,
  hoursAgo,
  node,
  object,
  ownerRef,
} from '../../lab/ordinary-incidents';
import { scratchDir } from '../../lab/process';

const CAPI = 'cluster.x-k8s.io/v1beta2';
const CONFIG = 'config.openshift.io/v1';

function folderOf(files: Record<string, object[]>) {
  const folder = scratchDir('guest');
  for (const [name, items] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  }
  return folder;
}

/** As a live session does it, with files for both servers. */
async function follow(host: object[], guest: object[]) {
  const now = Date.now();
  const read = async (items: object[]) =>
    (await openDump([folderOf({ 'all.json': items })], { kinds: KINDS, now }))[0]!;
  const entered: GuestAccess[] = [];
  const openGuest = async (access: GuestAccess) => {
    entered.push(access);
    return Object.assign(await read(guest), { name: guestSiteId(access.cluster) });
  };
  const session = new OpenSession('host', { type: 'demo' }, [await read(host)], { guests: true, now }, { openGuest });
  await session.settled;
  const { findings, clusters } = session.report();
  const alarms = findings.filter(({ severity }) => severity !== 'info');
  const causes = alarms.map(({ code, cause }) => `${code} ${cause.guest ? 'guest ' : ''}${cause.kind}/${cause.name}`);
  return { causes, entered, clusters, findings, session };
}

function workloadCluster(status: object, metadata = {}) {
  const cluster = object(CAPI, 'Cluster', 'team/billing', {
    spec: { controlPlaneEndpoint: { host: 'billing.example.com', port: 6443 } },
    status: { phase: 'Provisioned', conditions: [said('Available', 'True')] },
  });
  const machine = object(CAPI, 'Machine', 'team/billing-1', {
    metadata: { ownerReferences: [ownerRef(cluster)], ...metadata },
    spec: { clusterName: 'billing', providerID: 'aws:///i-1', bootstrap: { dataSecretName: 'data' } },
    status: { initialization: { infrastructureProvisioned: true }, ...status },
  });
  return [cluster, machine];
}

const unpullable = (path: string, more: any = {}) =>
  object('v1', 'Pod', path, {
    ...more,
    spec: { nodeName: 'one', containers: [{ name: 'main', image: 'registry.example.com/main:2' }] },
    status: {
      phase: 'Pending',
      conditions: [condition('Ready', 'False')],
      containerStatuses: [
        { name: 'main', ready: false, state: { waiting: { reason: 'ImagePullBackOff', message: 'manifest unknown' } } },
      ],
    },
  });

function degradedIngress() {
  const operator = object(CONFIG, 'ClusterOperator', 'ingress', {
    status: {
      conditions: [said('Available', 'False', 'Unavailable', 'The router is not available')],
      relatedObjects: [{ group: '', resource: 'namespaces', name: 'openshift-ingress' }],
    },
  });
  const version = object(CONFIG, 'ClusterVersion', 'version', {
    status: {
      history: [{ state: 'Completed', version: '4.21.9', completionTime: hoursAgo(4) }],
      conditions: [said('Failing', 'True', 'ClusterOperatorNotAvailable', 'Cluster operator ingress is not available')],
    },
  });
  return [version, operator, unpullable('openshift-ingress/router-default-1')];
}

const failingVersion = () =>
  hostedCluster('reef', [
    said(
      'ClusterVersionSucceeding',
      'False',
      'ClusterOperatorNotAvailable',
      'Cluster operator ingress is not available',
    ),
  ]);

describe('a search that leads into a guest', () => {
  it("follows a hosted cluster's failing version to the operator's Pod, and blames no namesake outside", async () => {
    const own = [
      object(CONFIG, 'ClusterOperator', 'ingress', { status: { conditions: [said('Available', 'True')] } }),
      object(CONFIG, 'ClusterVersion', 'version', {
        status: { history: [{ state: 'Completed', version: '4.21.9' }], conditions: [said('Available', 'True')] },
      }),
    ];
    const { causes, clusters, findings, session } = await follow([failingVersion(), ...own], degradedIngress());
    assert.deepEqual(causes, ['image-pull-failed guest Pod/router-default-1']);
    assert.deepEqual(
      clusters.map(({ ref, health }) => `${ref.name} ${health}`),
      ['reef stuck', 'version healthy'],
    );
    const links = whyView(session, findings[0]!).chain;
    assert.notEqual(links.find(({ ref }) => ref.name === 'ingress')!.health, 'healthy');
    assert.equal(
      session.site().diagnosis().status({ apiVersion: CONFIG, kind: 'ClusterOperator', name: 'ingress' })?.note,
      undefined,
    );
  });

  it("finds the certificate request of a node that never joins, through Cluster API's Secret", async () => {
    const request = (name: string, signerName: string) =>
      object('certificates.k8s.io/v1', 'CertificateSigningRequest', name, {
        metadata: { creationTimestamp: hoursAgo(4) },
        spec: { signerName },
      });
    const host = workloadCluster({ phase: 'Provisioned' });
    const serving = request('serving', 'kubernetes.io/kubelet-serving');
    const { causes, entered } = await follow(host, [
      serving,
      request('first', 'kubernetes.io/kube-apiserver-client-kubelet'),
    ]);
    assert.deepEqual(causes, ['node-never-joined guest CertificateSigningRequest/first']);
    assert.deepEqual(
      entered.map(({ secret, key, server }) => [secret, key, server]),
      [['billing-kubeconfig', 'value', 'https://billing.example.com:6443']],
    );
    assert.deepEqual((await follow(host, [serving])).causes, ['node-never-joined Machine/billing-1']);
  });

  it('follows an unwell static Pod, and a volume that does not detach', async () => {
    const running = { phase: 'Running', nodeRef: { name: 'one' } };
    const unwell = workloadCluster({ ...running, conditions: [said('APIServerPodHealthy', 'False', 'Provisioning')] });
    assert.deepEqual((await follow(unwell, [node('one'), unpullable('kube-system/kube-apiserver-one')])).causes, [
      'image-pull-failed guest Pod/kube-apiserver-one',
    ]);
    const conditions = [said('Deleting', 'True', 'WaitingForVolumeDetach', 'Waiting for Node volumes to be detached')];
    const attachment = object('storage.k8s.io/v1', 'VolumeAttachment', 'csi-1', {
      spec: { nodeName: 'one', source: { persistentVolumeName: 'pv-1' } },
      status: { attached: true },
    });
    const detaching = workloadCluster({ ...running, conditions }, deleting('machine.cluster.x-k8s.io'));
    assert.deepEqual((await follow(detaching, [attachment])).causes, [
      'volume-not-detached guest VolumeAttachment/csi-1',
    ]);
  });

  it('follows a Hive cluster that does not wake, through the Secret that it names', async () => {
    const deployment = object('hive.openshift.io/v1', 'ClusterDeployment', 'spoke/spoke', {
      spec: { installed: true, clusterMetadata: { adminKubeconfigSecretRef: { name: 'spoke-0-admin' } } },
      status: { conditions: [said('Ready', 'False', 'WaitingForClusterOperators', 'Waiting for ClusterOperators')] },
    });
    const { causes, entered } = await follow([deployment], degradedIngress());
    assert.deepEqual([causes, entered[0]?.secret], [['image-pull-failed guest Pod/router-default-1'], 'spoke-0-admin']);
  });

  it('follows a deletion to the Service that keeps its balancer', async () => {
    const cluster = hostedCluster('reef', [
      said('CloudResourcesDestroyed', 'False', 'RemainingCloudResources', 'Remaining resources: loadbalancers'),
    ]);
    Object.assign(cluster.metadata, deleting('hypershift.openshift.io/finalizer'));
    const service = object('v1', 'Service', 'shop/front', {
      metadata: deleting('service.kubernetes.io/load-balancer-cleanup'),
      spec: { type: 'LoadBalancer' },
    });
    assert.match(
      (await follow([cluster], [service, deployment('shop/till', 1)])).causes.join(),
      /^\S+ guest Service\/front$/,
    );
  });

  it("keeps the management cluster's drain timeout where no replica would help", async () => {
    const { machine, objects } = hostedDrain();
    const { pod, budget, draining } = heldDrain();
    const { findings } = await follow(objects, [pod, budget, draining]);
    assert.deepEqual(
      findings.map(({ cause, remedies }) => [cause.name, remedies.map(({ target }) => [target.name, target.guest])]),
      [['till', [[machine.metadata.name, undefined]]]],
    );
  });

  it('enters no guest for a cluster that is well, paused, or its own manager', async () => {
    const { machine, objects } = hostedDrain();
    assert.deepEqual((await follow([hostedCluster('calm')], [])).entered, []);
    assert.deepEqual(
      (
        await follow(
          [...objects, node('draining')].map((each) => ({ ...each, spec: { ...each.spec, providerID: 'a' } })),
          [],
        )
      ).entered,
      [],
    );
    machine.metadata.annotations = { ...machine.metadata.annotations, 'cluster.x-k8s.io/paused': '' };
    assert.deepEqual((await follow(objects, [])).entered, []);
  });

  it('enters a bounded number of guests, and makes a gap of each other', async () => {
    const many = Array.from({ length: 26 }, (_, index) => hostedDrain(`reef${index}`).objects).flat();
    const { entered, session } = await follow(many, heldDrain().objects);
    assert.equal(entered.length, 24);
    assert.equal(session.report().gaps.filter(({ reason }) => reason === 'guest-unread').length, 2);
    assert.equal(new Set(session.report().findings.map(({ id }) => id)).size, 26);
  });

  it("joins a HyperShift dump's guest to its cluster, and says the cause once", async () => {
    const folder = folderOf({
      'namespaces/clusters/all.json': [failingVersion()],
      'hostedcluster-reef/cluster-scoped-resources/all.json': degradedIngress(),
    });
    const session = await openSession({ type: 'dump', paths: [folder] }, { now: Date.now() });
    await session.settled;
    assert.deepEqual(
      session.report().findings.map(({ cluster, cause }) => [cluster?.name, cause.name, cause.guest]),
      [['reef', 'router-default-1', 'hostedcluster-reef']],
    );
  });
});
