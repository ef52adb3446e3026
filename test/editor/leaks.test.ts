import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { REGION } from '../lab/aws';
import { census } from '../lab/aws-census';
import { createVolume, createVpc, ownedBy } from '../lab/aws-resources';
import { csiTags } from '../lab/aws-tags';
import { mergedKubeconfig } from '../lab/contexts';
import { startControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { startLab, type Lab } from '../lab/lab';
import { loadCase } from '../lab/load-case';
import { connectTo, run, setSetting, workbench } from './harness/host';

const shown = (pattern: RegExp) =>
  eventually(() => assert.match(vscode.window.activeTextEditor!.document.getText(), pattern));

describe('leaks and opt-ins in the editor', () => {
  let lab: Lab;
  let restoreEnv = () => {};
  const HOSTED = {
    apiVersion: 'hypershift.openshift.io/v1beta1',
    kind: 'HostedCluster',
    namespace: 'clusters',
    name: 'tamarack',
  };

  before(async () => {
    lab = await startLab();
    await loadCase(lab.plane, 'healthy-hosted-aws');
    restoreEnv = lab.aws.useEnv();
  });

  beforeEach(async () => {
    await run('workbench.action.closeQuickOpen');
    await run('workbench.action.closeAllEditors');
    await connectTo(lab.kubeconfig, 'lab');
  });

  after(async () => {
    await run('refloat.close');
    restoreEnv();
    await lab?.stop();
  });

  it('finds a dead cluster with no name given, and tears it down with an opt-in', async () => {
    const [ui, clients] = [await workbench(), lab.aws.clients()];
    const dead = [await createVpc(clients, ownedBy('dead-aaaaa')), await createVolume(clients, csiTags('dead-aaaaa'))];
    await createVpc(clients, ownedBy('tamarack-wpr7t'));
    const finding = run('refloat.findLeaks');
    await ui.pick('Every cluster on AWS');
    await ui.answer('The regions', REGION);
    await ui.tick('lab');
    await finding;
    await shown(
      /^Gone\n {2}- dead-aaaaa: 2 resources[^]*^Running[^]*Context lab has it as HostedCluster clusters\/tamarack/m,
    );

    const lens = ui.editor.getByText('Tear Down dead-aaaaa…');
    await lens.waitFor();
    await lens.click();
    await ui.input('Type dead-aaaaa').waitFor();
    await run('workbench.action.closeQuickOpen');
    await shown(/^Keep\n.*"Opt In…" deletes it/m);
    const { uri } = vscode.window.activeTextEditor!.document;
    const opting = run('refloat.plan.optIn', uri);
    await ui.tick('made for PersistentVolumes');
    await opting;
    const applying = run('refloat.plan.apply', uri);
    await ui.answer('Type dead-aaaaa', 'dead-aaaaa');
    await applying;
    assert.deepEqual(
      (await census(clients)).filter((id) => dead.includes(id)),
      [],
    );
  });

  it('asks each context of the tree, from whichever kubeconfig, and none that now leads elsewhere', async () => {
    const [ui, other] = [await workbench(), await startControlPlane()];
    const search = async () => {
      const finding = run('refloat.findLeaks');
      await ui.pick('Every cluster on AWS');
      await ui.answer('The regions', REGION);
      await ui.tick(other.server);
      await finding;
    };
    try {
      await createVpc(lab.aws.clients(), ownedBy('tamarack-wpr7t'));
      const kubeconfig = mergedKubeconfig({ lab: other.kubeconfig });
      await setSetting('refloat.kubeconfig', kubeconfig);
      await run('refloat.addContexts', 'lab');
      await search();
      await shown(/^Running[^]*Context lab has it as HostedCluster clusters\/tamarack/m);

      mergedKubeconfig({ lab: lab.kubeconfig }, kubeconfig);
      await search();
      await ui.notification(`no longer leads to ${other.server}`);
    } finally {
      await run('refloat.close');
      await run('notifications.hideList');
      await other.stop();
    }
  });

  it('blocks a teardown whose account cannot be swept, until the user accepts that', async () => {
    const ui = await workbench();
    await run('refloat.teardown', { ref: HOSTED });
    await shown(/^Blocked by\n.*cannot be swept.*use "Opt In…" to delete/m);
    const opting = run('refloat.plan.optIn', vscode.window.activeTextEditor!.document.uri);
    await ui.tick('unswept');
    await opting;
    await shown(/Not swept, on request[^]*This is a preview/);
  });
});
