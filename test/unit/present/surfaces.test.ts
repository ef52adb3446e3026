import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { clustersText } from '../../../src/cli/clusters-text';
import { briefFinding } from '../../../src/cli/finding-text';
import { findingsText } from '../../../src/cli/findings-text';
import { rowsTaken } from '../../../src/cli/text-rows';
import { Actions } from '../../../src/editor/why/markup';
import { whyBody } from '../../../src/editor/why/page';
import type { Session } from '../../../src/model/session';
import { jsonReport } from '../../../src/present/json-report';
import { markdownReport } from '../../../src/present/markdown';
import { verdictOf } from '../../../src/present/report-scope';
import { clusterRows } from '../../../src/present/rows/cluster-rows';
import { findingRows } from '../../../src/present/rows/finding-rows';
import { reportView } from '../../../src/present/view/report';
import { whyView } from '../../../src/present/why';
import { ALL_CASE_NAMES, snapshotFolder } from '../diagnosis/reported';

async function open(name: string) {
  const session = await openSession(
    name === 'demo' ? { type: 'demo' } : { type: 'dump', paths: [snapshotFolder(name)] },
    {},
  );
  await session.settled;
  session.close();
  return session;
}

const flat = (text: string) => text.replaceAll('\\', '').replace(/\s+/g, ' ');
const allOf = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, word]) => word!.toLowerCase());

function assertAgreement(session: Session) {
  const report = jsonReport(session.report());
  const view = reportView(session, report);
  const severities = report.findings.map(({ severity }) => severity);
  const alarms = severities.filter((severity) => severity !== 'info').length;
  assert.deepEqual([view.verdict, view.counts.findings], [verdictOf(report), alarms]);

  const texts = [{}, { verbose: true }].map((options) => findingsText(session, report, options).join('\n'));
  const markdown = markdownReport(session, report);
  for (const text of [...texts, markdown, clustersText(session, report).join('\n')]) {
    assert.ok(flat(text).includes(`${view.headline}.`) && flat(text).includes(view.tally), text);
    assert.equal(Number(/(\d+) findings?(?: and \d+ notices?)?\./.exec(flat(text))?.[1] ?? 0), alarms);
  }
  for (const text of texts) {
    assert.deepEqual(allOf(text, /^(ERROR|WARNING|INFO) /gm), severities);
    assert.equal(allOf(text, /^(WAITING) /gm).length, report.waiting.length);
  }
  assert.deepEqual(allOf(markdown, /^## \d+\. (\w+):/gm), severities);

  const rows = findingRows(session);
  assert.deepEqual(
    rows.flatMap(({ finding, icon }) => (finding ? icon : [])),
    severities,
  );
  assert.equal(rows.filter(({ key }) => key.startsWith('waiting ')).length, report.waiting.length);
  const verdictRow = rows.find(({ key }) => key === 'clear');
  assert.equal(verdictRow?.label, alarms > 0 ? undefined : view.headline);
  assert.equal(verdictRow?.icon === 'healthy', view.verdict === 'healthy');
  const clusters = clusterRows(session).flatMap((row) => (row.key === 'healthy' ? row.children!() : row));
  assert.deepEqual(
    clusters.flatMap(({ mark, icon }) => (mark ? [[icon, mark.isAlarm]] : [])),
    report.clusters.map(({ health }) => [health, health === 'stuck' || health === 'failed']),
  );

  const panels = report.findings.map((finding) => whyBody(whyView(session, finding), new Actions()).source);
  assert.deepEqual(allOf(panels.join(), /class="severity (\w+)"/g), severities);
}

function assertBrevity(session: Session) {
  for (const finding of reportView(session, session.report()).findings) {
    const lines = briefFinding(finding);
    const text = lines.join('\n');
    assert.ok(rowsTaken(lines) <= 10, text);
    const whole = finding.actions.flatMap(({ command, url }) => [command ?? [], url ?? []].flat());
    for (const line of lines) {
      const isWhole = whole.some((one) => line.endsWith(one));
      assert.ok(isWhole || (line.length <= 100 && !/^ {9}(?:kubectl|oc|refloat) /.test(line)), line);
    }
    assert.ok(text.replace(/\s/g, '').includes(finding.causeRef.name), text);
    const [fix, lastResort] = ['fix', 'last-resort'].map((type) => finding.actions.find((one) => one.type === type));
    if (fix) assert.match(text, /^ {2}Fix /m);
    if (lastResort) assert.match(flat(text), /Last resort: .* It leaks /);
    assert.doesNotMatch(text, /^ {2}Fix .*--abandon/m);
  }
}

describe('every surface', () => {
  for (const name of ['demo', ...ALL_CASE_NAMES]) {
    it(`gives one verdict and the same counts, and a finding takes ten rows at most: ${name}`, async () => {
      const session = await open(name);
      assertAgreement(session);
      assertBrevity(session);
    });
  }

  it('has the ranking only when it is asked for', async () => {
    const session = await open('endpoint-service-active-connections');
    const shown = (explain: boolean) => [
      'ranking' in jsonReport(session.report(), { explain }).findings[0]!,
      /^ {2}Won +AWSEndpointService/m.test(findingsText(session, session.report(), { explain }).join('\n')),
      markdownReport(session, session.report(), { explain }).includes('Why this cause'),
    ];
    assert.deepEqual(
      [shown(false), shown(true)],
      [
        [false, false, false],
        [true, true, true],
      ],
    );
  });

  it("shows a next step's URL", async () => {
    const session = await open('endpoint-service-active-connections');
    const url = 'https://runbooks.example.com/endpoints';
    const [finding] = session.report().findings;
    finding!.nextSteps = [{ text: 'Ask the network team.', url }];
    const next = findingRows(session)[0]!.children!().find(({ key }) => key === 'next')!;
    for (const text of [
      findingsText(session, session.report()).join('\n'),
      findingsText(session, session.report(), { verbose: true }).join('\n'),
      markdownReport(session, session.report()),
      whyBody(whyView(session, finding!), new Actions()).source,
      JSON.stringify(next.children!().map(({ action }) => action)),
    ])
      assert.ok(text.includes(url), text);
  });

  it('folds the gaps of one reason, and lists each with -v', async () => {
    const session = await open('healthy-hosted-aws');
    const gaps = ['Node', 'Pod', 'Job'].map((kind) => ({
      reason: 'forbidden',
      kind,
      message: `Cannot list ${kind}s.`,
    }));
    const gapLines = (verbose: boolean) =>
      findingsText(session, { ...session.report(), gaps }, { verbose }).filter((line) => line.startsWith('GAP'));
    assert.deepEqual(gapLines(false), ['GAP Cannot list Nodes. And 2 more like it: Pod and Job.']);
    assert.equal(gapLines(true).length, 3);
  });

  it('starts with the last good read while stale, and is not healthy', async () => {
    const session = await open('healthy-hosted-aws');
    session.link = () => ({ state: 'stale', since: Date.UTC(2026, 0, 2), reason: 'The server does not answer.' });
    assert.equal(reportView(session, session.report()).verdict, 'unknown');
    for (const text of [findingsText(session, session.report()).join('\n'), markdownReport(session, session.report())])
      assert.match(text.slice(0, 150), /last good read was at 2026-01-02T00:00:00Z/);
    assert.ok(clusterRows(session).every(({ mark, icon }) => icon !== 'healthy' && mark?.badge !== '✓'));
  });
});
