import type { Command } from 'commander';
import type { LintResult } from '../model/manifest';
import { plainLine } from '../text/plain-text';
import type { Severity } from '../model/report';
import { EXIT } from './exit-code';
import { outputFormat, withSession, type SourceFlags } from './source-flags';
import { print, printJson, styled, tell, type Style } from './terminal';
import { counted } from '../text/plural';

const STYLES: Readonly<Record<Severity, Style>> = { error: 'red', warning: 'yellow', info: 'cyan' };

function lintText({ problems, files }: LintResult): string[] {
  const checked = files.filter(({ state }) => state === 'checked').length;
  const unchecked = checked < files.length ? `; ${counted(files.length - checked, 'file')} not checked` : '';
  const found = problems.length === 0 ? 'No problems' : counted(problems.length, 'problem');
  return [
    ...problems.map(
      ({ path, line, column, severity, message, code }) =>
        `${styled(`${plainLine(path)}:${line}:${column}:`, 'bold')} ${styled(`${severity}:`, STYLES[severity])} ${plainLine(message)} ${styled(`[${code}]`, 'dim')}`,
    ),
    checked === 0 ? 'Nothing was checked.' : `${found} in ${counted(checked, 'file')}${unchecked}.`,
  ];
}

function exitCodeOf({ problems, files }: LintResult): number {
  if (files.some(({ state }) => state === 'unreadable')) return EXIT.unusable;
  return problems.some(({ severity }) => severity !== 'info') ? EXIT.trouble : EXIT.healthy;
}

async function lint(paths: string[], flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  const { lintFiles } = await import('../app/lint');
  // Linting connects to nothing unless a flag names the source; KUBECONFIG alone does not.
  const hasSource = flags.context ?? flags.kubeconfig ?? flags.from ?? flags.demo;
  const result = hasSource
    ? await withSession(flags, (session) => lintFiles(paths, { session, limits: flags.limit }))
    : await lintFiles(paths, { limits: flags.limit });
  for (const { path, state, notes } of result.files)
    for (const note of notes) tell(`refloat: ${path}${state === 'checked' ? ':' : ' was not checked.'} ${note}`);
  if (format === 'json') printJson(result);
  else print(...lintText(result));
  process.exitCode = exitCodeOf(result);
}

export function addLint(program: Command): void {
  program
    .command('lint')
    .description('check manifests and install-config.yaml before they are applied')
    .argument('<file...>', 'YAML or JSON files; - is standard input')
    .addHelpText(
      'after',
      '\nNo cluster is needed. With --context, --kubeconfig or --from, the files are compared with that one too.',
    )
    .action((paths: string[], _own: unknown, command: Command) => lint(paths, command.optsWithGlobals()));
}
