import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { saveCapture } from '../../src/app/capture';
import { printedFormOf } from '../../src/model/printed';
import { markdownReport } from '../../src/present/markdown';
import { objectYaml } from '../../src/present/documents/object-text';
import { verdictOf } from '../../src/present/report-scope';
import { CASE_FOLDERS, readCase } from '../lab/case-files';
import { startControlPlane, type ControlPlane } from '../lab/control-plane';
import { printerOn } from '../lab/printed';
import { scratchDir } from '../lab/process';
import { causeOf, openText, reportOn } from '../unit/dump/printed';
import { json, listOf, objectsOf } from '../unit/dump/samples';

const NAMES = CASE_FOLDERS.map((folder) => basename(folder));
const PLANTED = 'pl4nted-Value';

function caseNow(name: string) {
  const files = readCase(name, Date.now());
  return { ...files, objects: files.objects.filter(({ kind }) => kind !== 'CustomResourceDefinition') };
}

function logsOf({ logs }: ReturnType<typeof readCase>) {
  return logs
    .map(
      ({ namespace, pod, container, previous, text }) =>
        `$ kubectl logs -n ${namespace} ${pod} -c ${container}${previous ? ' -p' : ''}\n${text}`,
    )
    .join('');
}

describe('text that the real clients print', () => {
  let plane: ControlPlane;
  let printer: ReturnType<typeof printerOn>;
  before(async () => {
    plane = await startControlPlane();
    printer = printerOn(plane);
    await printer.serve(NAMES.flatMap((name) => caseNow(name).objects));
  });
  after(() => plane.stop());

  it("gives each case's cause from its descriptions, or says what they leave out", async function () {
    this.timeout(1_200_000);
    const differing: string[] = [];
    const falseAlarms: string[] = [];
    for (const [index, name] of NAMES.entries()) {
      const files = caseNow(name);
      const now = Date.parse(files.now);
      await printer.hold(files.objects);
      const printing = printer.run(index % 4 === 0 ? 'oc' : 'kubectl', 'describe', ...printer.held);
      const whole = await reportOn(json(listOf(files.objects)) + logsOf(files), now);
      const session = await openText((await printing) + logsOf(files), now);
      const report = session.report();
      assert.match(report.gaps.find(({ reason }) => reason === 'partial')?.message ?? '', /with: (kubectl|oc) /, name);
      if (causeOf(report) === causeOf(whole)) continue;
      differing.push(name);
      if (!causeOf(whole)) falseAlarms.push(`${name}: ${report.findings[0]?.summary}`);
      assert.notEqual(verdictOf(report), 'healthy', name);
      // A custom resource's description leaves nothing out, so it is no excuse.
      assert.ok(
        objectsOf(session.site().source).some((object) => printedFormOf(object) === 'summary'),
        name,
      );
    }
    console.log(`      ${NAMES.length - differing.length} of ${NAMES.length} give the same cause`);
    assert.deepEqual(falseAlarms, []);
    assert.ok(differing.length <= NAMES.length * 0.06, differing.join());
  });

  for (const program of ['kubectl', 'oc'] as const)
    for (const wide of [[], ['-o', 'wide']])
      it(`reads every row of \`${[program, 'get', ...wide].join(' ')}\`, and its ages`, async () => {
        const { objects } = caseNow('monitoring-claim-no-default-class');
        const kinds = ['Pod', 'Node', 'Deployment', 'StatefulSet', 'PersistentVolumeClaim', 'Event'];
        await printer.hold(objects);
        const text = await printer.run(program, 'get', kinds.join().toLowerCase(), '-A', ...wide);
        const session = await openText(text);
        const labels = (some: readonly any[]) =>
          some
            .filter(({ kind }) => kinds.includes(kind))
            .map(({ kind, metadata, reason }) => `${kind} ${metadata.namespace} ${reason ?? metadata.name}`)
            .toSorted();
        assert.deepEqual(labels(objectsOf(session.site().source)), labels(objects));
        const { time, gaps, findings } = session.report();
        assert.deepEqual([time.source, gaps.map(({ reason }) => reason)], ['relative', ['partial']]);
        assert.equal(findings[0]?.code, 'volume-unbound');
      });

  it('prints a command that collects the rest', async () => {
    const files = caseNow('hive-controllers-out-of-memory');
    await printer.hold(files.objects);
    const { gaps } = await reportOn(await printer.run('kubectl', 'describe', 'clusterdeployments', '-A'));
    const [, command = ''] = /with: kubectl (.*) --context/.exec(gaps.at(-1)?.message ?? '') ?? [];
    const rest = await reportOn(await printer.run('kubectl', ...command.split(' ')));
    assert.equal(rest.findings[0]?.code, 'crash-loop');
  });

  it('keeps what descriptions show of variables, arguments, annotations and data out of every output', async () => {
    const files = caseNow('hive-controllers-out-of-memory');
    const lines = `first\nStatus:  ${PLANTED}\n${PLANTED}:\n  Message:  ${PLANTED}\nE0102 10:00:00.0 1 a.go:1] ${PLANTED}`;
    const annotations = { 'acme.io/note': PLANTED, 'acme.io/script': lines };
    for (const object of files.objects) {
      object.metadata.annotations = { ...object.metadata.annotations, ...annotations };
      const [container] = (object.spec?.template?.spec ?? object.spec)?.containers ?? [];
      const env = [
        { name: 'API_TOKEN', value: PLANTED },
        { name: 'SCRIPT', value: lines },
      ];
      if (container) Object.assign(container, { env, args: ['--password', PLANTED, lines] });
      else if (object.kind === 'ClusterDeployment')
        Object.assign(object.spec, { password: PLANTED, userData: `a\n${PLANTED}` });
    }
    const metadata = { name: 'credentials', namespace: 'hive', annotations };
    files.objects.unshift(
      { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { a: lines } },
      {
        apiVersion: 'v1',
        kind: 'Secret',
        metadata,
        type: 'kubernetes.io/service-account-token',
        data: { token: btoa(PLANTED) },
      },
    );
    await printer.hold(files.objects);
    const text = await printer.run('kubectl', 'describe', ...printer.held);
    assert.ok(text.includes(PLANTED));
    const session = await openText(text);
    const report = session.report();
    assert.equal(report.findings[0]?.code, 'crash-loop');
    const folder = scratchDir('capture');
    await saveCapture(session, folder);
    const capture = readFileSync(join(folder, 'refloat-capture.json'), 'utf8');
    const { snapshot } = session.site().source;
    const outputs = [
      JSON.stringify([report, snapshot.logs()]),
      markdownReport(session, report),
      ...objectsOf(session.site().source).map((object) => objectYaml(object)),
      capture,
    ];
    for (const output of outputs) assert.ok(!output.includes(PLANTED), output);
  });
});
