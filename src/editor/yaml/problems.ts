import { existsSync, readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import type { Problem } from '../../model/manifest';
import type { Severity } from '../../model/report';
import { objectUri } from '../documents/address';
import type { Refloat } from '../refloat';
import type { Annotator } from './annotator';
import { MANIFEST_SELECTOR, rangeOf } from './open-text';

const SEVERITIES: Readonly<Record<Severity, vscode.DiagnosticSeverity>> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};
const PAGES = { lint: 'docs/lint.md', finding: 'docs/findings.md' };

const pageLines = new Map<string, string[]>();

/** The code's entry in the docs that ship with the extension: a heading, a row of a table or an item of a list. */
function entryOf({ context }: Refloat, { origin, code }: Problem): vscode.Uri {
  const path = context.asAbsolutePath(PAGES[origin]);
  const lines = pageLines.get(path) ?? (existsSync(path) ? readFileSync(path, 'utf8').split('\n') : []);
  pageLines.set(path, lines);
  const index = lines.findIndex((line) => /^(?:#+|[|-]) `?([\w-]+)/.exec(line)?.[1] === code);
  return vscode.Uri.file(path).with({ fragment: `L${Math.max(0, index) + 1}` });
}

function diagnosticOf(refloat: Refloat, problem: Problem): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(rangeOf(problem.range), problem.message, SEVERITIES[problem.severity]);
  diagnostic.source = 'Refloat';
  diagnostic.code = { value: problem.code, target: entryOf(refloat, problem) };
  diagnostic.relatedInformation = problem.related?.map((link) => ({
    location: new vscode.Location(objectUri(link), new vscode.Position(0, 0)),
    message: link.text,
  }));
  return diagnostic;
}

function actionsOf(refloat: Refloat, uri: vscode.Uri, problem: Problem): vscode.CodeAction[] {
  return problem.fixes.map(({ title, edits }) => {
    const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
    action.diagnostics = [diagnosticOf(refloat, problem)];
    action.edit = new vscode.WorkspaceEdit();
    for (const { range, text } of edits) action.edit.replace(uri, rangeOf(range), text);
    return action;
  });
}

export function registerProblems(refloat: Refloat, annotator: Annotator): void {
  const diagnostics = vscode.languages.createDiagnosticCollection('refloat');
  refloat.own(
    diagnostics,
    annotator.onDidChange(({ document, annotations: { problems } }) =>
      diagnostics.set(
        document.uri,
        problems.length > 0 ? problems.map((problem) => diagnosticOf(refloat, problem)) : undefined,
      ),
    ),
    vscode.languages.registerCodeActionsProvider(
      MANIFEST_SELECTOR,
      {
        async provideCodeActions(document, { start, end }) {
          const isHere = ({ line }: { line: number }): boolean => start.line <= line && line <= end.line;
          // The editor asks at every move of the cursor, and most lines have nothing to fix.
          if (!diagnostics.get(document.uri)?.some(({ range }) => isHere(range.start))) return [];
          const { problems } = await annotator.current(document);
          return problems
            .filter(({ range }) => isHere(range.start))
            .flatMap((problem) => actionsOf(refloat, document.uri, problem));
        },
      },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}
