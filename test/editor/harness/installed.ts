import { join } from 'node:path';
import { installExtension } from '../../../scripts/code-server.cjs';
import { writeVsix } from '../../../scripts/vsix.cjs';
import { scratchDir } from '../../lab/process';
import { startCodeServer } from './code-server';
import { writeProfile } from './profile';
import { Workbench } from './workbench';

/** Packs dist/ as a .vsix, and opens a folder in a fresh VS Code that has it installed, as a user would have. */
export async function startInstalled(
  folder: string,
  options: { trusted: boolean; settings?: object; env?: NodeJS.ProcessEnv },
) {
  const scratch = scratchDir('installed');
  const settings = { 'security.workspace.trust.startupPrompt': 'never', ...options.settings };
  const folders = {
    profile: writeProfile(join(scratch, 'profile'), settings),
    extensions: join(scratch, 'extensions'),
  };
  await installExtension(folders, writeVsix(join(scratch, 'refloat.vsix')));
  const env = { KUBECONFIG: join(scratch, 'no-kubeconfig'), ...options.env };
  const editor = await startCodeServer(folders, { env, askForTrust: !options.trusted });
  await editor.open(folder);
  // A starved machine takes minutes to get this far, which must not use up the patience of the first gesture.
  await editor.page.locator('.activitybar a[aria-label^="Refloat"]').waitFor({ timeout: 300_000 });
  return { ui: new Workbench(editor.page), extensions: folders.extensions, stop: () => editor.stop() };
}
