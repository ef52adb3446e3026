import { dump } from 'js-yaml';
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { conditionsOf } from '../../../src/model/condition';
import { UserError } from '../../../src/model/error';
import { runCli } from '../../lab/process';
import {
  ERROR_LINE,
  INSPECTION,
  json,
  listOf,
  LOG_FOLDER,
  namesOf,
  objectsOf,
  open,
  openPaths,
  pod,
  POD,
  thing,
  write,
  yaml,
} from './samples';

const PODS = [pod('a'), pod('b'), pod('c')];
const LIST = yaml(listOf(PODS));
const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

describe('files as users send them', () => {
  const forms: Record<string, string | Buffer> = {
    'a YAML list': LIST,
    'a list with indented items': dump(listOf(PODS)),
    'a list that is indented as a whole': LIST.replace(/^/gm, '    '),
    'a JSON list': json(listOf(PODS)),
    'JSON on one line': JSON.stringify(listOf(PODS)),
    'an object on each line': PODS.map((each) => JSON.stringify(each)).join('\n'),
    'an array from jq': json(PODS),
    'a typed list whose items have no kind': json({
      kind: 'PodList',
      apiVersion: 'v1',
      items: PODS.map(({ metadata, status }: any) => ({ metadata, status })),
    }),
    'a stream of documents with comments': `# saved\n---\n${PODS.map(yaml).join('--- # next\n')}---\n`,
    'objects joined without ---': PODS.map(yaml).join(''),
    'lists joined without ---': PODS.map((each) => yaml(listOf([each]))).join(''),
    'JSON outputs joined': PODS.map(json).join(''),
    'YAML and JSON joined': yaml(PODS[0]) + json(PODS[1]) + yaml(PODS[2]),
    'a byte order mark and CRLF': windows(LIST),
    'joined files, each with its mark': PODS.map((each) => windows(yaml(each))).join(''),
    "PowerShell's UTF-16": Buffer.from(windows(LIST), 'utf16le'),
    'JSON in big-endian UTF-16': Buffer.from(windows(json(listOf(PODS))), 'utf16le').swap16(),
    'shell prompts around each output': `[me@bastion ~]$ oc get pod a -o yaml\n${yaml(PODS[0])}me@host:~/x$ oc get pods -o yaml\n${yaml(listOf(PODS.slice(1)))}$ `,
    'a PowerShell prompt above JSON': `PS C:\\Users\\me> kubectl get pods -o json\n${json(listOf(PODS))}PS C:\\Users\\me> `,
    'a note and a Markdown fence': `Here is the output: all of it\n\n\`\`\`yaml\n${LIST}\`\`\`\n`,
    "kubectl's warnings": `I0102 10:00:00.000000    1 request.go:665] Waited for 1s\nWarning: v1 is deprecated\n${LIST}`,
    'no last line break': LIST.trimEnd(),
    'aliases between items': dump(listOf(PODS.map((each) => ({ ...each, status: (PODS[0] as any).status })))),
    'indented objects joined without ---': PODS.map(yaml)
      .join('')
      .replace(/^(?=.)/gm, '    '),
    'typographic quotes': LIST.replace(/["'](.*)["']/g, '“$1”'),
    'no-break spaces': LIST.replace(/^ +/gm, (margin) => '\u00a0'.repeat(margin.length)),
    "Slack's fences": PODS.map((each) => `\`\`\`${yaml(each).trimEnd()}\`\`\`\n`).join(''),
    "Jira's code block": `Here it is:\n{code:yaml}\n${LIST}{code}\nThanks!\n`,
    'a list with no kind': json({ items: PODS }),
    gzip: gzipSync(LIST),
  };
  for (const [form, content] of Object.entries(forms)) {
    it(`reads ${form}`, async () => {
      const source = await open({ 'dépôt de test/out put.txt': content });
      assert.deepEqual(source.snapshot.gaps(), []);
      assert.deepEqual(
        objectsOf(source).toSorted((a, b) => a.metadata.name.localeCompare(b.metadata.name)),
        PODS,
      );
    });
  }

  it('reads an unquoted `status: True`', async () => {
    const source = await open({ 'a.yaml': LIST.replace(/["']True["']/g, 'True') });
    assert.equal(conditionsOf(objectsOf(source)[0]!)[0]!.status, 'True');
  });

  it('knows the line of each object', async () => {
    for (const text of [`---\n${LIST}`, `$ oc get pods\n${LIST}`, json(listOf(PODS))]) {
      const { snapshot } = await open({ 'a.yaml': text });
      const { line } = snapshot.origin({ apiVersion: 'v1', kind: 'Pod', namespace: 'ns', name: 'b' })!;
      assert.match(
        text
          .split('\n')
          .slice(line! - 1, line! + 4)
          .join('\n'),
        /^(- | +\{).*name"?: "?b/s,
      );
    }
  });

  it('reads a bare log beside a manifest, and gives one that is named after a Pod to that Pod', async () => {
    const { snapshot } = await open({
      'a.yaml': LIST,
      'operator.log': ERROR_LINE,
      'b-manager.txt': ERROR_LINE,
      'notes.txt': 'hello',
    });
    assert.deepEqual(
      snapshot.logs('').map(({ records }) => records[0]!.error),
      ['no route'],
    );
    assert.deepEqual(
      snapshot.logs('ns', 'b').map(({ container }) => container),
      ['manager'],
    );
  });

  it('gives a log that is named after a workload or a container to the only Pod that fits', async () => {
    const running = (name: string, container: string) => ({
      ...pod(name),
      spec: { containers: [{ name: container }] },
    });
    const pods = [running('web-x1', 'app'), running('web-x2', 'app'), running('c1-uninstall-x3', 'deprovision')];
    for (const [stem, owner] of [
      ['uninstall', 'c1-uninstall-x3'],
      ['deprovision', 'c1-uninstall-x3'],
      ['web', 'web'],
      ['app', 'app'],
    ]) {
      const { snapshot } = await open({ 'a.yaml': yaml(listOf(pods)), [`${stem}.log`]: ERROR_LINE });
      assert.deepEqual(
        snapshot.logs().map((log) => log.pod),
        [owner],
      );
    }
  });

  it('reads standard input', async () => {
    const cluster = thing('HostedCluster', 'piped', 'clusters', {}, 'hypershift.openshift.io/v1beta1');
    const { stdout } = await runCli(['clusters', '--from', '-', '-o', 'json'], { input: gzipSync(yaml(cluster)) });
    assert.equal(JSON.parse(stdout).clusters[0].ref.name, 'piped');
  });

  it('follows links, but not round in a circle', async () => {
    const folder = write({ 'inner/a.yaml': yaml(pod('a')) });
    symlinkSync(folder, join(folder, 'inner', 'loop'));
    symlinkSync(write({ 'b.yaml': yaml(pod('b')) }), join(folder, 'elsewhere'));
    const [source] = await openPaths([folder]);
    assert.deepEqual([namesOf(source!), source!.snapshot.gaps()], [['a', 'b'], []]);
  });
});

describe('a link', () => {
  it('is read where it leads to a folder that holds the target of another', async () => {
    const [folder, other] = [
      write({ 'a.yaml': yaml(pod('a')) }),
      write({ 'in/b.yaml': yaml(pod('b')), 'c.yaml': yaml(pod('c')) }),
    ];
    symlinkSync(join(other, 'in'), join(folder, 'first'));
    symlinkSync(other, join(folder, 'second.sh'));
    symlinkSync(other, join(other, 'in', 'back'));
    const [source] = await openPaths([folder]);
    assert.deepEqual([namesOf(source!), source!.snapshot.gaps()], [['a', 'b', 'c'], []]);
  });

  it('is a gap where it leads above the dump, or out of an archive', async () => {
    const archive = pack();
    archive.entry({ name: 'dump/inside', type: 'symlink', linkname: '../other' });
    archive.entry({ name: 'dump/outside', type: 'symlink', linkname: '../../other' });
    archive.finalize();
    const folder = write({
      'dump/a.yaml': yaml(pod('a')),
      'dump/a.tar': await buffer(archive as AsyncIterable<Buffer>),
    });
    symlinkSync(folder, join(folder, 'dump', 'up'));
    const [source] = await openPaths([join(folder, 'dump')]);
    assert.deepEqual(
      source!.snapshot.gaps().map(({ reason, path, hidesClusters }) => [reason, basename(path!), hidesClusters]),
      [
        ['passed-over', 'outside', true],
        ['passed-over', 'up', true],
      ],
    );
  });
});

describe('a whole file', () => {
  it('is not called cut for conditions that have no type, or for a body that its kind need not have', async () => {
    const conditions = [{ lastTransitionTime: '2026-01-02T09:00:00Z', phase: 'Succeeded', reason: 'Installed' }];
    const source = await open({
      'a.yaml': yaml(
        thing('ClusterServiceVersion', 'a', 'ns', { status: { conditions } }, 'operators.coreos.com/v1alpha1'),
      ),
      'b.yaml': yaml({
        apiVersion: 'v1',
        kind: 'ServiceAccount',
        metadata: { creationTimestamp: '2026-01-02T09:00:00Z', name: 'b' },
      }),
    });
    assert.deepEqual([namesOf(source), source.snapshot.gaps()], [['a', 'b'], []]);
  });

  it('is no gap for holding no objects', async () => {
    const source = await open({
      ...INSPECTION,
      'helm/errors.json': '["release: not found"]',
      'errors.json': '',
      'monitoring/alerts.json': '',
      'namespaces/ns/ceph/status.json': '{"health":"ok"}',
      'namespaces/ns/example.com/features.json': '{"flags":null}',
    });
    assert.deepEqual(source.snapshot.gaps(), []);
  });

  it('keeps every line of a string that looks like managedFields', async () => {
    const fields = 'managedFields:\n- manager: a\n  fieldsV1:\n    f:spec:\n      f:x: {}\n';
    for (const text of [fields, `metadata:\n${fields.replace(/^(?=.)/gm, '  ')}`]) {
      const note = thing('Note', 'a', 'ns', { text, spec: { text } });
      for (const saved of [note, listOf([note])])
        assert.deepEqual(objectsOf(await open({ 'a.yaml': yaml(saved) })), [note]);
    }
  });
});

describe('what looks like objects and cannot be read as such', () => {
  const gapsWith = async (files: Record<string, string>) => (await open({ 'a.yaml': LIST, ...files })).snapshot.gaps();

  it('is counted in one gap, whose example may hide trouble', async () => {
    const [gap, ...others] = await gapsWith({
      'b.json': json({ metadata: { name: 'plain' } }),
      'c.json': json({ metadata: { name: 'sick' }, status: { ready: false } }),
      'd.json': json({ type: 'ADDED', object: pod('watched') }),
      'e.txt': 'NAME   READY\nweb    0/1\n',
    });
    assert.deepEqual([gap!.reason, gap!.hidesClusters, others], ['passed-over', true, []]);
    assert.match(gap!.message, /4 items, such as sick, which has no kind.*c\.json/);
  });

  it('hides nothing where it has no status', async () => {
    const gaps = await gapsWith({ 'b.json': json({ metadata: { name: 'plain' } }) });
    assert.deepEqual(
      gaps.map(({ hidesClusters }) => hidesClusters),
      [false],
    );
  });
});

describe("a Pod's log", () => {
  const logsIn = async (text: string) =>
    (await open({ ...INSPECTION, [`${LOG_FOLDER}/current.log`]: text })).snapshot.logs();

  it('was not read where it is empty, or holds only the error of whoever asked for it', async () => {
    for (const text of [
      '',
      '\n',
      'unable to retrieve container logs for cri-o://0a1b',
      'Defaulted container "app" out of: app, proxy\nError from server (BadRequest): container "app" in pod "web" is waiting to start\n',
    ])
      assert.deepEqual(await logsIn(text), [], text);
  });

  it("was read where the error is the program's own", async () => {
    assert.equal((await logsIn('error: unknown flag --x\n')).length, 1);
  });
});

describe('a damaged file', () => {
  const upTo = (text: string, mark: string) => text.slice(0, text.indexOf(mark) + mark.length);
  const damaged: Record<string, [text: string, kept: string[], reason: string, line: RegExp]> = {
    'a YAML list cut between lines': [upTo(LIST, 'uid-c\n'), ['a', 'b'], 'cut-short', /uid-c/],
    'a JSON list cut in a string': [upTo(json(listOf(PODS)), 'uid-c'), ['a', 'b'], 'cut-short', /uid-c/],
    'an object cut in its conditions': [upTo(yaml(pod('a')), 'café\n'), [], 'cut-short', /café/],
    'a list with one bad item': [LIST.replace('uid: uid-b', 'uid: a: b'), ['a', 'c'], 'unreadable', /uid: a: b/],
    'a list with a stray line in it': [
      LIST.replace('uid: uid-b\n', '$&Connection reset\n'),
      ['a', 'c'],
      'unreadable',
      /Connection reset|status/,
    ],
    'a JSON list with one bad item': [
      json(listOf(PODS)).replace('"uid-b"', '"uid-b" 1'),
      ['a', 'c'],
      'unreadable',
      /uid-b/,
    ],
    "kubectl's refusal in place of a kind": [
      `${LIST}Error from server (Forbidden): nodes is forbidden\n`,
      ['a', 'b', 'c'],
      'forbidden',
      /Forbidden/,
    ],
    'a lost connection after JSON': [
      `${json(PODS[0])}Unable to connect to the server: i/o timeout\n`,
      ['a'],
      'unreadable',
      /Unable to connect/,
    ],
    "a proxy's error page": ['<h1>Bad Gateway</h1>\n', [], 'unreadable', /Gateway/],
    'an empty file': ['', [], 'cut-short', /^$/],
  };
  for (const [form, [text, kept, reason, line]] of Object.entries(damaged)) {
    it(`is a gap with its path and line, and the rest is read: ${form}`, async () => {
      const source = await open({ 'bad.yaml': text, 'good.yaml': yaml(pod('z')) });
      const [gap, ...others] = source.snapshot.gaps();
      assert.deepEqual([namesOf(source), gap?.reason, gap?.hidesClusters, others], [[...kept, 'z'], reason, true, []]);
      assert.match(gap!.path!, /bad\.yaml$/);
      assert.match(text.split('\n')[gap!.line! - 1]!, line);
    });
  }

  it('gives no half object, wherever in a line a collected file is cut', async () => {
    const text = `---\n${yaml({ ...pod('a'), zone: 'east' })}`;
    const lengths = text.split('').flatMap((_, length) => (text[length - 1] === '\n' ? [] : length));
    const cuts = Object.fromEntries(
      lengths.map((length) => [`namespaces/ns/core/pods/${length}.yaml`, text.slice(0, length)]),
    );
    const source = await open({ ...cuts, 'good.yaml': yaml(pod('z')) });
    assert.deepEqual([namesOf(source), source.snapshot.gaps().length], [['z'], lengths.length]);
  });

  it('is only suspected where a pasted object merely lacks its last line break', async () => {
    const source = await open({ 'a.yaml': yaml(pod('a')).trimEnd() });
    assert.deepEqual(objectsOf(source), [pod('a')]);
    assert.deepEqual(
      source.snapshot.gaps().map((gap) => [gap.reason, gap.hidesClusters]),
      [['perhaps-cut', false]],
    );
  });

  it('proves nothing missing', async () => {
    const path = 'namespaces/ns/core/pods.yaml';
    const { snapshot } = await open({ ...INSPECTION, [path]: upTo(String(INSPECTION[path]), 'uid-db\n') });
    assert.equal(snapshot.coverage(POD, 'ns'), 'not-collected');
    assert.deepEqual(
      snapshot.gaps().map(({ kind, namespace }) => [kind, namespace]),
      [['Pod', 'ns']],
    );
  });

  it('is never quoted, since it may hold a password', async () => {
    const { snapshot } = await open({
      'a.yaml': LIST,
      'b.yaml': 'apiVersion: v1\nx: hunter2: [\n',
      'c.json': '{"kind": hunter2}',
    });
    assert.equal(snapshot.gaps().length, 2);
    assert.doesNotMatch(JSON.stringify(snapshot.gaps()), /hunter2/);
  });
});

describe('an input with no objects', () => {
  const inputs: Record<string, [content: string | Buffer, cause: RegExp]> = {
    'an empty file': ['', /is empty/],
    'an empty list': [yaml(listOf([])), /Give a must-gather/],
    'a table': ['NAME   READY   STATUS\nweb    1/1     Running\n', /-o yaml/],
    'tabs for spaces': [LIST.replaceAll('    ', '\t'), /indented with tabs/],
    'a log with no error': [ERROR_LINE.replace(/^E(.*\]).*/, 'I$1 "Started"'), /only logs/],
    'a picture': [Buffer.from([0x89, 0x50, 0, 0]), /not text/],
    'a 7z archive': [Buffer.from('377abcaf271c0004', 'hex'), /7z.*Unpack it/],
    'a kubeconfig': ['apiVersion: v1\nkind: Config\nclusters: []\nusers: []\n', /Give a must-gather/],
  };
  for (const [form, [content, cause]] of Object.entries(inputs)) {
    it(`is an error that names the cause: ${form}`, async () => {
      const path = join(write({ input: content }), 'input');
      await assert.rejects(openPaths([path]), (error) => error instanceof UserError && cause.test(error.message));
    });
  }

  it('is exit code 2, as is a path that is not there', async () => {
    const folder = write({});
    for (const path of [folder, join(folder, 'typo')]) {
      const { code, stdout, stderr } = await runCli(['diagnose', '--from', path]);
      assert.deepEqual([code, stdout, stderr.includes(path)], [2, '', true]);
    }
  });
});
