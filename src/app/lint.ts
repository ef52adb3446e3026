import { createReadStream } from 'node:fs';
import { parseFile, type ManifestFile } from '../manifests/file';
import { lint, lintNeeds, rulesFor } from '../manifests/lint';
import { messageOf, UserError } from '../model/error';
import { textAt } from '../model/field';
import type { LintedFile, LintResult } from '../model/manifest';
import type { Need } from '../model/source';
import { decodeText } from '../text/input';
import type { Session } from '../model/session';

export interface LintOptions {
  /** For the rules that compare a manifest with a cluster. */
  session?: Session;
  limits?: Readonly<Record<string, number>>;
}

/** Far below a dump's: a parser that keeps positions needs fifty times a file's size in memory. */
const DEFAULT_FILE_SIZE = 16 * 1024 * 1024;
const READ_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name the files in it, as in FOLDER/*.yaml.',
  EACCES: 'You may not read it.',
};
const NOTHING_TO_CHECK = {
  template: 'It is a template. Lint what it renders: helm template CHART | refloat lint -',
  other: 'It holds no Kubernetes object and no install config.',
};

type Input = { path: string; file: ManifestFile } | { path: string; failure: string };

async function readText(path: string, largest: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    const bytes = Buffer.from(chunk);
    chunks.push(bytes);
    size += bytes.length;
    if (size > largest)
      throw new UserError(`It is larger than ${largest} bytes. To raise the limit, pass --limit fileSize=NUMBER.`);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text.includes('\0')) throw new UserError('It is binary, or UTF-16 with no byte order mark. Save it as UTF-8.');
  if (text.trim() === '') throw new UserError('It is empty.');
  return text;
}

async function readInput(path: string, limits: LintOptions['limits']): Promise<Input> {
  try {
    const file = parseFile(
      await readText(path, limits?.fileSize ?? DEFAULT_FILE_SIZE),
      path,
      undefined,
      limits?.nesting,
    );
    if (file.content !== 'no-yaml') return { path, file };
    const [flaw] = file.flaws;
    const line = flaw && `Line ${file.lines.position(flaw.start).line + 1}: ${flaw.message}`;
    return { path, failure: line ?? 'It holds no YAML or JSON object.' };
  } catch (error) {
    return { path, failure: textAt(READ_ERRORS, textAt(error, 'code') ?? '') ?? messageOf(error) };
  }
}

function outcomeOf(input: Input, unmet: (file: ManifestFile) => string[]): LintedFile {
  const { path } = input;
  if ('failure' in input) return { path, state: 'unreadable', notes: [input.failure] };
  const { content, manifests, flaws, notes } = input.file;
  if (content === 'template' || content === 'other')
    return { path, state: 'skipped', notes: [NOTHING_TO_CHECK[content]] };
  if (flaws.length > 0 || manifests.some((manifest) => rulesFor(manifest).length > 0))
    return { path, state: 'checked', notes: [...notes, ...unmet(input.file)] };
  const kinds = [...new Set(manifests.map(({ kind }) => kind.kind))].join(', ');
  return { path, state: 'skipped', notes: [`Refloat has no rule for what it holds (${kinds}).`] };
}

/** The files are linted together, so that a rule sees a HostedCluster beside its curator. `-` is standard input. */
export async function lintFiles(paths: readonly string[], { session, limits }: LintOptions = {}): Promise<LintResult> {
  const inputs: Input[] = [];
  for (const path of new Set(paths)) inputs.push(await readInput(path, limits));
  const read = inputs.filter((input) => 'file' in input);
  const linted = read.flatMap(({ file }) => file.manifests);
  await session?.want(
    'lint',
    read.flatMap(({ file }) => lintNeeds(file)),
  );
  const snapshot = session?.site().source.snapshot;

  const unreadNote = (need: Need): string[] => {
    if (need.type !== 'objects' || snapshot?.coverage(need.kind, need.namespace) === 'complete') return [];
    if (snapshot?.list(need.kind, need.namespace).length) return [];
    const how = session ? `${session.name} did not give it` : 'give --context, --kubeconfig or --from';
    return [`It was not compared with a cluster's ${need.kind.kind}: ${how}.`];
  };
  const unmet = (file: ManifestFile): string[] => [...new Set(lintNeeds(file).flatMap(unreadNote))];
  return {
    version: 1,
    problems: read.flatMap(({ path, file }) =>
      lint(file, { linted, snapshot }).map(({ range: { start }, code, severity, message }) => ({
        path,
        line: start.line + 1,
        column: start.character + 1,
        code,
        severity,
        message,
      })),
    ),
    files: inputs.map((input) => outcomeOf(input, unmet)),
  };
}
