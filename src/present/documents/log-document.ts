import type { ContainerLog, LogSubject } from '../../model/log';
import { plainLine, plainText } from '../../text/plain-text';
import { refLabel, type Ref } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import type { Source } from '../../model/source';
import type { LogPlace } from '../subject';
import { entriesOf, entryAt, isAbout, type LogEntry } from './log-filter';

export interface LogDocument {
  text: string;
  /** Of the telling entry, from 0. */
  line: number;
  /** For each line of the text, its number in the whole log; 0 in the header. */
  sourceLines: number[];
}

// The text crosses to the extension host in one message, and from there to the window.
const MOST_CHARACTERS = 1_000_000;

export function logsOf(snapshot: Snapshot): ContainerLog[] {
  return snapshot.namespaces().flatMap((namespace) => snapshot.logs(namespace));
}

/** As many entries as fit, on both sides of the one at `index`. */
function around(entries: LogEntry[], index: number): LogEntry[] {
  const reach = (side: LogEntry[]): number => {
    let length = 0;
    const beyond = side.findIndex(({ raw }) => (length += raw.length) > MOST_CHARACTERS / 2);
    return beyond < 0 ? side.length : beyond;
  };
  return entries.slice(index - reach(entries.slice(0, index).toReversed()), index + reach(entries.slice(index)));
}

/** The telling entry may name another object than the one asked for. A panic names none, and needs all its context. */
function subjectFor(ref: Ref, telling: LogEntry | undefined, entries: LogEntry[]): LogSubject | undefined {
  const candidates = telling ? [telling] : entries;
  return [ref, ...(telling?.subjects ?? [])].find((subject) => candidates.some((entry) => isAbout(entry, subject)));
}

export async function logDocument(source: Source, { path, line, ref }: LogPlace): Promise<LogDocument> {
  const excerpt = await source.logText(path, line);
  const nearby = entriesOf(excerpt);
  const record = logsOf(source.snapshot).find((log) => log.path === path)?.records ?? [];
  const known = record.find((candidate) => candidate.line === line);
  // A live log has grown since it was diagnosed, so the text finds the entry where the number may not.
  const telling =
    nearby.findLast(({ raw }) => raw === known?.raw) ?? (line === undefined ? undefined : entryAt(nearby, line));

  const subject = ref && subjectFor(ref, telling, nearby);
  const earlier = subject ? record.filter((entry) => entry.line < excerpt.firstLine) : [];
  const entries = [...earlier, ...nearby].filter((entry) => !subject || isAbout(entry, subject));
  const index = telling ? entries.indexOf(telling) : Math.max(0, entries.length - 1);
  const shown = around(entries, index);

  const range = shown.length > 0 ? `, from line ${shown[0]?.line} to ${shown.at(-1)?.line}` : '';
  const header = [
    `${source.name}: ${path}`,
    `${subject ? `Entries about ${refLabel({ apiVersion: '', ...subject, kind: subject.kind ?? 'object' })}` : 'All entries'}${range}`,
  ];
  const texts = [...header.map((text) => `# ${plainLine(text)}`), ...shown.map(({ raw }) => plainText(raw))];
  const before = texts.slice(0, header.length + shown.findIndex((entry) => entry === entries[index]));
  const sourceLines = texts.flatMap((text, at) => {
    const first = at < header.length ? undefined : shown[at - header.length]?.line;
    return text.split('\n').map((_, offset) => (first === undefined ? 0 : first + offset));
  });
  return { text: `${texts.join('\n')}\n`, line: before.join('\n').split('\n').length, sourceLines };
}
