// A reload ends the extension host, in which the editor tier runs. So this drives an installed editor from outside.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repeatUntil, shows } from '../editor/harness/gesture';
import { startInstalled } from '../editor/harness/installed';
import { faultReply } from '../lab/aws';
import { eventually } from '../lab/eventually';
import { startLab, type Lab } from '../lab/lab';
import { scratchDir } from '../lab/process';

describe('a reload of the window during a run', () => {
  let editor: Awaited<ReturnType<typeof startInstalled>>;
  let lab: Lab;
  let restoreEnv = () => {};

  before(async () => {
    lab = await startLab();
    restoreEnv = lab.aws.useEnv();
    const folder = scratchDir('workspace');
    writeFileSync(join(folder, '.refloat-demo'), '');
    const settings = { 'refloat.awsProfiles': ['management', 'guest'] };
    editor = await startInstalled(folder, { trusted: true, settings, env: lab.env });
  });
  after(async () => {
    await editor?.stop();
    restoreEnv();
    await lab?.stop();
  });

  it('comes back to the same context and panel, says that the run was cut, and plans it again', async () => {
    const { ui } = editor;
    await ui.page.locator('.tab', { hasText: 'Why?' }).waitFor();
    await ui.command('View: Close All Editors');
    await ui.command('Refloat: Connect to a Cluster');
    await ui.pick(lab.plane.server);
    await ui.row('Clusters', 'forgotten').waitFor();
    await ui.statusBar.getByText(/lab: \d+ findings/).waitFor();
    await ui.command('Refloat: Why?');
    await ui.pick('clusters/demo');
    await ui.webview.locator('.node.cause').waitFor();

    let isSent = false;
    const calm = lab.aws.intercept((request) => {
      if (request.action !== 'DeleteVpcEndpointServiceConfigurations') return undefined;
      isSent = true;
      return faultReply(request, 'unavailable');
    });
    await ui.webview.locator('button.primary').click();
    await ui.answer('Type demo', 'demo');
    await eventually(() => assert.ok(isSent));
    await Promise.all([ui.page.waitForEvent('load'), ui.command('Developer: Reload Window')]);

    await ui.statusBar.getByText(/lab: \d+ findings/).waitFor();
    const tab = ui.page.locator('.tab', { hasText: 'Why? demo' });
    await repeatUntil((options) => tab.click(options), shows(ui.webview.locator('.node.cause')));

    const notice = await ui.notification('Force Endpoint Cleanup in lab was stopped');
    await notice.getByRole('button', { name: 'Show the Run' }).click();
    calm();
    const lens = ui.editor.locator('.codelens-decoration a', { hasText: 'Plan Again' });
    await lens.click();
    await ui.answer('Type demo', 'demo');
    const { cluster } = lab.incidents.endpoint;
    await eventually(async () => assert.equal(await lab.plane.api.get(cluster), undefined));
  });
});
