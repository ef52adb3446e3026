import { readFile, stat } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, UserError } from '../../model/error';
import { at, textAt } from '../../model/field';
import { findingIdOfRef, inSite } from '../../model/finding-id';
import type { Evidence, Finding } from '../../model/report';
import type { SessionOptions } from '../../model/session';
import { decodeText } from '../../text/input';
import { openSession } from '../open';

const LARGEST_REPORT = 256 * 1024 * 1024;

export interface Baseline {
  findings: Finding[];
  /** Saved before findings had ids, when `affected` was counted in another way. */
  isOlder?: boolean;
}

const REF = z.object({
  apiVersion: z.string(),
  kind: z.string(),
  namespace: z.string().optional(),
  name: z.string(),
  guest: z.string().optional(),
});
/** What still holds of a finding once it is over. Its remedies and advice do not. */
const FINDING = z.object({
  id: z.string().optional(),
  code: z.string(),
  title: z.string().optional(),
  severity: z.enum(['error', 'warning', 'info']),
  summary: z.string(),
  quote: z.string().optional(),
  cluster: REF.optional(),
  cause: REF,
  chain: z.array(REF),
  affected: z.array(REF),
  evidence: z.array(z.custom<Evidence>((item) => textAt(item, 'text') !== undefined)).default([]),
  site: z.string().optional(),
  context: z.string().optional(),
});
const FINDINGS = z.array(FINDING).default([]);
const REPORT = z.object({
  version: z.literal(1),
  findings: z.array(FINDING),
  silenced: FINDINGS,
  notRechecked: FINDINGS,
});

function baselineOf(report: unknown, path: string): Baseline {
  const { data, error } = REPORT.safeParse(report);
  if (!data) {
    const [issue] = error.issues;
    throw new UserError(
      `The baseline ${path} is not a report of this format: ${issue?.path.join('.')}: ${issue?.message}.`,
    );
  }
  const saved = [...data.findings, ...data.silenced, ...data.notRechecked];
  const findings = saved.map(({ id, title, ...rest }): Finding => {
    const { code, cause, site } = rest;
    return {
      id: id ?? inSite({ id: findingIdOfRef(code, cause), code }, site).id,
      title: title ?? code,
      ...rest,
      remedies: [],
    };
  });
  return { findings, isOlder: saved.some(({ id }) => id === undefined) };
}

/** Absent for what may be a dump. */
async function savedReport(path: string): Promise<unknown> {
  const found = await stat(path);
  if (found.isDirectory() || found.size > LARGEST_REPORT) return undefined;
  const bytes = await readFile(path);
  const start = decodeText(bytes.subarray(0, 256)).trim();
  if (start === '') throw new Error('it is empty. A shell empties a file that the same command writes to');
  if (!start.startsWith('{')) return undefined;
  try {
    const value: unknown = JSON.parse(decodeText(bytes));
    return at(value, 'findings') === undefined ? undefined : value;
  } catch {
    if (/^\{\s*"version"/.test(start)) throw new Error('its JSON is cut short or damaged');
    return undefined;
  }
}

/** A report saved with `-o json`, or a capture or other dump, which is diagnosed as of its own time. */
export async function readBaseline(
  path: string,
  options: Pick<SessionOptions, 'packs' | 'limits'> = {},
): Promise<Baseline> {
  const report = await savedReport(path).catch((error: unknown) => {
    throw new UserError(`Cannot read the baseline ${path}: ${messageOf(error)}.`);
  });
  if (report) return baselineOf(report, path);
  const session = await openSession({ type: 'dump', paths: [path] }, options).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The baseline ${path} is neither a capture nor a report saved with -o json. ${error.message}`);
  });
  try {
    await session.settled;
    return baselineOf(session.report(), path);
  } finally {
    session.close();
  }
}
