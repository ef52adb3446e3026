import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import * as vscode from 'vscode';
import { sharedControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadCase, loadObjects } from '../lab/load-case';
import { alibaba, curator, hostedCluster, PROXY_OBJECT, SAMPLES } from '../unit/manifests/samples';
import { connectTo, extension, openFile, run, workbench } from './harness/host';

const HYPERSHIFT = 'hypershift.openshift.io/v1beta1';
const NAMESPACE = 'fleet-staging-7kq2m9x4';
const FINALIZER = 'hypershift.openshift.io/hypershift-operator-finalizer';
const ENDPOINT_SERVICE = {
  apiVersion: HYPERSHIFT,
  kind: 'AWSEndpointService',
  metadata: { name: 'private-router', namespace: `${NAMESPACE}-saltmarsh` },
};

const open = async (name: string, content: string | object) =>
  (await openFile(name, typeof content === 'string' ? content : stringify(content))).document;
const placeOf = (document: vscode.TextDocument, word: string) =>
  document.positionAt(document.getText().indexOf(word) + 1);
const diagnosticsOf = ({ uri }: vscode.TextDocument) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'Refloat');
const codeOf = ({ code }: vscode.Diagnostic) => code as { value: string; target: vscode.Uri };

async function lensesOf({ uri }: vscode.TextDocument) {
  return (await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri)).map(({ command }) => command!);
}

async function hoverAt(document: vscode.TextDocument, word: string) {
  const hovers = await run<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, placeOf(document, word));
  return hovers
    .flatMap(({ contents }) =>
      contents.map((content) => (content as vscode.MarkdownString).value.replace(/\\|\*\*/g, '')),
    )
    .join('\n');
}

/** Waits for a lens that is drawn, which needs the editor to have been told of the change. */
async function drawnLens(text: string | RegExp) {
  const lens = (await workbench()).editor
    .locator('.codelens-decoration > *', { hasText: text })
    .filter({ visible: true })
    .first();
  await lens.waitFor();
  return lens;
}

function assertLinksToItsEntry(diagnostic: vscode.Diagnostic) {
  const { value, target } = codeOf(diagnostic);
  assert.ok(
    readFileSync(target.fsPath, 'utf8').split('\n')[Number(target.fragment.slice(1)) - 1]!.includes(value),
    `no entry for ${value}`,
  );
}

describe('a manifest with no cluster', () => {
  it('connects to nothing, and has hints and hovers', async () => {
    const document = await open('offline/install-config.yaml', alibaba('\n    vpcID: vpc-1\n    privateZoneID: abc'));
    await (
      await workbench()
    ).editor
      .getByText(/your\szone/)
      .first()
      .waitFor();
    assert.match(await hoverAt(document, 'privateZoneID'), /Teardown keeps the zone/);
    assert.deepEqual(await lensesOf(document), []);
    assert.equal((await extension()).refloat.sources[0], undefined);
  });

  it("finds a curator's HostedCluster in the next file", async () => {
    await open('pair/curator.yaml', curator('  desiredCuration: install'));
    const document = await open('pair/cluster.yaml', hostedCluster());
    await eventually(() =>
      assert.deepEqual(
        diagnosticsOf(document).map((found) => codeOf(found).value),
        ['curator-label-missing'],
      ),
    );
  });
});

