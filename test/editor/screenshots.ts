// npm run screenshots -- [SCENE...] [--theme NAME]... [--out DIR]: writes the docs' images from the installed .vsix.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Locator } from 'playwright-core';
import { ROOT, scratchDir } from '../lab/process';
import { fleet, FLEET_ENV, guest, login } from './fleet-scenes';
import { repeatUntil, shows } from './harness/gesture';
import { startInstalled } from './harness/installed';
import { THEMES, type Workbench } from './harness/workbench';
import { installConfig, manifest } from './manifest-scenes';

/** Each scene starts with the demo in the side bar, and no editor open. `folder` is the workspace. It may give the part to show. */
const SCENES: Record<string, (ui: Workbench, folder: string) => Promise<Locator | void>> = {
  async sidebar(ui) {
    const evidence = ui.view('Findings').locator('.codicon-output').first();
    await repeatUntil((options) => evidence.click(options), shows(ui.editor.locator('.view-line').first()));
  },
  async why(ui) {
    await ui.command('Refloat: Why?');
    await ui.pick(/VPC Endpoint connections/);
    await ui.webview.locator('.node.cause').waitFor();
  },
  async plan(ui) {
    await ui.command('Refloat: Tear Down Cluster');
    await ui.pick('The demo');
    await ui.editor.getByText('Plan Again').waitFor();
  },
  manifest,
  'install-config': installConfig,
  fleet,
  guest,
  login,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    theme: { type: 'string', multiple: true, default: ['dark'] },
    out: { type: 'string', default: join(ROOT, 'docs', 'images') },
  },
});

async function main() {
  const folder = join(scratchDir('screenshots'), 'clusters');
  mkdirSync(folder);
  const { ui, stop } = await startInstalled(folder, {
    trusted: true,
    env: FLEET_ENV,
    settings: { 'editor.hover.above': false, 'editor.occurrencesHighlight': 'off' },
  });

  for (const theme of Object.keys(THEMES) as (keyof typeof THEMES)[]) {
    if (!values.theme.includes(theme)) continue;
    await ui.useTheme(theme);
    for (const [scene, stage] of Object.entries(SCENES)) {
      if (positionals.length > 0 && !positionals.includes(scene)) continue;
      await ui.command('View: Close All Editors');
      if (await ui.statusBar.getByText(/\d contexts/).isVisible())
        await ui.command('Refloat: Close All Clusters and Dumps');
      await ui.command('Refloat: Try the Demo');
      await ui.statusBar.getByText(/demo: \d+ findings/).waitFor();
      const part = await stage(ui, folder);
      const style = part ? '' : '.notifications-toasts { display: none !important }';
      // Colours and scroll bars fade in with no state to wait for.
      await ui.page.waitForTimeout(1500);
      const path = join(values.out, theme === 'dark' ? `${scene}.png` : `${scene}-${theme}.png`);
      await (part ?? ui.page).screenshot({ path, style });
    }
  }
  await stop();
  // That also ends the fleet's servers.
  process.exit(0);
}

process.once('SIGTERM', () => process.exit(1));
void main();
