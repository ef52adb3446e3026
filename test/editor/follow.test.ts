import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { sharedControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadLeftovers } from '../lab/lab-incidents';
import { loadCase } from '../lab/load-case';
import { activeLenses, activeText, connectTo, rowAt, run, workbench } from './harness/host';

const shows = (pattern: RegExp) => eventually(() => assert.match(activeText(), pattern));

async function clickLens(title: RegExp) {
  const lens = await eventually(async () => {
    const found = (await activeLenses()).find((each) => title.test(each.title));
    assert.ok(found, `No lens ${title}`);
    return found;
  });
  await run(lens.command, ...(lens.arguments ?? []));
}

describe('before, during and after an operation, in the editor', () => {
  let plane: ControlPlane;
  let leftovers: Awaited<ReturnType<typeof loadLeftovers>>;
  before(async () => {
    plane = await sharedControlPlane();
    await loadCase(plane, 'endpoint-service-active-connections');
    leftovers = await loadLeftovers(plane);
    await connectTo(plane.kubeconfig, 'lab');
  });

  it("runs a preflight from a cluster's lens, with each remedy as a lens", async () => {
    const { ref } = await rowAt('clusters', 'heathland');
    await plane.api.patch(ref!, { spec: { pausedUntil: 'true' } });
    await run('refloat.openObject', { ref });
    await shows(/pausedUntil/);
    const ui = await workbench();
    await Promise.all([clickLens(/^Preflight/), ui.pick('Before an upgrade')]);
    await shows(/in the way of the upgrade of HostedCluster \S+heathland[^]*Paused/);
    await eventually(async () => assert.ok((await activeLenses()).some(({ title }) => title === 'Unpause')));
  });

  it('follows a stuck deletion to its cause', async () => {
    await run('refloat.follow', await rowAt('clusters', 'saltmarsh'));
    await shows(/until it is deleted[^]*\[waiting\] Delete the endpoint services[^]*is stuck[^]*VPC Endpoint/);
  });

  it('follows a deletion to its end, and says so', async () => {
    const { ref } = await rowAt('clusters', 'heathland');
    await plane.api.delete(ref!);
    await eventually(async () => assert.match((await rowAt('clusters', 'heathland')).description!, /Deleting/));
    const following = run('refloat.follow', { ref });
    await shows(/heathland until it is deleted[^]*\[waiting\]/);
    await plane.api.patch(ref!, { metadata: { finalizers: null } });
    await following;
    await (await workbench()).notification(/heathland is deleted/);
  });

  it('takes a reason, and copies the hand-over of the finished plan', async () => {
    const ui = await workbench();
    const asking = run('refloat.unpause', { ref: leftovers.paused });
    await ui.input('Type forgotten').waitFor();
    await run('workbench.action.closeQuickOpen');
    await asking;
    await Promise.all([clickLens(/Give a Reason/), ui.answer('such as a ticket', 'OHSS-7')]);
    await Promise.all([clickLens(/Apply/), ui.answer('Type forgotten', 'forgotten')]);
    await clickLens(/Copy Hand-over/);
    assert.match(await vscode.env.clipboard.readText(), /^### Unpause[^]*Reason:\*\* OHSS-7/);
  });
});
