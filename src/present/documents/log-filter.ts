import { EntryJoiner } from '../../logs/entries';
import { subjectsOf } from '../../logs/subjects';
import type { LogRecord, LogSubject } from '../../model/log';

export type LogEntry = Pick<LogRecord, 'line' | 'raw' | 'subjects'>;

export function entriesOf({ firstLine, lines }: { firstLine: number; lines: readonly string[] }): LogEntry[] {
  const entries: LogEntry[] = [];
  const joiner = new EntryJoiner(({ line, raw, fields, message }) => {
    entries.push({ line: firstLine + line - 1, raw, subjects: subjectsOf(fields, message) });
  }, 0);
  for (const line of lines) joiner.add(line);
  joiner.end();
  return entries;
}

/** Every hosted cluster has a `private-router`, so a name counts only where no other namespace is meant. */
export function isAbout({ raw, subjects }: LogEntry, { name, namespace }: LogSubject): boolean {
  if (!raw.includes(name)) return false;
  const words = new Set(raw.split(/[^\w.-]+/).map((word) => word.replace(/\.$/, '')));
  if (!words.has(name)) return false;
  return !namespace || words.has(namespace) || subjects.every((subject) => !subject.namespace);
}

/** The entry that holds a line. */
export function entryAt(entries: readonly LogEntry[], line: number): LogEntry | undefined {
  return entries.findLast((entry) => entry.line <= line);
}
