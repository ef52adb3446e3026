// YAML that is cut is often still YAML. These are the signs that the end of a file's last object is missing.
import { at, fieldsAt, listAt, textAt } from '../model/field';

export type Ending = 'whole' | 'doubtful' | 'no-status' | 'cut';

const CONDITION_FIELDS = /^(?:last\w+Time|message|observedGeneration|reason|severity|status)$/;
const MAY_HAVE_NO_BODY = /^(?:ConfigMap|Secret|ServiceAccount|Namespace|Endpoints|(?:Cluster)?Role)$/;

/** Keys come in order, so a condition's `type` is its last line. Some kinds' conditions have none, and other keys. */
function endsInsideCondition(value: unknown): boolean {
  const lastKey = (...path: string[]): string | undefined => Object.keys(fieldsAt(value, ...path)).at(-1);
  if (lastKey() !== 'status' || lastKey('status') !== 'conditions') return false;
  const conditions = listAt(value, 'status', 'conditions');
  const last = fieldsAt(conditions.at(-1));
  return (
    last.lastTransitionTime !== undefined &&
    Object.keys(last).every((key) => CONDITION_FIELDS.test(key)) &&
    conditions.slice(0, -1).every((condition) => textAt(condition, 'type'))
  );
}

/** The server gives a UID to all that it gives a time of creation. */
function endsInsideMetadata(value: unknown): boolean {
  const hasBody = Object.keys(fieldsAt(value)).some((key) => !['apiVersion', 'kind', 'metadata'].includes(key));
  if (hasBody || MAY_HAVE_NO_BODY.test(textAt(value, 'kind') ?? '')) return false;
  return !textAt(value, 'metadata', 'uid') && at(value, 'metadata', 'creationTimestamp') !== undefined;
}

/** `text` is the whole file, and `value` its last document. */
export function endingOf(value: unknown, text: string): Ending {
  if (!textAt(value, 'apiVersion')) return 'whole';
  if (endsInsideCondition(value) || endsInsideMetadata(value)) return 'cut';
  // kubectl ends with a line break, but a manifest that someone typed or pasted may not.
  if (text.endsWith('\n') || !textAt(value, 'metadata', 'uid')) return 'whole';
  const lastLine = text.slice(text.lastIndexOf('\n'));
  if (/(?::| -|\n) *$/.test(lastLine)) return 'cut';
  if (at(value, 'metadata', 'generation') !== undefined && !at(value, 'status')) return 'no-status';
  return /["'\]}]$/.test(lastLine) || text.includes(`${lastLine}\n`) ? 'whole' : 'doubtful';
}
