// Total accessors: what comes from a cluster may lack any field, or hold anything in it.
import { remembering } from './remember';

export type Fields = Readonly<Record<string, unknown>>;
type Path = readonly (string | number)[];

const NO_FIELDS: Fields = Object.freeze({});

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (let depth = 0; depth < path.length && value !== undefined; depth++) {
    const key = path[depth] ?? '';
    if (typeof key === 'number') value = Array.isArray(value) ? value[key] : undefined;
    else value = isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value ?? undefined;
}

export function at(root: unknown, ...path: Path): unknown {
  return valueAt(root, path);
}

/** An empty string counts as unset, as it does in Go. */
export function textAt(root: unknown, ...path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function numberAt(root: unknown, ...path: Path): number | undefined {
  const value = valueAt(root, path);
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

export function flagAt(root: unknown, ...path: Path): boolean | undefined {
  const value = valueAt(root, path);
  return typeof value === 'boolean' ? value : undefined;
}

/** NaN for what is no date. */
export const parseDate = remembering(Date.parse);

/** Milliseconds since the epoch. */
export function timeAt(root: unknown, ...path: Path): number | undefined {
  const value = valueAt(root, path);
  const time = typeof value === 'string' ? parseDate(value) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

export function listAt(root: unknown, ...path: Path): readonly unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function textsAt(root: unknown, ...path: Path): string[] {
  return listAt(root, ...path).filter((item) => typeof item === 'string');
}

export function fieldsAt(root: unknown, ...path: Path): Fields {
  const value = valueAt(root, path);
  return isFields(value) ? value : NO_FIELDS;
}
