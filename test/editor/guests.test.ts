import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { mergedKubeconfig } from '../lab/contexts';
import { sharedControlPlane, startControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadHostedDrain } from '../lab/guest-incident';
import { loadObjects } from '../lab/load-case';
import { heldDrain, loadHeldDrain, refTo } from '../lab/ordinary-incidents';
import { drainer, kubelet } from '../lab/ordinary-stand-ins';
import { startStandIns } from '../lab/stand-ins';
import { repeatUntil, shows } from './harness/gesture';
import { activeLenses, activeText, connectTo, extension, rowAt, rows, run, workbench } from './harness/host';

const FOLLOW = 'Follow into Guest Clusters';
const BUDGET = 'PodDisruptionBudget till';

describe('a guest cluster in the editor', () => {
  let host: ControlPlane;
  let guest: ControlPlane;
  let kubeconfig: string;
  const stops: (() => Promise<void>)[] = [];
  const causeIs = (kind: string) =>
    eventually(async () => assert.equal((await rowAt('findings', /^reef: /)).ref!.kind, kind));
  const agentFollows = async () =>
    (await (await extension()).agents!.provideMcpServerDefinitions())[0]!.args.includes('--guest');

  before(async () => {
    [host, guest] = await Promise.all([sharedControlPlane(), startControlPlane({ controllers: true })]);
    await loadHeldDrain(guest);
    await loadHostedDrain(host, guest, readFileSync(guest.kubeconfig, 'utf8'));
    // The management cluster has a budget of the same name.
    await loadObjects(host, { objects: [heldDrain().budget] });
    await guest.api.patch(refTo(heldDrain().budget), { metadata: { labels: { side: 'inside' } } });
    kubeconfig = mergedKubeconfig({ hub: host.kubeconfig, twin: host.kubeconfig });
    await connectTo(kubeconfig, 'hub');
  });
  after(async () => {
    await run('refloat.close');
    await Promise.all(stops.map((stop) => stop()));
    await guest?.stop();
  });

  it("is entered on a click on the finding's row, which is remembered for that context alone", async () => {
    await causeIs('Machine');
    assert.equal(await agentFollows(), false);
    await run('refloat.activateRow', await rowAt('findings', /^reef: /, FOLLOW));
    await causeIs('PodDisruptionBudget');
    assert.equal(await agentFollows(), true);

    await connectTo(kubeconfig, 'twin');
    await causeIs('Machine');
    await run('refloat.addContexts', 'hub');
    assert.ok((await rowAt('clusters', 'hub')).tags!.includes('guests-on'));
    await run('refloat.removeSource', 'twin');
    await causeIs('PodDisruptionBudget');
  });

  it('is left on request, and entered again from Why?', async () => {
    const ui = await workbench();
    await run('refloat.unfollowGuests');
    await causeIs('Machine');
    const button = ui.webview.getByRole('button', { name: FOLLOW });
    await repeatUntil(async (options) => {
      await run('workbench.action.closeAllEditors');
      await run('refloat.why', await rowAt('findings', /^reef: /));
      await button.waitFor({ timeout: 5 * options.timeout });
    }, shows(button));
    await repeatUntil(
      (options) => button.click(options),
      shows(ui.webview.locator('.node.cause', { hasText: 'in the guest' })),
    );
  });

  it("continues the tree to the cause, and opens the guest's object, not its namesake", async () => {
    const path = ['reef'];
    while (path.at(-1) !== BUDGET) {
      const next = (await rows('clusters', ...path)).find(({ fold, label }) => fold === 'open' || label === BUDGET);
      path.push((next ?? assert.fail(`Nothing under ${path.join(' > ')}`)).label);
    }
    assert.equal((await rowAt('clusters', ...path)).icon, 'cause');
    for (const row of [await rowAt('clusters', ...path), await rowAt('findings', /^reef: /, 'Chain', BUDGET)]) {
      await run('workbench.action.closeAllEditors');
      await run('refloat.activateRow', row);
      await eventually(() => assert.match(activeText(), /^# Live from guest clusters\/reef of hub.*side: inside/s));
    }
    await eventually(async () => {
      const titles = (await activeLenses()).map(({ title }) => title).join('|');
      assert.match(titles, /hub \(guest clusters\/reef\): .*Why\?\|Unblock/);
    });
  });

  it("asks no other server for the Secret once the context's name has passed to it", async () => {
    const row = await rowAt('findings', /^reef: /, 'Next steps', /^Unblock/);
    const before = readFileSync(kubeconfig);
    mergedKubeconfig({ hub: guest.kubeconfig }, kubeconfig);
    await run('refloat.activateRow', row);
    writeFileSync(kubeconfig, before);
    await (await workbench()).notification(`the guest is one of ${host.server}`);
    await run('notifications.clearAll');
    await run('notifications.hideList');
  });

  it("names the guest's server in a plan, and applies and undoes it there", async () => {
    const ui = await workbench();
    stops.push(startStandIns(guest, [kubelet, drainer]));
    const replicas = async () => (await guest.api.get(heldDrain().workload)).spec.replicas;
    const where = `in guest clusters/reef of context hub (${guest.server})`;
    const fixing = run('refloat.activateRow', await rowAt('findings', /^reef: /, 'Next steps', /^Unblock/));
    await ui.answer(where, 'till');
    await fixing;
    assert.equal(await replicas(), 2);

    // The only "hub" that is open, and that the setting knows, is now another kubeconfig's.
    const { uri } = vscode.window.activeTextEditor!.document;
    await connectTo(mergedKubeconfig({ hub: guest.kubeconfig }), 'hub');
    const undoing = run('refloat.undoRun', uri);
    const notice = await ui.notification(`This run was in context hub (${host.server})`);
    await notice.getByRole('button', { name: 'Connect' }).click();
    await ui.answer(where, 'till');
    await undoing;
    assert.equal(await replicas(), 1);
  });
});
