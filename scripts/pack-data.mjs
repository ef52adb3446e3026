// Checks and compiles the built-in packs, with the loader that reads a user's.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATED, loadSource, packFolders } from './pack-code.mjs';

const { readPack, crossCheck, kindsOf, packJsonSchema } = loadSource({
  stdin: {
    contents: ['load/read-pack', 'load/cross-check', 'load/json-schema', 'data/assemble']
      .map((file) => `export * from './${file}';`)
      .join(''),
    resolveDir: 'src/rules',
  },
});

export { kindsOf, packJsonSchema };

/** Throws with every mistake. */
export function readPacks(root) {
  const files = packFolders(root).map((pack) => {
    const path = join(root, pack, 'pack.yaml');
    const file = readPack(readFileSync(path, 'utf8'), path, 'built-in');
    if (file.data && file.data.name !== pack)
      file.problems.push(file.problemAt(['name'], 'A pack is named as its folder is.'));
    return file;
  });
  const others = (file) => files.flatMap((other) => (other !== file && other.data) || []);
  const own = files.flatMap((file) => file.problems);
  const problems = own.length > 0 ? own : files.flatMap((file) => crossCheck(file, others(file)));
  if (problems.length > 0)
    throw new Error(
      problems.map(({ path, line, column, message }) => `\n${path}:${line}:${column}: ${message}`).join(''),
    );
  return files.map(({ data }) => data);
}

/** `HostedCluster` is HOSTED_CLUSTER, and `AWSMachine` AWS_MACHINE. */
function constantsOf(data) {
  return kindsOf(data).map((spec) => {
    const given = data.kinds.find(
      ({ group, kind, constant }) => constant && group[0] === spec.group && kind[0] === spec.kind,
    );
    const name =
      given?.constant ?? spec.kind.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toUpperCase();
    return [name, `export const ${name}: KindSpec = ${JSON.stringify(spec)};\n`];
  });
}

/** Writes `generated/data.ts`, and the constants by which each pack's code names its kinds. */
export function writePackData(root) {
  const packs = readPacks(root);
  writeFileSync(
    join(root, 'generated', 'data.ts'),
    `${GENERATED}import type { PackData } from '../../rules/load/schema';\n` +
      `const DATA: readonly PackData[] = JSON.parse(${JSON.stringify(JSON.stringify(packs))});\nexport default DATA;\n`,
  );
  for (const data of packs) {
    const hasCode = readdirSync(join(root, data.name), { recursive: true }).some((file) =>
      /(?<!^kinds)\.ts$/.test(file),
    );
    // Of two kinds of one name, the later needs a `constant` to have one.
    const constants = [...new Map(constantsOf(data).toReversed()).values()].join('');
    if (hasCode && constants)
      writeFileSync(
        join(root, data.name, 'kinds.ts'),
        `${GENERATED}import type { KindSpec } from '../../rules/pack';\n${constants}`,
      );
  }
}
