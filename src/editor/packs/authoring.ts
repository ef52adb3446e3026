// Problems and completion in a pack that is being written.
import * as vscode from 'vscode';
import { messageOf } from '../../model/error';
import type { PackProblem } from '../../rules/load/read-pack';
import type { Refloat } from '../refloat';
import { packFolders } from './folders';

const SELECTOR = ['file', 'untitled'].map((scheme) => ({ language: 'yaml', scheme }));
const IN_A_PACKS_FOLDER = /\/\.?refloat\/packs\/(?:[^/]+\/pack\.yaml|[^/]+\.ya?ml)$/;
const SAYS_IT_IS_A_PACK = /^apiVersion: *['"]?refloat\//m;
const FIRST_LINES = new vscode.Range(0, 0, 200, 0);
const PAUSE = 200;

export function isPack(document: vscode.TextDocument): boolean {
  if (!vscode.languages.match(SELECTOR, document)) return false;
  return IN_A_PACKS_FOLDER.test(document.uri.path) || SAYS_IT_IS_A_PACK.test(document.getText(FIRST_LINES));
}

function diagnosticOf(document: vscode.TextDocument, { line, column, message }: PackProblem): vscode.Diagnostic {
  const start = document.validatePosition(new vscode.Position(line - 1, column - 1));
  const end = document.getWordRangeAtPosition(start, /[^\s:,{}]+/)?.end ?? document.lineAt(start).range.end;
  return Object.assign(new vscode.Diagnostic(new vscode.Range(start, end), message), { source: 'Refloat' });
}

export function registerPackAuthoring(refloat: Refloat): void {
  const diagnostics = vscode.languages.createDiagnosticCollection('refloat-packs');
  const timers = new Map<vscode.TextDocument, NodeJS.Timeout>();

  async function check(document: vscode.TextDocument): Promise<void> {
    const { uri, version } = document;
    timers.delete(document);
    if (document.isClosed || !isPack(document)) return diagnostics.delete(uri);
    const input = { path: uri.fsPath, text: document.getText(), packFolders: packFolders() };
    const problems = await refloat.engine.packs.check(input);
    if (document.isClosed || document.version !== version) return;
    diagnostics.set(
      uri,
      problems.map((problem) => diagnosticOf(document, problem)),
    );
  }

  function schedule(document: vscode.TextDocument): void {
    if (document.languageId !== 'yaml' && !diagnostics.has(document.uri)) return;
    clearTimeout(timers.get(document));
    const run = (): void => void check(document).catch((error: unknown) => refloat.log(messageOf(error)));
    timers.set(document, setTimeout(run, PAUSE));
  }

  const { workspace, CompletionItemKind } = vscode;
  refloat.own(
    diagnostics,
    { dispose: () => timers.forEach((timer) => clearTimeout(timer)) },
    workspace.onDidOpenTextDocument(schedule),
    workspace.onDidCloseTextDocument(schedule),
    workspace.onDidChangeTextDocument(({ document }) => schedule(document)),
    vscode.languages.registerCompletionItemProvider(SELECTOR, {
      async provideCompletionItems(document, position) {
        if (!isPack(document)) return [];
        const input = { text: document.getText(), offset: document.offsetAt(position) };
        const range = document.getWordRangeAtPosition(position, /[\w/]+/);
        return (await refloat.engine.packs.complete(input)).map(({ label, text, isField, description }) => ({
          label,
          range,
          insertText: text,
          documentation: description,
          kind: isField ? CompletionItemKind.Property : CompletionItemKind.Value,
        }));
      },
    }),
  );
  workspace.textDocuments.forEach(schedule);
}
