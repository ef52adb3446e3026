import { setMaxListeners } from 'node:events';
import { Option, type Command } from 'commander';
import { UserError } from '../model/error';
import type { Session, SourceRequest } from '../model/session';
import { packsFor, sourceRequest, type SourceFlags } from './source-flags';
import { tell } from './terminal';

type McpFlags = SourceFlags & { nothingOpen?: boolean };

const NOTHING_OPEN =
  'Nothing is open in Refloat. Ask the user to connect to a cluster, or to open a dump, from its side bar.';

async function open(request: SourceRequest, flags: McpFlags, signal: AbortSignal): Promise<Session> {
  if (flags.nothingOpen) throw new UserError(NOTHING_OPEN);
  const [{ openSession }, { requireNamespace }, { withSilences }, silences, packs] = await Promise.all([
    import('../app/open'),
    import('../app/target'),
    import('../present/silences'),
    import('../app/config/user-config').then(({ readSilences }) => readSilences()),
    packsFor(flags),
  ]);
  const session = await openSession(request, {
    now: flags.now,
    limits: flags.limit,
    packs,
    follow: true,
    guests: flags.guest,
    review: silences && ((opened, report) => withSilences(opened, report, silences)),
    signal,
  });
  try {
    await session.settled;
    await requireNamespace(session);
    return session;
  } catch (error) {
    session.close();
    throw error;
  }
}

async function mcp(flags: McpFlags): Promise<void> {
  const request = sourceRequest(flags);
  if (flags.from?.includes('-'))
    throw new UserError('The agent speaks on standard input, so --from - cannot be used. Save the text to a file.');
  const { serveOnStdio } = await import('../mcp/server');
  const ended = new AbortController();
  // Each context listens, and Node would take more than ten for a leak.
  setMaxListeners(0, ended.signal);
  await serveOnStdio(
    {
      contexts: flags.contexts,
      open: (context) =>
        open(context === undefined ? request : sourceRequest({ ...flags, context }), flags, ended.signal),
      namespace: flags.namespace,
      now: flags.now,
      readOnlyContexts: process.env.REFLOAT_READ_ONLY_CONTEXTS?.split(',').map((pattern) => pattern.trim()),
    },
    (error) => tell(`refloat: ${error.message}`),
  );
  ended.abort();
}

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('serve read-only tools to an AI agent, on standard input and output')
    // For the editor, where the kubeconfig's current context is not one that the user chose.
    .addOption(new Option('--nothing-open').hideHelp())
    .action((_own: unknown, command: Command) => mcp(command.optsWithGlobals()));
}
