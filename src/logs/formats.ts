import { isFields, type Fields } from '../model/field';
import type { LogRecord } from '../model/log';
import { HOUR } from '../model/time';
import { parseJson, readPairs, readQuoted } from './pairs';
import { text } from './subjects';

type Level = LogRecord['level'];

/** One entry, as its format has it. */
export interface Entry {
  level: Level;
  time?: number;
  message: string;
  error?: string;
  fields: Fields;
}

export interface Format {
  name: 'json' | 'klog' | 'zap' | 'logrus' | 'panic';
  /** Matches an entry's first line. */
  start: RegExp;
  parse(entry: string, header: RegExpExecArray, now: number | undefined): Entry | undefined;
}

const LEVELS: readonly (readonly [RegExp, Level])[] = [
  [/^(?:f|panic|crit|emerg)/i, 'fatal'],
  [/^(?:e|dpanic)/i, 'error'],
  [/^w/i, 'warning'],
];

function levelOf(word: string): Level {
  return word === 'info' || word === 'I' ? 'info' : (LEVELS.find(([pattern]) => pattern.test(word))?.[1] ?? 'info');
}

/** A time with no zone is taken as UTC, which is what containers run in. */
export function timeOf(value: unknown): number | undefined {
  // zap counts seconds, and klog's JSON counts milliseconds.
  if (typeof value === 'number')
    return value > 1e9 && value < 1e13 ? Math.round(value < 1e11 ? value * 1000 : value) : undefined;
  if (typeof value !== 'string') return undefined;
  if (value[4] !== '-' && value[4] !== '/') return timeOf(Number(value));
  const zoned = value.endsWith('Z') || /[+-]\d\d:?\d\d$/.test(value);
  const time = Date.parse(zoned ? value : `${value.replaceAll('/', '-').replace(' ', 'T').replace(',', '.')}Z`);
  return Number.isNaN(time) ? undefined : time;
}

/** klog writes no year and no zone: take the last such date that is not after `now`, give or take a zone. */
function klogTime(header: RegExpExecArray, now: number | undefined): number | undefined {
  if (now === undefined) return undefined;
  const [month = 0, day, hour, minute, second = 0] = header.slice(2, 7).map(Number);
  const inYear = (year: number): number => Date.UTC(year, month - 1, day, hour, minute) + Math.floor(second * 1000);
  const latest = now + 24 * HOUR;
  const year = new Date(latest).getUTCFullYear();
  const time = inYear(year) <= latest ? inYear(year) : inYear(year - 1);
  return Number.isNaN(time) ? undefined : time;
}

function errorOf(fields: Fields): string | undefined {
  const error = fields.error ?? fields.err ?? fields.panic;
  if (typeof error === 'object' && error !== null) return JSON.stringify(error);
  return error === '<nil>' || error === 'null' ? undefined : text(error);
}

function fromFields(fields: Fields): Entry {
  const error = errorOf(fields);
  // klog's JSON has no level: an info line has a verbosity, and an error has none.
  const level =
    text(fields.level ?? fields.severity ?? fields.lvl) ?? (error && fields.v === undefined ? 'error' : 'info');
  const time = timeOf(fields.ts ?? fields.time ?? fields.timestamp ?? fields['@timestamp']);
  // An older event recorder logs the event's type as the message, and its text beside it.
  const isEvent = (fields.msg === 'Warning' || fields.msg === 'Normal') && text(fields.message) !== undefined;
  const message = text(isEvent ? fields.message : (fields.msg ?? fields.message)) ?? '';
  return { level: levelOf(level), time, message, error, fields };
}

function parseJsonLine(entry: string): Entry | undefined {
  const fields = parseJson(entry);
  if (!isFields(fields)) return undefined;
  const parsed = fromFields(fields);
  if (!parsed.message && !parsed.error) parsed.message = entry;
  return parsed;
}

function parseKlog(entry: string, header: RegExpExecArray, now: number | undefined): Entry {
  const level = levelOf(header[1] ?? '');
  const time = klogTime(header, now);
  const body = entry.slice(header[0].length);
  // klogr puts the logger's name first, and the message under a key.
  const keyed = body.search(/"msg"=/);
  if (keyed >= 0 && keyed < 200) return { ...fromFields(readPairs(body, keyed).fields), level, time };
  if (body.startsWith('"')) {
    const [message, after] = readQuoted(body, 0);
    const { fields, end } = readPairs(body, after);
    if (end > after || after >= body.length) return { level, time, message, error: errorOf(fields), fields };
  }
  return { level, time, message: body.trimEnd(), fields: {} };
}

