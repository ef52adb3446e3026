import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Silence } from '../../model/report';
import { formatTime, parseTime } from '../../model/time';
import type { UserConfig } from './user-config';
import { parseYamlFile } from './yaml-file';

function fields<Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = `${what} has the fields ${Object.keys(shape).join(', ')}.`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? `"${issue.keys[0]}" is not known. ${known}` : known),
  });
}

const text = (problem: string): z.ZodString => z.string(problem).trim().min(1, problem);

function texts(name: string): z.ZodType<string[]> {
  const problem = `${name} must be a list of strings.`;
  return z.preprocess(
    (value) => (typeof value === 'string' ? [value].filter(Boolean) : (value ?? [])),
    z.array(text(problem), problem),
  );
}

const CONFIG = fields('The config file', {
  readOnlyContexts: texts('readOnlyContexts').default([]),
  packs: texts('packs').default([]),
  silences: texts('silences').default([]),
  awsProfiles: texts('awsProfiles').default([]),
}).prefault({});

export function parseConfig(path: string, bytes: Uint8Array): UserConfig {
  const { value } = parseYamlFile(path, bytes, CONFIG);
  const located = (given: string): string => resolve(dirname(path), given.replace(/^~(?=[\\/])/, homedir));
  return { ...value, packs: value.packs.map(located), silences: value.silences.map(located) };
}

const BAD_END = 'until must be a date, such as 2026-08-18, or an RFC 3339 time, such as 2026-08-18T12:00:00Z.';
const END = text(BAD_END)
  .transform((given) => parseTime(given) ?? parseTime(`${given}T00:00:00Z`))
  .pipe(z.number(BAD_END))
  .transform(formatTime);

const SILENCE = fields('A silence', {
  reason: text('A silence needs a reason.'),
  id: text('id must be one string.').optional(),
  code: text('code must be one string.').optional(),
  cluster: text('cluster must be one string.').optional(),
  context: text('context must be one string.').optional(),
  until: END.optional(),
}).refine(
  ({ id, code, cluster, context }) => id ?? code ?? cluster ?? context,
  'A silence needs at least one of id, code, cluster and context.',
);
const SILENCES = z.array(SILENCE, 'A silences file is a list, in which each entry starts with "- ".').default([]);

export function parseSilences(path: string, bytes: Uint8Array): Silence[] {
  const { value, lineOf } = parseYamlFile(path, bytes, SILENCES);
  return value.map((silence, index) => ({ ...silence, path, line: lineOf([index]) }));
}
