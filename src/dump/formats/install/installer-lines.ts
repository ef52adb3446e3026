// The lines of openshift-install. logrus writes `level=info msg="…"` to a file or a pipe, and `INFO …` to a terminal.
import { readPairs } from '../../../logs/pairs';
import { textAt } from '../../../model/field';
import type { Said } from './lasting-errors';

export interface InstallerLine extends Said {
  level: 'debug' | 'info' | 'warning' | 'error' | 'fatal';
  /** The cloud resource that its fields name. */
  resource?: string;
}

const LEVELS: Readonly<Record<string, InstallerLine['level']>> = {
  trac: 'debug',
  debu: 'debug',
  info: 'info',
  warn: 'warning',
  erro: 'error',
  fata: 'fatal',
};
/** A CI system puts its own time first. */
const MARGIN = /^ {0,12}(?:\[?(\d{4}-\d\d-\d\d[T ][\d:.]{8,18}(?:Z|[+-]\d\d:\d\d)?)\]? {1,4})?/;
const IN_FILE = /^(?:time="([^"]{1,40})" )?level=(trace|debug|info|warning|error|fatal)(?: msg=|$)/;
const ON_TERMINAL = /^(TRACE?|DEBUG?|INFO|WARN(?:ING)?|ERROR?|FATAL?)(?:\[[^\]]{1,40}\])?(?: |$)/;
const RESOURCE_FIELD = / (?:arn|id|instance|resource)=/;

function resourceIn(fields: unknown): string | undefined {
  // One resource is named by its ARN in an error, and by its id once it has gone.
  const named = ['arn', 'id', 'instance', 'resource'].map((key) => textAt(fields, key)).find(Boolean);
  return named?.slice(named.lastIndexOf('/') + 1);
}

function messageOf(rest: string, isInFile: boolean): Pick<InstallerLine, 'text' | 'resource'> {
  if (isInFile && rest.startsWith('"')) {
    const { fields } = readPairs(`msg=${rest}`, 0);
    const text = [textAt(fields, 'msg'), textAt(fields, 'error')].filter(Boolean).join(': ');
    return { text: text.trimEnd(), resource: resourceIn(fields) };
  }
  // Newer installers quote nothing in a pipe, and none does on a terminal.
  const at = rest.search(RESOURCE_FIELD);
  const { fields, end = 0 } = at < 0 ? {} : readPairs(rest, at);
  return end < rest.length ? { text: rest } : { text: rest.slice(0, at).trimEnd(), resource: resourceIn(fields) };
}

export function installerLine(written: string, line: number): InstallerLine | undefined {
  const [margin = '', stamped] = MARGIN.exec(written) ?? [];
  const body = written.slice(margin.length).trimEnd();
  const inFile = IN_FILE.exec(body);
  const start = inFile ?? ON_TERMINAL.exec(body);
  const level = LEVELS[(inFile?.[2] ?? start?.[1] ?? '').slice(0, 4).toLowerCase()];
  if (!start || !level) return undefined;
  // A time with no zone would be read in this machine's.
  const stamp = inFile?.[1] ?? stamped ?? '';
  const time = /(?:Z|[+-]\d\d:\d\d)$/.test(stamp) ? Date.parse(stamp) || undefined : undefined;
  return { line, level, time, ...messageOf(body.slice(start[0].length), inFile !== null) };
}
