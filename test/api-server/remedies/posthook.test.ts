import assert from 'node:assert/strict';
import { pastRun, planText } from '../../../src/plans';
import { readCase } from '../../lab/case-files';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { sendStatus, startFaultProxy, type FaultProxy } from '../../lab/fault-proxy';
import { loadCuratorIncident } from '../../lab/lab-incidents';
import { loadObjects } from '../../lab/load-case';
import { ansibleOperator, curatorController, startStandIns } from '../../lab/stand-ins';
import { cancelAt, statesOf, storedWrites, userOf } from './plans';

const ANSIBLE_JOBS = { apiVersion: 'tower.ansible.com/v1alpha1', kind: 'AnsibleJob', namespace: 'clusters' };

describe('Run Post-hook', () => {
  let plane: ControlPlane, proxy: FaultProxy;
  let stop = async () => {};
  let count = 0;
  before(async () => {
    plane = await sharedControlPlane();
    proxy = await startFaultProxy(plane);
    await loadCuratorIncident(plane);
  });
  afterEach(() => stop());
  after(() => proxy.stop());

  /** Another cluster like the incident's, in the same namespace. */
  async function incident(edit: (curator: any, cluster: any) => unknown = () => {}) {
    const name = `edge${++count}`;
    const objects = JSON.parse(
      JSON.stringify(readCase('curator-posthook-missed', Date.now()).objects).replaceAll('quarry-edge', name),
    );
    const [curator, cluster] = ['ClusterCurator', 'HostedCluster'].map((kind) =>
      objects.find((object: any) => object.kind === kind),
    );
    edit(curator, cluster);
    await loadObjects(plane, { objects: [curator, cluster] });
    proxy.requests.length = 0;
    proxy.settings.intercept = undefined;
    const target = { apiVersion: cluster.apiVersion, kind: cluster.kind, namespace: 'clusters', name };
    return {
      curator,
      cluster,
      user: userOf(proxy.kubeconfig()),
      request: { type: 'fix', remedy: 'run-posthook', target } as const,
      hooksRun: async () =>
        (await plane.api.list(ANSIBLE_JOBS)).filter(({ spec }) => spec.extra_vars?.cluster === name),
    };
  }
  function runControllers(standIn = curatorController) {
    stop = startStandIns(plane, [standIn], 50);
  }

  it("requests the hooks with one patch, follows them, shows the job's URL, and does not request them again", async () => {
    const { user, request, hooksRun } = await incident();
    runControllers();
    const result = await user.run(request);
    assert.deepEqual([result.outcome, statesOf(result)], ['done', ['done', 'done', 'done', 'done']], planText(result));
    assert.match(result.steps.at(-1)!.detail!, /succeeded: https:\/\/aap\.example\.com\/#\/jobs\/playbook\/\d+/);
    const again = await userOf(proxy.kubeconfig()).run(request);
    assert.deepEqual(
      [again.outcome, again.steps, storedWrites(proxy).length, (await hooksRun()).length],
      ['done', [], 1, 1],
    );
    // The curator has erased its failure by now.
    assert.match(JSON.stringify((await pastRun(result.runId!, user.stateDir)).entries[0]), /interface conversion/);
  });

  it('waits for the install to be Completed before it asks', async () => {
    const { user, request, cluster } = await incident(
      (_, hosted) => (hosted.status.version.history[0].state = 'Partial'),
    );
    const waiting = await user.run(request, {}, cancelAt(/latest version is Partial/));
    assert.deepEqual([waiting.outcome, storedWrites(proxy)], ['blocked', []]);
    cluster.status.version.history[0].state = 'Completed';
    await plane.api.patchStatus(cluster, { version: { ...cluster.status.version, availableUpdates: [] } });
    runControllers();
    assert.equal((await user.run(request)).outcome, 'done');
  });

  describe('after an upgrade of the NodePools alone', () => {
    async function upgrading() {
      const made = await incident(({ spec, status }) => {
        spec.upgrade = { posthook: spec.install.posthook, desiredUpdate: '4.13.1' };
        const run = status.conditions.find(({ type }: any) => type === 'clustercurator-job');
        run.message = 'curator-job-abcde DesiredCuration: upgrade Version (4.13.1;;;NodePools;) Failed - Timed out';
      });
      const { name } = made.request.target;
      const pool = {
        apiVersion: made.cluster.apiVersion,
        kind: 'NodePool',
        metadata: { name, namespace: 'clusters' },
        spec: {
          clusterName: name,
          management: { upgradeType: 'InPlace' },
          platform: { type: 'None' },
          release: { image: 'quay.io/openshift-release-dev/ocp-release:4.13.1-multi' },
        },
        status: { version: '4.13.0', replicas: 1 },
      };
      await loadObjects(plane, { objects: [pool] });
      return { ...made, pool };
    }

    it('asks once the pools have the version, whichever the control plane has', async () => {
      const { user, request, pool, hooksRun } = await upgrading();
      runControllers();
      let writesWhileWaiting;
      const result = await user.run(
        request,
        {},
        {
          onProgress(progress) {
            if (progress.type !== 'step' || !progress.detail?.includes('is at 4.13.0, not yet at 4.13.1')) return;
            writesWhileWaiting = storedWrites(proxy).length;
            void plane.api.patchStatus(pool, { version: '4.13.1' });
          },
        },
      );
      assert.deepEqual(
        [result.outcome, writesWhileWaiting, (await hooksRun()).length],
        ['done', 0, 1],
        planText(result),
      );
    });

    it('blocks if the pools cannot be listed', async () => {
      const { user, request } = await upgrading();
      proxy.settings.intercept = ({ path }, response) =>
        path.endsWith('/nodepools') && sendStatus(response, 403, 'Forbidden');
      assert.match((await user.run(request)).blockers.join(), /The NodePools in clusters cannot be listed/);
      assert.deepEqual(storedWrites(proxy), []);
    });
  });

  it('spends the timeout on the steps, not on planning again', async () => {
    const { user, request } = await incident((_, hosted) => (hosted.status.version.history[0].state = 'Partial'));
    const result = await user.run(request, {}, { timeout: 1 });
    assert.deepEqual([result.outcome, result.blockers, storedWrites(proxy)], ['blocked', [], []]);
    assert.match(result.steps[0]!.detail!, /Stopped after the timeout/);
  });

  it('is not done while no controller answers, and a later run only follows the request', async () => {
    const { user, request, hooksRun } = await incident();
    const first = await user.run(request, {}, cancelAt(/has started no Job/));
    assert.deepEqual([first.outcome, statesOf(first)], ['blocked', ['done', 'done', 'blocked', 'blocked']]);
    const colleague = userOf(proxy.kubeconfig());
    const prepared = await colleague.prepare(request);
    runControllers();
    assert.equal((await colleague.apply(prepared)).outcome, 'done');
    assert.deepEqual([storedWrites(proxy).length, (await hooksRun()).length], [1, 1]);
  });

  it('sends one request between two people who run it at once', async () => {
    const { request, curator, hooksRun } = await incident();
    const users = [userOf(proxy.kubeconfig()), userOf(proxy.kubeconfig())];
    const plans = await Promise.all(users.map((user) => user.prepare(request)));
    const { generation } = (await plane.api.get(curator)).metadata;
    await Promise.all(users.map((user, index) => user.apply(plans[index]!, cancelAt(/has started no Job/))));
    assert.equal((await plane.api.get(curator)).metadata.generation, generation + 1);
    await curatorController(plane);
    assert.equal((await hooksRun()).length, 1);
  });

  it('fails when a hook fails, and repeats it only when that is asked for', async () => {
    const { user, request, curator, hooksRun } = await incident(
      ({ spec }) => (spec.install.posthook[0].name = 'Fail to register'),
    );
    runControllers();
    const result = await user.run(request);
    assert.equal(result.outcome, 'failed');
    assert.match(result.steps.at(-1)!.detail!, /failed: https:\/\/aap\.example\.com/);
    await stop();
    assert.match((await user.run(request)).blockers.join(), /could repeat "Fail to register".*--rerun/);
    assert.equal((await hooksRun()).length, 1);
    await user.run({ ...request, flags: { rerun: true } }, {}, cancelAt(/has started no Job/));
    assert.equal((await plane.api.get(curator)).operation.retryPosthook, 'installPosthook');
  });

  it('does not send a request again whose answer was lost', async () => {
    const { user, request } = await incident();
    const cancel = new AbortController();
    proxy.settings.intercept = ({ method, query }, response) => {
      if (method !== 'PATCH' || query.has('dryRun')) return false;
      cancel.abort();
      return sendStatus(response, 504, 'Timeout');
    };
    await user.run(request, {}, { signal: cancel.signal });
    const again = await user.run(request);
    assert.match(again.blockers.join(), /a request whose outcome is not known.*--rerun/);
    assert.deepEqual([again.outcome, storedWrites(proxy).length], ['blocked', 1]);
  });

  it('blocks while the curator has other work', async () => {
    const { user, request } = await incident(({ spec }) =>
      Object.assign(spec, { curatorJob: 'curator-job-busy1', desiredCuration: 'destroy' }),
    );
    assert.match((await user.run(request)).blockers.join(), /curator-job-busy1 is running.*desiredCuration is destroy/);
    assert.deepEqual(storedWrites(proxy), []);
  });

  it('creates the AnsibleJobs itself where an overrideJob would replace the retry, with secrets kept out of the plan', async () => {
    const { user, request, curator, hooksRun } = await incident(({ spec }) => {
      spec.install.overrideJob = { apiVersion: 'batch/v1', kind: 'Job' };
      spec.install.posthook[0].extra_vars.password = 'hunter2-hunter2';
      spec.install.posthook[0].extra_vars.untelling = 'hunter2';
    });
    runControllers(ansibleOperator);
    const result = await user.run(request);
    assert.equal(result.outcome, 'done', planText(result));
    assert.doesNotMatch(JSON.stringify(await pastRun(result.runId!, user.stateDir)), /hunter2/);
    assert.equal((await userOf(proxy.kubeconfig()).run(request)).outcome, 'done');
    assert.deepEqual(
      (await hooksRun()).map(({ spec }) => [spec.job_template_name, spec.tower_auth_secret, spec.extra_vars.password]),
      [['Register cluster', 'automation-credential', 'hunter2-hunter2']],
    );
    // The curator could now retry, and would run the hook a second time.
    await plane.api.patch(curator, { spec: { install: { overrideJob: null } } });
    assert.match((await user.preview(request)).blockers.join(), /could repeat "Register cluster"/);
  });
});
