import * as vscode from 'vscode';

/** A pack may come from a workspace, and another scheme could run a command. */
export async function openPage(url: string): Promise<void> {
  if (/^https?:\/\//.test(url)) await vscode.env.openExternal(vscode.Uri.parse(url));
}
