import { FORMATS, parsePlain, timeOf, type Entry, type Format } from './formats';

/** An entry with its place in the log. */
export interface WrittenEntry extends Entry {
  line: number;
  raw: string;
}

interface Open {
  line: number;
  raw: string;
  /** Without the runtime's prefixes. */
  body: string;
  stamp: string | undefined;
  format: Format | undefined;
  header: RegExpExecArray | null;
  /** Inside a klog `key=<` value. */
  inBlock: boolean;
  inStack: boolean;
  inKey: boolean;
}

/** What `kubectl logs --prefix --timestamps`, or the container runtime, puts before a line. */
const PREFIX =
  /^(?:\[pod\/[^\]\s]+\] )?(?:(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d))(?: (?:std(?:out|err) [FP] )?|$))?/;
// oxlint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
const KEY_LINE = /^[A-Za-z\d+/=]+$|^-----END /;
const MAX_ENTRY_LENGTH = 16_000;

export function opensPrivateKey(line: string): boolean {
  return line.endsWith('PRIVATE KEY-----') && line.includes('-----BEGIN');
}

function continues(open: Open, body: string): boolean {
  // A private key is redacted as a whole, so its lines must stay together.
  if (open.inKey && KEY_LINE.test(body)) return true;
  if (open.inBlock || body === '' || /^[ \t]/.test(body)) return open.format?.name !== 'json';
  if (open.format?.name === 'panic' || open.inStack) return !/^(?:\d{4}[-/]|Error: )/.test(body);
  if (body.startsWith('goroutine ')) return open.format?.name !== 'json';
  // An unstructured error spills its lines as they are, and zap prints a stack under one.
  if (open.format?.name === 'klog') return open.header?.[1] !== 'I' && !/^(?:\d{4}[-/]|Error: )/.test(body);
  return open.format?.name === 'zap' && /^\S+[./]\S+$/.test(body);
}

/** Joins lines into entries, whichever formats a log mixes. */
export class EntryJoiner {
  private open: Open | undefined;
  private lastTime: number | undefined;

  constructor(
    private readonly onEntry: (entry: WrittenEntry) => void,
    private readonly now: number | undefined,
    private line = 0,
  ) {}

  add(written: string): void {
    this.line += 1;
    const raw = written.includes('\x1b') ? written.replace(COLOUR, '') : written;
    const prefix = raw.startsWith('{') ? null : PREFIX.exec(raw);
    const body = prefix ? raw.slice(prefix[0].length) : raw;
    const stamp = prefix?.[1];
    for (const format of FORMATS) {
      const header = format.start.exec(body);
      if (header) return this.begin(raw, body, stamp, format, header);
      // With its tabs turned to spaces, zap's own time looks like a prefix.
      const whole = stamp && format.name === 'zap' && !/^[A-Z][a-z]/.test(body) ? format.start.exec(raw) : null;
      if (whole) return this.begin(raw, raw, stamp, format, whole);
    }
    if (this.open && continues(this.open, body)) this.extend(this.open, raw, body);
    else if (body.trim() !== '') this.begin(raw, body, stamp, undefined, null);
  }

  end(): void {
    const { open } = this;
    if (!open) return;
    this.open = undefined;
    const { level, time, message, error, fields } =
      (open.header && open.format?.parse(open.body, open.header, this.now)) ?? parsePlain(open.body);
    // A line with no time, such as a panic, came no earlier than the one before it.
    this.lastTime = timeOf(open.stamp) ?? time ?? this.lastTime;
    this.onEntry({ level, time: this.lastTime, message, error, fields, line: open.line, raw: open.raw });
  }

  private begin(
    raw: string,
    body: string,
    stamp: string | undefined,
    format: Format | undefined,
    header: RegExpExecArray | null,
  ): void {
    this.end();
    this.open = {
      line: this.line,
      raw,
      body,
      stamp,
      format,
      header,
      inBlock: body.endsWith('=<'),
      inStack: false,
      inKey: opensPrivateKey(body),
    };
  }

  private extend(open: Open, raw: string, body: string): void {
    const closes = open.inBlock && /^ ?>(?: |$)/.test(body);
    if (closes) open.inBlock = body.endsWith('=<');
    else if (!open.inBlock && body.startsWith('goroutine ')) open.inStack = true;
    open.inKey ||= opensPrivateKey(body);
    // The closing line of a block names the object, so it is taken even after the block was cut.
    if (open.raw.length > MAX_ENTRY_LENGTH * (closes ? 2 : 1)) return;
    open.raw += `\n${raw}`;
    open.body += `\n${body}`;
  }
}
