import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { openSession } from '../../../src/app/open';
import { isInstallLog, readInstallLog } from '../../../src/dump/formats/install/install-log';
import { LogBundle } from '../../../src/dump/formats/install/log-bundle';
import { UserError } from '../../../src/model/error';
import { assertAnswer, labelOf } from '../diagnosis/world';
import { causeOf, reportOn, table } from './printed';
import { objectsOf } from './samples';
import { workOf } from './work';

const RUNS = { seed: 1, numRuns: Number(process.env.REFLOAT_FUZZ_RUNS ?? 60) };
const LOG = '.openshift_install.log';
const snapshotOf = (name: string) => `test/installs/${name}/snapshot`;
const logOf = (name: string) => readFileSync(join(snapshotOf(name), LOG), 'utf8');

const LINE = /^time="(\S+)" level=(\w+)(?: msg=("(?:[^"\\]|\\.)*"))?(.*)$/gm;
const relaid = (log: string, print: (level: string, message: string, time: string) => string) =>
  log.replace(LINE, (_, time, level, message = '""', fields) => print(level, JSON.parse(message), time) + fields);
const onTerminal = (log: string) => relaid(log, (level, message) => `${level.toUpperCase()} ${message.padEnd(44)}`);
const LAYOUTS: Record<string, (log: string) => string> = {
  terminal: onTerminal,
  'coloured terminal': (log) => relaid(log, (level, message) => `\x1b[31m${level.toUpperCase()}\x1b[0m ${message} `),
  pipe: (log) => relaid(log, (level, message) => `level=${level} msg=${message}`),
  'CI job': (log) => relaid(log, (level, message, time) => `[${time}] ${level.toUpperCase()} ${message}`),
  'Windows file': (log) => log.replaceAll('\n', '\r\n'),
  'chat message': (log) =>
    `It broke again:\n\`\`\`\n$ ./openshift-install create cluster\n${onTerminal(log)}\`\`\`\nAny idea?\n`,
};

async function open(...paths: string[]) {
  const session = await openSession({ type: 'dump', paths }, {});
  await session.settled;
  return session;
}

