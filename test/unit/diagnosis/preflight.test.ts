import assert from 'node:assert/strict';
import { refOf } from '../../../src/model/object';
import { DEPLOYMENT } from '../../../src/packs/kubernetes/kinds';
import { ALL_CASE_NAMES, reportedCase } from './reported';
import { capi, clusterVersion, hosted, operator, pool, provider } from './scenarios/clusters';
import { budget, is, make, node, pod, workload, world } from './scenarios/parts';
import { diagnose, labelOf, storeOf } from './world';

function preflight(operation, target, ...others) {
  const found = diagnose(world(target, others)).preflight(refOf(target), operation)!;
  return { ...found, blockers: found.findings.map(({ code, cause }) => `${code} ${labelOf(cause)}`).toSorted() };
}

describe('a preflight of a deletion', () => {
  const held = (finalizer) => ({ finalizers: [finalizer] });
  const parts = {
    cluster: held('cluster.cluster.x-k8s.io'),
    infra: held('awscluster.infrastructure.cluster.x-k8s.io'),
  };
  const core = provider('capi', 'cluster-api');

  it('passes a cluster whose controllers run, and says what goes and stays', () => {
    const identity = make('infrastructure.cluster.x-k8s.io/v1beta1 AWSClusterRoleIdentity shared');
    const spec = { identityRef: { kind: identity.kind, name: 'shared' } };
    const { cluster, all } = capi('AWS', { ...parts, infra: { ...parts.infra, spec } });
    const { blockers, scope } = preflight(
      'delete',
      cluster,
      all.slice(1),
      identity,
      core,
      provider('capa', 'infrastructure-aws'),
    );
    assert.deepEqual(blockers, []);
    assert.deepEqual(scope.goes.map(({ kind }) => kind).toSorted(), ['AWSCluster', 'AWSMachine', 'Cluster', 'Machine']);
    assert.deepEqual(scope.stays, [refOf(identity)]);
  });

  it('lists every blocker, each with its remedy', () => {
    const labels = { 'kustomize.toolkit.fluxcd.io/name': 'fleet' };
    const { cluster, all } = capi('AWS', { ...parts, cluster: { ...parts.cluster, labels, spec: { paused: true } } });
    const { blockers, findings } = preflight(
      'delete',
      cluster,
      all.slice(1),
      core,
      provider('capa', 'infrastructure-aws', { replicas: 0 }),
    );
    assert.deepEqual(blockers, [
      'gitops-recreates Cluster/fleet/blue',
      'paused Cluster/fleet/blue',
      'scaled-to-zero Deployment/capa-system/capa-controller-manager',
    ]);
    assert.ok(findings.some(({ remedies }) => remedies.some(({ id }) => id === 'unpause')));
  });

  it('calls a controller gone only where that is proven, and then offers to abandon nothing', () => {
    const { cluster, all } = capi('AWS', parts);
    const partial = preflight('delete', cluster, all.slice(1), core);
    assert.deepEqual(partial.blockers, []);
    assert.match(partial.gaps.map(({ message }) => message).join(), /controller of finalizer awscluster/);

    const store = storeOf(world(all, core));
    store.cover(DEPLOYMENT, undefined, 'complete');
    const [finding] = diagnose(world(), store).preflight(refOf(cluster), 'delete')!.findings;
    assert.deepEqual([finding?.code, finding?.remedies], ['controller-gone', []]);
  });

  it('finds what a namespace would delete too soon, and an API that does not answer', () => {
    const route = make('edge.portway.dev/v1 Route shop/web', {
      ...held('portway.dev/dns'),
      spec: { credentialsRef: { name: 'dns' } },
    });
    const dead = make('apiregistration.k8s.io/v1 APIService v1.metrics.example.com', {
      conditions: [is('Available=False ServiceNotFound', 1)],
    });
    const { findings } = preflight(
      'delete',
      make('v1 Namespace shop'),
      route,
      dead,
      make('v1 Secret shop/dns'),
      workload('shop/portway-operator'),
    );
    assert.deepEqual(findings.map(({ code }) => code).toSorted(), [
      'apiservice-unavailable',
      'deleted-too-soon',
      'deleted-too-soon',
    ]);
  });

  it("is not held by a HostedCluster's own pause, which its deletion ignores", () => {
    const { cluster, all } = hosted({
      cluster: { ...held('hypershift.openshift.io/finalizer'), spec: { pausedUntil: 'true' } },
    });
    assert.deepEqual(preflight('delete', cluster, all.slice(1), workload('hypershift/operator')).blockers, []);
  });
});

describe('a preflight of an upgrade', () => {
  const kubelet = (name, kubeletVersion, extras = {}) =>
    node(name, { labels: { worker: '' }, status: { nodeInfo: { kubeletVersion } }, ...extras });

  it('lists every blocker', () => {
    const overrides = [{ kind: 'Deployment', name: 'dns-operator', unmanaged: true }];
    const { blockers } = preflight(
      'upgrade',
      clusterVersion({
        spec: { overrides },
        conditions: [is('Upgradeable=False AdminAckRequired', 900, 'APIs are removed')],
      }),
      workload('openshift-cluster-version/cluster-version-operator'),
      operator('storage', is('Upgradeable=False OldHardware', 900, 'hardware version 13')),
      operator('insights', is('Degraded=True', 1)),
      pool('worker', undefined, { spec: { paused: true, nodeSelector: { matchLabels: { worker: '' } } } }),
      [kubelet('node-a', 'v1.33.1'), kubelet('old', 'v1.31.4')],
      kubelet('down', 'v1.33.1', { conditions: [is('Ready=Unknown', 1)] }),
      [budget('shop/db', 'db'), pod('shop/db-0', { labels: { app: 'db' } })],
    );
    assert.deepEqual(blockers, [
      'budget-blocks-drain PodDisruptionBudget/shop/db',
      'node-not-ready Node/down',
      'not-healthy ClusterOperator/insights',
      'paused MachineConfigPool/worker',
      'unmanaged ClusterVersion/version',
      'upgrade-refused ClusterOperator/storage',
      'upgrade-refused ClusterVersion/version',
      'version-skew Node/old',
    ]);
  });

  it('lets a single node keep its budgets', () => {
    const db = [budget('shop/db', 'db'), pod('shop/db-0', { labels: { app: 'db' } })];
    assert.deepEqual(preflight('upgrade', clusterVersion(), node('node-a'), db).blockers, []);
  });
});

describe('a preflight of each healthy case', () => {
  it('finds only what somebody has set: a pause, a refusal, a GitOps owner, or a Pod that may not be evicted', () => {
    const found = ALL_CASE_NAMES.map((name) => reportedCase(name))
      .filter(({ causes }) => !causes)
      .flatMap(({ name, world: objects }) => {
        const diagnosis = diagnose(objects);
        return diagnosis.report.clusters
          .flatMap(({ ref }) =>
            (['delete', 'upgrade'] as const).flatMap(
              (operation) => diagnosis.preflight(ref, operation)?.findings ?? [],
            ),
          )
          .filter(({ code }) => !['paused', 'upgrade-refused', 'gitops-recreates', 'drain-stalled'].includes(code))
          .map(({ summary }) => `${name}: ${summary}`);
      });
    assert.deepEqual(found, []);
  });
});
