import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBaseline } from '../../../src/app/baseline/compare';
import { readBaseline } from '../../../src/app/baseline/read';
import { awsProfilesOr, readConfig, readOnlyPatterns, readSilences } from '../../../src/app/config/user-config';
import { openSession } from '../../../src/app/open';
import { loadPacks } from '../../../src/app/packs/find';
import { reviewedContexts } from '../../../src/app/review';
import { contextsSummary } from '../../../src/cli/contexts-text';
import { findingsText } from '../../../src/cli/findings-text';
import { applyPlan, preparePlan } from '../../../src/plans';
import { prometheusOfContexts, prometheusReport } from '../../../src/present/prometheus';
import { verdictOf } from '../../../src/present/report-scope';
import { findingRows } from '../../../src/present/rows/finding-rows';
import { withSilences } from '../../../src/present/silences';
import { cloudMeant } from '../../../src/teardown/accounts';
import { ROOT, scratchDir } from '../../lab/process';

function cluster(name, message = '') {
  const status = message ? 'False' : 'True';
  const condition = { type: 'Available', status, message, lastTransitionTime: '2020-01-02T00:00:00Z' };
  return {
    apiVersion: 'cluster.x-k8s.io/v1beta2',
    kind: 'Cluster',
    metadata: { name, namespace: 'fleet', creationTimestamp: '2020-01-01T00:00:00Z' },
    status: { phase: 'Provisioned', conditions: [condition] },
  };
}

function file(content, name = 'file') {
  const path = join(scratchDir(), name);
  writeFileSync(path, content);
  return path;
}

