import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { parseFile } from '../../../src/manifests/file';
import { hintsFor } from '../../../src/manifests/hints';
import { DEPLOYMENT } from '../../../src/packs/kubernetes/kinds';
import { lint, LINT_CODES } from '../../../src/manifests/lint';
import { Store } from '../../../src/model/store';
import { readCase } from '../../lab/case-files';
import { ROOT } from '../../lab/process';
import { alibaba, applyFix, aws, curator, hostedCluster, overrides, provider, PROXY_OBJECT, SAMPLES } from './samples';

function clusterWith(...objects: any[]) {
  const store = new Store();
  for (const object of objects) store.put(object);
  return store;
}

const problemsOf = (text: string, snapshot = clusterWith(PROXY_OBJECT)) => lint(parseFile(text), { snapshot });
const codesOf = (text: string, snapshot?: Store) => problemsOf(text, snapshot).map(({ code }) => code);

describe('lint rules', () => {
  for (const { code, says, text, on, fix } of SAMPLES) {
    it(`reports ${code} for ${says}${fix ? ', and mends it' : ''}`, () => {
      const problems = problemsOf(text);
      assert.deepEqual(
        problems.map((problem) => problem.code),
        [code],
      );
      const { range, fixes } = problems[0]!;
      assert.equal(text.slice(parseFile(text).lines.offset(range.start)).slice(0, on.length), on);
      if (!fix) return assert.deepEqual(fixes, []);
      assert.equal(applyFix(text, fixes[0]), text.replace(...fix));
      for (const each of fixes) assert.deepEqual(codesOf(applyFix(text, each)), []);
    });
  }

  it('keeps CRLF line endings in every fix', () => {
    for (const { text, fix } of SAMPLES.filter((sample) => sample.fix)) {
      const windows = text.replaceAll('\n', '\r\n');
      assert.equal(applyFix(windows, problemsOf(windows)[0]?.fixes[0]), text.replace(...fix!).replaceAll('\n', '\r\n'));
    }
  });

  it('removes only its own line where line endings are mixed', () => {
    const text = `# from Windows\r\n${alibaba('\n    privateZoneID: abc')}`;
    assert.equal(applyFix(text, problemsOf(text)[0]?.fixes[0]), `# from Windows\r\n${alibaba()}`);
  });

  it('finds the same in JSON, and leaves valid JSON after a fix', () => {
    for (const { code, text, fix } of SAMPLES.filter((sample) => !sample.code.startsWith('yaml'))) {
      const json = JSON.stringify(
        text.split('---\n').map((part) => parse(part)),
        undefined,
        '\t',
      );
      assert.deepEqual(codesOf(json), [code], json);
      if (!fix) continue;
      const expected = text
        .replace(...fix)
        .split('---\n')
        .map((part) => parse(part));
      assert.deepEqual(JSON.parse(applyFix(json, problemsOf(json)[0]!.fixes[0])), expected);
    }
  });

  it('has a sample and an entry in the docs for every code, and no entry besides', () => {
    const headings = readFileSync(join(ROOT, 'docs', 'lint.md'), 'utf8').match(/(?<=^### ).*/gm)!;
    assert.deepEqual(headings.toSorted(), LINT_CODES.toSorted());
    assert.deepEqual(new Set(['yaml-syntax', ...SAMPLES.map(({ code }) => code)]), new Set(LINT_CODES));
  });

  it('passes what the installer and the controllers take', () => {
    const sound = [
      aws(),
      aws('\n    hostedZone: Z1\n    vpc:\n      subnets:\n        - id: subnet-1'),
      aws(
        '',
        'proxy:\n  httpProxy: http://u:p%40ss@10.0.0.5:3128\n  httpsProxy: https://p.example.com\n  noProxy: .a.com,b.com.,10.0.0.0/16,::1\n',
      ),
      aws(
        '',
        "proxy:\n  httpsProxy: http://10.129.0.5:3128\n  noProxy: '*'\nnetworking:\n  clusterNetwork: [{ cidr: 10.132.0.0/14 }]\n",
      ),
      aws('', 'proxy:\n  httpsProxy: ${PROXY}\n'),
      alibaba('\n    vpcId: vpc-1\n    privateZoneID: abc\n    vswitchIDs: [vsw-1, vsw-2]'),
      hostedCluster('  pausedUntil: "True"'),
      hostedCluster('  pausedUntil: 2030-01-31T09:00:00+02:00'),
      `${hostedCluster().replace('name: demo', 'name: other')}---\n${curator('  desiredCuration: install')}`,
      curator('  upgrade:\n    towerAuthSecret: aap\n    posthook: [{ name: a, extra_vars: { x: "{{ y }}" } }]'),
      provider('\n          env: [{ name: https_proxy, valueFrom: { secretKeyRef: { name: p } } }]'),
      provider('\n          envFrom: [{ configMapRef: { name: proxy } }]'),
      provider().replace('capa-controller', 'capi-controller'),
    ];
    for (const text of sound) {
      assert.equal(parseFile(text).content, 'manifests', text);
      assert.deepEqual(codesOf(text), [], text);
    }
  });

  it('raises nothing on healthy clusters, and the panic on the cluster that had it', () => {
    const codesIn = (name: string) => {
      const { objects } = readCase(name);
      const relevant = objects.filter(({ kind }) => /^(Hosted|NodePool|Cluster[CV]|Deployment)/.test(kind));
      return codesOf(JSON.stringify(relevant), clusterWith(...objects));
    };
    for (const name of ['healthy-hosted-aws', 'healthy-openshift', 'healthy-capi-v1beta2'])
      assert.deepEqual(codesIn(name), []);
    assert.deepEqual(codesIn('curator-posthook-missed'), ['curator-label-missing']);
    assert.deepEqual(codesIn('machine-pending-no-proxy'), ['provider-lacks-proxy']);
  });

  it("tells the curator's file of a cluster in another file, once", () => {
    const [own, other] = [parseFile(curator('  desiredCuration: install')), parseFile(hostedCluster())];
    assert.match(lint(own, { nearby: other.manifests })[0]!.message, /HostedCluster demo lacks the label/);
    assert.deepEqual(lint(own, { linted: [...own.manifests, ...other.manifests] }), []);
  });

  it('calls an override unmatched only where the cluster was read in full', () => {
    const text = overrides('    - { kind: Deployment, group: apps, namespace: dns, name: typo, unmanaged: false }');
    const cluster = clusterWith();
    assert.deepEqual(codesOf(text, cluster), []);
    cluster.cover(DEPLOYMENT, 'dns', 'complete');
    assert.deepEqual(codesOf(text, cluster), ['override-matches-nothing']);
  });

  it("puts a proxy's password in no message, title or file", () => {
    const httpsProxy = 'http://bob:hunter2@proxy.example.com:3128';
    const [problem] = problemsOf(provider(), clusterWith({ ...PROXY_OBJECT, status: { httpsProxy } }));
    assert.deepEqual([problem?.code, problem?.fixes], ['provider-lacks-proxy', []]);
    const problems = problemsOf(
      aws('', 'proxy:\n  httpProxy: bob:hunter2@p:1\n  httpsProxy: http://bob:hunter2@10.128.0.1\n'),
    );
    assert.equal(problems.length, 2);
    assert.doesNotMatch(
      JSON.stringify(problems.map(({ message, fixes }) => [message, fixes.map(({ title }) => title)])),
      /hunter2/,
    );
  });

  it('offers no edit through an alias', () => {
    const text = `${hostedCluster(undefined, '\n  annotations: &shared { team: a }\n  labels: *shared')}---\n${curator('  desiredCuration: install')}`;
    assert.deepEqual(
      problemsOf(text).map(({ code, fixes }) => [code, fixes]),
      [['curator-label-missing', []]],
    );
  });
});

describe('inlay hints', () => {
  it('says after each brought resource that teardown keeps it', () => {
    const text = alibaba(
      '\n    vpcID: vpc-1 # ours\n    vswitchIDs: [vsw-1, vsw-2]\n    privateZoneID: abc\n    resourceGroupID: ""',
    );
    const hints = hintsFor(parseFile(text)).map(({ position: { line, character }, label }) => [
      text.split('\n')[line]!.slice(0, character).split(/[ []/).at(-1),
      label,
    ]);
    assert.deepEqual(hints, [
      ['vpc-1', '← your VPC: teardown keeps it'],
      ['vsw-1', '← your vSwitch: teardown keeps it'],
      ['vsw-2', '← your vSwitch: teardown keeps it'],
      ['abc', '← your zone: teardown keeps it'],
    ]);
  });
});
