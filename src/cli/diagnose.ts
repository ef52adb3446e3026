import type { Command } from 'commander';
import { jsonReport } from '../present/json-report';
import { markdownReport } from '../present/markdown';
import { verdictOf } from '../present/report-scope';
import { EXIT } from './exit-code';
import { findingsText, type TextOptions } from './findings-text';
import { outputFormat, withSession, type SourceFlags } from './source-flags';
import { print, printJson } from './terminal';

async function diagnose(targetText: string | undefined, flags: SourceFlags & TextOptions): Promise<void> {
  const format = outputFormat(flags, 'text', 'json', 'markdown');
  await withSession(flags, async (session) => {
    const { requireNamespace, resolveTargetOrName } = await import('../app/target');
    await requireNamespace(session);
    const target =
      targetText === undefined ? undefined : await resolveTargetOrName(session, targetText, flags.namespace);
    const report = target ? await session.reportOn(target.site, target.ref) : session.report();
    if (format === 'json') printJson(jsonReport(report, flags));
    else if (format === 'markdown') print(markdownReport(session, report, flags));
    else print(...findingsText(session, report, flags));
    process.exitCode = EXIT[verdictOf(report)];
  });
}

export function addDiagnose(program: Command): void {
  program
    .command('diagnose')
    .description('say what is stuck and why, the likeliest root cause first')
    .argument('[target]', 'one cluster or object, as kind/name, or by its name alone')
    .option('-v, --verbose', 'add the chain, all evidence, and what was not checked')
    .option('--explain', 'add why each cause won, and which others lost')
    .action((target: string | undefined, _own: unknown, command: Command) =>
      diagnose(target, command.optsWithGlobals()),
    );
}