function parseZapConsole(entry: string, header: RegExpExecArray): Entry {
  const [body = ''] = entry.slice(header[0].length).split('\n', 1);
  const brace = body.search(/\s\{"/);
  const parsed = brace < 0 ? undefined : parseJson(body.slice(brace));
  const fields = isFields(parsed) ? parsed : {};
  // The logger's name and the caller come first, where they are on.
  const message = (isFields(parsed) ? body.slice(0, brace) : body).trim().split('\t').at(-1) ?? '';
  return { level: levelOf(header[2] ?? ''), time: timeOf(header[1]), message, error: errorOf(fields), fields };
}

function parseLogrus(entry: string): Entry {
  const { fields, end } = readPairs(entry, 0);
  // The OpenShift installer leaves its message unquoted, to the end of the line.
  const loose = entry.slice(end).trim() === '' ? undefined : /(?:^| )msg=(?!")(.*)/s.exec(entry)?.[1];
  return fromFields(loose ? { ...fields, msg: loose } : fields);
}

function parsePanic(entry: string): Entry {
  const [message = ''] = entry.split('\n', 1);
  const error = message.replace(/^(?:panic|fatal error): /, '').replace(/ \[recovered.*\]$/, '');
  return { level: 'fatal', message, error, fields: {} };
}

export const FORMATS: readonly Format[] = [
  { name: 'json', start: /^\{ ?"/, parse: parseJsonLine },
  { name: 'klog', start: /^([IWEF])(\d\d)(\d\d) (\d\d):(\d\d):(\d\d(?:\.\d+)?) +\d+ [^\s\]]+\] ?/, parse: parseKlog },
  {
    name: 'zap',
    start: /^(\d{4}-\d\d-\d\dT\S+|\d[\d.]+(?:e\+09)?)\s+(DEBUG|INFO|WARN|ERROR|D?PANIC|FATAL|LEVEL\(-\d+\))\s+/i,
    parse: parseZapConsole,
  },
  { name: 'logrus', start: /^(?:time|ts|level)=/, parse: parseLogrus },
  { name: 'panic', start: /^(?:panic|fatal error): /, parse: parsePanic },
];

const PLAIN_TIME = /^\[?(\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?)\]?:? */;
const PLAIN_LEVEL = /^\[?(error|fatal|warning|warn)\b|\b(?:level"?[=:]"?)(\w+)/i;
/** A JSON line that is cut no longer parses. */
const JSON_TIME = /^\{.{0,200}?"(?:ts|time|@?timestamp)": ?"?([\d.:TZ+-]+)[",]/;
/** capnslog, as in Rook and older etcd. */
const LETTER_LEVEL = /^([EW]) \| /;
const SHOUTED_LEVEL = /\b(ERROR|ERRO|FATAL|FATA|CRITICAL|WARNING|WARN)\b/;

export function parsePlain(entry: string): Entry {
  const stamp = PLAIN_TIME.exec(entry);
  const message = entry.slice(stamp?.[0].length).trimEnd();
  const start = message.slice(0, 60);
  const word = PLAIN_LEVEL.exec(start) ?? LETTER_LEVEL.exec(start) ?? SHOUTED_LEVEL.exec(start);
  const time = timeOf((stamp ?? JSON_TIME.exec(entry))?.[1]);
  return { level: levelOf(word?.[1] ?? word?.[2] ?? 'info'), time, message, fields: {} };
}

const FRAME = /^[ \t]*(\S+?)(?:\([^()\n]*\))?\n\s*(\S+\.go:\d+)/gm;
const PLUMBING =
  /^(?:panic$|runtime[./]|k8s\.io\/apimachinery\/pkg\/util\/|sigs\.k8s\.io\/controller-runtime\/|go\.uber\.org\/zap)/;

/** The first frame of a Go stack that is the program's own, as `function (file:line)`. */
export function panicFrame(stack: string): string | undefined {
  const frames = [...stack.matchAll(FRAME)].map(([, name = '', file = '']) => ({ name, file }));
  // The frames above the last `panic` are handlers that recovered and panicked again.
  const raised = frames.findLastIndex(({ name }) => name === 'panic' || name === 'runtime.gopanic');
  const frame = frames.slice(raised + 1).find(({ name }) => !PLUMBING.test(name));
  return frame && `${frame.name.slice(frame.name.lastIndexOf('/') + 1)} (${frame.file})`;
}
