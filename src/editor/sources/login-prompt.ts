import * as vscode from 'vscode';
import type { LoginPrompt } from '../../kube/login-prompts';
import { plainNotice } from '../plain-text';

/** A notification is cut at 1,000 characters, and the request comes last. The output channel has all of it. */
const SHOWN = 800;

/** VS Code folds a notification without a button to one line, which hides the code. */
const DISMISS = 'Dismiss';

/** A login program waits for the user, as for a device code. */
export async function showLoginPrompt({ context, text, link }: LoginPrompt): Promise<void> {
  const message = plainNotice(`The login program of ${context} says: ${text.slice(-SHOWN)}`);
  const button = link && URL.canParse(link) ? `Open ${new URL(link).host}` : DISMISS;
  const chosen = await vscode.window.showWarningMessage(message, button);
  if (!chosen || chosen === DISMISS || !link) return;
  // A click closes the notification, and the code in it is still to be typed.
  void vscode.window.showWarningMessage(message, DISMISS);
  await vscode.env.openExternal(vscode.Uri.parse(link));
}
