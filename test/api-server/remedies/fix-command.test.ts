import assert from 'node:assert/strict';
import { writeFileSync, readFileSync } from 'node:fs';
import { openSession } from '../../../src/app/open';
import { applyPlan, preparePlan } from '../../../src/plans';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { eventually } from '../../lab/eventually';
import { sendStatus, startFaultProxy } from '../../lab/fault-proxy';
import { loadLeftovers } from '../../lab/lab-incidents';
import { loadObjects } from '../../lab/load-case';
import { snapshotFolder } from '../../lab/case-files';
import { runCli, scratchDir } from '../../lab/process';
import { storedWrites, userOf } from './plans';

const FINALIZER = 'awsmachine.infrastructure.cluster.x-k8s.io';

describe('refloat fix', () => {
  let plane: ControlPlane, leftovers: Awaited<ReturnType<typeof loadLeftovers>>;
  let env: NodeJS.ProcessEnv;
  before(async () => {
    plane = await sharedControlPlane();
  });
  beforeEach(async () => {
    leftovers = await loadLeftovers(plane);
    await plane.api.patch(leftovers.paused, { spec: { paused: true } });
    env = { KUBECONFIG: plane.kubeconfig, REFLOAT_STATE_DIR: scratchDir('state') };
  });

  async function refloat(line: string, more: NodeJS.ProcessEnv = {}) {
    const run = await runCli(line.split(' '), { env: { ...env, ...more } });
    return { ...run, json: line.includes('-o json') ? JSON.parse(run.stdout) : undefined };
  }
  const isPaused = async () => (await plane.api.get(leftovers.paused)).spec.paused === true;
  const unpause = () => ({ type: 'fix', remedy: 'unpause', target: leftovers.paused }) as const;

  it('previews by default, applies only the plan that was previewed, takes a timeout of 0 for none, and journals the run', async () => {
    const fix = 'fix unpause cluster/forgotten -n leftovers -o json';
    const preview = await refloat(fix);
    assert.deepEqual(
      [preview.code, preview.json.outcome, preview.json.scopes],
      [0, 'previewed', [{ type: 'kubernetes', id: plane.server }]],
    );
    const other = await refloat(`${fix} --apply --confirm forgotten --expect-plan 0123`);
    assert.deepEqual([other.code, other.json.outcome, await isPaused()], [1, 'blocked', true]);
    const applied = await refloat(
      `${fix} --apply --confirm forgotten --expect-plan ${preview.json.planId} --timeout 0 --reason OHSS-7`,
      { USER: 'robin' },
    );
    assert.deepEqual(
      [applied.code, applied.json.outcome, applied.json.steps[0].state, await isPaused()],
      [0, 'done', 'done', false],
    );

    assert.match(
      (await refloat('journal')).stdout,
      new RegExp(`^${applied.json.runId} +done +Unpause: Cluster leftovers/forgotten in lab`),
    );
    const { entries } = (await refloat(`journal show ${applied.json.runId} -o json`)).json;
    assert.equal(entries.find(({ type }: any) => type === 'intent').before.spec.paused, true);
    assert.match(
      (await refloat(`journal show ${applied.json.runId} -o markdown`)).stdout,
      /Cause:.*paused.*\n.*Done:.*\n.*By:\*\* robin, as .* in context lab.*\n.*Reason:\*\* OHSS-7\n.*Left:\*\* Nothing/,
    );
  });

  it('changes nothing, and exits 2, without the right name or for a dump or a read-only context', async () => {
    const fix = 'fix unpause cluster/forgotten --apply';
    const refusals = [
      [await refloat(fix), /needs --confirm NAME/],
      [await refloat(`${fix} --confirm forgot`), /"forgot" does not confirm this plan/],
      [await refloat(`${fix} --confirm forgotten --from dump.yaml`), /cannot go with --from/],
      [
        await refloat(`${fix} --confirm forgotten`, { REFLOAT_READ_ONLY_CONTEXTS: 'prod, l*' }),
        /Context lab is read-only/,
      ],
      [
        await refloat(`fix release-finalizer awsmachine/orphan --finalizer ${FINALIZER} --apply --confirm orphan`),
        /--abandon/,
      ],
    ] as const;
    for (const [{ code, stderr }, why] of refusals) assert.deepEqual([code, why.test(stderr)], [2, true], stderr);
    assert.ok(await isPaused());
  });

  it('releases one finalizer after showing what leaks, and has nothing to do once the object is gone', async () => {
    const fix = `fix release-finalizer awsmachine/orphan --finalizer ${FINALIZER} --abandon`;
    assert.match(
      (await refloat(fix)).stdout,
      /This leaks .*instance[^]*Instance i-0a1b2c3d4e5f67890[^]*Cannot be undone: step 1/,
    );
    const { code, json } = await refloat(`${fix} --apply --confirm orphan -o json`);
    assert.deepEqual(
      [code, json.outcome, json.leaked.length, await plane.api.get(leftovers.orphan)],
      [1, 'done', 1, undefined],
    );
    assert.equal((await refloat(`${fix} --apply --confirm orphan`)).code, 0);
  });

  it('lists as leaked what a finalizer with no ids abandons, but only once it is released', async () => {
    const metadata = { name: 'held', namespace: 'leftovers', finalizers: ['example.com/berth'] };
    const target = { apiVersion: 'v1', kind: 'ConfigMap', namespace: 'leftovers', name: 'held' };
    await loadObjects(plane, { objects: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata }] });
    await plane.api.delete(target);
    const proxy = await startFaultProxy(plane);
    proxy.settings.intercept = ({ method, path }, response) =>
      (method === 'PATCH' || path.endsWith('/deployments')) && sendStatus(response, 403, 'Forbidden');
    const request = {
      type: 'fix',
      remedy: 'release-finalizer',
      target,
      flags: { finalizer: 'example.com/berth' },
    } as const;
    const refused = await userOf(proxy.kubeconfig())
      .run(request)
      .finally(() => proxy.stop());
    assert.deepEqual([refused.outcome, refused.leaked], ['blocked', []]);
    assert.match(refused.warnings.join(), /may yet do the duty/);
    assert.doesNotMatch(JSON.stringify(refused), /gone/);

    const { code, stdout } = await refloat(
      'fix release-finalizer configmap/held -n leftovers --finalizer example.com/berth --abandon --apply --confirm held',
    );
    assert.match(
      stdout,
      /^Leaked\n {2}- ConfigMap leftovers\/held: .*whatever it was to clean up[^]*^Done\. 1 leaked/m,
    );
    assert.deepEqual([code, await plane.api.get(target)], [1, undefined]);
  });

  it('previews from a dump what can be planned without a cluster', async () => {
    const dump = snapshotFolder('endpoint-service-active-connections');
    const { code, stdout } = await runCli(['fix', 'force-endpoint-cleanup', 'hc/saltmarsh', '--from', dump]);
    assert.equal(code, 0);
    assert.match(
      stdout,
      /AWS was not asked[^]*cannot be applied[^]*Delete VPC endpoint service vpce-svc-08079656b4dfc90a1/,
    );
  });

  it('never unpauses or abandons a duty in a reconcile, and gives the command instead', async () => {
    const { code, json } = await refloat('reconcile cluster/forgotten --apply --confirm forgotten -o json');
    assert.deepEqual([code, json.outcome, json.steps, await isPaused()], [1, 'blocked', [], true]);
    assert.ok(
      json.nextSteps.some(({ command }: any) =>
        /^refloat fix unpause cluster.cluster.x-k8s.io\/forgotten -n leftovers --kubeconfig \S+ --context lab$/.test(
          command,
        ),
      ),
    );
  });

  it('stays on its server when the kubeconfig is pointed elsewhere meanwhile', async () => {
    const elsewhere = await startFaultProxy(plane);
    const kubeconfig = plane.writeKubeconfig();
    const user = userOf(kubeconfig);
    const prepared = await user.prepare(unpause());
    writeFileSync(kubeconfig, readFileSync(elsewhere.kubeconfig()));
    const result = await user.apply(prepared).finally(() => elsewhere.stop());
    assert.deepEqual([result.outcome, elsewhere.requests, await isPaused()], ['done', [], false]);
  });

  it('refuses a plan that was made from stale data', async () => {
    const proxy = await startFaultProxy(plane);
    const session = await openSession({ type: 'cluster', kubeconfig: proxy.kubeconfig() }, { follow: true });
    try {
      await session.settled;
      proxy.fail('refuse');
      await eventually(() => assert.equal(session.link().state, 'stale'));
      const prepared = await preparePlan(session, unpause());
      await assert.rejects(
        applyPlan(prepared, { confirm: 'forgotten' }).finally(() => prepared.close()),
        /is stale/,
      );
      assert.deepEqual(storedWrites(proxy), []);
    } finally {
      session.close();
      proxy.stop();
    }
  });

  it('finds a dead webhook in the dry run, before it asks for the name', async () => {
    const webhook = {
      name: 'dead.example.com',
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      clientConfig: { service: { namespace: 'leftovers', name: 'uninstalled' } },
      rules: [{ apiGroups: ['cluster.x-k8s.io'], apiVersions: ['*'], resources: ['clusters'], operations: ['UPDATE'] }],
    };
    await loadObjects(plane, {
      objects: [
        {
          apiVersion: 'admissionregistration.k8s.io/v1',
          kind: 'ValidatingWebhookConfiguration',
          metadata: { name: 'dead' },
          webhooks: [webhook],
        },
      ],
    });
    await eventually(async () => {
      const preview = await userOf(plane.kubeconfig).preview(unpause(), { dryRun: true });
      assert.match(preview.blockers.join(), /failed calling webhook "dead\.example\.com"/);
    });
  });
});
