// npm run score -- [FOLDER]... [--as-user]
// Diagnoses each case in the folders (default: every pack's), and counts the right answers.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { openSession } from '../src/app/open';
import { findingsText } from '../src/cli/findings-text';
import { refLabel, type Ref } from '../src/model/ref';

interface Expected {
  now?: string;
  healthy?: boolean;
  cause?: Ref[];
  codes?: string[];
  neverOffer?: string[];
  mentions?: string[];
}

const MOST_FINDINGS = 3;

/** Why the case falls short. `asUser` gives no time, reads the text report, and lets a healthy case raise a warning. */
async function shortfall(folder: string, expected: Expected, asUser: boolean): Promise<string | undefined> {
  const now = asUser || !expected.now ? undefined : Date.parse(expected.now);
  const session = await openSession({ type: 'dump', paths: [join(folder, 'snapshot')] }, { now });
  await session.settled;
  const report = session.report();
  session.close();
  const alarms = report.findings.filter(({ severity }) => severity !== 'info');
  if (expected.healthy) return alarms.find(({ severity }) => !asUser || severity === 'error')?.summary;
  const [first] = alarms;
  if (!first) return 'no finding';
  const told = `${first.code} at ${refLabel(first.cause)}`;
  if (!expected.cause?.some((ref) => refLabel(ref) === refLabel(first.cause))) return `wrong cause: ${told}`;
  if (expected.codes && !expected.codes.includes(first.code)) return `not ${expected.codes.join(' or ')}: ${told}`;
  const harmful = alarms.flatMap(({ remedies }) => remedies).find(({ id }) => expected.neverOffer?.includes(id));
  if (harmful) return `offers ${harmful.id}`;
  const lines = asUser
    ? findingsText(session, report)
    : [first.summary, ...first.evidence.slice(0, 5).map(({ text }) => text)];
  const unsaid = expected.mentions?.find(
    (pattern) => !new RegExp(pattern, 'is').test(lines.join(' ').replace(/\s+/g, ' ')),
  );
  if (unsaid) return `does not mention /${unsaid}/`;
  return alarms.length > MOST_FINDINGS ? `${alarms.length} findings` : undefined;
}

function casesIn(folder: string): string[] {
  if (existsSync(join(folder, 'case.json'))) return [folder];
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return entries.flatMap(({ name }) => casesIn(join(folder, name)));
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'as-user': { type: 'boolean' } } });
  const tally = { failing: { right: 0, all: 0 }, healthy: { right: 0, all: 0 } };
  for (const folder of (positionals.length > 0 ? positionals : ['src/packs']).flatMap(casesIn)) {
    const expected: Expected = JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8'));
    const miss = await shortfall(folder, expected, values['as-user'] === true);
    const side = tally[expected.healthy ? 'healthy' : 'failing'];
    side.all += 1;
    if (miss) console.log(`${basename(folder)}: ${miss.slice(0, 200)}`);
    else side.right += 1;
  }
  console.log(
    Object.entries(tally)
      .map(([name, { right, all }]) => `${right} of ${all} ${name} cases right`)
      .join(', '),
  );
}

void main();
