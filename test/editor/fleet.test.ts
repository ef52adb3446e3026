import assert from 'node:assert/strict';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import * as vscode from 'vscode';
import { recall } from '../../src/editor/sources/memory';
import { startAgent } from '../lab/agent';
import { snapshotFolder } from '../lab/case-files';
import { mergedKubeconfig } from '../lab/contexts';
import { sharedControlPlane, startControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { startFaultProxy } from '../lab/fault-proxy';
import { loadLeftovers } from '../lab/lab-incidents';
import { loginPlugin } from '../lab/login-plugin';
import { freePort, scratchDir } from '../lab/process';
import { repeatUntil, shows } from './harness/gesture';
import { activeLenses, activeText, extension, openFile, rowAt, rows, run, setSetting, workbench } from './harness/host';

const PAUSED = { apiVersion: 'cluster.x-k8s.io/v1beta1', kind: 'Cluster', namespace: 'leftovers', name: 'forgotten' };
const MANIFEST = `apiVersion: ${PAUSED.apiVersion}\nkind: Cluster\nmetadata: {name: forgotten, namespace: leftovers}\n`;

const labels = async (view: 'clusters' | 'findings', ...path: string[]) =>
  (await rows(view, ...path)).map(({ label }) => label);
const titles = async () => (await activeLenses()).map(({ title }) => title.replace(/^\$\(.*?\)\s/, ''));

describe('an editor with several contexts that hold the same names', () => {
  let east: ControlPlane;
  let west: ControlPlane;
  let kubeconfig: string;
  const writeContexts = (more = {}) =>
    mergedKubeconfig({ east: east.kubeconfig, west: west.kubeconfig, ...more }, kubeconfig);
  const pauses = () => Promise.all([east, west].map(async ({ api }) => (await api.get(PAUSED)).spec.paused === true));

  /** Leaves the plan open, and unconfirmed. */
  async function planUnpause(context: string) {
    const asking = run('refloat.unpause', await rowAt('clusters', context, 'forgotten'));
    await (await workbench()).input(`in context ${context}`).waitFor();
    await run('workbench.action.closeQuickOpen');
    await asking;
    return vscode.window.activeTextEditor!.document;
  }

  before(async () => {
    [east, west] = await Promise.all([sharedControlPlane(), startControlPlane()]);
    for (const [side, plane] of Object.entries({ east, west })) {
      await loadLeftovers(plane);
      await plane.api.patch(PAUSED, { metadata: { labels: { side } } });
    }
    kubeconfig = join(scratchDir('fleet'), 'kubeconfig');
    await setSetting('refloat.kubeconfig', kubeconfig);
  });
  beforeEach(async () => {
    writeContexts();
    await run('refloat.addContexts', 'east', 'w*');
  });
  afterEach(async () => {
    await run('workbench.action.closeQuickOpen');
    await run('workbench.action.closeAllEditors');
    await run('refloat.close');
    await run('notifications.clearAll');
    await run('notifications.hideList');
  });
  after(() => west?.stop());

  it('gives each a row, worst first, says a shared cause once, and sums them', async () => {
    const ui = await workbench();
    await run('refloat.addDump', vscode.Uri.file(snapshotFolder('healthy-hosted-aws')));
    const top = await rows('clusters');
    assert.deepEqual(
      top.map(({ label, icon, mark }) => `${label} ${icon} ${mark?.badge}`),
      ['east error 2', 'west error 2', 'snapshot healthy ✓'],
    );
    assert.deepEqual(await labels('findings'), ['2 clusters: Paused', 'east', 'west', 'snapshot']);
    assert.deepEqual(await labels('findings', '2 clusters: Paused'), ['east: forgotten', 'west: forgotten']);
    assert.doesNotMatch((await labels('findings', 'east')).join(), /Paused/);
    await ui.statusBar.getByText('3 sources: 4 findings').waitFor();

    await run('refloat.removeSource', 'snapshot');
    await run('refloat.removeSource', await rowAt('clusters', 'east'));
    assert.equal((await labels('clusters'))[0], 'forgotten');
    await ui.statusBar.getByText('west: 2 findings').waitFor();
  });

  it("disconnects one from its row's menu, and offers Follow on a live cluster's row", async () => {
    const ui = await workbench();
    const item = (name: string) => ui.page.getByRole('menuitem', { name, exact: true });
    const openMenu = (row: RegExp, name: string) =>
      repeatUntil(
        async (options) => {
          await ui.page.keyboard.press('Escape');
          await ui.row('Clusters', row).click({ ...options, button: 'right' });
        },
        shows(item(name)),
      );
    await openMenu(/^forgotten/, 'Follow');
    await repeatUntil(
      async (options) => {
        await openMenu(/^west/, 'Follow into Guest Clusters');
        await item('Disconnect').click({ ...options, delay: 200 });
      },
      shows(ui.row('Clusters', /west.*not connected/)),
    );
  });

  it('connects to the contexts that the user ticks, beside what is open', async () => {
    await run('refloat.removeSource', 'west');
    const adding = run('refloat.addContexts');
    await (await workbench()).tick(west.server);
    await adding;
    assert.deepEqual(await labels('clusters'), ['east', 'west']);
  });

  it('shows one that is down or logging in as a row that holds up no other, and logs in one at a time', async () => {
    const plugins = [loginPlugin(), loginPlugin()];
    const [first, second] = plugins.map(({ exec }) => west.writeKubeconfig({ user: { exec } }));
    const down = west.writeKubeconfig({ cluster: { server: `https://127.0.0.1:${await freePort()}` } });
    writeContexts({ down, 'sso-0': first, 'sso-1': second });
    await run('refloat.close');
    const adding = run('refloat.addContexts', 'sso-*', 'down', 'east');
    await rowAt('clusters', 'east', 'forgotten');
    await rowAt('clusters', 'down', 'Try again');
    assert.match((await rowAt('findings', 'down')).description!, /trouble may be hidden/);
    await (await workbench()).statusBar.getByText('4 contexts: 2 findings, 1 unread').waitFor();
    await eventually(() => assert.equal(plugins.flatMap((plugin) => plugin.runs()).length, 1));
    await repeatUntil(
      () => run('refloat.copyReport'),
      async () => assert.match(await vscode.env.clipboard.readText(), /: down\n\n\*\*It could not be read[^]*: east\n/),
    );

    const hung = plugins.findIndex((plugin) => plugin.runs().length > 0);
    plugins[1 - hung]!.answer({ token: west.token });
    await run('refloat.disconnectSource', `sso-${hung}`);
    await adding;
    assert.deepEqual(await labels('clusters'), ['east', `sso-${1 - hung}`, 'down', `sso-${hung}`]);
  });

  it('shows the findings on Diagnose while another context is still logging in', async () => {
    writeContexts({ sso: west.writeKubeconfig({ user: { exec: loginPlugin().exec } }) });
    const { findings } = (await extension()).sidebar.views;
    const adding = run('refloat.addContexts', 'sso');
    await rowAt('clusters', 'sso');
    await repeatUntil(
      () => run('workbench.action.closeSidebar'),
      () => assert.equal(findings.visible, false),
    );
    const diagnosing = run('refloat.diagnose');
    await eventually(() => assert.ok(findings.visible));
    await run('refloat.disconnectSource', 'sso');
    await Promise.all([adding, diagnosing]);
  });

  it('shows only the one that is lost as stale', async () => {
    const proxy = await startFaultProxy(west);
    try {
      writeContexts({ west: proxy.kubeconfig() });
      await run('refloat.reloadSource', 'west');
      proxy.fail('refuse');
      await rowAt('clusters', 'west', /^Stale/);
      assert.deepEqual(
        (await rows('clusters')).map(({ icon }) => icon),
        ['error', 'stale'],
      );
      await eventually(async () => assert.deepEqual(await labels('findings'), ['east', 'west']));
    } finally {
      proxy.stop();
    }
  });

  it("keeps each one's documents, panels, preflights and dumps apart", async () => {
    const ui = await workbench();
    const documents = {} as Record<string, vscode.TextDocument>;
    for (const side of ['east', 'west']) {
      const row = await rowAt('clusters', side, 'forgotten');
      await run('refloat.why', row);
      await ui.page.locator('.tab', { hasText: `Why? forgotten (${side})` }).waitFor();
      await run('refloat.preflight', row, 'delete');
      await eventually(() => assert.match(activeText(), new RegExp(`^.*, in ${side}\\.`)));
      await run('refloat.openObject', row, { preview: false });
      await eventually(() => assert.match(activeText(), new RegExp(`^# Live from ${side}.*side: ${side}`, 's')));
      await eventually(async () => assert.match((await titles())[0]!, new RegExp(`^${side}: Deleting`)));
      documents[side] = vscode.window.activeTextEditor!.document;
    }
    const folder = vscode.Uri.file(join(scratchDir('capture'), 'saved'));
    await run('refloat.saveSource', 'west', folder);
    assert.ok(existsSync(folder.fsPath));

    const eastern = await rowAt('clusters', 'east', 'forgotten');
    await run('refloat.disconnectSource', 'east');
    await eventually(() => assert.match(documents.east!.getText(), /^# CLOSED: east.*side: east/s));
    assert.match(documents.west!.getText(), /^# Live from west/);
    await run('refloat.unpause', eastern);
    await ui.notification('east is no longer open');

    await run('refloat.addDump', folder);
    await run('refloat.openObject', await rowAt('clusters', 'saved', 'forgotten'));
    await eventually(() => assert.match(activeText(), /^# From saved.*side: west/s));
  });

  it('follows, and plans the teardown of, the one that was clicked', async () => {
    for (const [side, plane] of Object.entries({ east, west })) {
      const row = await rowAt('clusters', side, 'forgotten');
      await run('refloat.follow', row);
      await eventually(() => assert.match(activeText(), new RegExp(`until it is deleted, in ${side}\\n[^]*is stuck`)));
      let hasEnded = false;
      void run('refloat.teardown', row).then(() => (hasEnded = true));
      await eventually(() => assert.ok(activeText().includes(plane.server), activeText()));
      await repeatUntil(
        () => run('workbench.action.closeQuickOpen'),
        () => assert.ok(hasEnded),
      );
    }
  });

  it('calls a dump stale that could not be read again', async () => {
    const folder = join(scratchDir('dump'), 'moved');
    cpSync(snapshotFolder('healthy-hosted-aws'), folder, { recursive: true });
    await run('refloat.addDump', vscode.Uri.file(folder));
    rmSync(folder, { recursive: true });
    await run('refloat.reloadSource', 'moved');
    await (await workbench()).statusBar.getByText('3 sources: 4 findings, 1 stale').waitFor();
  });

  it('tells apart one context that was added under two values of the setting', async () => {
    await setSetting('refloat.kubeconfig', [kubeconfig, west.kubeconfig].join(delimiter));
    await run('refloat.addContexts', 'east');
    await setSetting('refloat.kubeconfig', kubeconfig);
    await run('refloat.removeSource', await rowAt('clusters', /^east \(/, 'forgotten'));
    assert.deepEqual(await labels('clusters'), ['east', 'west']);
  });

  it('names the source of a tab from the first release, and lets no namesake fill it', async () => {
    const query = Buffer.from(JSON.stringify({ source: 'east', ref: PAUSED })).toString('base64url');
    const uri = vscode.Uri.from({ scheme: 'refloat', path: '/east/leftovers/forgotten.cluster.yaml', query });
    assert.match((await vscode.workspace.openTextDocument(uri)).getText(), /^# CLOSED: east is.*\n$/);
  });

  it('asks which one a command without a source means', async () => {
    const opening = run('refloat.openObject', { ref: PAUSED });
    await (await workbench()).pick(west.server);
    await opening;
    await eventually(() => assert.match(activeText(), /side: west/));
  });

  it('asks which one a manifest stands for, and again once that one has gone', async () => {
    await openFile('forgotten.yaml', MANIFEST);
    await eventually(async () => assert.deepEqual(await titles(), ['east and west: 2 objects match; choose one…']));
    const [lens] = await activeLenses();
    const choosing = run(lens!.command, ...lens!.arguments!);
    await (await workbench()).pick(/^west/);
    await choosing;
    await eventually(async () => assert.match((await titles()).join('|'), /^west: Deleting.*\|Unpause\|/));
    const unpause = (await activeLenses()).find(({ title }) => title === 'Unpause')!;
    assert.match(unpause.tooltip!, / in west$/);

    await run('refloat.removeSource', 'west');
    await eventually(async () => assert.deepEqual(await titles(), ['east: another object matches; choose it…']));
  });

  it('offers an agent the contexts that are connected, and no other', async () => {
    writeContexts({ spare: east.kubeconfig });
    await run('refloat.addContexts', 'spare');
    await run('refloat.disconnectSource', 'spare');
    const [server, ...others] = await (await extension()).agents!.provideMcpServerDefinitions();
    assert.deepEqual(others, []);
    const agent = await startAgent(server!);
    const answer = JSON.stringify(await agent.ask('list_clusters').finally(() => agent.client.close()));
    assert.match(answer, /east.*west/);
    assert.doesNotMatch(answer, /spare/);
  });

  it('remembers them for another day, and connects only on a click', async () => {
    const { refloat, sources } = await extension();
    const { workspaceState } = refloat.context;
    const remembered = workspaceState.get<object>('sources');
    await run('refloat.close');
    await workspaceState.update('sources', remembered);
    assert.deepEqual(
      recall(refloat, sources).map(({ name }) => name),
      ['east', 'west'],
      'a reload opens them again',
    );
    await run('refloat.close');
    await workspaceState.update('sources', { ...remembered, seenAt: Date.now() - 86_400_000 });
    // The window was reloaded then, and nothing has activated the extension since.
    const uptime = process.uptime.bind(process);
    process.uptime = () => 86_400;
    const reopened = recall(refloat, sources);
    process.uptime = uptime;
    assert.deepEqual([reopened, refloat.sources], [[], []]);

    const row = (await workbench()).row('Clusters', /west.*not connected/);
    await repeatUntil(
      (options) => row.click(options),
      () => assert.equal(refloat.sources[0]?.name, 'west'),
    );
    assert.equal((await rowAt('clusters', 'east')).description, 'not connected');
    await (await workbench()).statusBar.getByText('1 of 2 contexts: 2 findings').waitFor();
  });

  it('guards a read-only context, and not its neighbour', async () => {
    await setSetting('refloat.readOnlyContexts', ['east']);
    try {
      await run('refloat.unpause', await rowAt('clusters', 'east', 'forgotten'));
      await eventually(() => assert.match(activeText(), /Context east is read-only/));
      assert.doesNotMatch((await planUnpause('west')).getText(), /read-only/);
    } finally {
      await setSetting('refloat.readOnlyContexts', undefined);
    }
  });

  it('applies a plan and its undo where it was made, after its context has come to mean the other server', async () => {
    const ui = await workbench();
    const plan = await planUnpause('west');
    await run('refloat.removeSource', 'west');
    writeContexts({ west: east.kubeconfig, moved: west.kubeconfig });
    await run('refloat.addContexts', 'west');
    await run('refloat.plan.again', plan.uri);
    await ui.notification('This plan is for west, which is no longer open');
    await run('notifications.hideList');

    const applying = run('refloat.plan.apply', plan.uri);
    await ui.answer(west.server, 'forgotten');
    await applying;
    assert.deepEqual(await pauses(), [true, false]);

    await run('refloat.addContexts', 'moved');
    const undoing = run('refloat.undoRun', plan.uri);
    await ui.answer(`in context moved (${west.server})`, 'forgotten');
    await undoing;
    assert.deepEqual(await pauses(), [true, true]);
  });
});
