// Mistakes that show only when a pack stands beside the others.
import type { PackFile, PackProblem } from './read-pack';
import type { PackData } from './schema';

type Use = { keys: PropertyKey[]; code: string };

function codesUsedIn(value: unknown, keys: PropertyKey[] = []): Use[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]): Use[] => {
    const below = [...keys, Array.isArray(value) ? Number(key) : key];
    if (key !== 'code') return ['lift', 'fields'].includes(key) ? [] : codesUsedIn(child, below);
    return [child].flat().flatMap((code) => (typeof code === 'string' ? [{ keys: below, code }] : []));
  });
}

/** `others` are all the packs that are loaded beside it. */
export function crossCheck(file: PackFile, others: readonly PackData[]): PackProblem[] {
  const { data } = file;
  if (!data) return [];
  const all = [data, ...others];
  const limits = new Set(all.flatMap(({ kinds }) => kinds.flatMap((kind) => Object.keys(kind.limits ?? {}))));
  const mistakes: [PropertyKey[], string | false][] = [
    [['name'], others.some(({ name }) => name === data.name) && `Another pack is named ${data.name}.`],
    ...data.needs.map((need, index): [PropertyKey[], string | false] => [
      ['needs', index],
      !others.some(({ name }) => name === need) && `There is no pack named ${need}.`,
    ]),
    ...Object.keys(data.codes).map((code): [PropertyKey[], string | false] => [
      ['codes', code],
      others.some(({ codes }) => Object.hasOwn(codes, code)) && `The code ${code} is declared already.`,
    ]),
    ...codesUsedIn(data).map(({ keys, code }): [PropertyKey[], string | false] => [
      keys,
      !all.some(({ codes }) => Object.hasOwn(codes, code)) && `No pack declares the code ${code}.`,
    ]),
    ...data.kinds.flatMap(({ states = [] }, kind) =>
      states.map(({ limit }, state): [PropertyKey[], string | false] => [
        ['kinds', kind, 'states', state, 'limit'],
        limit !== undefined && !limits.has(limit) && `No kind has a limit named ${limit}.`,
      ]),
    ),
  ];
  return mistakes.flatMap(([keys, message]) => (message ? [file.problemAt(keys, message)] : []));
}
