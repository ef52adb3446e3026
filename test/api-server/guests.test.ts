import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { openSession } from '../../src/app/open';
import type { PlanResult } from '../../src/model/plan';
import type { Report } from '../../src/model/report';
import { preparePlan } from '../../src/plans';
import { agentOn } from '../lab/agent';
import { labCertificates } from '../lab/certificates';
import { mergedKubeconfig } from '../lab/contexts';
import { sharedControlPlane, startControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { startFaultProxy } from '../lab/fault-proxy';
import { hostedCluster, hostedDrain, loadHostedDrain, storeKubeconfig } from '../lab/guest-incident';
import { loadObjects } from '../lab/load-case';
import {
  heldDrain,
  loadHeldDrain,
  loadUnapprovedNode,
  node,
  object,
  refTo,
  unapprovedNode,
} from '../lab/ordinary-incidents';
import { drainer, kubelet } from '../lab/ordinary-stand-ins';
import { freePort, runCli, scratchDir } from '../lab/process';
import { startStandIns } from '../lab/stand-ins';

const SECRET = 'clusters/reef-admin-kubeconfig';
const FIX = ['fix', 'unblock-drain', 'pdb/till', '-n', 'shop'];

describe('a guest cluster, on two real API servers', () => {
  let host: ControlPlane;
  let guest: ControlPlane;
  let machineController: (plane: ControlPlane) => Promise<void>;
  const stops: (() => Promise<void>)[] = [];
  const state = scratchDir('state');
  const run = (args: string[], kubeconfig = host.kubeconfig, env = {}) =>
    runCli([...args, '--kubeconfig', kubeconfig, '--context', 'lab'], { env: { REFLOAT_STATE_DIR: state, ...env } });
  const json = async <Answer = Report>(args: string[], kubeconfig?: string): Promise<Answer> => {
    const { stdout, stderr } = await run([...args, '-o', 'json'], kubeconfig);
    return stdout ? JSON.parse(stdout) : assert.fail(stderr);
  };
  const store = (parts?: Parameters<ControlPlane['writeKubeconfig']>[0]) =>
    storeKubeconfig(host, SECRET, readFileSync(guest.writeKubeconfig(parts), 'utf8'));
  /** By the server's own count. Nothing else here gets a single Secret. */
  const secretReads = async () =>
    String(await host.api.must('GET', '/metrics'))
      .split('\n')
      .filter((line) => /^apiserver_request_total\{.*resource="secrets".*verb="GET"/.test(line))
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);

  before(async () => {
    [host, guest] = await Promise.all([sharedControlPlane(), startControlPlane({ controllers: true })]);
    await loadHeldDrain(guest);
    machineController = await loadHostedDrain(host, guest, '');
    await loadObjects(host, { objects: [hostedCluster('calm')] });
    await storeKubeconfig(host, 'clusters/calm-admin-kubeconfig', readFileSync(guest.kubeconfig, 'utf8'));
  });
  beforeEach(() => store());
  after(async () => {
    await Promise.all(stops.map((stop) => stop()));
    await guest.stop();
  });

  it('reads no Secret unasked, and says how to follow the trail', async () => {
    const before = await secretReads();
    const [finding] = (await json(['diagnose'])).findings;
    assert.deepEqual([finding!.cause.kind, finding!.guest?.state], ['Machine', 'not-followed']);
    assert.match((await run(['diagnose'])).stdout, /refloat diagnose hostedcluster\S*\/reef -n clusters --guest /);
    await json(['diagnose', 'hc/calm', '--guest']);
    assert.match((await run(['diagnose', 'np/elsewhere', '--guest'])).stderr, /no NodePool named/);
    assert.equal(await secretReads(), before);
  });

  it('runs the chain from the NodePool to the budget, and enters no other guest', async () => {
    const before = await secretReads();
    const { findings, clusters, gaps } = await json(['diagnose', '--guest']);
    assert.equal(await secretReads(), before + 1);
    assert.deepEqual([findings.length, gaps], [1, []]);
    const { code, chain, cause, cluster, remedies, nextSteps } = findings[0]!;
    assert.deepEqual([code, cluster?.name, cause.name], ['budget-blocks-drain', 'reef', 'till']);
    assert.deepEqual(
      chain.map(({ kind, guest: there }) => (there ? `guest ${kind}` : kind)),
      ['NodePool', 'MachineDeployment', 'MachineSet', 'Machine', 'guest Pod', 'guest PodDisruptionBudget'],
    );
    assert.deepEqual(
      clusters.map(({ ref, health }) => `${ref.name} ${health}`),
      ['reef stuck', 'calm healthy'],
    );
    assert.match(remedies[0]!.command!, /unblock-drain \S+\/till -n shop .*--context lab --in-guest clusters\/reef$/);
    for (const { command } of nextSteps!) if (command) assert.match(command, /--context PUT_GUEST_CONTEXT_HERE$/);
    for (const target of ['hc/reef', 'np/reef-workers', 'pdb/till'])
      assert.equal((await json(['diagnose', target, '--guest'])).findings[0]?.cause.name, 'till', target);
  });

  it('gives a capture the same answer, and keeps the credentials out of it', async () => {
    // HyperShift, Cluster API and Hive all keep a client certificate.
    const files = labCertificates().client('system:admin', 'system:masters');
    const [cert, key] = [readFileSync(files.cert, 'base64'), readFileSync(files.key, 'base64')];
    await store({
      user: { 'client-certificate-data': cert, 'client-key-data': key },
      context: { namespace: 'default' },
    });
    const folder = join(scratchDir('capture'), 'saved');
    await run(['capture', folder, '--guest']);
    const text = readFileSync(join(folder, 'refloat-capture.json'), 'utf8');
    for (const secret of [key, btoa('{"apiVersion":"v1","kind":"Config"').slice(0, 40)])
      assert.ok(!text.includes(secret));
    const saved: Report = JSON.parse((await runCli(['diagnose', '--from', folder, '-o', 'json'])).stdout);
    const gist = ({ findings }: Report) => findings.map(({ id, chain }) => [id, chain]);
    assert.deepEqual(gist(saved), gist(await json(['diagnose', '--guest'])));
    assert.match(saved.findings[0]!.nextSteps!.find(({ command }) => command)!.command!, /PUT_GUEST_CONTEXT_HERE$/);
    const agent = await agentOn(['--from', folder]);
    const [{ remedy, target }] = (await agent.ask('diagnose')).data.findings[0].remedies;
    const { apply } = await agent.ask('preview_plan', { remedy, target }).finally(() => agent.client.close());
    assert.match(apply.command, /PUT_GUEST_CONTEXT_HERE$/);
  });

  it('refuses a kubeconfig that would run a program or read a file', async () => {
    const mark = join(scratchDir('mark'), 'ran');
    const exec = { apiVersion: 'client.authentication.k8s.io/v1', command: 'touch', args: [mark] };
    const oidc = { name: 'oidc', config: { 'idp-issuer-url': guest.server } };
    for (const [parts, why] of [
      [{ user: { exec } }, /login program \(exec\)/],
      [{ user: { 'auth-provider': oidc } }, /login program \(auth-provider\)/],
      [{ user: { tokenFile: guest.kubeconfig } }, /read a file .*tokenFile/],
      [{ user: { 'client-key': guest.kubeconfig } }, /read a file .*client-key/],
      [{ cluster: { 'certificate-authority': guest.kubeconfig } }, /read a file .*certificate-authority/],
      [{ cluster: { server: guest.server.replace('https', 'http') } }, /no TLS/],
    ] as const) {
      await store(parts);
      const { gaps, findings } = await json(['diagnose', '--guest']);
      assert.match(gaps[0]!.message, why);
      assert.deepEqual([findings[0]!.cause.kind, findings[0]!.guest?.state], ['Machine', 'unread']);
    }
    assert.ok(!existsSync(mark));
  });

  it('makes a gap of a guest that cannot be reached, and keeps the finding', async () => {
    const reader = await host.grant('alice', [{ apiGroups: ['hypershift.openshift.io', 'cluster.x-k8s.io'] }]);
    const gapOf = async (kubeconfig?: string) => {
      const { gaps, findings } = await json(['diagnose', '--guest'], kubeconfig);
      assert.deepEqual([findings[0]!.severity, findings[0]!.cause.kind], ['error', 'Machine']);
      return gaps.find(({ reason }) => reason === 'guest-unread')!.message;
    };
    assert.match(await gapOf(reader), /reef-admin-kubeconfig is forbidden for alice/);
    await store({ cluster: { server: `https://127.0.0.1:${await freePort()}` } });
    assert.match(await gapOf(), /guest of clusters\/reef\. Cannot reach https:\/\/127/);
    await store({ cluster: { server: host.server } });
    assert.match(await gapOf(), /is context lab itself/);
    await store({ user: { token: 'lapsed' } });
    assert.match(await gapOf(), /401 Unauthorized/);
    await storeKubeconfig(host, SECRET, `token: [${guest.token}`);
    assert.doesNotMatch(await gapOf(), new RegExp(guest.token));
  });

  it('does not call a trouble new because its guest could not be read this time', async () => {
    const baseline = join(scratchDir(), 'monday.json');
    writeFileSync(baseline, (await run(['diagnose', '--guest', '-o', 'json'])).stdout);
    await store({ user: { token: 'lapsed' } });
    const { findings, cleared } = await json(['diagnose', '--guest', '--baseline', baseline]);
    assert.deepEqual([findings.map(({ change }) => change), cleared], [['changed'], []]);
  });

  it('finds a lost guest again by its newer Secret, and shows the gap until then', async () => {
    const proxy = await startFaultProxy(guest);
    await store({ cluster: { server: proxy.url } });
    const session = await openSession({ type: 'cluster', kubeconfig: host.kubeconfig }, { guests: true, follow: true });
    const state = () => session.report().findings[0]!.guest?.state;
    const [states, now] = [new Set(), Date.now];
    try {
      await session.settled;
      assert.equal(state(), 'read');
      proxy.stop();
      await eventually(() => assert.equal(state(), 'unread'));
      session.onChange(() => states.add(state()));
      await store();
      Date.now = () => now() + 61_000;
      await host.api.patch(refTo(hostedDrain().pool), { metadata: { labels: { touched: 'yes' } } });
      await eventually(() => assert.equal(state(), 'read'));
      assert.ok(!states.has('not-followed'));
    } finally {
      Date.now = now;
      session.close();
    }
  });

  it('hangs up on a guest that never answers as soon as the session closes', async () => {
    const mute = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
    await once(mute, 'listening');
    await store({ cluster: { server: `https://127.0.0.1:${(mute.address() as AddressInfo).port}` } });
    const session = await openSession({ type: 'cluster', kubeconfig: host.kubeconfig }, { guests: true });
    const [socket] = (await once(mute, 'connection')) as Socket[];
    session.close();
    await once(socket!, 'close', { signal: AbortSignal.timeout(8000) }).finally(() => mute.close());
  });

  it('sends a wait for what lies in a guest there', async () => {
    const { code, stderr } = await run(['wait', 'pdb/till', '--for', 'deleted', '--guest']);
    assert.deepEqual([code, /--in-guest \S+\w/.exec(stderr)?.[0]], [2, '--in-guest clusters/reef']);
  });

  it('follows guests in several contexts, and keeps --guest in the command for more', async () => {
    const kubeconfig = mergedKubeconfig({ lab: host.kubeconfig, twin: host.kubeconfig });
    const { stdout } = await run(['diagnose', '--guest', '--context', 'twin'], kubeconfig);
    assert.equal(stdout.match(/reef.*budget-blocks-drain: /g)?.length, 2);
    assert.match(stdout, /refloat diagnose reef -n clusters --guest /);
  });

  it("prefers the user's own context, and then needs no Secret", async () => {
    await store({ user: { token: 'lapsed' } });
    const kubeconfig = mergedKubeconfig({ lab: host.kubeconfig, mine: guest.kubeconfig });
    const [finding] = (await json(['diagnose', '--guest'], kubeconfig)).findings;
    assert.match(finding!.nextSteps!.find(({ command }) => command)!.command!, /--context mine$/);

    const reef = refTo(hostedDrain().cluster);
    await host.api.patchStatus(reef, { controlPlaneEndpoint: { host: '127.0.0.1', port: guest.port } });
    const before = await secretReads();
    assert.equal((await json(['diagnose', '--guest'], kubeconfig)).findings[0]!.cause.name, 'till');
    assert.equal(await secretReads(), before);

    for (const pattern of ['mine', 'lab']) {
      const args = [...FIX, '--guest', '--apply', '--confirm', 'till'];
      const { code, stderr } = await run(args, kubeconfig, { REFLOAT_READ_ONLY_CONTEXTS: pattern });
      assert.deepEqual([code, /Context (\w+) is read-only/.exec(stderr)?.[1]], [2, pattern]);
    }
  });

  it('never takes a namesake in the management cluster for the target', async () => {
    const { budget } = heldDrain();
    await loadObjects(host, { objects: [budget] });
    assert.match((await run([...FIX, '--guest'])).stderr, /more than one cluster.*--in-guest clusters\/reef/);
    const session = await openSession({ type: 'cluster', kubeconfig: host.kubeconfig }, { guests: true });
    await session.settled;
    const { target, id } = session.report().findings[0]!.remedies[0]!;
    const prepared = await preparePlan(session, { type: 'fix', remedy: id, target }, { stateDir: state });
    const own = await preparePlan(
      session,
      { type: 'reconcile', target: refTo(hostedDrain().cluster) },
      { stateDir: state },
    );
    for (const each of [prepared, own, session]) each.close();
    assert.deepEqual(new Set(prepared.plan.steps.map(({ scope }) => scope.id)), new Set([guest.server]));
    assert.ok(own.plan.steps.every(({ scope, resource }) => scope.id === host.server && resource.namespace !== 'shop'));
  });

  it("gives an agent ids that lead into the guest, and none of the Secret's data", async () => {
    await loadObjects(host, { objects: [heldDrain().budget] });
    const agent = await agentOn(['--kubeconfig', host.kubeconfig, '--guest']);
    try {
      const [{ id, causeObject, remedies }] = (await agent.ask('diagnose')).data.findings;
      const { data } = await agent.ask('get_object', { target: causeObject });
      assert.deepEqual([data.object, /guest clusters\/reef/.test(data.origin)], [causeObject, true]);
      for (const target of (await agent.ask('diagnose', { finding: id })).data.chain)
        assert.equal((await agent.ask('get_object', { target })).data.object, target);
      assert.equal((await agent.ask('diagnose', { target: causeObject })).data.verdict, 'trouble');

      const { data: preview, apply } = await agent.ask('preview_plan', {
        remedy: 'unblock-drain',
        target: remedies[0].target,
      });
      assert.match(preview.plan, new RegExp(`Server: +${guest.server}`));
      assert.match(apply.command, /\/till -n shop --apply .* --in-guest clusters\/reef$/);

      const secret = await agent.ask('get_object', { target: 'secret/reef-admin-kubeconfig -n clusters' });
      assert.doesNotMatch(secret.data.yaml, /^data:|[\w+/]{60}/m);
    } finally {
      await agent.client.close();
    }
  });

  it('approves a request in the guest only if a Machine of that very cluster expects it', async () => {
    await loadUnapprovedNode(guest);
    await guest.api.delete(refTo(unapprovedNode().machine));
    const args = ['fix', 'approve-csr', 'csr/csr-joiner', '--in-guest', 'reef'];
    const joining = (cluster: string) => {
      const { machine } = hostedDrain(cluster);
      const { addresses } = unapprovedNode().machine.status;
      return object(machine.apiVersion, 'Machine', `clusters-${cluster}/joiner`, {
        spec: machine.spec,
        status: { phase: 'Provisioned', addresses },
      });
    };
    await loadObjects(host, { objects: [joining('calm')] });
    assert.match((await json<PlanResult>(args)).blockers.join(), /no Machine that was read has the name joiner/);
    await loadObjects(host, { objects: [joining('reef')] });
    const joins = async ({ api }: ControlPlane) => {
      if ((await api.get(unapprovedNode().request)).status.conditions)
        await loadObjects(guest, { objects: [node('joiner')] });
    };
    const stop = startStandIns(guest, [joins]);
    const result = await json<PlanResult>([...args, '--apply', '--confirm', 'csr-joiner']).finally(stop);
    assert.deepEqual(
      [result.outcome, result.steps.map(({ resource }) => resource.kind)],
      ['done', ['CertificateSigningRequest', 'Node']],
    );
    for (const cluster of ['calm', 'reef']) await host.api.delete(refTo(joining(cluster)));
  });

  it("applies a remedy on the guest's server, sees the trouble end, and undoes it there", async () => {
    const session = await openSession({ type: 'cluster', kubeconfig: host.kubeconfig }, { guests: true, follow: true });
    stops.push(async () => session.close());
    await session.settled;
    assert.equal(session.report().findings[0]!.cause.name, 'till');
    stops.push(startStandIns(guest, [kubelet, drainer]), startStandIns(host, [machineController]));

    const args = [...FIX, '--in-guest', 'clusters/reef'];
    assert.match(
      (await run(args)).stdout,
      new RegExp(`Guest: +HostedCluster clusters/reef\\s+Server: +${guest.server}`),
    );
    const result = await json<PlanResult>([...args, '--apply', '--confirm', 'till']);
    assert.equal(result.outcome, 'done');
    const replicas = async () => (await guest.api.get(heldDrain().workload)).spec.replicas;
    assert.equal(await replicas(), 2);
    await eventually(() => assert.deepEqual(session.report().findings, []));

    const undone = await json<PlanResult>(['journal', 'undo', result.runId!, '--apply', '--confirm', 'till']);
    assert.deepEqual([undone.outcome, await replicas()], ['done', 1]);
    for (const file of readdirSync(state, { recursive: true, withFileTypes: true }).filter((each) => each.isFile()))
      assert.ok(!readFileSync(join(file.parentPath, file.name), 'utf8').includes(guest.token));
  });
});
