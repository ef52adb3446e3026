import type { Command } from 'commander';
import { verdictOf } from '../present/report-scope';
import { EXIT } from './exit-code';
import type { TextOptions } from './findings-text';
import { reportPrinter } from './print-report';
import { addReviewFlags, reviewFor, type ReviewFlags } from './review-flags';
import { guestsFor, withSession } from './source-flags';

async function diagnose(targetText: string | undefined, flags: ReviewFlags & TextOptions): Promise<void> {
  if (flags.contexts) return (await import('./contexts')).diagnoseContexts(targetText, flags);
  const printReport = reportPrinter(flags, 'prometheus');
  const review = await reviewFor(flags);
  await withSession(
    flags,
    async (session) => {
      const { requireNamespace, resolveTargetOrName } = await import('../app/target');
      await requireNamespace(session);
      const target =
        targetText === undefined ? undefined : await resolveTargetOrName(session, targetText, flags.namespace);
      const found = target ? await session.reportOn(target.site, target.ref) : session.report();
      const report = await (await import('../app/review')).reviewed(session, found, review, target?.ref);
      printReport(session, report);
      process.exitCode = EXIT[verdictOf(report)];
    },
    { guests: guestsFor(flags, targetText) },
  );
}

export function addDiagnose(program: Command): void {
  addReviewFlags(program.command('diagnose'))
    .description('say what is stuck and why, the likeliest root cause first')
    .argument('[target]', 'one cluster or object, as kind/name, or by its name alone')
    .option('-v, --verbose', 'add the chain, all evidence, and what was not checked')
    .option('--explain', 'add why each cause won, and which others lost')
    .action((target: string | undefined, _own: unknown, command: Command) =>
      diagnose(target, command.optsWithGlobals()),
    );
}
