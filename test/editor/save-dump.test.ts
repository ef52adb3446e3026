import assert from 'node:assert/strict';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../lab/eventually';
import { scratchDir } from '../lab/process';
import { extension, openCase, rows, run } from './harness/host';

describe('Save Dump', () => {
  it('writes a folder that Open Dump reads back to the same clusters', async () => {
    const labels = async () => (await rows('clusters')).map(({ label }) => label);
    await openCase('endpoint-service-active-connections');
    await eventually(async () => assert.match((await labels()).join(), /saltmarsh/));
    const before = await labels();

    const folder = vscode.Uri.file(join(scratchDir('capture'), 'saved'));
    await run('refloat.saveDump', folder);
    await run('refloat.openDump', folder);
    const { refloat } = await extension();
    await eventually(async () => assert.deepEqual([refloat.sources[0]?.name, await labels()], ['saved', before]));
  });
});
