import type { Command } from 'commander';
import { plainLine } from '../text/plain-text';
import { counted } from '../text/plural';
import { EXIT } from './exit-code';
import { outputFormat, type SourceFlags } from './source-flags';
import { print, printJson, styled } from './terminal';

const commands = (): Promise<typeof import('../app/packs/commands')> => import('../app/packs/commands');

async function list(flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  const result = await (await commands()).listPacks({ given: flags.pack });
  if (format === 'json') return printJson(result);
  const width = Math.max(...result.packs.map(({ name }) => name.length));
  print(
    ...result.packs.map(({ name, path, summary = '' }) =>
      `${styled(name.padEnd(width), 'bold')}  ${styled(plainLine(path ?? 'built in'), 'dim')}  ${plainLine(summary)}`.trimEnd(),
    ),
  );
}

async function check(paths: string[], flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  const result = await (await commands()).checkPacks(paths, flags.pack);
  const { files, problems } = result;
  process.exitCode = problems.length > 0 ? EXIT.trouble : EXIT.healthy;
  if (format === 'json') return printJson(result);
  print(
    ...problems.map(
      ({ path, line, column, message }) =>
        `${styled(`${plainLine(path)}:${line}:${column}:`, 'bold')} ${plainLine(message)}`,
    ),
    `${problems.length > 0 ? counted(problems.length, 'problem') : 'No problems'} in ${counted(files.length, 'pack')}.`,
  );
}

async function test(paths: string[], flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  const result = await (await commands()).testPacks(paths, flags.pack);
  const { cases } = result;
  const passed = cases.filter((each) => each.passed).length;
  process.exitCode = passed < cases.length ? EXIT.trouble : EXIT.healthy;
  if (format === 'json') return printJson(result);
  print(
    ...cases.map(({ name, failure }) =>
      failure === undefined
        ? `${styled('ok  ', 'green')} ${plainLine(name)}`
        : `${styled('FAIL', 'red')} ${plainLine(`${name}: ${failure}`)}`,
    ),
    `${passed} of ${counted(cases.length, 'case')} passed.`,
  );
}

export function addPacks(program: Command): void {
  const packs = program.command('packs').description('list, check and test what Refloat knows of each system');
  packs
    .command('list')
    .description('the packs that a command would use')
    .action((_own: unknown, command: Command) => list(command.optsWithGlobals()));
  for (const [name, description, run] of [
    ['check', 'report each mistake in a pack, with its line and column', check],
    ['test', 'diagnose the cases beside a pack, and compare each with its case.json', test],
  ] as const)
    packs
      .command(name)
      .description(description)
      .argument('<path...>', "a pack's file or folder")
      .action((paths: string[], _own: unknown, command: Command) => run(paths, command.optsWithGlobals()));
}
