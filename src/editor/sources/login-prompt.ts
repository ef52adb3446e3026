import * as vscode from 'vscode';
import type { LoginPrompt } from '../../kube/login-prompts';
import { plainNotice } from '../plain-text';

/** A notification is cut at 1,000 characters, and the request comes last. The output channel has all of it. */
const SHOWN = 800;

/** A login program waits for the user, as for a device code. */
export async function showLoginPrompt({ context, text, link }: LoginPrompt): Promise<void> {
  const message = plainNotice(`The login program of ${context} says: ${text.slice(-SHOWN)}`);
  const buttons = link && URL.canParse(link) ? [`Open ${new URL(link).host}`] : [];
  const chosen = await vscode.window.showWarningMessage(message, ...buttons);
  if (!chosen || !link) return;
  // A click closes the notification, and the code in it is still to be typed.
  void vscode.window.showWarningMessage(message);
  await vscode.env.openExternal(vscode.Uri.parse(link));
}
