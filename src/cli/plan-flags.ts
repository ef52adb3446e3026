import { InvalidArgumentError, type Command } from 'commander';
import { UserError } from '../model/error';
import { parseDuration } from '../model/time';
import { outputFormat, repeatable, type SourceFlags } from './source-flags';

export interface PlanFlags extends SourceFlags {
  apply?: boolean;
  confirm?: string;
  expectPlan?: string;
  reason?: string;
  /** As in kubectl, 0 sets no limit. */
  timeout?: number;
  grace?: number;
  awsProfile?: string[];
  awsAccount?: string[];
}

export function duration(text: string): number {
  const milliseconds = parseDuration(text);
  if (milliseconds === undefined || milliseconds < 0)
    throw new InvalidArgumentError('Give a duration, such as 90s or 20m.');
  return milliseconds;
}

function account(text: string, earlier?: string[]): string[] {
  if (!/^\d{12}$/.test(text)) throw new InvalidArgumentError('An AWS account id has 12 digits.');
  return repeatable(text, earlier);
}

export function addAwsFlags(command: Command): Command {
  return command
    .option(
      '--aws-profile <name>',
      "repeatable; each step uses the one whose account holds its resource (default: the SDK's chain)",
      repeatable,
    )
    .option(
      '--aws-account <id>',
      'vouch for an account, so that "not found" there counts as gone; repeatable',
      account,
    );
}

export function addPlanFlags(command: Command): Command {
  return addAwsFlags(
    command
      .option('--apply', 'make the changes; without it, only print the plan')
      .option('--confirm <name>', 'the name of the target or its cluster; a terminal asks for it if it is missing')
      .option('--expect-plan <id>', 'apply only if the plan is still the one that was previewed with this id')
      .option('--reason <text>', 'why, such as a ticket; it goes into the journal')
      .option('--timeout <duration>', 'stop waiting after this long (90s, 20m), and report what is left', duration)
      .option(
        '--grace <duration>',
        'how long a controller gets to release its finalizer or revert a patch (default: 5s)',
        duration,
      ),
  );
}

/** Call it before anything is read, so that bad usage fails at once. */
export function checkPlanFlags(flags: PlanFlags): void {
  outputFormat(flags, 'text', 'json');
  if (!flags.apply) return;
  if (flags.from || flags.demo)
    throw new UserError(
      `--apply changes a live cluster, so it cannot go with ${flags.demo ? '--demo' : '--from'}. Leave it out to preview.`,
    );
  if (flags.confirm === undefined && !process.stdin.isTTY)
    throw new UserError("--apply needs --confirm NAME, with the target's name, where there is no terminal to ask on.");
}
