import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../lab/eventually';
import { EXAMPLE_TEXT, HARBOUR_FULL } from '../unit/packs/islands';
import { openFile, rowAt, run, workbench } from './harness/host';

const problemsOf = ({ uri }: vscode.TextDocument) =>
  vscode.languages
    .getDiagnostics(uri)
    .map(({ range: { start }, message }) => `${start.line + 1}:${start.character + 1} ${message}`);

async function replace(document: vscode.TextDocument, from: string, to: string) {
  const start = document.getText().indexOf(from);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(
    document.uri,
    new vscode.Range(document.positionAt(start), document.positionAt(start + from.length)),
    to,
  );
  assert.ok(await vscode.workspace.applyEdit(edit));
}

describe("a workspace's pack", () => {
  after(() =>
    rmSync(join(vscode.workspace.workspaceFolders![0]!.uri.fsPath, '.refloat'), { recursive: true, force: true }),
  );

  it('is checked and completed as it is typed, and used once it is saved', async () => {
    const { document } = await openFile('.refloat/packs/islands/pack.yaml', EXAMPLE_TEXT);
    await run('refloat.openDump', vscode.Uri.file(join(HARBOUR_FULL, 'snapshot')));
    await rowAt('clusters', /skye/);

    await replace(document, 'cluster: true', 'clu: true');
    await eventually(() => assert.deepEqual(problemsOf(document), ['7:5 There is no field "clu" here.']));
    const { items } = await run<vscode.CompletionList>(
      'vscode.executeCompletionItemProvider',
      document.uri,
      new vscode.Position(6, 7),
    );
    assert.equal(items.find(({ label }) => label === 'cluster')?.documentation, 'A row in the tree.');
    await document.save();
    await (await workbench()).notification(/as they were.*pack\.yaml:7:5/);
    await rowAt('clusters', /skye/);

    const harbour = `fields: { spec.harbourName: 'Where it [moors](command:x).' }
  - group: fleet.example.com
    kind: Harbour
    cluster: true`;
    await replace(document, '    clu: true\n', '');
    await replace(document, 'finalizers:', `    ${harbour}\nfinalizers:`);
    await document.save();
    await rowAt('clusters', /portree/);
    await eventually(() => assert.deepEqual(problemsOf(document), []));

    const text = readFileSync(join(HARBOUR_FULL, 'snapshot', 'objects.yaml'), 'utf8');
    const island = (await openFile('island.yaml', text)).document;
    const place = island.positionAt(text.indexOf('harbourName') + 1);
    const [hover] = await run<vscode.Hover[]>('vscode.executeHoverProvider', island.uri, place);
    const markdown = hover!.contents.map((content) => (content as vscode.MarkdownString).value).join('');
    assert.ok(markdown.includes(String.raw`Where it \[moors\]\(command\:x\)`), markdown);
  });
});
