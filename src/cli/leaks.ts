import { Option, type Command } from 'commander';
import { allLeaksText, leaksText } from '../present/leaks-text';
import { UserError } from '../model/error';
import type { LeakRequest } from '../model/leaks';
import { cloudOption } from './cloud-flags';
import { EXIT } from './exit-code';
import { outputFormat, repeatable, type SourceFlags } from './source-flags';
import { print, printJson, showProgress } from './terminal';

interface LeakFlags extends SourceFlags, Omit<LeakRequest, 'region'> {
  all?: boolean;
  region?: string[];
  live?: string[];
  awsProfile?: string[];
}

const EXIT_BY_OUTCOME = { clean: EXIT.healthy, leaked: EXIT.trouble, unknown: EXIT.unknown } as const;

async function leaks(flags: LeakFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  const { all, region: regions = [], awsProfile: awsProfiles } = flags;
  if (flags.from || flags.demo)
    throw new UserError('leaks reads a cloud account, so it takes neither --from nor --demo.');
  if (!all && (flags.live || regions.length > 1))
    throw new UserError(`${flags.live ? '--live' : 'More than one --region'} goes only with --all.`);
  if (all && flags.context) throw new UserError('Name the contexts whose clusters exist with --live, not --context.');
  const { findAllLeaks, findLeaks } = await import('../plans/leaks');
  const options = { onProgress: showProgress };
  showProgress('Listing the cloud…');
  const report = all
    ? await findAllLeaks({ ...flags, regions, awsProfiles }, options)
    : await findLeaks({ ...flags, region: regions[0], awsProfiles }, options);
  if (format === 'json') printJson(report);
  else print('clusters' in report ? allLeaksText(report) : leaksText(report));
  process.exitCode = EXIT_BY_OUTCOME[report.outcome];
}

export function addLeaks(program: Command): void {
  const naming = ['infraId', 'name', 'baseDomain'];
  program
    .command('leaks')
    .description('list what clusters that are gone left in the cloud; changes nothing')
    .addOption(
      new Option('--all', 'every cluster that has left a mark, and whether it is gone').conflicts([
        ...naming,
        'installDir',
      ]),
    )
    .option('--infra-id <id>', "one cluster's infra ID")
    .option('--name <name>', "one cluster's name; without an infra ID, give --base-domain too")
    .option('--base-domain <domain>', "that cluster's base domain")
    .addOption(
      new Option('--install-dir <dir>', 'read all of that from an install directory').conflicts([
        ...naming,
        'cloud',
        'region',
      ]),
    )
    .addOption(cloudOption())
    .option(
      '--region <region>',
      "default: the AWS SDK's, or ALIBABA_CLOUD_REGION_ID. With --all it is repeatable, and the default is every enabled one",
      repeatable,
    )
    .option(
      '--live <context>',
      'with --all: a context whose clusters exist, such as a management cluster; repeatable',
      repeatable,
    )
    .option('--aws-profile <name>', "repeatable; each one's account is searched (default: the SDK's chain)", repeatable)
    .action((_own: unknown, command: Command) => leaks(command.optsWithGlobals()));
}
