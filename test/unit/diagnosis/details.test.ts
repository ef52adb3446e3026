import assert from 'node:assert/strict';
import { refOf } from '../../../src/model/object';
import { HOSTED_CLUSTER, NODE_POOL } from '../../../src/packs/hypershift/kinds';
import { reportedCase } from './reported';
import { capi, hosted, leaving, provider, provisioning } from './scenarios/clusters';
import { NOW, crashing, make, pod, terminating, world } from './scenarios/parts';
import { newDiagnoser, given, diagnose, diagnoseByNeeds, labelOf, storeOf } from './world';

describe('a diagnosis in detail', () => {
  const endpoint = () => {
    const diagnosis = diagnose(reportedCase('endpoint-service-active-connections').world);
    return { diagnosis, finding: diagnosis.report.findings[0]!, cluster: diagnosis.report.clusters[0]! };
  };

  it('shows which step of its deletion a HostedCluster is at, as computed conditions and as steps', () => {
    const { diagnosis, cluster, finding } = endpoint();
    assert.deepEqual([cluster.phase, cluster.health], ['Deleting', 'stuck']);
    const computed = cluster.conditions.filter((condition) => condition.computed);
    assert.deepEqual(
      computed.map(({ reason }) => reason),
      ['NotRead', 'NotRead', 'Current', 'NotRead', 'Pending', 'Pending'],
    );
    const live = diagnoseByNeeds(reportedCase('endpoint-service-active-connections').world).diagnosis.report
      .clusters[0];
    assert.deepEqual(
      live?.conditions.filter((condition) => condition.computed).map(({ reason }) => reason),
      ['Done', 'Done', 'Current', 'Done', 'Pending', 'Pending'],
    );
    assert.deepEqual(
      computed.filter(({ ok }) => !ok).map(({ type }) => type),
      ['EndpointServicesDeleted'],
    );
    assert.deepEqual(diagnosis.status(cluster.ref)?.steps.find(({ state }) => state === 'current')?.waitsOn, [
      finding.cause,
    ]);
  });

  it("explains a blocked finalizer: its duty, its controller, and that controller's last error", () => {
    const { diagnosis, finding } = endpoint();
    const [finalizer] = diagnosis.status(finding.cause)?.finalizers ?? [];
    assert.equal(finalizer?.blocked, true);
    assert.match(finalizer.duty ?? '', /endpoint service/);
    assert.deepEqual(
      [finalizer.controller?.name, finalizer.controller?.state],
      ['Deployment hypershift/operator', 'running'],
    );
    assert.match(finalizer.lastError ?? '', /existing active VPC Endpoint connections/);
  });

  it('leads from the cluster down to the blocker, and from the blocker back up', () => {
    const { diagnosis, finding, cluster } = endpoint();
    assert.deepEqual(diagnosis.children(cluster.ref)[0], finding.cause);
    assert.deepEqual(diagnosis.clusterOf(finding.cause), cluster.ref);
  });

  it('points its evidence at the log line, and puts that line after the deletion in the timeline', () => {
    const { diagnosis, finding } = endpoint();
    const { path, line } = finding.evidence[0]!;
    const moments = diagnosis.timeline(finding);
    assert.ok(
      line &&
        moments.findIndex((moment) => moment.path === path && moment.line === line) >
          moments.findIndex(({ type }) => type === 'deletion'),
    );
  });

  it('offers the remedy that fits, and no release while a controller still works', () => {
    const offered = (name: string) =>
      diagnose(reportedCase(name).world).report.findings[0]?.remedies.map(({ id, target }) => `${id} ${target.kind}`);
    assert.deepEqual(offered('endpoint-service-active-connections'), ['force-endpoint-cleanup AWSEndpointService']);
    assert.deepEqual(offered('curator-posthook-missed'), ['run-posthook ClusterCurator']);
    assert.deepEqual(offered('machine-pending-no-proxy'), ['apply-proxy Deployment']);
    assert.deepEqual(offered('ocp-upgrade-last-operator-never-moves'), ['unpause MachineConfigPool']);
    assert.deepEqual(offered('drain-unreachable-node-budget'), ['unblock-drain PodDisruptionBudget']);
  });

  it('shows what an operator reports beside what its operands say', () => {
    const diagnosis = diagnose(reportedCase('operator-hides-rollout').world);
    const conditions = diagnosis
      .status(diagnosis.report.findings[0]!.cause)
      ?.conditions.filter(({ type }) => type === 'Progressing');
    assert.deepEqual(
      conditions?.map(({ status, computed }) => [status, computed]),
      [
        ['False', undefined],
        ['True', true],
      ],
    );
  });

  it('says when it finds no cause, how far it got, and what to collect', () => {
    const { all } = capi('GCP', { machine: provisioning(300), instance: { age: 300, status: { ready: false } } });
    const [finding] = diagnose(world(all, provider('capg', 'infrastructure-gcp'))).report.findings;
    assert.equal(finding?.code, 'cause-unknown');
    assert.deepEqual(finding.chain.map(labelOf), ['Machine/fleet/blue-m1', 'GCPMachine/fleet/blue-m1']);
    assert.match(finding.summary, /found no cause.*GCPMachine/);
    assert.ok(finding.notChecked?.includes('The log of Pod capg-system/capg-controller-manager-abc-1'));
    assert.match(finding.nextSteps?.[0]?.command ?? '', /^kubectl logs deployment.apps\/capg-controller-manager/);
  });

  it('quotes a name in a command so that a shell cannot run it', () => {
    const crashed = pod('shop/x', crashing());
    crashed.metadata.name = "a'; echo b";
    const commands = diagnose(world(crashed)).report.findings[0]?.nextSteps?.flatMap(({ command }) => command ?? []);
    assert.deepEqual(commands, [`kubectl logs 'pod/a'\\''; echo b' -n shop -c main --previous`]);
  });

  it('mentions a harmless pause, and offers to lift it', () => {
    const [finding] = diagnose(world(hosted({ cluster: { spec: { pausedUntil: 'true' } } }).all)).report.findings;
    assert.deepEqual([finding?.severity, finding?.remedies[0]?.id], ['info', 'unpause']);
  });
});

