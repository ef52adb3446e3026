import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { repeatUntil, shows } from '../editor/harness/gesture';
import { startInstalled } from '../editor/harness/installed';
import { eventually } from '../lab/eventually';
import { scratchDir } from '../lab/process';

describe('the .vsix, installed in a real VS Code with an untrusted workspace', () => {
  let editor: Awaited<ReturnType<typeof startInstalled>>;
  let installed: string;

  before(async () => {
    editor = await startInstalled(scratchDir('workspace'), { trusted: false });
    installed = join(
      editor.extensions,
      readdirSync(editor.extensions).find((name) => name.startsWith('refloat.'))!,
    );
  });
  after(() => editor?.stop());

  it('carries the licences of what it bundles, and no sources or packages', () => {
    const notices = readFileSync(join(installed, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['js-yaml', '@kubernetes/client-node', '@modelcontextprotocol/server', 'ajv'])
      assert.ok(notices.includes(`\n${name} `), name);
    assert.ok(existsSync(join(installed, 'LICENSE.txt')));
    for (const folder of ['src', 'test', 'node_modules']) assert.ok(!existsSync(join(installed, folder)), folder);
  });

  it('holds every file that its manifest names', () => {
    const paths = JSON.stringify(manifest.contributes).match(/(?:media|syntaxes)\/[\w./-]+/g) ?? [];
    assert.ok(paths.length > 5);
    for (const path of paths) assert.ok(existsSync(join(installed, path)), path);
  });

  it('welcomes with the demo but not with Connect, and shows the demo on a click', async () => {
    const { ui } = editor;
    const button = (name: string) => ui.view('Clusters').locator('.welcome-view .monaco-button', { hasText: name });
    // A window that is still starting may put the Explorer back.
    await repeatUntil(() => ui.showSidebar(), shows(ui.view('Clusters').getByText('trusted workspace')));
    await eventually(async () =>
      assert.deepEqual(await button('').allInnerTexts(), ['Open Dump', 'Diagnose Clipboard', 'Try the Demo']),
    );

    await repeatUntil(
      async (options) => {
        await ui.showSidebar();
        await button('Try the Demo').click(options);
      },
      shows(ui.statusBar.getByText(/demo: \d+ findings/)),
    );
    await ui.row('Clusters', /stuck|failed/).waitFor();
    await ui.row('Findings', 'saltmarsh: Resource in use').waitFor();
  });

  it('reaches no cloud, and says why', async () => {
    const { ui } = editor;
    await ui.command('Refloat: Find Leaks');
    await ui.notification('cloud account only from a trusted workspace');
    assert.ok(await ui.statusBar.getByText(/demo: \d+ findings/).isVisible());
  });
});
