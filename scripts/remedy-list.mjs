// Lists what each remedy declares as data, so that `--help` and the extension host can name remedies and load none.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATED, loadSource } from './pack-code.mjs';

/** Call it once everything else in `generated/` is written. */
export function writeRemedyList(root) {
  const entryPoints = [join(root, 'generated', 'remedies.ts')];
  const list = Object.values(loadSource({ entryPoints }).default)
    .flatMap(({ remedies }) => remedies ?? [])
    .toSorted((a, b) => Number(a.lastResort ?? false) - Number(b.lastResort ?? false))
    .map(({ id, title, summary, targets, flags }) => ({
      id,
      title,
      summary,
      targets: targets?.map(({ group, kind }) => ({ group, kind })),
      flags,
    }));
  const twice = list.find(({ id }, index) => list.findIndex((other) => other.id === id) < index);
  if (twice) throw new Error(`Two remedies have the id ${twice.id}.`);
  writeFileSync(
    join(root, 'generated', 'remedy-list.ts'),
    `${GENERATED}import type { RemedySummary } from '../../model/remedy';\n` +
      `export const REMEDY_LIST: readonly RemedySummary[] = ${JSON.stringify(list, undefined, 2)};\n`,
  );
}