function dump(items, cut = '') {
  const folder = scratchDir('dump');
  writeFileSync(join(folder, 'objects.json'), JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  writeFileSync(join(folder, 'timestamp'), '2020-02-01 00:00:00 +0000 UTC\n');
  if (cut) writeFileSync(join(folder, 'cut.json'), cut);
  return folder;
}

async function open(path) {
  const session = await openSession({ type: 'dump', paths: [path] });
  await session.settled;
  return session;
}

async function compared(baseline, now) {
  const session = await open(now);
  return withBaseline(session, session.report(), await readBaseline(baseline));
}

const names = (findings) => findings.map(({ cause }) => cause.name);
const QUOTA = 'quota exceeded, request id 4f2a';

describe('a baseline', () => {
  it('tells new, same, changed and cleared apart', async () => {
    const before = dump([cluster('a', QUOTA), cluster('b', QUOTA), cluster('c', QUOTA), cluster('d')]);
    const now = dump([
      cluster('a', 'quota exceeded, request id 9c1e'),
      cluster('b', 'access denied'),
      cluster('c'),
      cluster('d', QUOTA),
    ]);
    const saved = JSON.stringify((await open(before)).report());
    for (const baseline of [before, file(saved), file(Buffer.from(`\uFEFF${saved}`, 'utf16le'))]) {
      const { findings, cleared } = await compared(baseline, now);
      const changes = Object.fromEntries(findings.map(({ cause, change }) => [cause.name, change]));
      assert.deepEqual([changes, names(cleared)], [{ a: 'same', b: 'changed', d: 'new' }, ['c']]);
    }
  });

  it('does not clear what a gap hides, and carries it on', async () => {
    const cut = JSON.stringify(cluster('a', QUOTA)).slice(0, 150);
    const report = await compared(dump([cluster('a', QUOTA), cluster('b')]), dump([cluster('b')], cut));
    assert.deepEqual([report.cleared, names(report.notRechecked)], [[], ['a']]);
    const next = await compared(file(JSON.stringify(report)), dump([cluster('a', QUOTA)]));
    assert.equal(next.findings[0]?.change, 'same');
  });

  it('takes a released capture, and a report that has no ids', async () => {
    const capture = join(ROOT, 'test/released/9d733cd/capture');
    const { findings } = (await open(capture)).report();
    const older = findings.map(({ code, severity, summary, cause, chain, affected }) => ({
      code,
      severity,
      summary,
      cause,
      chain,
      affected,
    }));
    for (const baseline of [capture, file(JSON.stringify({ version: 1, findings: older }))]) {
      const report = await compared(baseline, capture);
      assert.deepEqual([[...new Set(report.findings.map(({ change }) => change))], report.cleared], [['same'], []]);
    }
  });

  it('refuses a report that is empty, cut or of another shape', async () => {
    await assert.rejects(readBaseline(file('')), /it is empty/);
    await assert.rejects(readBaseline(file('{"version": 1, "findings": [{')), /cut short/);
    await assert.rejects(readBaseline(file('{"version": 1, "findings": [{}]}')), /findings\.0\.code/);
  });
});

async function silenced(yaml, items = [cluster('a', QUOTA), cluster('b')]) {
  const session = await open(dump(items));
  return { session, report: withSilences(session, session.report(), (await readSilences([file(yaml)]))!) };
}

describe('silences', () => {
  it('leave the verdict, and are counted in it', async () => {
    const { session, report } = await silenced('- {reason: known, cluster: fleet/a, until: 2020-03-01}');
    assert.deepEqual([report.findings, names(report.silenced), verdictOf(report)], [[], ['a'], 'healthy']);
    assert.equal(report.clusters[0]?.health, 'stuck');
    assert.match(findingsText(session, report).join('\n'), /SILENCED .*“known”[^]*\(1 silenced\)/);
  });

  it('hide nothing once ended, or where one field differs, and say so', async () => {
    const { report } = await silenced(
      '- {reason: over, cluster: a, until: 2020-01-15}\n- {reason: other, cluster: a, code: paused}\n- {reason: live, context: "*"}',
    );
    assert.equal(verdictOf(report), 'trouble');
    assert.deepEqual(
      report.unusedSilences?.map(({ state, line }) => `${state} ${line}`),
      ['ended 1', 'unmatched 2', 'unmatched 3'],
    );
  });

  it("do not hide one cluster's trouble for another's sake", async () => {
    const session = await open(dump([cluster('a', QUOTA), cluster('b', QUOTA)]));
    const [first, second] = session.report().findings;
    const shared = { ...session.report(), findings: [{ ...first!, affected: [first!.cause, second!.cause] }] };
    const count = (...clusters) =>
      withSilences(
        session,
        shared,
        clusters.map((name) => ({ reason: 'r', cluster: name, path: 'p', line: 1 })),
      ).findings.length;
    assert.deepEqual([count('a'), count('a', 'b')], [1, 0]);
  });

  it('name the line of a mistake', async () => {
    const mistakes = {
      '- code: paused': /:1: A silence needs a reason/,
      '- reason: all': /:1: A silence needs at least one/,
      '- reason: r\n  code: c\n  untill: 2020-01-01': /:3: "untill" is not known/,
      '- reason: r\n  code: c\n  until: 2020-02-30': /:3: until must be/,
      'reason: r': /is a list/,
    };
    for (const [yaml, message] of Object.entries(mistakes)) await assert.rejects(readSilences([file(yaml)]), message);
    assert.deepEqual(await readSilences([file('# none today\n')]), []);
  });
});

describe('-o prometheus', () => {
  it('has a series for each cluster and finding, with names escaped and no message', async () => {
    const { session, report } = await silenced('- {reason: r, cluster: b}', [
      cluster('a"\\\n', QUOTA),
      cluster('b', QUOTA),
    ]);
    const text = prometheusReport(session, report);
    for (const line of text.split('\n'))
      assert.match(line, /^(?:# (?:HELP|TYPE) .+|\w+\{(?:\w+="(?:[^"\\]|\\["\\n])*",?)+\} \d+)$/);
    assert.ok(text.includes('cluster="a\\"\\\\\\n",health="stuck"} 1'));
    assert.equal(text.match(/^refloat_finding\{/gm)?.length, 1);
    assert.match(text, /^refloat_silenced_finding\{.*cluster="b"/m);
    assert.doesNotMatch(text, /request id/);
  });
});

describe('several contexts', () => {
  async function reading(context, items) {
    const origin = { type: 'cluster', context, server: '', user: '' };
    const session = Object.assign(await open(dump(items)), { origin });
    return { context, state: 'read', session, report: session.report() } as const;
  }

  it('are each held against their own part of the baseline, and one that is down clears nothing', async () => {
    const [stuck, well] = [[cluster('a', QUOTA)], [cluster('a')]];
    const before = await Promise.all(['east', 'west', 'down'].map((name) => reading(name, stuck)));
    const baseline = await readBaseline(file(JSON.stringify(await reviewedContexts(before, {}))));
    const silences = await readSilences([
      file('- {reason: r, context: west}\n- {reason: s, context: east}\n- {reason: t, code: x}'),
    ]);
    const down = { context: 'down', state: 'unread', reason: 'refused' } as const;
    const now = [await reading('east', well), await reading('west', stuck), await reading('north', stuck), down];
    const report = await reviewedContexts(now, { baseline, silences });
    const places = [report.findings, report.silenced, report.cleared, report.notRechecked].map((findings) =>
      findings?.map(({ context, change }) => [context, change].join(' ').trim()),
    );
    assert.deepEqual(places, [['north new'], ['west same'], ['east'], ['down']]);
    assert.deepEqual(
      report.unusedSilences?.map(({ reason }) => reason),
      ['s'],
    );
    assert.match(contextsSummary(now, report, false).join('\n'), /north .*\[new\][^]*CLEARED .*\(east\)[^]*1 silenced/);
    const metrics = prometheusOfContexts(report);
    assert.match(metrics, /^refloat_context_up\{context="down"\} 0$/m);
    assert.equal(metrics.match(/^refloat_cluster_health\{context=/gm)?.length, 3);
    await assert.rejects(reviewedContexts(now, { baseline: await readBaseline(dump(stuck)) }), /is of one cluster/);
  });
});

describe('the Findings view', () => {
  it('marks only what was not seen', async () => {
    const session = await open(dump([cluster('a', QUOTA), cluster('b', QUOTA)]));
    const marked = (seen?) => findingRows(session, seen).flatMap(({ mark, ref }) => (mark ? ref!.name : []));
    assert.deepEqual([marked(), marked(new Set([session.report().findings[0]!.id]))], [[], ['b']]);
  });
});

describe('the config file', () => {
  const before = process.env.XDG_CONFIG_HOME;
  afterEach(() => {
    if (before === undefined) delete process.env.XDG_CONFIG_HOME;
    else process.env.XDG_CONFIG_HOME = before;
  });

  function configure(yaml) {
    const folder = join((process.env.XDG_CONFIG_HOME = scratchDir('config')), 'refloat');
    mkdirSync(folder);
    writeFileSync(join(folder, 'config.yaml'), yaml);
    return folder;
  }

  it('adds to what is given, and gives way only for AWS profiles', async () => {
    const pack = join(ROOT, 'docs/examples/islands');
    const folder = configure(
      `readOnlyContexts: [prod-*]\nawsProfiles: [ops]\nsilences: quiet.yaml\npacks: [${JSON.stringify(pack)}]`,
    );
    writeFileSync(join(folder, 'quiet.yaml'), '- {reason: r, cluster: 007}');
    assert.deepEqual(await readOnlyPatterns(['live']), ['live', 'prod-*']);
    assert.deepEqual([await awsProfilesOr(undefined), await awsProfilesOr([])], [['ops'], []]);
    assert.equal((await readSilences())?.[0]?.cluster, '007');
    assert.ok((await loadPacks({})).packs.some(({ name }) => name === 'islands'));
  });

  it('does not choose the cloud by its profiles', async () => {
    assert.equal(await cloudMeant({ region: 'cn-hangzhou', profiles: ['ops'], areProfilesDefault: true }), 'alibaba');
  });

  it('refuses a plan in a read-only context, whichever front applies it', async () => {
    configure('');
    const prepared = await preparePlan(undefined, { type: 'teardown', demo: true });
    configure('readOnlyContexts: [prod-*]');
    const origin = { type: 'cluster', context: 'prod-1', server: '', user: '' } as const;
    const live = { ...prepared, refusal: undefined, preview: { ...prepared.preview, origin } };
    await assert.rejects(applyPlan(live, { confirm: '' }), /prod-1 is read-only/);
  });

  it('refuses a mistyped guard', async () => {
    configure('packs:\nreadonlyContexts: [prod-*]');
    await assert.rejects(readConfig(), /config\.yaml:2: "readonlyContexts" is not known/);
  });
});
