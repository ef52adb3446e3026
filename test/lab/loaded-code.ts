import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runCli, scratchDir } from './process';

const LIB = join(ROOT, 'dist', 'lib');
const textOf = (files: string[]) => files.map((file) => readFileSync(join(LIB, file), 'utf8')).join('\n');

export const allCode = () => textOf(readdirSync(LIB).filter((file) => file.endsWith('.js')));

/** The text of every chunk that a command loads. */
export async function codeLoadedBy(...args: string[]) {
  const folder = scratchDir();
  await runCli(args, { env: { NODE_V8_COVERAGE: folder } });
  const scripts = readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).result);
  return textOf(scripts.flatMap(({ url }) => /^refloat:(.*)/.exec(url)?.[1] ?? []));
}
