import { InvalidArgumentError, type Command } from 'commander';
import type { Session, SessionOptions, SourceRequest } from '../model/session';
import { UserError } from '../model/error';
import { parseTime } from '../model/time';
import type { Pack } from '../rules/pack';
import { resolveContexts } from './context-flag';
import { showProgress } from './terminal';

/** Every command has these, before or after its name, through `command.optsWithGlobals()`. */
export interface SourceFlags {
  kubeconfig?: string;
  context?: string;
  /** In place of `context`, where `--context` names several. */
  contexts?: string[];
  namespace?: string;
  guest?: boolean;
  inGuest?: string;
  from?: string[];
  demo?: boolean;
  pack?: string[];
  now?: number;
  limit?: Record<string, number>;
  output: string;
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function time(text: string): number {
  const parsed = parseTime(text);
  if (parsed === undefined) throw new InvalidArgumentError('Give an RFC 3339 time, such as 2026-08-18T12:00:00Z.');
  return parsed;
}

function limit(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, value] = /^([\w-]+)=(\d+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Give NAME=NUMBER.');
  return { ...earlier, [name]: Number(value) };
}

export function addSourceFlags(program: Command): void {
  program
    .option('--kubeconfig <file>', 'the kubeconfig (default: KUBECONFIG, else ~/.kube/config)')
    .option(
      '--context <name>',
      'the context (default: the current one); diagnose, clusters and mcp take several, with * and ?',
      repeatable,
    )
    .hook('preAction', resolveContexts)
    .option('-n, --namespace <name>', 'the namespace (default: all of them)')
    .option('--guest', 'follow a search into a hosted or workload cluster, through its kubeconfig Secret')
    .option('--in-guest <namespace/name>', "work inside that cluster, in place of the context's own")
    .option(
      '--from <path>',
      'read a file, folder or archive, not a cluster; repeatable; - is standard input',
      repeatable,
    )
    .option('--demo', 'read the bundled sample incidents')
    .option('--pack <path>', "also use this pack's file or folder; repeatable", repeatable)
    .option('--now <time>', "judge ages against this time (default: the server's clock, or a dump's own time)", time)
    .option('--limit <name=number>', 'raise a limit on what is read from files; repeatable', limit)
    .option(
      '-o, --output <format>',
      'text or json; diagnose, preflight and journal show also have markdown, and diagnose prometheus',
      'text',
    );
}

export function outputFormat<const Format extends string>(flags: SourceFlags, ...formats: Format[]): Format {
  const format = formats.find((known) => known === flags.output);
  if (!format) throw new UserError(`This command cannot print "${flags.output}". Use -o ${formats.join(' or -o ')}.`);
  return format;
}

export function sourceRequest({ kubeconfig, context, namespace, from, demo, inGuest }: SourceFlags): SourceRequest {
  if (demo && from) throw new UserError('Give --demo or --from, not both.');
  if ((demo || from) && context)
    throw new UserError('--context names a live cluster. Leave it out with --from or --demo.');
  if ((demo || from) && inGuest)
    throw new UserError('--in-guest names a live cluster. Leave it out with --from or --demo.');
  if (demo) return { type: 'demo' };
  return from ? { type: 'dump', paths: from, namespace } : { type: 'cluster', kubeconfig, context, namespace, inGuest };
}

/** The built-in packs, those in the user's config folder, and those of `--pack`. */
export async function packsFor(flags: SourceFlags): Promise<readonly Pack[]> {
  const { loadPacks, withoutProblems } = await import('../app/packs/find');
  return withoutProblems(await loadPacks({ given: flags.pack }));
}

/** With a target, no other cluster's guest is entered. */
export function guestsFor({ guest }: SourceFlags, target?: string): SessionOptions['guests'] {
  return guest && (target === undefined || 'on-demand');
}

/** Opens what the flags name, diagnoses it, and closes it after the work. With `follow`, it stays current meanwhile. */
export async function withSession<Result>(
  flags: SourceFlags,
  work: (session: Session) => Result | Promise<Result>,
  options: Pick<SessionOptions, 'follow' | 'needsLatest' | 'guests'> = {},
): Promise<Result> {
  const request = sourceRequest(flags);
  const [{ openSession }, packs] = await Promise.all([import('../app/open'), packsFor(flags)]);
  showProgress(request.type === 'cluster' ? 'Reading the cluster…' : 'Reading…');
  const session = await openSession(request, {
    now: flags.now,
    limits: flags.limit,
    packs,
    guests: flags.guest && 'on-demand',
    ...options,
    onProgress: showProgress,
  });
  try {
    await session.settled;
    return await work(session);
  } finally {
    session.close();
  }
}
