import { Option, type Command } from 'commander';
import type { LeakRequest } from '../teardown/commands/leaks';
import { leaksText } from '../teardown/commands/leaks-text';
import { UserError } from '../model/error';
import { EXIT } from './exit-code';
import { outputFormat, repeatable, type SourceFlags } from './source-flags';
import { print, printJson, showProgress } from './terminal';

type LeakFlags = SourceFlags & LeakRequest & { awsProfile?: string[] };

const EXIT_BY_OUTCOME = { clean: EXIT.healthy, leaked: EXIT.trouble, unknown: EXIT.unknown } as const;

async function leaks(flags: LeakFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  if (flags.from || flags.demo)
    throw new UserError('leaks reads a cloud account, so it takes neither --from nor --demo.');
  const { findLeaks } = await import('../teardown/commands/leaks');
  showProgress('Listing the cloud…');
  const report = await findLeaks({ ...flags, awsProfiles: flags.awsProfile });
  if (format === 'json') printJson(report);
  else print(leaksText(report));
  process.exitCode = EXIT_BY_OUTCOME[report.outcome];
}

export function addLeaks(program: Command): void {
  const identifying = ['infraId', 'name', 'baseDomain', 'cloud', 'region'];
  program
    .command('leaks')
    .description('list what a cluster that is gone left in the cloud; changes nothing')
    .option('--infra-id <id>', "the cluster's infra ID")
    .option('--name <name>', "the cluster's name; without an infra ID, give --base-domain too")
    .option('--base-domain <domain>', "the cluster's base domain")
    .addOption(new Option('--install-dir <dir>', 'read all of that from an install directory').conflicts(identifying))
    .addOption(
      new Option('--cloud <cloud>', 'default: by the region or the credentials in the environment, else aws').choices([
        'aws',
        'alibaba',
      ]),
    )
    .option('--region <region>', "default: the AWS SDK's, or ALIBABA_CLOUD_REGION_ID")
    .option('--aws-profile <name>', "repeatable; each one's account is searched (default: the SDK's chain)", repeatable)
    .action((_own: unknown, command: Command) => leaks(command.optsWithGlobals()));
}
