import { FORMATS } from '../logs/formats';

export type Content = 'objects' | 'log' | 'table' | 'binary' | 'other';

const OBJECTS =
  /^[ \t]*(?:- )?apiVersion: |^(?:kind|items):(?: |$)|^\s*(?:\[\s*)?\{\s*"(?:apiVersion|kind|items|metadata)"\s*:|^Error from server/m;
const TABLE = /^(?:NAMESPACE +)?NAME {2,}[A-Z]|^Name: {2,}\S/m;

export function isLogLine(line: string): boolean {
  const body = line.replace(/^(?:\[pod\/\S+\] )?(?:\d{4}-\S+ (?:std(?:out|err) [FP] )?)?/, '');
  if (body.startsWith('{'))
    return /^\{.{0,200}?"(?:level|ts|msg|severity)":/.test(body) && !body.includes('"metadata":{');
  return FORMATS.some(({ start }) => start.test(body) || start.test(line));
}

/** Judges a file by its start, since users name files freely. */
export function contentOf(start: string): Content {
  if (start.includes('\0')) return 'binary';
  const objectsAt = start.search(OBJECTS);
  if (objectsAt === 0) return 'objects';
  const before = start.slice(0, objectsAt < 0 ? undefined : objectsAt).split('\n');
  // A log may quote an object, and kubectl may log a few lines above its output.
  const logged = before.filter(isLogLine);
  if (objectsAt > 0 && logged.every((line) => /request\.go|memcache\.go|warnings\.go|loader\.go/.test(line)))
    return 'objects';
  if (logged.length > 0) return 'log';
  return TABLE.test(start) ? 'table' : 'other';
}
