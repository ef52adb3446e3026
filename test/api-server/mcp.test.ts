import assert from 'node:assert/strict';
import { agentOn, type Agent } from '../lab/agent';
import { sharedControlPlane, type ControlPlane } from '../lab/control-plane';
import { kubeconfigOfContexts } from '../lab/contexts';
import { eventually } from '../lab/eventually';
import { startFaultProxy, type FaultProxy } from '../lab/fault-proxy';
import { loadLeftovers } from '../lab/lab-incidents';
import { loadCase } from '../lab/load-case';
import { freePort, runCli } from '../lab/process';

describe('refloat mcp, on a cluster', () => {
  const target = 'cluster.cluster.x-k8s.io/forgotten -n leftovers';
  let plane: ControlPlane, proxy: FaultProxy, agent: Agent, leftovers: Awaited<ReturnType<typeof loadLeftovers>>;
  before(async () => {
    plane = await sharedControlPlane();
    leftovers = await loadLeftovers(plane);
    await plane.api.patch(leftovers.paused, { spec: { paused: true } });
    await loadCase(plane, 'endpoint-service-active-connections');
    proxy = await startFaultProxy(plane);
    agent = await agentOn(['--kubeconfig', proxy.kubeconfig()]);
  });
  after(async () => {
    await agent?.client.close();
    proxy?.stop();
  });

  it('connects at the first question, and lists nothing again for the second', async () => {
    assert.equal(proxy.requests.length, 0);
    const lists = () =>
      proxy.requests.filter(({ path, query }) => path.endsWith('/clusters') && !query.has('watch')).length;
    assert.equal((await agent.ask('list_clusters')).data.verdict, 'trouble');
    const before = lists();
    assert.ok(before > 0);
    await agent.ask('diagnose');
    assert.equal(lists(), before);
  });

  it('says that it asked no cloud, and binds the command to no plan', async () => {
    const { data, apply } = await agent.ask('preview_plan', { target: 'saltmarsh', remedy: 'force-endpoint-cleanup' });
    assert.match(data.plan, /vpce-svc-/);
    assert.match(apply.note, /No cloud was asked/);
    assert.doesNotMatch(apply.command, /--expect-plan/);
  });

  it('only reads, gives a command that a person must confirm, and sees what that changed', async () => {
    for (const tool of ['diagnose', 'get_object', 'preflight', 'preview_plan']) await agent.ask(tool, { target });
    assert.match(
      (await agent.ask('get_log', { target: 'awsendpointservice/private-router -n fleet-staging-7kq2m9x4-saltmarsh' }))
        .data.text,
      /VPC Endpoint/,
    );
    const { apply } = await agent.ask('preview_plan', { target, remedy: 'unpause' });
    assert.deepEqual([...new Set(proxy.requests.map(({ method }) => method))], ['GET']);

    const words = apply.command.split(' ').slice(1);
    assert.ok(words.includes('--expect-plan'), apply.command);
    assert.equal((await runCli(words)).code, 2);
    assert.equal((await plane.api.get(leftovers.paused)).spec.paused, true);
    const applied = await runCli([...words, '--confirm', 'forgotten', '--grace', '100ms']);
    assert.equal(applied.code, 0, applied.stdout + applied.stderr);
    await eventually(async () =>
      assert.doesNotMatch((await agent.ask('get_object', { target })).data.yaml, /paused: true/),
    );
  });

  it('answers for each of several contexts, guesses none, and takes no other', async () => {
    const down = { server: `https://127.0.0.1:${await freePort()}` };
    const kubeconfig = kubeconfigOfContexts(plane.kubeconfig, ['prod-1', 'prod-2', 'other'], { 'prod-3': down });
    const env = { REFLOAT_READ_ONLY_CONTEXTS: 'prod-2' };
    const fleet = await agentOn(['--kubeconfig', kubeconfig, '--context', 'prod-?'], env);
    try {
      const { contexts } = (await fleet.ask('list_clusters')).data;
      assert.deepEqual(
        contexts.map(({ context, verdict }: any) => `${context} ${verdict}`),
        ['prod-1 trouble', 'prod-2 trouble', 'prod-3 unknown'],
      );
      assert.match(await fleet.refusal('get_object', { target }), /It is in prod-1 and prod-2/);
      assert.match(await fleet.refusal('diagnose', { context: 'other' }), /context/);
      const { data, apply } = await fleet.ask('preview_plan', { target: 'saltmarsh', context: 'prod-2' });
      assert.match(data.refusal, /prod-2 is read-only/);
      assert.match(apply.command, /--context prod-2$/);
      assert.doesNotMatch(apply.command, /--apply/);
    } finally {
      await fleet.client.close();
    }
  });

  it('finds a subject in the one context that has it, and names those that it could not read', async () => {
    const kubeconfig = kubeconfigOfContexts(plane.kubeconfig, ['up'], {
      down: { server: `https://127.0.0.1:${await freePort()}` },
    });
    const fleet = await agentOn(['--kubeconfig', kubeconfig, '--context', 'up', '--context', 'down']);
    const { data } = await fleet.ask('diagnose', { target: 'saltmarsh' }).finally(() => fleet.client.close());
    assert.deepEqual([data.context, data.unreadContexts, data.verdict], ['up', ['down'], 'trouble']);
  });

  it('says when its data is stale', async () => {
    proxy.fail('refuse');
    await eventually(async () => assert.match((await agent.ask('list_clusters')).data.stale ?? '', /^Stale/));
  });
});
