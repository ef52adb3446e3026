import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../lab/eventually';
import { scratchDir } from '../lab/process';
import { activeText, rowIn, rows, run } from './harness/host';

const REF = { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'Cluster', namespace: 'fleet', name: 'twin' };

function clusterText(team: string) {
  const { apiVersion, kind, ...metadata } = REF;
  return JSON.stringify({ apiVersion, kind, metadata: { ...metadata, labels: { team } } });
}

function dumpOf(team: string) {
  const folder = join(scratchDir('dump'), 'must-gather');
  mkdirSync(folder);
  writeFileSync(join(folder, 'cluster.json'), clusterText(team));
  return vscode.Uri.file(folder);
}

const OPENERS = {
  'dumps of one folder name': (team: string) => run('refloat.openDump', dumpOf(team)),
  'texts from the clipboard': async (team: string) => {
    await vscode.env.clipboard.writeText(clusterText(team));
    await run('refloat.diagnoseClipboard');
  },
};

describe("an editor's sources", () => {
  for (const [twins, open] of Object.entries(OPENERS)) {
    it(`keep their own tabs, for two ${twins}`, async () => {
      await open('red');
      await run('refloat.openObject', { ref: REF }, { preview: false });
      const { document } = vscode.window.activeTextEditor!;
      await open('blue');
      await run('refloat.openObject', { ref: REF }, { preview: false });
      await eventually(() => assert.match(activeText(), /^# From.*team: blue/s));
      await eventually(() => assert.match(document.getText(), /^# CLOSED.*team: red/s));
    });
  }

  it('keep the rows of a dump that cannot be read again, under the reason', async () => {
    const dump = dumpOf('red');
    await run('refloat.openDump', dump);
    rmSync(dump.fsPath, { recursive: true });
    await run('refloat.diagnose');
    const shown = await rows('clusters');
    assert.equal(shown[0]!.icon, 'error');
    rowIn(shown, 'twin');
  });
});
