import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, UserError } from '../../model/error';
import { textAt } from '../../model/field';
import { decodeText } from '../../text/input';
import { parseInstallConfig, parseJsonFile, parseStateFile } from './install-files';
import type { CloudCluster } from './identity';
import { installedCluster } from './installed';

const METADATA = 'metadata.json';
const CONFIGS = [
  ['install-config.yaml', parseInstallConfig],
  ['.openshift_install_state.json', parseStateFile],
] as const;
const LARGEST_FILE = 256 * 2 ** 20;

async function readIfThere(path: string): Promise<string | undefined> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new Error('it is not a file');
    if (file.size > LARGEST_FILE) throw new Error('it is over 256 MiB, which no file of the installer is');
    return decodeText(await readFile(path));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(textAt(error, 'code') ?? '')) return undefined;
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}

/** Takes the directory, or its metadata.json. Nothing but names and ids leaves here. */
export async function readInstallDir(given: string): Promise<CloudCluster> {
  const dir = resolve(basename(given) === METADATA ? dirname(given) : given);
  const path = join(dir, METADATA);
  const metadata = await readIfThere(path);
  if (metadata === undefined)
    throw new UserError(
      `There is no ${path}. If a destroy erased it, look with "refloat leaks --name NAME --base-domain DOMAIN".`,
    );
  const configs = await Promise.all(
    CONFIGS.map(async ([name, parse]) => {
      const text = await readIfThere(join(dir, name));
      return (text !== undefined && parse(join(dir, name), text)) || [];
    }),
  );
  return installedCluster(parseJsonFile(path, metadata), configs.flat());
}