describe('failed installs', () => {
  let home: string;
  let made = 0;
  before(() => (home = mkdtempSync(join(tmpdir(), 'refloat-installs-'))));
  after(() => rmSync(home, { recursive: true }));

  function folderWith(files: Record<string, string>, base?: string) {
    const folder = join(home, `folder-${made++}`);
    if (base) cpSync(snapshotOf(base), folder, { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  }

  for (const name of readdirSync('test/installs'))
    it(`gets ${name} right`, async () => {
      const { now, cause, codes, mentions } = JSON.parse(readFileSync(`test/installs/${name}/case.json`, 'utf8'));
      const session = await openSession({ type: 'dump', paths: [snapshotOf(name)] }, { now: Date.parse(now) });
      await session.settled;
      assertAnswer(session.report(), { causes: cause?.map(labelOf), codes, mentions });
    });

  for (const [name, stage, code] of [
    ['install-config-refused', 'validation', 'invalid-configuration'],
    ['install-terraform-denied', 'infrastructure', 'permission-denied'],
    ['install-out-of-addresses', 'infrastructure', 'quota-exceeded'],
    ['install-api-name-unknown', 'API', 'dns-error'],
    ['install-ingress-without-balancer', 'operators', 'quota-exceeded'],
  ] as const)
    it(`names the stage and the error of ${name} in every layout`, async () => {
      for (const [layout, print] of Object.entries({ file: (log: string) => log, ...LAYOUTS })) {
        const { findings, clusters } = await reportOn(print(logOf(name)));
        assert.deepEqual(
          findings.map((finding) => [finding.code, finding.severity]),
          [[code, 'error']],
          layout,
        );
        assert.match(findings[0]!.summary, new RegExp(`failed in the ${stage} stage`), layout);
        assert.equal(clusters[0]?.health, 'failed', layout);
      }
    });

  it('calls a log that ends in success healthy, and one that is under way waiting', async () => {
    for (const print of Object.values(LAYOUTS)) {
      const done = await reportOn(print(logOf('healthy-install-on-second-wait')));
      assert.deepEqual([done.findings, done.gaps, done.clusters[0]?.health], [[], [], 'healthy']);
      const { findings, waiting, gaps } = await reportOn(print(logOf('healthy-install-awaits-api')));
      assert.deepEqual([findings, waiting.length, gaps[0]?.hidesClusters], [[], 1, true]);
    }
  });

  it('reads the last lines alone', async () => {
    const end = onTerminal(logOf('install-ingress-without-balancer')).split('\n').slice(-8).join('\n');
    assert.equal(causeOf(await reportOn(end)), 'ClusterOperator/ingress');
    const { findings } = await reportOn('ERROR Bootstrap failed to complete: timed out waiting for the condition\n');
    assert.equal(findings[0]?.code, 'install-timed-out');
    assert.match(findings[0].nextSteps[0]!.text, /gather bootstrap/);
  });

  it("takes the installer's own analysis of a bundle", async () => {
    const analysis = [
      'INFO Pulling debug logs from the bootstrap machine',
      'ERROR The bootstrap machine failed to download the release image',
      'INFO Pulling mirror.example.com/release...',
      'INFO Error: reading manifest 4.18: manifest unknown',
      'INFO Pull failed. Retrying mirror.example.com/release...',
    ];
    const { findings } = await reportOn(onTerminal(logOf('install-mirror-not-trusted')) + analysis.join('\n'));
    assert.equal(findings[0]?.code, 'image-pull-failed');
    assert.match(findings[0].summary, /manifest unknown/);
  });

  it("joins a controller's error that spans lines", async () => {
    const lines = [
      'INFO Creating infrastructure resources...',
      'DEBUG E0504 09:01:00.000000 41 controller.go:329] "Reconciler error" err=<',
      'DEBUG \tfailed to create instance: VcpuLimitExceeded: too many',
      'DEBUG \t\tstatus code: 400',
      'DEBUG  > controller="awsmachine" controllerKind="AWSMachine" name="tern-master-0"',
      'ERROR failed to fetch Cluster: failed to generate asset "Cluster": context deadline exceeded',
    ];
    assert.match(
      (await reportOn(lines.join('\n'))).findings[0]!.summary,
      /AWSMachine tern-master-0.*VcpuLimitExceeded/,
    );
  });

  it('reads a table in the same paste', async () => {
    const operators = table(
      ['NAME', 'VERSION', 'AVAILABLE', 'PROGRESSING', 'DEGRADED', 'SINCE', 'MESSAGE'],
      ['storage', '4.18.9', 'False', 'True', 'True', '50m', 'AuthFailure: the credentials are not valid'],
    );
    const text = `ERROR failed to initialize the cluster: Cluster operator storage is not available\n$ oc get co\n${operators}`;
    assert.equal(causeOf(await reportOn(text)), 'ClusterOperator/storage');
  });

  it('leaves alone an object that quotes an install log', () =>
    assert.ok(!isInstallLog('apiVersion: a/v1\nspec:\n  log: |\n    level=info msg="Install complete!"\n')));

  it('reads a bundle as an archive, with records alone or a journal alone', async () => {
    const error = 'Error: unauthorized: access to the requested resource is not authorized';
    const failed = { timestamp: '2026-05-04T09:10:00Z', phase: 'service end', result: 'failure', errorMessage: error };
    for (const [path, text] of [
      ['bootstrap/services/release-image.json', JSON.stringify([failed])],
      ['bootstrap/journals/release-image.log', `May 04 09:10:00 boot release-image-download.sh[18]: ${error}\n`],
    ] as const) {
      const folder = folderWith({ [path]: text, 'resources/nodes.json': '', 'rendered-assets/openshift/a.yaml': '{{' });
      execFileSync('tar', ['czf', `${folder}.tar.gz`, '-C', folder, '.']);
      const { findings, gaps } = (await open(`${folder}.tar.gz`)).report();
      assert.match(findings[0]!.summary, /cannot pull the release image.*unauthorized/);
      assert.deepEqual(gaps, []);
    }
  });

  it('ignores the bundle of an earlier attempt, and reports records that are cut short', async () => {
    const later = logOf('install-api-name-unknown').replaceAll('2026-05-04', '2026-05-05');
    const again = await open(folderWith({ [LOG]: later }, 'install-mirror-not-trusted'));
    assert.equal(again.report().findings[0]?.code, 'dns-error');
    const cut = folderWith(
      { 'bootstrap/services/bootkube.json': '[{"phase":"service st' },
      'healthy-bundle-errors-passed',
    );
    assert.match(JSON.stringify((await open(cut)).report().gaps), /bootkube.json.*cut short/);
  });

  it('excuses a wait that timed out once the cluster has finished', async () => {
    const status = { history: [{ state: 'Completed', completionTime: '2026-05-04T10:30:00Z' }] };
    const version = {
      apiVersion: 'config.openshift.io/v1',
      kind: 'ClusterVersion',
      metadata: { name: 'version' },
      status,
    };
    const folder = folderWith({ 'version.json': JSON.stringify(version) }, 'install-ingress-without-balancer');
    assert.deepEqual((await open(folder)).report().findings, []);
  });

  it("keeps an install directory's secrets out of the snapshot and a capture, in any order of files", async () => {
    const planted = JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'planted' } });
    const secrets = [
      'auth/kubeconfig',
      'auth/kubeadmin-password',
      'tls/a.json',
      'bootstrap.ign',
      'install-config.yaml',
    ];
    secrets.push('.openshift_install_state.json', 'terraform.tfvars.json', 'pull-secret.json', 'openshift/99_a.yaml');
    const failure =
      'level=fatal msg="Failed to destroy cluster: cannot log in as kubeadmin with Fake1-fAke2-faKe3-fakE4"\n';
    const log = `${logOf('healthy-install-on-second-wait')}level=debug msg="OpenShift Installer 4.18.9"\n${failure}`;
    const folder = folderWith({ ...Object.fromEntries(secrets.map((path) => [path, planted])), [LOG]: log });
    execFileSync('tar', ['cf', `${folder}.tar`, '-C', folder, ...secrets, LOG]);
    for (const path of [folder, `${folder}.tar`]) {
      const session = await open(path);
      const { source } = session.site();
      const shown = JSON.stringify([session.report(), objectsOf(source), await source.logText(`${path}/${LOG}`)]);
      assert.match(shown, /failed in the destroy stage/);
      assert.doesNotMatch(shown, /planted|fAke2/);
    }
    const saved = join(home, 'capture');
    const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'capture', saved, '--from', folder]);
    assert.equal(status, 0, String(stderr));
    for (const name of readdirSync(saved))
      assert.doesNotMatch(readFileSync(join(saved, name), 'utf8'), /planted|fAke2/);
    assert.match((await open(saved)).report().findings[0]!.summary, /failed in the destroy stage/);
  });
});

