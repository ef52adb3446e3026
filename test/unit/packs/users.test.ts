import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { saveCapture } from '../../../src/app/capture';
import { openSession } from '../../../src/app/open';
import { diagnoserFor } from '../../../src/app/packs/diagnoser';
import { loadFound } from '../../../src/app/packs/load';
import { resolveTarget } from '../../../src/app/target';
import { groupKindOf } from '../../../src/model/ref';
import { Store } from '../../../src/model/store';
import { PACKS } from '../../../src/packs';
import { preparePlan } from '../../../src/plans';
import { verdictOf } from '../../../src/present/report-scope';
import { completionsAt } from '../../../src/rules/load/complete';
import { scratchDir } from '../../lab/process';
import { given } from '../diagnosis/world';
import { EARLIER, EXAMPLE_TEXT, fleet, folderOf, islandPack, notReady, NOW, packOf } from './islands';

const SEED = 20_271;
const load = (text: string) => loadFound([{ path: 'pack.yaml', source: 'given', text }]);
const problemsOf = async (text: string) =>
  (await load(text)).problems.map(({ line, column, message }) => `${line}:${column} ${message}`).join('\n');

async function packsOf(text: string) {
  const { packs, problems } = await load(text);
  assert.deepEqual(problems, []);
  return packs;
}

async function openFolder(text: string, folder: string) {
  const options = { now: Date.parse(NOW), packs: await packsOf(text) };
  const session = await openSession({ type: 'dump', paths: [folder] }, options);
  await session.settled;
  return session;
}

