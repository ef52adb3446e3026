import hovers from '../packs/generated/hovers';
import lint from '../packs/generated/lint';
import type { PackHovers } from '../rules/lint/hover';
import type { FileKind, PackLint } from '../rules/lint/rule';

export const PACK_LINT: readonly PackLint[] = Object.values(lint);
export const PACK_HOVERS: readonly PackHovers[] = Object.values(hovers);
export const FILE_KINDS: readonly FileKind[] = PACK_LINT.flatMap(({ files }) => files ?? []);

/** A row for the manifest's own kind wins over one for every kind, whichever pack has it. */
export function particularFirst<Row extends { on?: unknown }>(rows: readonly Row[]): Row[] {
  return [...rows.filter(({ on }) => on), ...rows.filter(({ on }) => !on)];
}
