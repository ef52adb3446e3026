import { createReadStream, statSync } from 'node:fs';
import { sep } from 'node:path';
import { UserError } from '../model/error';
import { DiskFile, memoryFile, wholeOf, type DumpFile } from './file';
import type { Limits } from './limits';
import { problemOf } from './problem';

export const STANDARD_INPUT = 'standard input';

/** One path that the user gave. */
export interface Input {
  /** What each of its files' paths begins with. */
  root: string;
  /** A folder has none. */
  file?: DumpFile;
}

async function resolveInput(given: string, limits: Limits): Promise<Input> {
  const path = given === '-' ? STANDARD_INPUT : given.replaceAll(sep, '/');
  const stats = given === '-' ? undefined : statSync(given);
  if (stats?.isDirectory()) return { root: path.replace(/\/+$/, '') };
  // A pipe can be read only once, and logs are read again when they are needed.
  const chunks = (): AsyncIterable<Buffer> => (stats ? createReadStream(given) : process.stdin);
  const file = stats?.isFile() ? new DiskFile(path) : memoryFile(path, await wholeOf({ path, chunks }, limits));
  return { root: path, file };
}

export async function openInput(given: string, limits: Limits, pasted?: string): Promise<Input> {
  if (pasted !== undefined) return { root: given, file: memoryFile(given, Buffer.from(pasted)) };
  try {
    return await resolveInput(given, limits);
  } catch (error) {
    throw new UserError(`Cannot read ${given === '-' ? STANDARD_INPUT : given}: ${problemOf(error).detail}.`);
  }
}
