import type { Command } from 'commander';
import { jsonReport } from '../present/json-report';
import { verdictOf } from '../present/report-scope';
import { clustersText } from './clusters-text';
import { EXIT } from './exit-code';
import { addReviewFlags, reviewFor, type ReviewFlags } from './review-flags';
import { outputFormat, guestsFor, withSession } from './source-flags';
import { print, printJson } from './terminal';

async function clusters(flags: ReviewFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  if (flags.contexts) return (await import('./contexts')).clustersOfContexts(format, flags);
  const review = await reviewFor(flags);
  await withSession(
    flags,
    async (session) => {
      const { requireNamespace } = await import('../app/target');
      await requireNamespace(session);
      const report = await (await import('../app/review')).reviewed(session, session.report(), review);
      if (format === 'json') printJson(jsonReport(report));
      else print(...clustersText(session, report));
      process.exitCode = EXIT[verdictOf(report)];
    },
    { guests: guestsFor(flags) },
  );
}

export function addClusters(program: Command): void {
  addReviewFlags(program.command('clusters'))
    .description('list the clusters, worst first, each down to its blocker')
    .action((_own: unknown, command: Command) => clusters(command.optsWithGlobals()));
}