const open = (text: string, ...items: object[]) =>
  openFolder(text, folderOf({ 'all.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) }));
const reportOf = async (text: string, ...items: object[]) => (await open(text, ...items)).report();

async function captureOf(session: Awaited<ReturnType<typeof open>>) {
  const folder = scratchDir('capture');
  return { folder, text: readFileSync((await saveCapture(session, folder)).path, 'utf8') };
}

/** As a server gives it, which has listed each of these kinds whole. */
function listedWhole(packs: typeof PACKS, ...objects: any[]) {
  const store = new Store();
  const workloads = ['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) => ({ group: 'apps', kind }));
  for (const kind of [...workloads, { group: '', kind: 'Pod' }, ...objects.map(groupKindOf)])
    store.cover(kind, undefined, 'complete');
  for (const object of objects) store.put(object);
  return diagnoserFor(packs)(store, given(Date.parse(NOW))).report;
}

const sunk = (rest: any = {}) =>
  fleet('Island', 'skye', {
    ...rest,
    status: { phase: 'Sunk', lastErrors: [{ code: 7 }, { description: 'no berth is free' }], ...rest.status },
  });
const leaving = () =>
  fleet('Island', 'skye', { metadata: { deletionTimestamp: EARLIER, finalizers: ['fleet.example.com/berth'] } });

describe("a user's pack", () => {
  it('makes a failure of `failed`, quotes `errors`, and advises', async () => {
    const { findings, clusters } = await reportOf(EXAMPLE_TEXT, sunk());
    assert.deepEqual([clusters[0]?.health, findings[0]?.severity], ['failed', 'error']);
    assert.match(findings[0]!.summary, /no berth is free/);
    assert.equal(findings[0]!.nextSteps?.[0]?.url, 'https://runbooks.example.com/berths');
  });

  it('takes a missing or null field for "not yet"', async () => {
    for (const status of [undefined, null, {}, { lastErrors: null }, { lastErrors: [] }, { lastErrors: [{}, null] }]) {
      const { findings, gaps } = await reportOf(EXAMPLE_TEXT, fleet('Island', 'skye', { status }));
      assert.deepEqual([findings, gaps.filter(({ reason }) => reason === 'pack-expression')], [[], []]);
    }
  });

  for (const failed of [
    'self.status.count == 3',
    'self.status.count + 1 > 3',
    'self.status.count > self.spec.most',
    'size(self.status.lastErrors) > 1 && self.status.lastErrors.size() == 2',
    "self.status.phase in ['Sunk', 'Lost']",
    "self.status.absent == 'x' || self.status.phase.startsWith('Su')",
    "!has(self.status.absent) && self.status.?absent.orValue('') == ''",
    "cel.bind(phase, self.status.phase, phase.lowerAscii() == 'sunk')",
    "self.status.lastErrors.exists(e, e.description.matches('(?i)NO BERTH'))",
    "self.metadata.labels['a.example.com/b'] == 'c' && 'a.example.com/b' in self.metadata.labels",
    "timestamp(self.metadata.creationTimestamp) + duration('1h') < timestamp('2027-01-01T00:00:00Z')",
    "(self.status.count > 2 ? string(int(self.status.count)) : 'few') == '3'",
    "condition('Ready').status != 'True' && self.spec != self.status",
  ])
    it(`finds true: ${failed}`, async () => {
      const metadata = { labels: { 'a.example.com/b': 'c' } };
      const island = sunk({ metadata, spec: { most: 2 }, status: { count: 3, ...notReady('') } });
      const { clusters, gaps } = await reportOf(islandPack({ failed }), island);
      assert.equal(clusters[0]?.phase, 'Failed', JSON.stringify(gaps));
    });

  it('follows a link between a kind with namespaces and one without, undeclared', async () => {
    const packs = await packsOf(EXAMPLE_TEXT);
    for (const [ofIsland, ofHarbour] of [
      ['north', undefined],
      [undefined, 'north'],
    ]) {
      const { findings } = listedWhole(
        packs,
        fleet('Island', 'skye', {
          metadata: { namespace: ofIsland },
          spec: { harbourName: 'portree' },
          status: notReady(''),
        }),
        fleet('Harbour', 'portree', { metadata: { namespace: ofHarbour }, status: notReady('failed to dredge') }),
      );
      assert.deepEqual(
        findings.map(({ cause }) => cause.kind),
        ['Harbour'],
      );
    }
  });

  it('changes the time limit of a built-in kind', async () => {
    const metadata = { name: 'old', deletionTimestamp: '2026-05-04T11:52:00Z' };
    const cluster = {
      apiVersion: 'hypershift.openshift.io/v1beta1',
      kind: 'HostedCluster',
      metadata: { ...metadata, namespace: 'a' },
    };
    const kinds = [{ group: 'hypershift.openshift.io', kind: 'HostedCluster', limits: { deleting: '6m' } }];
    assert.equal((await reportOf(packOf({}), cluster)).findings.length, 0);
    const { findings, clusters } = await reportOf(packOf({ kinds }), cluster);
    assert.deepEqual([findings.length, clusters.length], [1, 1]);
  });

  it('names targets, and tells a plan what a finalizer leaks', async () => {
    const session = await open(
      EXAMPLE_TEXT.replace('cluster: true', 'cluster: true\n    shortNames: [isl]'),
      leaving(),
    );
    const { ref: target } = await resolveTarget(session, 'isl/skye');
    const flags = { finalizer: 'fleet.example.com/berth', abandon: true };
    const { preview } = await preparePlan(session, { type: 'fix', remedy: 'release-finalizer', target, flags });
    assert.match(preview.warnings.join(), /This leaks the berth/);
  });

  it('judges a kind that a must-gather leaves unparsed', async () => {
    const map = {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'tide', namespace: 'north', creationTimestamp: EARLIER },
      data: { mode: 'frozen', rest: 'x '.repeat(2000) },
    };
    const folder = folderOf({
      timestamp: '2026-05-04 12:00:00 +0000 UTC\n',
      'namespaces/north/north.yaml': 'apiVersion: v1\nkind: Namespace\nmetadata: { name: north }\n',
      'namespaces/north/core/configmaps.yaml': JSON.stringify({
        apiVersion: 'v1',
        kind: 'ConfigMapList',
        items: [map],
      }),
    });
    const kinds = [{ group: '', kind: 'ConfigMap', role: 'lifecycle', failed: "self.data.mode == 'frozen'" }];
    assert.equal((await openFolder(packOf({ kinds }), folder)).report().findings[0]?.cause.name, 'tide');
  });

  it('gives the same report from a capture', async () => {
    const pack = islandPack({
      failed: "self.spec.tier == 'gold' && self.status.tide == 'ebb'",
      waitsOn: [{ group: 'fleet.example.com', kind: 'Harbour', name: 'self.spec.port_of_call', missing: 'cause' }],
      errors: 'self.status.logbook.map(e, e.entry)',
    });
    const session = await open(
      pack,
      fleet('Island', 'skye', {
        spec: { tier: 'gold', port_of_call: 'portree', motto: 'never kept' },
        status: { tide: 'ebb', logbook: [{ entry: 'failed to drop the anchor' }] },
      }),
    );
    const { folder, text } = await captureOf(session);
    const summaries = ({ findings }: ReturnType<typeof session.report>) => findings.map(({ summary }) => summary);
    assert.match(summaries(session.report()).join(), /drop the anchor/);
    assert.deepEqual(summaries((await openFolder(pack, folder)).report()), summaries(session.report()));
    assert.deepEqual([text.includes('portree'), text.includes('never kept')], [true, false]);
  });
});

describe("what a user's pack cannot do", () => {
  const doubled = Array.from({ length: 40 }).reduce<string>((inner) => `cel.bind(a, [a, a], ${inner})`, 'a == a');
  for (const [failed, why] of [
    ['self.spec.all.all(a, self.spec.all.all(b, self.spec.all.all(c, true)))', /costs more/],
    ['self.spec.all.exists(a, self.spec.all.exists(b, false)) || true', /costs more/],
    ['self.spec.all.all(a, a in self.spec.all)', /costs more/],
    ["self.spec.all.exists(a, self.spec.long.contains('z'))", /costs more/],
    [`cel.bind(a, [1], ${doubled})`, /costs more/],
    ['self.status.phase > 3', /overload/],
    ['self.status.phase', /no true or false/],
  ] as const)
    it(`pass in silence with ${failed.slice(0, 70)}`, async () => {
      const spec = { all: Array.from({ length: 1000 }, (_, index) => index), long: 'a '.repeat(20_000) };
      const report = await reportOf(
        islandPack({ failed }),
        fleet('Island', 'skye', { spec, status: { phase: 'Afloat' } }),
      );
      const { message = '' } = report.gaps.find(({ reason }) => reason === 'pack-expression') ?? {};
      assert.ok(message.includes(failed) && message.includes('Island north/skye'), message);
      assert.match(message, why);
      assert.equal(verdictOf(report), 'unknown');
    });

  it('hang on a pattern', async () => {
    const [match, description] = ['^(a+)+$', `${'a'.repeat(200)}!`];
    const pack = islandPack(
      {
        failed: `!self.status.lastErrors[0].description.matches('${match}')`,
        errors: 'self.status.lastErrors.map(e, e.description)',
      },
      { advice: [{ match, text: 'Never.' }], phrases: { noise: match } },
    );
    const { findings } = await reportOf(pack, sunk({ status: { lastErrors: [{ description }] } }));
    assert.equal(findings.length, 1);
    assert.doesNotMatch(JSON.stringify(findings), /Never\./);
  });

  it('bring a secret into a report or a capture, by any field', async () => {
    const places = [
      'spec.password',
      'spec.auth.value',
      'spec.userData',
      'spec.env.HOME',
      'data.config',
      'status.token',
      'status.output',
    ];
    const uses = (path: string) => [
      { errors: path },
      {
        faults: [
          { code: 'controller-error', basis: 'proven', text: `has \${${path}}`, quote: path, advice: `\${${path}}` },
        ],
      },
      { faults: [{ each: `[${path}]`, code: 'controller-error', basis: 'proven', text: 'has ${item}' }] },
      {
        faults: [
          {
            code: 'controller-error',
            basis: 'proven',
            text: `has \${get('fleet.example.com', 'Island', 'north', 'skye').${path.slice(5)}}`,
          },
        ],
      },
      { waitsOn: [{ group: '', kind: 'Service', name: path, missing: 'cause' }] },
      { waitsOn: [{ group: '', kind: 'Service', namespace: path }, { workloadsIn: path }] },
      { waitsOn: [{ ref: `{'kind': ${path}, 'name': ${path}}`, missing: 'cause' }] },
      { excused: `int(${path}) == 1 || {'a': true}[${path}]` },
      { excused: `timestamp('2026-01-01T00:00:00Z').getHours(${path}) == 1` },
    ];
    const secret = fc.stringMatching(/^zq[a-z]{6,12}$/);
    for (const use of uses('').keys())
      await fc.assert(
        fc.asyncProperty(fc.constantFrom(...places), secret, async (place, value) => {
          const fields = place.split('.').reduceRight<any>((inner, key) => ({ [key]: inner }), value);
          const session = await open(islandPack({ failed: 'true', ...uses(`self.${place}`)[use] }), sunk(fields));
          const said = JSON.stringify([session.report(), session.site().diagnosis().needs, await captureOf(session)]);
          assert.ok(!said.includes(value), JSON.stringify(uses(`self.${place}`)[use]));
        }),
        { seed: SEED + use, numRuns: 6 },
      );
  });

  it('bring about an offer to write', async () => {
    const offers = (report: { findings: { remedies: { id: string }[] }[] }) =>
      report.findings.flatMap(({ remedies }) => remedies.map(({ id }) => id));
    const operator = {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'fleet-controller-manager', namespace: 'fleet-system', creationTimestamp: EARLIER },
      spec: { replicas: 1 },
      status: { replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1 },
    };
    const packs = await packsOf(EXAMPLE_TEXT);
    assert.deepEqual(offers(listedWhole(packs, leaving())), ['release-finalizer']);
    const misnamed = listedWhole(packs, leaving(), operator);
    assert.deepEqual([misnamed.findings[0]?.code, offers(misnamed)], ['controller-gone', []]);
  });

  it('run what an object says as a template', async () => {
    const description = 'failed: ${self.metadata.name} $1 $&';
    const pack = islandPack(
      { failed: 'true', errors: 'self.status.lastErrors.map(e, e.description)' },
      { advice: [{ match: 'failed: (.*)', text: 'See $1' }] },
    );
    const { findings } = await reportOf(pack, sunk({ status: { lastErrors: [{ description }] } }));
    assert.equal(findings[0]?.nextSteps?.[0]?.text, 'See ${self.metadata.name} $1 $&');
  });

  it('crash on an object of any shape', async () => {
    const packs = await packsOf(EXAMPLE_TEXT);
    const any = fc.jsonValue({ maxDepth: 2 });
    const status = fc.record({
      phase: fc.oneof(any, fc.constant('Sunk')),
      lastErrors: fc.oneof(any, fc.array(fc.record({ description: any }))),
      conditions: any,
    });
    fc.assert(
      fc.property(status, any, (drawn, harbourName) => {
        const { clusters } = listedWhole(packs, fleet('Island', 'skye', { spec: { harbourName }, status: drawn }));
        assert.equal(clusters[0]?.phase === 'Failed', drawn.phase === 'Sunk');
      }),
      { seed: SEED, numRuns: 150 },
    );
  });
});

describe('a mistake in a pack', () => {
  for (const [from, to, expected] of [
    ['cluster: true', 'clustre: true', /^7:5 There is no field "clustre"/],
    ["== 'Sunk'", '==', /^10:13 failed: CEL: /],
    ['self.status.phase', 'slef.status.phase', /^10:13 .*slef/],
    ["self.status.phase == 'Sunk'", "size(list('', 'Pod', '')) > 0", /^10:13 .*object alone/],
    ["self.status.phase == 'Sunk'", 'self.a.matches(self.b)', /^10:13 .*pattern in quotes/],
    ["self.status.phase == 'Sunk'", "self.a.matches('(')", /^10:13 /],
    ['self.status.lastErrors.map(e, e.description)', 'self.(', /^11:13 errors: CEL/],
    ["healthy: 'False'", 'healthy: Nope', /^9:26 healthy: .*False/],
    ['match: no berth', 'match: (?=no) berth', /^18:12 match: /],
    ['https://runbooks', 'command://runbooks', /^20:10 url: /],
    ['    text: Retire', '    command: [delete]\n    text: Retire', /^19:14 .*own packs/],
    ['leaks: the berth', 'leaks: it, hasNoController: true', /^16:\d+ .*own packs/],
    ['advice:', 'keeps: [{ paths: [data] }]\nadvice:', /^17:8 .*own packs/],
    ['kind: Island', "kind: '*a*a*a*'", /^6:11 .*at most twice/],
    ['name: islands', 'name: hive', /^3:7 Another pack/],
    ['name: islands', 'name: islands\nneeds: [atlantis]', /^4:9 There is no pack/],
    ["healthy: 'False'", "healthy: 'False', code: constructor", /^9:41 No pack declares/],
    ['    cluster', '\tcluster', /^7:1 /],
    ['advice:', '---\nadvice:', /^17:1 A file holds one pack/],
    [
      'advice:',
      'errorClasses: [{ code: throttled, match: tide, examples: [wind], nearMisses: [sun] }]\nadvice:',
      /^17:59 This example gets no class/,
    ],
  ] as const)
    it(`is placed: ${to.split('\n')[0]}`, async () =>
      assert.match(await problemsOf(EXAMPLE_TEXT.replace(from, to)), expected));

  it('is a problem and no crash, whatever is cut or typed', async () => {
    for (const text of ['', '[]', 'a: *b', '['.repeat(20_000), `# ${'x'.repeat(600_000)}`])
      assert.match(await problemsOf(text), /^\d+:\d+ \S/);
    const edit = fc.tuple(fc.nat(EXAMPLE_TEXT.length), fc.nat(12), fc.string({ maxLength: 3 }));
    await fc.assert(
      fc.asyncProperty(edit, async ([at, cut, typed]) => {
        const text = EXAMPLE_TEXT.slice(0, at) + typed + EXAMPLE_TEXT.slice(at + cut);
        const { packs, problems } = await load(text);
        assert.equal(packs.length - PACKS.length, problems.length === 0 ? 1 : 0);
        assert.ok(
          problems.every(({ line, message }) => line <= text.split('\n').length && !message.includes('cannot be read')),
        );
        completionsAt(text, at);
      }),
      { seed: SEED, numRuns: 80 },
    );
  });
});

describe('completion in a pack', () => {
  const at = (from: string, to: string) => {
    const text = EXAMPLE_TEXT.replace(from, to);
    return completionsAt(text.replace('‸', ''), text.indexOf('‸')).map((each) => each.text);
  };

  it("offers the fields that are not there yet, and none that is for Refloat's own packs", () => {
    const ofKind = at('    failed:', '    li‸\n    failed:');
    assert.deepEqual(
      ['limits: ', 'cluster: ', 'constant: '].map((text) => ofKind.includes(text)),
      [true, false, false],
    );
    assert.ok(at("'False' }", "'False', ‸ }").includes('busyFor: '));
    assert.ok(at('island-operator }', 'island-operator, ‸ }').includes('when: '));
    assert.ok(at('finalizers:', '‸\nfinalizers:').includes('errorClasses: '));
    assert.ok(at('advice:\n', 'advice:\n  - ‸\n').includes('match: '));
  });

  it('offers values', () => {
    assert.deepEqual(at('cluster: true', 'read: ‸'), ['always', 'whenLed', 'withoutClusters']);
  });
});
