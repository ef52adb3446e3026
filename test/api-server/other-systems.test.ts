import assert from 'node:assert/strict';
import { openSession } from '../../src/app/open';
import type { SourceRequest } from '../../src/model/session';
import { readCase, snapshotFolder } from '../lab/case-files';
import { sharedControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadCase, loadObjects } from '../lab/load-case';
import { alarmsOf, labelOf } from '../unit/diagnosis/world';

/** Of each pack, failing cases and a healthy one. */
const CASES = {
  karpenter: [
    'karpenter-pod-fits-no-pool',
    'expired-node-held-by-do-not-disrupt',
    'node-class-cannot-list-profiles',
    'healthy-karpenter-pod-uses-grace-period',
  ],
  gardener: ['gardener-shoot-network-held-by-ports', 'healthy-gardener-shoot-creating'],
  rancher: ['rancher-agent-cannot-connect', 'healthy-rke2-first-node-starting'],
  crossplane: ['composite-waits-on-create-pending', 'healthy-crossplane-eks-creating'],
  kamaji: ['datastore-secret-outlives-control-plane', 'healthy-kamaji-upgrading'],
  metal3: ['metal3-bmc-password-changed', 'healthy-metal-worker-writing-image'],
  assisted: ['assisted-agent-never-approved', 'healthy-assisted-hosts-booting'],
  gitops: ['flux-waits-for-cluster-paused-in-git', 'argo-prune-never-confirmed', 'healthy-argo-wave-waits-for-install'],
};

/** The cases leave out what no diagnosis reads, and a server demands. */
function completed(object: any) {
  const containers = [{ name: 'main', image: 'registry.example/main' }];
  const demanded = {
    Pod: { containers },
    Service: { ports: [{ port: 443 }] },
    Job: { template: { spec: { containers, restartPolicy: 'Never' } } },
    ReplicaSet: { template: { metadata: { labels: object.spec?.selector?.matchLabels }, spec: { containers } } },
  }[object.kind as string];
  return demanded ? { ...object, spec: { ...demanded, ...object.spec } } : object;
}

async function answerOf(request: SourceRequest, now: string) {
  const session = await openSession(request, { now: Date.parse(now) });
  await session.settled;
  session.close();
  const report = session.report();
  return {
    alarms: alarmsOf(report).map(({ severity, code, cause }) => `${severity} ${code} ${labelOf(cause)}`),
    clusters: report.clusters.map(({ ref, phase, health }) => `${labelOf(ref)} ${phase} ${health}`),
  };
}

describe("a real API server gives its dump's answer", () => {
  for (const [pack, names] of Object.entries(CASES))
    for (const name of names)
      it(`${pack}: ${name}`, async () => {
        const plane = await sharedControlPlane();
        const { objects, logs, now } = readCase(name);
        await loadObjects(plane, { objects: objects.map(completed), logs });
        const live = await answerOf({ type: 'cluster', kubeconfig: plane.kubeconfig }, now);
        assert.deepEqual(live, await answerOf({ type: 'dump', paths: [snapshotFolder(name)] }, now));
        assert.equal(live.alarms.length, name.startsWith('healthy') ? 0 : 1);
      });

  it("reads a cluster's owner, whose failure to change it leaves no trace on the cluster", async () => {
    const plane = await sharedControlPlane();
    const { objects, logs, now } = readCase('flux-release-changes-immutable-template');
    const { name, namespace } = objects.find(({ kind }) => kind === 'HelmRelease').metadata;
    const labels = { 'helm.toolkit.fluxcd.io/name': name, 'helm.toolkit.fluxcd.io/namespace': namespace };
    const cluster = {
      apiVersion: 'cluster.x-k8s.io/v1beta1',
      kind: 'Cluster',
      metadata: { name, namespace, labels },
      spec: {},
      status: { phase: 'Provisioned', conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: now }] },
    };
    await loadObjects(plane, { objects: [...objects, cluster], logs });
    const { alarms } = await answerOf({ type: 'cluster', kubeconfig: plane.kubeconfig }, now);
    assert.deepEqual(alarms, [`warning webhook-denied HelmRelease/${namespace}/${name}`]);
  });

  it('offers no last resort on a draining Node whose Pods it may not read', async () => {
    const plane = await sharedControlPlane();
    await loadCase(plane, 'karpenter-drain-held-by-protected-pod');
    const kubeconfig = await plane.grant('alice', [
      {
        apiGroups: [
          'apps',
          'karpenter.sh',
          'karpenter.k8s.aws',
          'policy',
          'storage.k8s.io',
          'admissionregistration.k8s.io',
        ],
      },
      { apiGroups: [''], resources: ['nodes', 'namespaces', 'events'] },
    ]);
    const session = await openSession({ type: 'cluster', kubeconfig });
    await session.settled.finally(() => session.close());
    const [finding] = alarmsOf(session.report());
    assert.equal(session.site().source.snapshot.coverage({ group: '', kind: 'Pod' }), 'forbidden');
    assert.deepEqual(
      finding?.remedies.filter(({ lastResort }) => lastResort),
      [],
    );
  });

  it('follows a Pod that Karpenter refuses until it is scheduled', async () => {
    const plane = await sharedControlPlane();
    const { objects } = await loadCase(plane, 'karpenter-pod-fits-no-pool');
    const session = await openSession({ type: 'cluster', kubeconfig: plane.kubeconfig }, { follow: true });
    try {
      await eventually(() => assert.equal(alarmsOf(session.report())[0]?.code, 'pod-unschedulable'));
      const pod = objects.find(({ kind }) => kind === 'Pod');
      await plane.api.patchStatus(pod, { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] });
      await eventually(() => assert.deepEqual(session.report().findings, []));
    } finally {
      session.close();
    }
  });
});
