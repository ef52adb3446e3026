import type { Command } from 'commander';
import { jsonReport } from '../present/json-report';
import { verdictOf } from '../present/report-scope';
import { clustersText } from './clusters-text';
import { EXIT } from './exit-code';
import { outputFormat, withSession, type SourceFlags } from './source-flags';
import { print, printJson } from './terminal';

async function clusters(flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  if (flags.contexts) return (await import('./contexts')).clustersOfContexts(format, flags);
  await withSession(flags, async (session) => {
    const { requireNamespace } = await import('../app/target');
    await requireNamespace(session);
    const report = session.report();
    if (format === 'json') printJson(jsonReport(report));
    else print(...clustersText(session, report));
    process.exitCode = EXIT[verdictOf(report)];
  });
}

export function addClusters(program: Command): void {
  program
    .command('clusters')
    .description('list the clusters, worst first, each down to its blocker')
    .action((_own: unknown, command: Command) => clusters(command.optsWithGlobals()));
}