describe('a manifest of a live cluster', () => {
  let plane: ControlPlane;

  before(async () => {
    plane = await sharedControlPlane();
    await loadCase(plane, 'endpoint-service-active-connections');
    await loadObjects(plane, { objects: [{ ...PROXY_OBJECT, spec: {} }] });
    await connectTo(plane.kubeconfig, 'lab');
  });

  for (const code of new Set(SAMPLES.map((sample) => sample.code).filter((each) => each !== 'object-incomplete'))) {
    const { text, fix } = SAMPLES.find((sample) => sample.code === code)!;
    it(`has ${code}, linked to its docs${fix ? ', and its quick fix' : ''}`, async () => {
      const document = await open(`${code}/sample.yaml`, text);
      const diagnostic = await eventually(() => {
        assert.deepEqual(
          diagnosticsOf(document).map((found) => codeOf(found).value),
          [code],
        );
        return diagnosticsOf(document)[0]!;
      });
      assertLinksToItsEntry(diagnostic);
      if (!fix) return;
      const edit = await eventually(async () => {
        const actions = await run<vscode.CodeAction[]>(
          'vscode.executeCodeActionProvider',
          document.uri,
          diagnostic.range,
          'quickfix',
        );
        return actions.find((action) => action.edit)!.edit!;
      });
      await vscode.workspace.applyEdit(edit);
      assert.equal(document.getText(), text.replace(...fix));
      await eventually(() => assert.deepEqual(diagnosticsOf(document), []));
      await run('workbench.action.revertAndCloseActiveEditor');
    });
  }

  it('has a lens that follows the object from before it exists', async () => {
    const object = {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'follow', namespace: NAMESPACE, finalizers: ['example.com/hold'] },
    };
    await open('follow.yaml', object);
    await drawnLens('lab: not found');
    await plane.api.create(object);
    await drawnLens(/lab: (?!not|Deleting)\w+ \d+[sm]/);
    await plane.api.delete(object);
    await drawnLens('lab: Deleting');
  });

  it('asks which object a manifest with no namespace stands for', async () => {
    const twin = (namespace?: string) => ({
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      metadata: { name: 'twin', namespace },
    });
    for (const namespace of [NAMESPACE, 'hypershift']) await plane.api.create(twin(namespace));
    const document = await open('twin.yaml', twin());
    const { command, arguments: given = [] } = await eventually(async () => {
      const [lens] = await lensesOf(document);
      assert.match(lens!.title, /2 objects match/);
      return lens!;
    });
    const ui = await workbench();
    await Promise.all([run(command, ...given), ui.pick('hypershift/twin')]);
    await drawnLens('lab (hypershift): ');
  });

  it('has the finding, the remedy and the story of a blocked finalizer', async () => {
    const document = await open('service.yaml', {
      ...ENDPOINT_SERVICE,
      metadata: { ...ENDPOINT_SERVICE.metadata, finalizers: [FINALIZER] },
    });
    await eventually(async () => {
      assert.match(
        await hoverAt(document, FINALIZER),
        /Controller: .*running.*Duty: .*Last error: .*connections.*Leaks if removed/is,
      );
      const commands = (await lensesOf(document)).map(({ command }) => command);
      assert.deepEqual(commands.slice(0, 3), ['refloat.openObject', 'refloat.why', 'refloat.forceEndpointCleanup']);
      const [diagnostic] = diagnosticsOf(document);
      assert.equal(document.getText(diagnostic!.range), FINALIZER);
      assert.match(
        diagnostic!.relatedInformation!.map(({ message }) => message).join('\n'),
        /^HostedCluster .*\nAWSEndpointService .* is the cause/,
      );
      assert.match(codeOf(diagnostic!).target.path, /\/docs\/findings\.md$/);
    });
  });

  it("leads from a reference to the object's own document, which is live too", async () => {
    const pool = await open('pool.yaml', {
      apiVersion: HYPERSHIFT,
      kind: 'NodePool',
      metadata: { name: 'new', namespace: NAMESPACE },
      spec: { clusterName: 'saltmarsh' },
    });
    await eventually(async () => assert.match(await hoverAt(pool, 'saltmarsh'), /Health: stuck/));
    const [link] = await run<vscode.LocationLink[]>(
      'vscode.executeDefinitionProvider',
      pool.uri,
      placeOf(pool, 'saltmarsh'),
    );
    const { document } = await vscode.window.showTextDocument(link!.targetUri);
    await drawnLens(/lab: Deleting \d+h, blocked by private-router/);
    await eventually(async () =>
      assert.match(await hoverAt(document, 'type: Degraded'), /Healthy value: False.*Reported in lab: False.*Since: /s),
    );
  });

  it('shows Markdown, HTML and a command link in a message as text', async () => {
    const message = '**b** <img src=x> [go](command:workbench.action.closeAllEditors) $(bug) https://example.com';
    const conditions = [{ type: 'Ready', status: 'False', message }];
    const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w', namespace: 'hypershift' } };
    await loadObjects(plane, { objects: [{ ...widget, status: { conditions } }] });
    const document = await open('widget.yaml', { ...widget, status: { conditions: [{ type: 'Ready' }] } });
    await eventually(async () => assert.match(await hoverAt(document, 'Ready'), /Reported in lab: False/));
    const hover = (await workbench()).page
      .locator('.monaco-hover .markdown-hover', { hasText: 'Condition Ready' })
      .filter({ visible: true });
    // A refresh of the lenses may close a hover, so what is drawn is read in one step.
    const drawn = await eventually(async () => {
      const place = placeOf(document, 'Ready');
      await vscode.window.showTextDocument(document, { selection: new vscode.Range(place, place) });
      await run('editor.action.showHover');
      return hover.evaluate(
        (node) => ({ text: node.textContent, markup: node.querySelectorAll('a, img, .codicon-bug').length }),
        undefined,
        { timeout: 5000 },
      );
    });
    assert.ok(drawn.text.replaceAll('\u200b', '').includes(message), drawn.text);
    assert.equal(drawn.markup, 0);
  });
});

describe('a manifest that the user may not read', () => {
  it('says forbidden, and not that it is missing', async () => {
    const plane = await sharedControlPlane();
    await connectTo(await plane.grant('alice', [{ resources: ['namespaces'] }]), 'lab');
    await open('hidden.yaml', {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'd', namespace: 'default' },
    });
    await drawnLens('lab: forbidden');
  });
});
