import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { faultReply } from '../lab/aws';
import { eventually } from '../lab/eventually';
import { startLab, type Lab } from '../lab/lab';
import { repeatUntil, shows } from './harness/gesture';
import { activeLenses, connectTo, killEngine, openCase, rowAt, rows, run, setSetting, workbench } from './harness/host';

function planShows(pattern: RegExp) {
  return eventually(() => {
    const { document } = vscode.window.activeTextEditor!;
    assert.equal(document.languageId, 'refloat-plan');
    assert.match(document.getText(), pattern);
    return document.getText();
  });
}

describe('plans in the editor', () => {
  let lab: Lab;
  let restoreEnv = () => {};
  const isThere = async (ref) => (await lab.plane.api.list(ref)).some(({ metadata }) => metadata.name === ref.name);
  const isPaused = async () => (await lab.plane.api.get(lab.incidents.leftovers.paused)).spec.paused;

  before(async () => {
    lab = await startLab();
    restoreEnv = lab.aws.useEnv();
    await setSetting('refloat.awsProfiles', ['management', 'guest']);
  });

  beforeEach(async () => {
    await run('workbench.action.closeQuickOpen');
    await run('workbench.action.closeAllEditors');
    await setSetting('refloat.readOnlyContexts', undefined);
    await connectTo(lab.kubeconfig, 'lab');
  });

  after(async () => {
    await run('refloat.close');
    await setSetting('refloat.awsProfiles', undefined);
    restoreEnv();
    await lab?.stop();
  });

  it('shows a plan in a read-only context, and does not ask to apply it', async () => {
    await setSetting('refloat.readOnlyContexts', ['l*']);
    await run('refloat.activateRow', await rowAt('findings', /: Paused$/, 'Next steps', /^Unpause/));
    await planShows(/read-only/);
    await run('refloat.plan.apply');
    assert.equal(await isPaused(), true);
  });

  it('changes nothing until the name is typed', async () => {
    const ui = await workbench();
    const asking = run('refloat.unpause', { ref: lab.incidents.leftovers.paused });
    await ui.answer('Type forgotten', 'yes', shows(ui.input('Type forgotten exactly')));
    await run('workbench.action.closeQuickOpen');
    await asking;
    await planShows(/Nothing was changed/);
    assert.equal(await isPaused(), true);
  });

  it('uncordons a node, and undoes that from the finished plan', async () => {
    const ui = await workbench();
    const ref = { apiVersion: 'v1', kind: 'Node', name: 'rested' };
    const isCordoned = async () => (await lab.plane.api.get(ref)).spec.unschedulable === true;
    await lab.plane.api.create({
      ...ref,
      name: undefined,
      metadata: { name: ref.name },
      spec: { unschedulable: true },
    });
    const fixing = run('refloat.uncordon', { ref });
    await ui.answer('Type rested', 'rested');
    await fixing;
    assert.equal(await isCordoned(), false);
    const undoing = run('refloat.undoRun', vscode.window.activeTextEditor!.document.uri);
    await ui.answer('Type rested', 'rested');
    await undoing;
    await planShows(/\[done\] Undo: Uncordon Node rested/);
    assert.equal(await isCordoned(), true);
    await lab.plane.api.delete(ref);
  });

  it('does not apply a plan whose engine has stopped, since the next one would not know it', async () => {
    const ui = await workbench();
    const asking = run('refloat.unpause', { ref: lab.incidents.leftovers.paused });
    await ui.input('Type forgotten').waitFor();
    await run('workbench.action.closeQuickOpen');
    await asking;
    const lenses = async () => (await activeLenses()).map(({ command }) => command);
    await eventually(async () =>
      assert.deepEqual(await lenses(), ['refloat.plan.apply', 'refloat.plan.reason', 'refloat.plan.again']),
    );
    await killEngine();
    await eventually(async () => assert.deepEqual(await lenses(), ['refloat.plan.again']));
    await run('refloat.plan.apply');
    assert.equal(await isPaused(), true);
  });

  it('lists the offered remedy first in Fix…, and plans the one that is chosen', async () => {
    const ui = await workbench();
    const fixing = run('refloat.fix', await rowAt('clusters', 'forgotten'));
    const choices = ui.prompt.filter({ hasText: 'Which remedy?' }).locator('.monaco-list-row .label-name');
    await choices.first().waitFor();
    const titles = await choices.allInnerTexts();
    assert.equal(titles[0], 'Unpause');
    assert.ok(titles.includes('Release Finalizer') && !titles.includes('Run Post-hook'), titles.join());
    await ui.pick('Unpause');
    await ui.input('Type forgotten').waitFor();
    await run('workbench.action.closeQuickOpen');
    await fixing;
    await planShows(/^Unpause: Cluster leftovers\/forgotten/);
  });

  it('lets a user who may only read see the plan, says which right is missing, and asks for no name', async () => {
    await connectTo(await lab.plane.grant('alice', [{}]), 'lab');
    await run('refloat.unpause', await rowAt('clusters', 'forgotten'));
    await planShows(/User: +alice[^]*^Blocked by\n.*(patch|update)/m);
    assert.deepEqual(
      (await activeLenses()).map(({ title }) => title),
      ['Plan Again'],
    );
    assert.equal(await isPaused(), true);
  });

  it('offers a lens, and no flag, where a plan lacks an AWS profile', async () => {
    const ui = await workbench();
    await setSetting('refloat.awsProfiles', ['partner']);
    try {
      const asking = run('refloat.forceEndpointCleanup', await rowAt('clusters', 'demo'));
      assert.doesNotMatch(await planShows(/"Choose AWS Profiles…"/), /--aws/);
      await repeatUntil(
        () => run('workbench.action.closeQuickOpen'),
        () => Promise.race([asking, sleep(500).then(() => assert.fail())]),
      );
      const lens = (await activeLenses()).find(({ title }) => title === 'Choose AWS Profiles…')!;
      const choosing = run(lens.command, ...lens.arguments!);
      await ui.tick('management');
      await choosing;
      await planShows(/^AWS: +account 111111111111.*profile management/m);
    } finally {
      await setSetting('refloat.awsProfiles', ['management', 'guest']);
    }
  });

  it('gives an object whose controller is gone a row, a lens that says so, and a place in Release Finalizer', async () => {
    const ui = await workbench();
    const { orphan } = lab.incidents.leftovers;
    await eventually(async () => assert.ok((await rows('findings')).some(({ ref }) => ref?.name === orphan.name)));
    await run('refloat.openObject', { ref: orphan });
    await eventually(async () => {
      const titles = (await activeLenses()).map(({ title }) => title).join('|');
      assert.match(titles, /is missing\|Release…/);
      assert.doesNotMatch(titles, /proxy|capa-/i);
    });

    const asking = run('refloat.releaseFinalizer');
    await ui.prompt.getByText('No finding offers this').first().waitFor();
    await ui.pick('AWSMachine leftovers/orphan');
    await ui.input('Type orphan').waitFor();
    await run('workbench.action.closeQuickOpen');
    await asking;
  });

  it('says what a cancelled run did and sent, and plans it again from the journal, in its own context', async () => {
    const ui = await workbench();
    let answer = () => {};
    const held = new Promise<void>((resolve) => (answer = resolve));
    let isSent = false;
    // AWS never gets the deletion, so the next test finds the service still there.
    const calm = lab.aws.intercept(async (request) => {
      if (request.action !== 'DeleteVpcEndpointServiceConfigurations') return undefined;
      isSent = true;
      await held;
      return faultReply(request, 'unavailable');
    });
    try {
      const row = await rowAt('clusters', 'demo');
      await eventually(() => assert.ok(row.tags!.includes('remedy:force-endpoint-cleanup')));
      const running = run('refloat.forceEndpointCleanup', row);
      await ui.answer('to apply this plan in context lab', 'private-router');
      await eventually(() => assert.ok(isSent));
      await (await ui.notification('Force Endpoint Cleanup')).getByRole('button', { name: 'Cancel' }).click();
      await running;
      const text = await planShows(/^Cancelled\. .* sent and not verified/m);
      assert.match(text, /\[done\] Reject/);
      assert.match(text, /^Sent, not verified\n(?: {2}- .*\n)* {2}- Delete VPC endpoint service/m);
      await ui.notification(/Cancelled\. Steps done: \d+\. Sent, not verified: \d/);
      await run('notifications.hideList');
    } finally {
      calm();
      answer();
    }

    await openCase('healthy-hosted-aws');
    const opening = run('refloat.openPastRun');
    await ui.pick('Force Endpoint Cleanup');
    await opening;
    const [again] = await activeLenses();
    const planning = run(again!.command, ...again!.arguments!);
    await (await ui.notification('This run was in context lab')).getByRole('button', { name: 'Connect' }).click();
    await ui.input('Type demo').waitFor();
    await run('workbench.action.closeQuickOpen');
    await planning;
    await run('notifications.hideList');
    await planShows(/Delete VPC endpoint service[^]*This is a preview/);
  });

  it('takes the HostedCluster from stuck to gone with Force Endpoint Cleanup, and keeps the run', async () => {
    const ui = await workbench();
    const row = await rowAt('clusters', 'demo');
    await eventually(() => assert.ok(row.tags!.includes('remedy:force-endpoint-cleanup')));
    const running = run('refloat.forceEndpointCleanup', row);
    const preview = await planShows(/Cannot be undone/);
    for (const fact of [/Context: lab/, /User: +admin/, /account 111111111111/, /account 222222222222/])
      assert.match(preview, fact);
    assert.match(preview, /^Cluster: HostedCluster clusters\/demo$/m);
    await ui.answer(
      /Type demo .* AWSEndpointService clusters-demo\/private-router, of HostedCluster clusters\/demo/,
      'demo',
    );
    await running;
    await planShows(/^Done\.$/m);
    await eventually(async () => assert.equal(await isThere(lab.incidents.endpoint.cluster), false));
    await eventually(async () => assert.ok(!(await rows('clusters')).some(({ label }) => label === 'demo')));

    const opening = run('refloat.openPastRun');
    await ui.pick('Force Endpoint Cleanup');
    await opening;
    await planShows(/^Writes$/m);
  });

  it('applies a plan where it was made, after the user has opened something else', async () => {
    const ui = await workbench();
    const { orphan } = lab.incidents.leftovers;
    const finalizer = 'awsmachine.infrastructure.cluster.x-k8s.io';
    const asking = run('refloat.releaseFinalizer', { ref: orphan, finalizer });
    await ui.input('Type orphan').waitFor();
    await run('workbench.action.closeQuickOpen');
    await asking;
    await planShows(/orphan/);
    const { uri } = vscode.window.activeTextEditor!.document;
    await openCase('healthy-hosted-aws');
    const applying = run('refloat.plan.apply', uri);
    await ui.answer('Type orphan', 'orphan');
    await applying;
    await planShows(/^Leaked/m);
    assert.equal(await isThere(orphan), false);
  });

  it('goes from a finding to an applied plan by the keyboard alone', async () => {
    const ui = await workbench();
    const { keyboard } = ui.page;
    const focused = ui.view('Findings').locator('.monaco-list:focus .monaco-list-row.focused');
    const pressUntil = async (key: string, attribute: string, value: RegExp) => {
      for (let presses = 0; !value.test((await focused.getAttribute(attribute)) ?? ''); presses++) {
        assert.ok(presses < 300, `${key} does not lead to ${value}`);
        await keyboard.press(key, { delay: 50 });
      }
    };
    await repeatUntil(async () => {
      await keyboard.press('F1');
      await ui.prompt.locator('input:focus').waitFor();
      await keyboard.type('Focus on Findings View');
      await ui.prompt.locator('.monaco-list-row.focused', { hasText: 'Findings View' }).waitFor();
      await keyboard.press('Enter');
      await ui.view('Findings').locator('.monaco-list:focus').waitFor({ timeout: 5000 });
      await keyboard.press('Home');
    }, shows(focused));
    await pressUntil('ArrowDown', 'aria-label', /^forgotten: Paused/);
    // The first press unfolds a row, and a later one enters it once its children have come.
    await pressUntil('ArrowRight', 'aria-level', /2/);
    await pressUntil('ArrowDown', 'aria-label', /^Next steps/);
    await pressUntil('ArrowRight', 'aria-level', /3/);
    await pressUntil('ArrowDown', 'aria-label', /^Unpause/);
    await keyboard.press('Enter');
    await ui.input('Type forgotten').and(ui.page.locator(':focus')).waitFor();
    await keyboard.type('forgotten');
    await keyboard.press('Enter');
    await planShows(/^Done\.$/m);
  });

  it("shows the demo's teardown, and plans it again around a resource to keep", async () => {
    const ui = await workbench();
    const showing = run('refloat.teardown');
    await ui.pick('The demo');
    await showing;
    const steps = (text: string) => text.match(/^ +\d+\. /gm)?.length ?? 0;
    const before = steps(await planShows(/^Keep$/m));
    const keeping = run('refloat.plan.keep', vscode.window.activeTextEditor!.document.uri);
    await ui.tick(/Instance/);
    await keeping;
    await eventually(async () => assert.ok(steps(await planShows(/^Keep$/m)) < before));
  });
});
