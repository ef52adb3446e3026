import assert from 'node:assert/strict';
import { agentOn, type Agent } from '../lab/agent';
import { sharedControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { startFaultProxy, type FaultProxy } from '../lab/fault-proxy';
import { loadLeftovers } from '../lab/lab-incidents';
import { loadCase } from '../lab/load-case';
import { runCli } from '../lab/process';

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

  it('says when its data is stale', async () => {
    proxy.fail('refuse');
    await eventually(async () => assert.match((await agent.ask('list_clusters')).data.stale ?? '', /^Stale/));
  });
});
