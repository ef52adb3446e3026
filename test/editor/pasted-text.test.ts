import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../lab/eventually';
import { ROOT } from '../lab/process';
import { extension, openFile, rowAt, run, workbench } from './harness/host';

const FILE = join(ROOT, 'test', 'pasted', 'cluster-operators.txt');
const OPERATORS = readFileSync(FILE, 'utf8');

async function showsQuota(name: string) {
  const { refloat } = await extension();
  await eventually(() => assert.equal(refloat.sources[0]?.name, name));
  const [first] = await refloat.engine.why.findings(undefined);
  assert.match(JSON.stringify(first), /ingress/);
  await rowAt('findings', /quota/i);
  return first!;
}

describe('pasted text', () => {
  it('diagnoses the clipboard, and shows ages but no date', async () => {
    const window = await workbench();
    await vscode.env.clipboard.writeText(OPERATORS);
    await window.command('Refloat: Diagnose Clipboard');
    const { subject } = await showsQuota('clipboard');
    await run('refloat.why', subject);
    const page = window.webview.locator('body');
    await eventually(async () =>
      assert.match(
        await page.innerText(),
        /51m ago[\s\S]*its row in a table \(clipboard:6\)|its row in a table \(clipboard:6\)[\s\S]*51m ago/,
      ),
    );
    assert.doesNotMatch(await page.innerHTML(), /\b(?:19|20)\d\d-\d\d-\d\d/);
    if (process.env.REFLOAT_SCREENSHOT) await window.screenshot(process.env.REFLOAT_SCREENSHOT);
  });

  it("diagnoses an installer's log on the clipboard", async () => {
    const log = join(ROOT, 'test/installs/install-api-name-unknown/snapshot/.openshift_install.log');
    await vscode.env.clipboard.writeText(readFileSync(log, 'utf8'));
    await run('refloat.diagnoseClipboard');
    await rowAt('findings', 'tern: DNS error');
    if (process.env.REFLOAT_SCREENSHOT) await (await workbench()).screenshot(process.env.REFLOAT_SCREENSHOT);
  });

  it('diagnoses only what is selected in an editor', async () => {
    const indented = OPERATORS.replace(/^(?=.)/gm, '    ');
    const editor = await openFile(
      'ticket.txt',
      `Hello,\n\n${indented}\nNAME   READY   STATUS    RESTARTS   AGE\nweb    0/1     Error     0          5h\n`,
    );
    editor.selection = new vscode.Selection(2, 4, 8, 0);
    await run('refloat.diagnoseSelection');
    await showsQuota('selection');
    assert.equal((await (await extension()).refloat.engine.why.findings(undefined)).length, 1);
  });

  it('says so when nothing is selected', async () => {
    await run('workbench.action.closeAllEditors');
    await run('refloat.diagnoseSelection').then(undefined, () => undefined);
    await (await workbench()).notification(/Nothing is selected/);
  });

  it("diagnoses a terminal's selection, with its folded lines, and puts the clipboard back", async () => {
    const terminal = vscode.window.createTerminal({
      shellPath: '/bin/sh',
      shellArgs: ['-c', 'cat "$0"; read done', FILE],
    });
    try {
      terminal.show();
      await eventually(async () => {
        await vscode.env.clipboard.writeText('mine');
        await run('workbench.action.terminal.selectAll');
        await run('refloat.diagnoseTerminalSelection');
        assert.equal((await extension()).refloat.sources[0]?.name, 'terminal selection');
      });
      await showsQuota('terminal selection');
      assert.equal(await vscode.env.clipboard.readText(), 'mine');
    } finally {
      terminal.dispose();
    }
  });
});
