import { isFields, textAt, type Fields } from '../model/field';
import type { LogSubject } from '../model/log';
import { remembering } from '../model/remember';

const NAME = /^(?:([a-z\d][a-z\d-]*)?\/)?([a-z\d][a-z\d.:-]*)$/;
/** Their values name an object, and they say nothing of its kind. */
const KINDLESS_KEYS = new Set(['name', 'object', 'obj', 'key', 'request', 'req', 'resource', 'item', 'namespacedname']);
/** Their values only look like `namespace/name`. */
const OTHER_KEYS =
  /^(?:msg|message|err|error|ts|time|level|logger|caller|source|controller.*|reconcile.*|namespace|request\..*)$|(?:id|version|path|file|image|finalizer|type|url|cidr|group|gv|gvk)$/i;
/** Lower-case keys that hold a name with no namespace. */
const BARE_NAME_KEYS = new Set(['node', 'machine', 'cluster', 'pod']);
const EVENT = /ObjectReference\{Kind:"(\w+)", Namespace:"([^"]*)", Name:"([^"]+)"/;
const MAX_SUBJECTS = 12;

function named(value: unknown): LogSubject | undefined {
  if (typeof value === 'string') {
    const [, namespace, name] = NAME.exec(value) ?? [];
    return name ? { namespace, name } : undefined;
  }
  if (!isFields(value)) return undefined;
  const name = textAt(value, 'name') ?? textAt(value, 'Name');
  return name ? { namespace: textAt(value, 'namespace') ?? textAt(value, 'Namespace'), name } : undefined;
}

export function text(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function kindFromKey(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1);
}

function keyLike(fields: Fields, wanted: string): string | undefined {
  if (Object.hasOwn(fields, wanted)) return wanted;
  const lower = wanted.toLowerCase();
  return Object.keys(fields).find((key) => key.length === lower.length && key.toLowerCase() === lower);
}

/** `name` may occur twice in a line, the second time for another object, so the kind's own key goes first. */
function reconciled(fields: Fields): LogSubject | undefined {
  const kind = text(fields.controllerKind) ?? text(fields['reconciler kind']);
  const key = keyLike(fields, kind ?? text(fields.controller) ?? '');
  const namespace = text(fields.namespace) ?? text(fields['Request.Namespace']);
  const byKind = key === undefined ? undefined : named(fields[key]);
  const subject = byKind ?? named(fields['Request.Name'] ?? fields.name);
  if (!subject) return undefined;
  subject.namespace ??= namespace;
  subject.kind = kind ?? (byKind && key ? kindFromKey(key) : undefined);
  const group = fields.controllerGroup ?? fields['reconciler group'];
  if (kind && typeof group === 'string') subject.group = group;
  return subject;
}

const mayName = remembering((key) => key !== 'name' && !OTHER_KEYS.test(key));

function mentioned(fields: Fields): LogSubject[] {
  return Object.keys(fields)
    .filter(mayName)
    .flatMap((key) => {
      const value = fields[key];
      const subject = named(value);
      if (!subject) return [];
      if (KINDLESS_KEYS.has(key.toLowerCase())) return subject.namespace || isFields(value) ? [subject] : [];
      const isKindKey = /^[A-Z][A-Za-z\d]*$/.test(key) || BARE_NAME_KEYS.has(key);
      return isKindKey || subject.namespace || isFields(value) ? [{ ...subject, kind: kindFromKey(key) }] : [];
    });
}

function ofEvent(message: string): LogSubject | undefined {
  const [, kind, namespace, name] = EVENT.exec(message) ?? [];
  return name ? { kind, namespace: namespace || undefined, name } : undefined;
}

export function mainSubject(fields: Fields, message: string): LogSubject | undefined {
  return reconciled(fields) ?? mentioned(fields)[0] ?? ofEvent(message);
}

/** A kind that comes from a key has that key's case (`AwsMachine`), so compare kinds without case. */
export function subjectsOf(fields: Fields, message: string): LogSubject[] {
  const main = mainSubject(fields, message);
  if (!main) return [];
  const isMain = (other: LogSubject): boolean =>
    other.name === main.name && (!other.kind || other.kind.toLowerCase() === main.kind?.toLowerCase());
  return [main, ...mentioned(fields).filter((other) => !isMain(other))].slice(0, MAX_SUBJECTS);
}
