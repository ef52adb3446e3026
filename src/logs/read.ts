import type { LogRecord } from '../model/log';
import { redactText } from '../redaction/redact';
import { Digest } from './digest';
import { EntryJoiner, opensPrivateKey } from './entries';
import { LineSplitter } from './lines';

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

export interface LogOptions {
  /** When the log was taken. It gives klog's dates their year. */
  now: number;
  lineLength?: number;
}

/** Reads a log of any size and format, line by line, in bounded memory. */
export class LogReader {
  private readonly digest = new Digest();
  private readonly entries: EntryJoiner;

  constructor(now: number | undefined, linesBefore = 0) {
    this.entries = new EntryJoiner((entry) => this.digest.add(entry), now, linesBefore);
  }

  addLine(line: string): void {
    this.entries.add(line);
  }

  /** Redacted, and in the order of their lines. */
  end(): LogRecord[] {
    this.entries.end();
    return this.digest.records();
  }
}

export async function eachLine(
  chunks: Chunks,
  onLine: (line: string, isCut: boolean) => void,
  lineLength?: number,
): Promise<void> {
  const lines = new LineSplitter(onLine, lineLength);
  try {
    for await (const chunk of chunks) lines.write(chunk);
  } finally {
    lines.end();
  }
}

export async function readLog(chunks: Chunks, { now, lineLength }: LogOptions): Promise<LogRecord[]> {
  const reader = new LogReader(now);
  await eachLine(chunks, (line) => reader.addLine(line), lineLength);
  return reader.end();
}

export interface Excerpt {
  firstLine: number;
  lines: string[];
}

const EXCERPT_LINES = 2000;
const EXCERPT_LINE_LENGTH = 16_000;

/** The redacted lines around one, or the last ones: what `Source.logText` gives. */
export async function readExcerpt(chunks: Chunks, aroundLine?: number): Promise<Excerpt> {
  const last = aroundLine === undefined ? Infinity : Math.max(EXCERPT_LINES, aroundLine + EXCERPT_LINES / 2);
  let kept: string[] = [];
  let count = 0;
  let inKey = false;
  const lines = new LineSplitter((line) => {
    if (count >= last) return;
    count += 1;
    // A private key spans lines, so no pattern on one line can find it.
    inKey &&= /(?:^|\s)[A-Za-z\d+/=]+$/.test(line.slice(-100));
    kept.push(inKey ? '' : line);
    inKey ||= opensPrivateKey(line);
    if (kept.length >= 2 * EXCERPT_LINES) kept = kept.slice(-EXCERPT_LINES);
  }, EXCERPT_LINE_LENGTH);
  for await (const chunk of chunks) {
    lines.write(chunk);
    if (count >= last) break;
  }
  lines.end();
  kept = kept.slice(-EXCERPT_LINES);
  return { firstLine: count - kept.length + 1, lines: kept.map(redactText) };
}