const words = fc
  .array(fc.constantFrom('quota', '"zone"', 'a\\b', 'é', 'x=y', '<', '[0]', 'ERROR', '```'), { maxLength: 6 })
  .map((some) => ['it', ...some, 'broke'].join(' '));
const noise = fc.oneof(
  fc.constantFrom('\n', '"', '\\', '=<\n', '\nFATAL ', '\nINFO Install complete!\n', '}'),
  fc.string(),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(60), noise), { minLength: 1, maxLength: 5 });
const damaged = (whole: string, some: [number, number, string][]) =>
  some.reduce(
    (text, [at, length, put]) => text.slice(0, at % whole.length) + put + text.slice((at % whole.length) + length),
    whole,
  );
const lines = (size: number, print: (index: number) => string) =>
  Array.from({ length: size }, (_, index) => `${print(index)}\n`).join('');
const letters = (index: number) => String(index).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)]!);

function assertLinear(textOf: (size: number) => string, read: (text: string) => unknown) {
  const [small = 0, large = 0] = [100, 800].map(textOf).map((text) => workOf(() => read(text)));
  assert.ok(large < small * 8 * 1.3, `${small} grew to ${large}`);
}

describe("the reader of the installer's log", () => {
  it('loses no closing error and no condition, in any layout', () =>
    fc.assert(
      fc.property(words, words, fc.constantFrom(...Object.values(LAYOUTS)), (said, error, print) => {
        const log = [
          `Cluster operator dns Degraded is True with Bad: ${said}`,
          `failed to initialize the cluster: ${error}`,
        ]
          .map((message) => `time="2026-05-04T09:00:00Z" level=error msg=${JSON.stringify(message)}\n`)
          .join('');
        const run = readInstallLog(print(log)).runs.at(-1)!;
        assert.equal(run.conditions[0]?.text, said);
        assert.ok(run.errors[0]?.text.endsWith(error));
      }),
      RUNS,
    ));

  it('never crashes on damage', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom('install-out-of-addresses', 'install-ingress-without-balancer'),
        edits,
        async (name, some) => {
          const report = await reportOn(damaged(logOf(name), some)).catch((error) =>
            assert.ok(error instanceof UserError, error),
          );
          if (report) assert.ok(report.clusters.length + report.gaps.length > 0);
        },
      ),
      RUNS,
    ));

  it('never calls a failed log healthy, wherever it is cut', () => {
    const log = logOf('install-ingress-without-balancer');
    fc.assert(
      fc.property(fc.nat(log.length), (end) =>
        readInstallLog(log.slice(0, end)).runs.every(({ outcome }) => outcome === 'running' || outcome === 'failed'),
      ),
      RUNS,
    );
  });

  it('does linear work', () => {
    for (const textOf of [
      (size: number) => logOf('destroy-instance-protected').repeat(size / 10),
      (size: number) =>
        lines(size, (index) => `ERROR Cluster operator o${index} Degraded is True with A: b\nERROR more`),
      (size: number) => `INFO Deleted id=a\n${lines(size, (index) => `DEBUG error ${letters(index)} id=${index}`)}`,
      (size: number) => `FATAL failed to initialize the cluster: a\n${lines(size, () => 'and more')}`,
      (size: number) => `level=info msg="a" ${'id=b '.repeat(size)}`,
    ])
      assertLinear(textOf, readInstallLog);
  });
});

