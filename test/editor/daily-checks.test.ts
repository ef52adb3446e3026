import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../lab/eventually';
import { scratchDir } from '../lab/process';
import { extension, rowAt, rowIn, rows, run } from './harness/host';

function stuck(name: string) {
  const lastTransitionTime = '2020-01-02T00:00:00Z';
  return {
    apiVersion: 'cluster.x-k8s.io/v1beta2',
    kind: 'Cluster',
    metadata: { name, namespace: 'fleet', creationTimestamp: '2020-01-01T00:00:00Z' },
    status: { conditions: [{ type: 'Available', status: 'False', message: 'quota exceeded', lastTransitionTime }] },
  };
}

describe('a daily check', () => {
  const before = process.env.XDG_CONFIG_HOME;
  after(async () => {
    if (before === undefined) delete process.env.XDG_CONFIG_HOME;
    else process.env.XDG_CONFIG_HOME = before;
    // The engine takes the editor's environment when a source is opened.
    await run('refloat.openDemo');
  });

  it('sets silenced findings aside, and marks those that came since the last look', async () => {
    const config = join((process.env.XDG_CONFIG_HOME = scratchDir('config')), 'refloat');
    mkdirSync(config);
    writeFileSync(join(config, 'config.yaml'), 'silences: [quiet.yaml]');
    writeFileSync(join(config, 'quiet.yaml'), '- {reason: known, cluster: hushed}');
    const folder = scratchDir('dump');
    writeFileSync(join(folder, 'timestamp'), '2020-02-01 00:00:00 +0000 UTC\n');
    async function openWith(...names: string[]) {
      const list = { apiVersion: 'v1', kind: 'List', items: names.map(stuck) };
      writeFileSync(join(folder, 'objects.json'), JSON.stringify(list));
      await run('refloat.openDump', vscode.Uri.file(folder));
    }

    const { refloat } = await extension();
    await openWith('hushed', 'old');
    assert.equal((await rowAt('findings', '1 silenced', /^hushed/)).description, '“known”');
    assert.equal(refloat.alarms, 1);
    const { globalState } = refloat.context;
    await eventually(() =>
      assert.ok(JSON.stringify(globalState.get('seenFindings')).includes(refloat.sources[0]!.key)),
    );

    await run('refloat.close');
    await openWith('hushed', 'old', 'fresh');
    await eventually(async () => {
      const shown = await rows('findings');
      assert.deepEqual([rowIn(shown, /^fresh/).mark?.badge, rowIn(shown, /^old/).mark], ['N', undefined]);
    });
  });
});
