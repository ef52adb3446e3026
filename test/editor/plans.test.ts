import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { faultReply } from '../lab/aws';
import { eventually } from '../lab/eventually';
import { startLab, type Lab } from '../lab/lab';
import { shows } from './harness/gesture';
import { connectTo, killEngine, openCase, rowAt, rows, run, setSetting, workbench } from './harness/host';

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
    await run('refloat.activateRow', await rowAt('findings', 'Paused: forgotten', 'Next steps', /^Unpause/));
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

  it('does not apply a plan whose engine has stopped, since the next one would not know it', async () => {
    const ui = await workbench();
    const asking = run('refloat.unpause', { ref: lab.incidents.leftovers.paused });
    await ui.input('Type forgotten').waitFor();
    await run('workbench.action.closeQuickOpen');
    await asking;
    const lenses = async () => {
      const { uri } = vscode.window.activeTextEditor!.document;
      const found = await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri);
      return found.map(({ command }) => command!.command);
    };
    await eventually(async () => assert.deepEqual(await lenses(), ['refloat.plan.apply', 'refloat.plan.again']));
    await killEngine();
    await eventually(async () => assert.deepEqual(await lenses(), ['refloat.plan.again']));
    await run('refloat.plan.apply');
    assert.equal(await isPaused(), true);
  });

  it('says what a cancelled run did, and what it sent without seeing the effect', async () => {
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
  });

  it('takes the HostedCluster from stuck to gone with Force Endpoint Cleanup, and keeps the run', async () => {
    const ui = await workbench();
    const row = await rowAt('clusters', 'demo');
    await eventually(() => assert.ok(row.tags!.includes('remedy:force-endpoint-cleanup')));
    const running = run('refloat.forceEndpointCleanup', row);
    const preview = await planShows(/Cannot be undone/);
    for (const fact of [/Context: lab/, /User: +admin/, /account 111111111111/, /account 222222222222/])
      assert.match(preview, fact);
    await ui.answer('to apply this plan in context lab', 'private-router');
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
