import type { Command } from 'commander';
import { plainLine } from '../text/plain-text';
import { refLabel } from '../model/ref';
import { outputFormat, type SourceFlags } from './source-flags';
import { print, printJson } from './terminal';
import { addUndo } from './undo';

async function list(flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  const runs = await (await import('../plans/journal/history')).pastRuns();
  if (format === 'json') return printJson({ version: 1, runs });
  const lines = runs.map(({ id, outcome, title, target, origin }) => {
    const what = plainLine(`${title}: ${refLabel(target)}${origin?.type === 'cluster' ? ` in ${origin.context}` : ''}`);
    return `${plainLine(id)}  ${plainLine(outcome).padEnd(10)}  ${what}`;
  });
  print(...(lines.length > 0 ? lines : ['No plan has been applied yet.']));
}

async function show(id: string, flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json', 'markdown');
  const { pastRun, pastRunText } = await import('../plans/journal/history');
  const run = await pastRun(id);
  if (format === 'json') printJson({ version: 1, ...run });
  else if (format === 'markdown') print((await import('../present/hand-over')).handOver(run));
  else print(pastRunText(run));
}

export function addJournal(program: Command): void {
  const journal = program.command('journal').description('list the plans that were applied, show one, or undo one');
  journal
    .command('list', { isDefault: true })
    .description('the runs, newest first')
    .action((_own: unknown, command: Command) => list(command.optsWithGlobals()));
  journal
    .command('show')
    .description('how one run ended, and each write that it sent; -o markdown is a short hand-over')
    .argument('<run>', 'an id from the list')
    .action((id: string, _own: unknown, command: Command) => show(id, command.optsWithGlobals()));
  addUndo(journal);
}
