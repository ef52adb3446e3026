import { Option, type Command } from 'commander';
import { UserError } from '../model/error';
import { formatAge } from '../model/time';
import { GOALS, type Goal } from '../model/wait';
import { jsonReport } from '../present/json-report';
import { EXIT } from './exit-code';
import { findingsText, type TextOptions } from './findings-text';
import { duration } from './plan-flags';
import { outputFormat, withSession, type SourceFlags } from './source-flags';
import { print, printJson, styled, tell } from './terminal';

interface WaitFlags extends SourceFlags, TextOptions {
  for: Goal;
  timeout?: number;
}

const EXITS = { reached: EXIT.healthy, stuck: EXIT.trouble, timeout: EXIT.timeout } as const;
const STYLES = { reached: 'green', stuck: 'red', timeout: 'yellow' } as const;

async function wait(text: string, flags: WaitFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  if (flags.from || flags.demo)
    throw new UserError('wait follows a live cluster, and a dump never changes. Use diagnose for a dump.');
  const started = performance.now();
  const elapsed = (): number => performance.now() - started;
  const onLine = (line: string): void => {
    const timed = `${formatAge(elapsed()).padStart(4)}  ${line}`;
    if (format === 'json') tell(timed);
    else print(styled(timed));
  };
  const [{ findAwaited }, { waitFor }] = await Promise.all([import('../app/wait/find'), import('../app/wait/wait')]);
  await withSession(
    flags,
    async (session) => {
      const target = await findAwaited(session, text, flags.for, flags.namespace);
      const timeout = flags.timeout ? flags.timeout - elapsed() : undefined;
      const report = await waitFor(session, target, flags.for, { timeout, onLine });
      const { outcome, text: ending } = report.wait;
      const hasMore = outcome !== 'reached' && report.findings.length + report.waiting.length + report.gaps.length > 0;
      if (format === 'json') printJson(jsonReport(report));
      else print(...(hasMore ? ['', ...findingsText(session, report, flags)] : []), styled(ending, STYLES[outcome]));
      process.exitCode = EXITS[outcome];
    },
    { follow: true, needsLatest: true },
  );
}

export function addWait(program: Command): void {
  program
    .command('wait')
    .description('wait until a target is ready, upgraded or deleted; end early, with the cause, once it is stuck')
    .argument('<target>', 'a cluster or any object, as kind/name, or by its name alone')
    .addOption(new Option('--for <goal>', 'what to wait for').choices(GOALS).makeOptionMandatory())
    .option('--timeout <duration>', 'give up after this long (90s, 20m; default: no limit)', duration)
    .option('-v, --verbose', 'add the chain, all evidence, and what was not checked')
    .action((target: string, _own: unknown, command: Command) => wait(target, command.optsWithGlobals()));
}
