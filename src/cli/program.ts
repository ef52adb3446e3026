import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { UserError } from '../model/error';
import { addCapture } from './capture';
import { addClusters } from './clusters';
import { addDiagnose } from './diagnose';
import { EXIT } from './exit-code';
import { addLint } from './lint';
import { addFix } from './fix';
import { addJournal } from './journal';
import { addMcp } from './mcp';
import { addPacks } from './packs';
import { addPreflight } from './preflight';
import { addReconcile } from './reconcile';
import { addLeaks } from './leaks';
import { addSourceFlags } from './source-flags';
import { addTeardown } from './teardown';
import { tell } from './terminal';
import { addWait } from './wait';

// In the order of --help. A command sets `process.exitCode`, and imports what is heavy only when it runs.
const COMMANDS: readonly ((program: Command) => void)[] = [
  addDiagnose,
  addClusters,
  addPreflight,
  addWait,
  addFix,
  addReconcile,
  addJournal,
  addLint,
  addCapture,
  addTeardown,
  addLeaks,
  addPacks,
  addMcp,
];

const FOOTER = `
Exit codes:
  0  healthy, previewed or done
  1  errors or warnings were found, a plan is blocked or unfinished, or something leaked
  2  bad usage, unreadable input or no connection
  3  nothing wrong was found, but a gap hides a cluster or its health
  4  wait: the time ran out

Try it with no cluster: refloat diagnose --demo`;

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('refloat')
    .description('Says why a cluster is stuck, and safely does what its controller could not.')
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Run refloat --help for usage.')
    .addHelpText('after', FOOTER);
  addSourceFlags(program);
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof UserError) tell(`refloat: ${error.message}`);
    else if (!(error instanceof CommanderError)) {
      tell(`refloat: unexpected error, please report it: ${error instanceof Error ? error.stack : String(error)}`);
    }
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.healthy : EXIT.unusable;
  }
}
