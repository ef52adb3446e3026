import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openDump } from '../../src/dump/open';
import { KINDS } from '../../src/packs';
import { readCase } from '../lab/case-files';
import { sharedControlPlane, type ControlPlane } from '../lab/control-plane';
import { loadObjects } from '../lab/load-case';
import { requireTool, runCli, scratchDir } from '../lab/process';

const PLANTED = 'pl4nted-Value';
const CAUSE = /active VPC Endpoint connections/i;

/** The endpoint incident, with credentials where the diagnosis will read them. */
function incident() {
  const files = readCase('endpoint-service-active-connections');
  for (const object of files.objects.filter(({ metadata }) => metadata.namespace === 'hypershift')) {
    const [container] = (object.spec.template?.spec ?? object.spec).containers ?? [];
    const proxy = { name: 'HTTP_PROXY', value: `http://alice:${PLANTED}@proxy.example:3128` };
    if (container) container.env = [...(container.env ?? []), { name: 'API_TOKEN', value: PLANTED }, proxy];
  }
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': `{"stringData":{"a":"${PLANTED}"}}` };
  const metadata = { name: 'credentials', namespace: 'hypershift', annotations };
  files.objects.push({ apiVersion: 'v1', kind: 'Secret', metadata, stringData: { a: PLANTED } });
  for (const log of files.logs) log.text = log.text.replaceAll('"error":"', `"error":"token=${PLANTED} `);
  return files;
}

/** Printed commands name the source that was opened. */
function withoutSource(report: unknown) {
  return JSON.parse(JSON.stringify(report).replace(/ --(?:from|context|kubeconfig)[ =][^\s"]+/g, ''));
}

describe('dumps of a real API server', () => {
  const files = incident();
  const kinds = [
    ...new Set(
      files.objects
        .filter(({ metadata }) => metadata.namespace)
        .map(({ kind, apiVersion }) => `${kind}.${apiVersion.includes('/') ? apiVersion.split('/')[0] : ''}`),
    ),
  ];
  let plane: ControlPlane;
  let live: any;

  async function diagnose(...flags: string[]) {
    const { code, stdout, stderr } = await runCli(['diagnose', '-o', 'json', ...flags]);
    assert.equal(code, 1, stderr);
    assert.ok(!stdout.includes(PLANTED));
    return JSON.parse(stdout);
  }

  async function run(program: string, ...args: string[]) {
    const options = { env: { KUBECONFIG: plane.kubeconfig, HOME: scratchDir('home') }, maxBuffer: 1e8 };
    return (await promisify(execFile)(requireTool(program), args, options)).stdout;
  }

  function assertLiveAnswer(report: any) {
    const answer = ({ clusters, findings }: any) => ({
      clusters: clusters.map(({ ref, health }: any) => [ref.name, health]),
      cause: [findings[0].code, findings[0].cause],
    });
    assert.deepEqual(answer(report), answer(live));
    assert.match(JSON.stringify(report.findings[0]), CAUSE);
    assert.deepEqual(
      report.gaps.filter((gap: any) => gap.path),
      [],
    );
  }

  before(async () => {
    plane = await sharedControlPlane();
    await loadObjects(plane, files);
    live = await diagnose('--kubeconfig', plane.kubeconfig, '--now', files.now);
    assert.match(JSON.stringify(live.findings[0]), CAUSE);
  });

  it('a capture gives the live report, at its own time, and holds no credential', async () => {
    const folder = scratchDir('capture');
    const { code, stderr } = await runCli(['capture', folder, '--kubeconfig', plane.kubeconfig, '--now', files.now]);
    assert.equal(code, 0, stderr);
    assert.deepEqual(withoutSource(await diagnose('--from', folder)), withoutSource(live));

    const saved = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join();
    assert.match(saved, /alice:REDACTED@proxy\.example/);
    const markdown = await runCli(['diagnose', '--from', folder, '-o', 'markdown']);
    for (const secret of [PLANTED, btoa(PLANTED), plane.token])
      assert.ok(!(saved + markdown.stdout).includes(secret), secret);
  });

  it('`oc adm inspect` gives the live answer', async () => {
    const folder = scratchDir('inspect');
    const namespaces = files.objects
      .filter(({ kind }) => kind === 'Namespace')
      .map(({ metadata }) => `ns/${metadata.name}`);
    // oc exits with 1 when a Pod has no log or an OpenShift kind is not served, having written all the rest.
    for (const what of [namespaces, [kinds.filter((kind) => kind.split('.').length > 2).join(), '--all-namespaces']])
      await run('oc', 'adm', 'inspect', '--dest-dir', folder, ...what).catch((error) =>
        assert.match(error.stderr, /errors occurred while gathering|inspection completed with the errors/),
      );
    assertLiveAnswer(await diagnose('--from', folder, '--now', files.now));

    const [source] = await openDump([folder], { kinds: KINDS });
    assert.equal(source!.snapshot.coverage({ group: 'batch', kind: 'Job' }, 'hypershift'), 'complete');
    assert.ok(source!.origin.type === 'dump' && source!.origin.capturedAt);
  });

  it('`kubectl get` beside `kubectl cluster-info dump` gives the live answer', async () => {
    const folder = scratchDir('kubectl');
    await run('kubectl', 'cluster-info', 'dump', '--all-namespaces', '--output-directory', folder);
    const objects = join(folder, 'objects');
    for (const format of ['yaml', 'json']) {
      writeFileSync(
        objects,
        await run('kubectl', 'get', ['namespaces', ...kinds].join(), '-A', '--show-managed-fields', '-o', format),
      );
      assertLiveAnswer(await diagnose('--from', folder, '--now', files.now));
    }
  });
});
