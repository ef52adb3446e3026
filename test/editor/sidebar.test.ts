import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { eventually } from '../lab/eventually';
import { scratchDir } from '../lab/process';
import { repeatUntil } from './harness/gesture';
import { extension, killEngine, openCase, rowAt, rowIn, rows, run, workbench } from './harness/host';

const STUCK = 'endpoint-service-active-connections';

function cluster(name: string, available = 'True', message = '') {
  const condition = { type: 'Available', status: available, message, lastTransitionTime: '2020-01-02T00:00:00Z' };
  return {
    apiVersion: 'cluster.x-k8s.io/v1beta2',
    kind: 'Cluster',
    metadata: { name, namespace: 'fleet', creationTimestamp: '2020-01-01T00:00:00Z' },
    status: { phase: 'Provisioned', conditions: [condition] },
  };
}

async function openObjects(items: object[], tail = '') {
  const folder = scratchDir('dump');
  writeFileSync(join(folder, 'objects.json'), JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  if (tail) writeFileSync(join(folder, 'cut.yaml'), tail);
  writeFileSync(join(folder, 'timestamp'), '2020-02-01 00:00:00 +0000 UTC\n');
  await run('refloat.openDump', vscode.Uri.file(folder));
}

describe('the side bar', () => {
  it('registers every command that it contributes', async () => {
    const registered = await vscode.commands.getCommands();
    for (const { command } of manifest.contributes.commands) assert.ok(registered.includes(command), command);
  });

  it('lists the stuck cluster first, in words, and leads down to its blocker', async () => {
    await openCase(STUCK);
    const [first, second] = await rows('clusters');
    assert.deepEqual([first!.label, first!.icon, second!.icon], ['saltmarsh', 'stuck', 'healthy']);
    assert.match(first!.description!, /^Resource in use · .*stuck · Deleting \d+h/);
    assert.match(second!.description!, /^healthy .*✓ Available/);
    const drawn = (await workbench()).row('Clusters', 'saltmarsh').first().locator('.monaco-icon-label');
    await eventually(async () => {
      const badge = await drawn.evaluate((label) => getComputedStyle(label, '::after').content);
      assert.equal(badge, `"${first!.mark!.badge}"`);
    });
    assert.ok(first!.tags!.includes('remedy:force-endpoint-cleanup'));

    assert.equal((await rowAt('clusters', 'saltmarsh', /^not EndpointServices\w+$/)).icon, 'warning');

    const path = ['saltmarsh'];
    for (
      let level = await rows('clusters', ...path);
      !level.some(({ finalizer }) => finalizer?.includes('operator'));
    ) {
      path.push((level.find(({ fold }) => fold === 'open') ?? assert.fail(`Nothing under ${path.join(' > ')}`)).label);
      level = await rows('clusters', ...path);
    }
    assert.equal(path.at(-1), 'AWSEndpointService private-router');
  });

  it('gives a cause one row, with its chain and evidence, a badge and the status bar', async () => {
    await openCase(STUCK);
    const [finding, ...others] = await rows('findings');
    assert.deepEqual([finding!.ref!.name, others.filter((row) => row.finding)], ['private-router', []]);
    assert.equal(finding!.label, 'saltmarsh: Resource in use');
    const chain = await rows('findings', finding!.label, 'Chain');
    assert.deepEqual([chain[0]!.label, chain.at(-1)!.icon], ['HostedCluster saltmarsh', 'cause']);
    const [telling] = await rows('findings', finding!.label, 'Evidence');
    assert.deepEqual(
      [telling!.action?.type, /^failed to delete.*existing active VPC/.test(telling!.label)],
      ['log', true],
    );
    assert.equal((await extension()).sidebar.views.findings.badge?.value, 1);
    await (await workbench()).statusBar.getByText('snapshot: 1 finding').waitFor();
  });

  it('folds the healthy clusters of a fleet into one row', async () => {
    const healthy = Array.from({ length: 12 }, (_, index) => cluster(`fine-${index}`));
    await openObjects([...healthy, cluster('broken', 'False')]);
    assert.deepEqual(
      (await rows('clusters')).slice(0, 2).map(({ label }) => label),
      ['broken', '12 healthy'],
    );
    assert.equal((await rows('clusters', '12 healthy')).length, 12);
  });

  it('tells clusters of one name apart', async () => {
    const twin = cluster('twin');
    await openObjects([twin, { ...twin, metadata: { ...twin.metadata, namespace: 'other' } }, cluster('single')]);
    const labels = (await rows('clusters')).flatMap(({ label, ref }) => (ref ? label : []));
    assert.deepEqual(labels.toSorted(), ['single', 'twin (fleet)', 'twin (other)']);
  });

  it('shows markup in a message as the text that it is', async () => {
    await openObjects([cluster('marked', 'False', '$(check) <b>bold</b> [run](command:noop)')]);
    const row = (await workbench()).row('Findings', '[run](command:noop)').first();
    await row.waitFor();
    assert.equal(await row.locator('b, .codicon-check').count(), 0);
  });

  it('lists a file that it could not read as a gap', async () => {
    await openObjects([cluster('fine')], 'apiVersion: v1\nkind: Pod\nmetadata: {name: "cut');
    assert.match(rowIn(await rows('clusters', /gaps? in what was read/), /cut\.yaml/).tooltip!, /cut\.yaml/);
  });

  it('says what is wrong with a dump, and reads it again on request', async () => {
    const file = join(scratchDir('dump'), 'late.json');
    await run('refloat.openDump', vscode.Uri.file(file));
    const failed = await rows('clusters');
    assert.equal(failed[0]!.icon, 'error');
    assert.match(failed[0]!.tooltip!, /late\.json/);

    writeFileSync(file, JSON.stringify(cluster('late')));
    const retry = (await workbench()).row('Clusters', 'Try again');
    await repeatUntil(
      (options) => retry.click(options),
      async () => assert.equal((await rows('clusters'))[0]?.label, 'late'),
    );
  });

  it('shows the last of two sources that were asked for at once', async () => {
    await Promise.all([run('refloat.openDemo'), openCase('healthy-openshift')]);
    assert.equal((await extension()).refloat.sources[0]?.name, 'snapshot');
    assert.deepEqual((await rows('findings'))[0]!.label, 'No cluster is stuck');
  });

  it('survives the end of the engine, and diagnoses again', async () => {
    await openCase(STUCK);
    await killEngine();
    await rowAt('clusters', /engine stopped/);
    assert.deepEqual(await rows('findings'), []);
    await run('refloat.diagnose');
    rowIn(await rows('clusters'), 'saltmarsh');
  });

  it('welcomes again once the source is closed', async () => {
    await openCase(STUCK);
    await run('refloat.close');
    await (await workbench()).view('Clusters').getByRole('button', { name: 'Try the Demo' }).waitFor();
    assert.ok(!(await extension()).sidebar.views.findings.badge?.value);
  });

  it("shows an error's link as plain text", async () => {
    (await extension()).refloat.showError(new Error('see [here](command:noop)'));
    const notice = await (await workbench()).notification('command:noop');
    assert.equal(await notice.locator('.notification-list-item-message a').count(), 0);
  });
});
