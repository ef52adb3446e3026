import * as vscode from 'vscode';
import type { OpenText } from '../engine/manifests';
import type { Range } from '../../model/manifest';
import { addressOf, OBJECT_SCHEME } from '../documents/address';
import { packFolders } from '../packs/folders';

/** `helm` is the Kubernetes extension's language for templates, and is left out. */
export const MANIFEST_SELECTOR: vscode.DocumentSelector = ['yaml', 'json'].flatMap((language) =>
  ['file', 'untitled', 'vscode-vfs', OBJECT_SCHEME].map((scheme) => ({ language, scheme })),
);
export const SIZE_SETTING = 'refloat.manifests.maxMegabytes';

const MAY_BE_A_MANIFEST = /apiVersion|baseDomain/;
const FIRST_LINES = new vscode.Range(0, 0, 200, 0);

/** In megabytes, if the document is past it. */
export function limitPassedBy(document: vscode.TextDocument): number | undefined {
  const megabytes = vscode.workspace.getConfiguration().get(SIZE_SETTING, 2);
  const size = document.offsetAt(new vscode.Position(document.lineCount, 0));
  return size > megabytes * 1024 * 1024 ? megabytes : undefined;
}

export function startsAsManifest(document: vscode.TextDocument): boolean {
  return MAY_BE_A_MANIFEST.test(document.getText(FIRST_LINES));
}

/** Nothing for a document that cannot hold a manifest, so that opening package.json starts no engine. */
export function openTextOf(document: vscode.TextDocument): OpenText | undefined {
  if (!vscode.languages.match(MANIFEST_SELECTOR, document) || limitPassedBy(document) !== undefined) return undefined;
  const { uri } = document;
  const text = document.getText();
  if (!MAY_BE_A_MANIFEST.test(text) && !uri.path.includes('install-config')) return undefined;
  const shows = uri.scheme === OBJECT_SCHEME ? addressOf(uri) : undefined;
  return {
    uri: uri.toString(),
    text,
    path: uri.fsPath,
    isOnDisk: uri.scheme === 'file',
    shows,
    packFolders: packFolders(),
  };
}

export function rangeOf({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
