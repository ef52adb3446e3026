import type { ContainerLog, LogRecord, LogSubject } from '../model/log';
import { finalizersOf, isDeleting, namespaceOf, type KubeObject } from '../model/object';
import { groupOf } from '../model/ref';
import type { Inquiry } from '../rules/inquiry';
import { logMessage, type Message } from '../rules/message';
import type { RecordingInquiry } from './inquiry';
import { errorsByPath, recordsBySubject, recordsByWord } from './log-index';

/** "Successfully deleted the security group", "Created instance". */
const DONE = /^(?:successfully )?(\w{3,}?)e?d (?:the |an? |new )?(\w+(?: \w+)?)/i;
const FAILED_TO = /\b(?:failed to|unable to|could not|cannot|error) (\w+) ([^:]*)/gi;
const QUOTED_NAME = /"[a-z\d]+[./-][a-z\d./-]+"/g;

function isAbout(subject: LogSubject | undefined, record: LogRecord, object: KubeObject, isOwnLog: boolean): boolean {
  if (!subject || (subject.group !== undefined && subject.group !== groupOf(object.apiVersion))) return false;
  const namespace = namespaceOf(object);
  if (namespace && (subject.namespace ? subject.namespace !== namespace : !isOwnLog)) return false;
  const kind = object.kind.toLowerCase();
  if (subject.kind) return subject.kind.toLowerCase() === kind;
  // A Machine and its provider's twin share one name, so only the controller's name tells them apart.
  const controller = record.controller?.toLowerCase().replace(/[-_]|controller/g, '');
  return controller === kind || (isOwnLog && !subject.kind);
}

/** A stranger's line counts only if it has the kind, the namespace and the name. */
function errorsSpellingOut(object: KubeObject, log: ContainerLog): LogRecord[] {
  return (errorsByPath(log).get(`${namespaceOf(object)}/${object.metadata.name}`) ?? []).filter(({ raw }) =>
    raw
      .toLowerCase()
      .split(/[^a-z\d]+/)
      .includes(object.kind.toLowerCase()),
  );
}

/** A condition may say only which thing failed, where its controller's log says why. */
function errorsBehind(symptoms: string, log: ContainerLog): LogRecord[] {
  const things = symptoms.match(QUOTED_NAME);
  if (!things) return [];
  return log.records.filter(
    ({ subjects, level, message }) =>
      subjects.length === 0 && level === 'error' && things.some((thing) => message.includes(thing)),
  );
}

function recordsAbout(object: KubeObject, log: ContainerLog, isOwnLog: boolean, symptoms: string): LogRecord[] {
  const { name } = object.metadata;
  const named = (recordsBySubject(log).get(name) ?? []).filter((record) =>
    isAbout(record.subjects[0], record, object, isOwnLog),
  );
  if (!isOwnLog) return [...named, ...errorsSpellingOut(object, log)];
  const noun = object.kind.replace(/^.*(?=[A-Z])/, '');
  // A short, plain name such as "cluster" is also just a word.
  const worded = (recordsByWord(log).get(name) ?? []).filter(
    ({ message, error }) =>
      /[\d.-]/.test(name) || new RegExp(`(?:[/"]|${noun}:? )${name}\\b`, 'i').test(`${message} ${error ?? ''}`),
  );
  return [...new Set([...named, ...worded, ...errorsBehind(symptoms, log)])];
}

function controllerLogs(object: KubeObject, inquiry: Inquiry): Set<ContainerLog> {
  const finalizers = isDeleting(object) ? finalizersOf(object) : [];
  const controllers = [undefined, ...finalizers].map((finalizer) => inquiry.controller(object, finalizer));
  return new Set(controllers.flatMap((controller) => controller?.pods ?? []).flatMap((pod) => inquiry.logs(pod)));
}

/** A success clears an earlier line if it is of the whole reconcile, or of the very step that the line says failed. */
function clears(success: LogRecord, isWhole: boolean, { line, controller, message, error = '' }: LogRecord): boolean {
  if (success.line < line || success.controller !== controller) return false;
  if (isWhole) return true;
  const [, verb = '', noun = ''] = DONE.exec(success.message.toLowerCase()) ?? [];
  const head = noun.replace(/ (?:for|in|of|on|from|with|to|successfully)$/, '');
  // A line that keeps coming among the failures is of another thing of the same sort.
  const isNew = success.count === 1;
  return (
    isNew &&
    [...`${message}: ${error}`.toLowerCase().matchAll(FAILED_TO)].some(
      ([, failedVerb = '', object = '']) => failedVerb.startsWith(verb) && object.includes(head),
    )
  );
}

/** What any log says of the object. A controller's own log need not spell out the kind or the namespace. */
export function logMessages(object: KubeObject, inquiry: RecordingInquiry): Message[] {
  const { classifier } = inquiry.rulebook;
  const isReconciled = ({ message }: LogRecord): boolean => classifier.has('reconciled', message);
  const isDecision = ({ level, error, message }: LogRecord): boolean =>
    level === 'info' && !error && classifier.has('decision', message);
  const own = controllerLogs(object, inquiry);
  const symptoms = inquiry
    .state(object)
    .symptoms.map(({ evidence }) => evidence?.quote)
    .join('\n');
  const logs = [...new Set([...own, ...inquiry.seenLogs(object.metadata.name)])];
  return logs
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .flatMap((log) => {
      const records = recordsAbout(object, log, own.has(log) || log.namespace === '', symptoms);
      const successes = records.filter(
        (record) => isReconciled(record) || (record.level === 'info' && DONE.test(record.message)),
      );
      return records
        .filter((record) => !isDecision(record))
        .filter((record) => !successes.some((success) => clears(success, isReconciled(success), record)))
        .map((record) => logMessage(log, record));
    });
}
