// A step needs its objects whole while it runs. The journal outlives the run, and gets only what may leave Refloat.
import { valueAt, type Segment } from '../../model/change';
import { fieldsAt, isFields, listAt, textAt, type Fields } from '../../model/field';
import { isKubeObject } from '../../model/object';
import type { Step } from '../../model/plan';
import { redactFields } from '../../redaction/redact';
import type { Ref } from '../../model/ref';
import type { Journal } from './journal';
import type { JournalEntry } from './entry';
import { keepFields } from '../../packs';

function nested(path: readonly Segment[], value: unknown): unknown {
  return path.reduceRight(
    (inner, segment) => (typeof segment === 'string' ? { [segment]: inner } : [{ ...fieldsAt(inner), ...segment }]),
    value,
  );
}

/** What is kept of a value that stands at this path of such an object. */
function keptAt({ apiVersion, kind, name }: Ref, path: readonly Segment[], value: unknown): unknown {
  if (value === undefined) return undefined;
  const holder = fieldsAt(nested(path, value));
  return valueAt(
    keepFields({ ...holder, apiVersion, kind, metadata: { ...fieldsAt(holder, 'metadata'), name } }),
    path,
  );
}

function keptArgument(resource: Ref, value: unknown): unknown {
  if (isKubeObject(value)) return keepFields(value);
  if (Array.isArray(value)) return value.map((item: unknown) => keptArgument(resource, item));
  if (!isFields(value)) return value;
  if (!Array.isArray(value.path) || !('from' in value || 'to' in value)) return keptArguments(resource, value);
  const path = listAt(value.path).map((step) =>
    typeof step === 'string' ? step : { name: textAt(step, 'name') ?? '' },
  );
  return { ...value, from: keptAt(resource, path, value.from), to: keptAt(resource, path, value.to) };
}

function keptArguments(resource: Ref, args: Fields): Fields {
  return Object.fromEntries(Object.entries(args).map(([key, value]) => [key, keptArgument(resource, value)]));
}

function keptStep(step: Step): Step {
  return step.scope.type === 'kubernetes' ? { ...step, args: keptArguments(step.resource, step.args) } : step;
}

function keptEntry(entry: JournalEntry): JournalEntry {
  if (entry.type === 'run') return { ...entry, steps: entry.steps.map(keptStep) };
  if (entry.type !== 'intent' || !isFields(entry.before)) return entry;
  return { ...entry, before: isKubeObject(entry.before) ? keepFields(entry.before) : redactFields(entry.before) };
}

export function withKeptFields(journal: Journal): Journal {
  return { ...journal, append: (entry) => journal.append(keptEntry(entry)) };
}