describe('the readers of a log bundle', () => {
  const record = (stage: string, result: string, errorMessage?: string) => ({
    phase: 'stage end',
    stage,
    result,
    errorMessage,
  });
  function read(text: string) {
    const bundle = new LogBundle();
    bundle.addRecords('records', 'bootkube', text);
    bundle.addInspection('etcd', undefined, text);
    const containers = ['0', '1'].map((id) => bundle.containerLog('container', `etcd-${id.repeat(12)}`, undefined));
    for (const reader of [bundle.journal('journal', 'release-image', undefined)!, ...containers]) {
      text.split('\n').forEach((line, index) => reader.add(line, index + 1));
      reader.end();
    }
    return bundle.errors();
  }

  it('keep exactly the steps whose last try failed', () =>
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.boolean(), words)), (tries) => {
        const records = tries.map(([stage, isWell, said]) =>
          isWell ? record(stage, 'success') : record(stage, 'failure', said),
        );
        const last = new Map(records.map((each) => [each.stage, each.errorMessage]));
        assert.deepEqual(
          read(JSON.stringify(records, null, 2))
            .map(({ text }) => text)
            .toSorted(),
          [...last.values()].flatMap((text) => text ?? []).toSorted(),
        );
      }),
      RUNS,
    ));

  it("lose no journal's or container's last error", () =>
    fc.assert(
      fc.property(words, (said) => {
        assert.equal(read(`May 04 09:10:00 boot pull.sh[1]: Error: ${said}\n`)[0]?.text, `Error: ${said}`);
        assert.equal(read(`F0504 09:10:00.000000 1 main.go:1] ${said}\n`).at(-1)?.text, said);
      }),
      RUNS,
    ));

  it('never crash on damage', () => {
    const whole = JSON.stringify([record('a', 'failure', 'Error: a'), null, 1, { phase: 2 }], null, 2);
    fc.assert(
      fc.property(edits, (some) => read(damaged(whole, some)).every(({ text, line }) => text !== '' && line > 0)),
      RUNS,
    );
  });

  it('do linear work', () => {
    assertLinear(
      (size) =>
        JSON.stringify(
          Array.from({ length: size }, (_, index) => record(`s${index}`, 'failure', 'a')),
          null,
          2,
        ),
      read,
    );
    assertLinear((size) => lines(size, (index) => `May 04 09:10:00 boot pull.sh[1]: Error: ${letters(index)}`), read);
  });
});
