import { Argument, type Command } from 'commander';
import type { Operation } from '../model/report';
import { verdictOf } from '../present/report-scope';
import { EXIT } from './exit-code';
import type { TextOptions } from './findings-text';
import { reportPrinter } from './print-report';
import { repeatable, withSession, type SourceFlags } from './source-flags';

type Flags = SourceFlags & TextOptions & { awsProfile?: string[] };

async function preflight(operation: Operation, targetText: string, flags: Flags): Promise<void> {
  const printReport = reportPrinter(flags);
  await withSession(flags, async (session) => {
    const { resolveTargetOrName } = await import('../app/target');
    const { site, ref } = await resolveTargetOrName(session, targetText, flags.namespace);
    const { withCloudChecks } = await import('../plans/cloud-preflight');
    const inCluster = await session.preflight(site, ref, operation);
    const report = await withCloudChecks(session, site, inCluster, { awsProfiles: flags.awsProfile });
    printReport(session, report);
    process.exitCode = EXIT[verdictOf(report)];
  });
}

export function addPreflight(program: Command): void {
  program
    .command('preflight')
    .description('list all that would hold a deletion or an upgrade, before it begins')
    .addArgument(new Argument('<operation>').choices(['delete', 'upgrade']))
    .argument('<target>', 'a cluster or any object, as kind/name, or by its name alone')
    .option(
      '--aws-profile <name>',
      'delete: also ask AWS what others have connected or put in the VPC; repeatable',
      repeatable,
    )
    .option('-v, --verbose', 'add the chain, all evidence, and what was not checked')
    .action((operation: Operation, target: string, _own: unknown, command: Command) =>
      preflight(operation, target, command.optsWithGlobals()),
    );
}
