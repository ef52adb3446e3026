import type { Command } from 'commander';
import { guestsFor, outputFormat, withSession, type SourceFlags } from './source-flags';
import { print, printJson, styled } from './terminal';
import { shellCommand } from '../model/shell';

async function capture(folder: string, flags: SourceFlags): Promise<void> {
  const format = outputFormat(flags, 'text', 'json');
  const { checkCaptureFolder, saveCapture } = await import('../app/capture');
  await checkCaptureFolder(folder);
  const result = await withSession(flags, (session) => saveCapture(session, folder), { guests: guestsFor(flags) });
  if (format === 'json') return printJson(result);
  const words = ['refloat', 'diagnose', '--from', folder, ...(flags.namespace ? ['-n', flags.namespace] : [])];
  print(
    styled(`Saved ${result.path}, redacted. Objects: ${result.objects}. Logs: ${result.logs}.`),
    styled(`Read it with: ${shellCommand(...words)}`),
  );
}

export function addCapture(program: Command): void {
  program
    .command('capture')
    .description('save what the diagnosis read, redacted, for someone with no access')
    .argument('<dir>', 'a new or empty folder')
    .action((folder: string, _own: unknown, command: Command) => capture(folder, command.optsWithGlobals()));
}