describe('a diagnosis with gaps', () => {
  const healthy = world(hosted().all);

  it('calls a cluster unknown, not healthy, when its NodePools may not be read', () => {
    const store = storeOf(healthy);
    store.cover(NODE_POOL, undefined, 'forbidden');
    assert.equal(diagnose(healthy, store).report.clusters[0]?.health, 'unknown');
  });

  it('calls a cluster unknown when its own data is stale, and says that clusters may be hidden', () => {
    const store = storeOf(healthy);
    store.cover(HOSTED_CLUSTER, undefined, 'stale');
    const { clusters, gaps } = diagnose(healthy, store).report;
    assert.deepEqual([clusters[0]?.health, gaps.map(({ hidesClusters }) => hidesClusters)], ['unknown', [true]]);
  });

  it('claims that a controller is gone only when every Deployment was read', () => {
    const orphan = world(
      terminating('shop', 500, 'widgets.acme.io'),
      make('acme.io/v1 Widget shop/w', { deleted: 500, finalizers: ['acme.io/f'] }),
    );
    assert.match(diagnose(orphan).report.findings[0]?.summary ?? '', /no Deployment was read/);
    assert.match(diagnoseByNeeds(orphan).diagnosis.report.findings[0]?.summary ?? '', /no controller is left/);
  });
});

describe('a diagnoser that is called again', () => {
  it('asks for nothing more about healthy clusters', () => {
    for (const name of ['healthy-hosted-aws', 'healthy-capi-v1beta2'])
      assert.deepEqual(diagnoseByNeeds(reportedCase(name).world).asked, []);
  });

  it('keeps the very same summaries and findings for what did not change', () => {
    const stuck = reportedCase('endpoint-service-active-connections').world;
    const [store, diagnoser, now] = [storeOf(stuck), newDiagnoser(), Date.parse(stuck.now)];
    const before = diagnoser(store, given(now)).report;
    for (const object of stuck.objects)
      store.put({ ...object, metadata: { ...object.metadata, resourceVersion: '2' } });
    const after = diagnoser(store, given(now + 1000)).report;
    assert.ok(after.findings[0] === before.findings[0] && after.clusters === before.clusters);
  });

  it('turns slow into stuck as time passes, and back to nothing once the object goes', () => {
    const { cluster } = hosted({ cluster: leaving(1, 'hypershift.openshift.io/finalizer') });
    const [store, diagnoser, now] = [storeOf(world(cluster)), newDiagnoser(), Date.parse(NOW)];
    assert.equal(diagnoser(store, given(now)).report.clusters[0]?.health, 'progressing');
    assert.equal(diagnoser(store, given(now + 3_600_000)).report.clusters[0]?.health, 'stuck');
    store.remove(refOf(cluster));
    const { clusters, findings, waiting } = diagnoser(store, given(now + 3_600_000)).report;
    assert.deepEqual([clusters, findings, waiting], [[], [], []]);
  });
});
