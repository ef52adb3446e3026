// What the editor and the CLI share. The parser is large, so it is imported only once there is a file.
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { messageOf, UserError } from '../../model/error';
import { textAt } from '../../model/field';
import type { Silence } from '../../model/report';

export interface UserConfig {
  readOnlyContexts: string[];
  /** Absolute, as are `silences`. */
  packs: string[];
  silences: string[];
  awsProfiles: string[];
}

export function configFolder(): string {
  const base = process.env.XDG_CONFIG_HOME;
  return join(base && isAbsolute(base) ? base : join(homedir(), '.config'), 'refloat');
}

export async function readConfig(): Promise<UserConfig> {
  const path = join(configFolder(), 'config.yaml');
  const bytes = await readFile(path).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(textAt(error, 'code') ?? '')) return undefined;
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}.`);
  });
  if (!bytes) return { readOnlyContexts: [], packs: [], silences: [], awsProfiles: [] };
  return (await import('./formats')).parseConfig(path, bytes);
}

/** Those of the config file's files, and of the given ones. Absent where there is no file. */
export async function readSilences(given: readonly string[] = []): Promise<Silence[] | undefined> {
  const paths = new Map([...(await readConfig()).silences, ...given].map((path) => [resolve(path), path]));
  if (paths.size === 0) return undefined;
  const { parseSilences } = await import('./formats');
  const files = [...paths.values()].map(async (path) => {
    const bytes = await readFile(path).catch((error: unknown) => {
      throw new UserError(`Cannot read the silences in ${path}: ${messageOf(error)}.`);
    });
    return parseSilences(path, bytes);
  });
  return (await Promise.all(files)).flat();
}

/** No place can lift what another has made read-only. */
export async function readOnlyPatterns(given: readonly string[] = []): Promise<string[]> {
  return [...given, ...(await readConfig()).readOnlyContexts];
}

/** Those that were given, even none, take the place of the config file's. */
export async function awsProfilesOr(given: readonly string[] | undefined): Promise<readonly string[] | undefined> {
  if (given) return given;
  const { awsProfiles } = await readConfig();
  return awsProfiles.length > 0 ? awsProfiles : undefined;
}
