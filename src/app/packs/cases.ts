// Runs a pack's cases. Each is a folder: a dump in `snapshot`, and the right answer in `case.json`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { messageOf, UserError } from '../../model/error';
import { refLabel } from '../../model/ref';
import type { Report } from '../../model/report';
import type { Session } from '../../model/session';
import { parseTime } from '../../model/time';
import type { Pack } from '../../rules/pack';
import { decodeText } from '../../text/input';
import { openSession } from '../open';

const MOST_FINDINGS = 3;
const LEADING_EVIDENCE = 5;

const CASE = z
  .object({
    now: z
      .string()
      .refine((text) => parseTime(text) !== undefined, 'Give an RFC 3339 time.')
      .optional(),
    healthy: z.boolean().optional(),
    cause: z.array(z.object({ kind: z.string(), name: z.string(), namespace: z.string().optional() })).optional(),
    codes: z.array(z.string()).optional(),
    neverOffer: z.array(z.string()).optional(),
    mentions: z.array(z.string().transform((source) => new RegExp(source, 'is'))).optional(),
    advises: z.array(z.string().transform((source) => new RegExp(source, 'is'))).optional(),
  })
  .refine(({ healthy, cause }) => healthy === true || cause?.length, 'Give "cause", or "healthy": true.');
type Expected = z.output<typeof CASE>;

export interface CaseResult {
  path: string;
  healthy: boolean;
  /** Why the answer is wrong. Absent if it is right. */
  failure?: string;
}

export interface CaseOptions {
  packs?: readonly Pack[];
  /** Gives no time, looks for the key facts in this text, and lets a healthy case raise a warning. */
  asUser?: (session: Session, report: Report) => string[];
}

export function casesIn(folder: string): string[] {
  if (existsSync(join(folder, 'case.json'))) return [folder];
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return entries.flatMap(({ name }) => casesIn(join(folder, name))).toSorted();
}

function expectedOf(folder: string): Expected {
  const path = join(folder, 'case.json');
  try {
    return CASE.parse(JSON.parse(decodeText(readFileSync(path))));
  } catch (error) {
    throw new UserError(`${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
  }
}

function failureOf(session: Session, expected: Expected, { asUser }: CaseOptions): string | undefined {
  const report = session.report();
  const failed = report.gaps.find(({ reason }) => reason === 'pack-expression');
  if (failed) return failed.message;
  const alarms = report.findings.filter(({ severity }) => severity !== 'info');
  if (expected.healthy) return alarms.find(({ severity }) => !asUser || severity === 'error')?.summary;
  const [first] = alarms;
  if (!first) return 'no finding';
  const told = `${first.code} at ${refLabel(first.cause)}`;
  const causes = expected.cause?.map((ref) => refLabel({ apiVersion: '', ...ref }));
  if (!causes?.includes(refLabel(first.cause))) return `wrong cause: ${told}`;
  if (expected.codes && !expected.codes.includes(first.code)) return `not ${expected.codes.join(' or ')}: ${told}`;
  const harmful = alarms.flatMap(({ remedies }) => remedies).find(({ id }) => expected.neverOffer?.includes(id));
  if (harmful) return `offers ${harmful.id}`;
  const lacking = (patterns: RegExp[] | undefined, lines: (string | undefined)[]): RegExp | undefined =>
    patterns?.find((pattern) => !pattern.test(lines.join(' ').replace(/\s+/g, ' ')));
  const leading = [first.summary, ...first.evidence.slice(0, LEADING_EVIDENCE).map(({ text }) => text)];
  const unsaid = lacking(expected.mentions, asUser?.(session, report) ?? leading);
  if (unsaid) return `does not mention /${unsaid.source}/`;
  const unadvised = lacking(expected.advises, first.nextSteps?.flatMap(({ text, url }) => [text, url]) ?? []);
  if (unadvised) return `does not advise /${unadvised.source}/`;
  return alarms.length > MOST_FINDINGS ? `${alarms.length} findings` : undefined;
}

export async function runCase(path: string, options: CaseOptions = {}): Promise<CaseResult> {
  const expected = expectedOf(path);
  const now = options.asUser || !expected.now ? undefined : parseTime(expected.now);
  const session = await openSession({ type: 'dump', paths: [join(path, 'snapshot')] }, { now, packs: options.packs });
  try {
    await session.settled;
    return { path, healthy: expected.healthy === true, failure: failureOf(session, expected, options) };
  } finally {
    session.close();
  }
}
