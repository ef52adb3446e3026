import type { Command } from 'commander';
import { markdownReport } from '../present/markdown';
import { verdictOf } from '../present/report-scope';
import { EXIT } from './exit-code';
import { findingsText } from './findings-text';
import { outputFormat, withSession, type SourceFlags } from './source-flags';
import { print, printJson } from './terminal';

async function diagnose(targetText: string | undefined, flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json', 'markdown');
  await withSession(flags, async (session) => {
    const { requireNamespace, resolveTarget } = await import('../app/target');
    await requireNamespace(session);
    const target = targetText === undefined ? undefined : await resolveTarget(session, targetText, flags.namespace);
    const report = target ? await session.reportOn(target.site, target.ref) : session.report();
    if (format === 'json') printJson(report);
    else if (format === 'markdown') print(markdownReport(session, report));
    else print(...findingsText(session, report));
    process.exitCode = EXIT[verdictOf(report)];
  });
}

export function addDiagnose(program: Command): void {
  program
    .command('diagnose')
    .description('say what is stuck and why, the likeliest root cause first')
    .argument('[target]', 'one cluster or object, as kind/name')
    .action((target: string | undefined, _own: unknown, command: Command) =>
      diagnose(target, command.optsWithGlobals()),
    );
}
