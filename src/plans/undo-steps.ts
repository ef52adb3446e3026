// Reverses the writes of a past run, from what the journal kept and what is there now.
import { changesAt, holds, pathText, valueAt, type Change } from '../model/change';
import { at, fieldsAt, isFields, textAt } from '../model/field';
import { createdAt, isDeleting, isKubeObject, uidOf, type KubeObject } from '../model/object';
import { resourceText, type Plan, type Step } from '../model/plan';
import { groupKindOf, refLabel } from '../model/ref';
import { MINUTE } from '../model/time';
import { writersOf } from '../model/writers';
import { REDACTED } from '../redaction/redact';
import { planIn, type RemedyContext } from '../rules/remedies/context';
import { createStep, deleteStep, inSequence, patchStep } from '../rules/remedies/kube-steps';
import { revertWarnings } from '../rules/remedies/reverters';
import type { PastRun } from './journal/past-runs';

/** Between this machine's clock and the server's. */
const SKEW = 5 * MINUTE;
const FINAL: Readonly<Record<string, string>> = {
  'release-finalizer': 'No finalizer can be added to an object that is being deleted.',
  approve: 'An approval cannot be withdrawn.',
  request: 'Its controller has been asked, and acts on it.',
  create: 'What it started has run.',
  delete: 'Making the object again would not bring back what went with it.',
};

/** A write that was accepted, or may have been. */
export interface SentWrite {
  step: Step;
  before: unknown;
  time: number;
}

type Reversal = { step: Step; warnings?: string[] } | { note: string } | { cannot: string };

export function sentWrites({ entries }: PastRun): SentWrite[] {
  const steps = entries.flatMap((entry) => (entry.type === 'run' ? entry.steps : []));
  const sent = new Map<string, SentWrite[]>();
  for (const entry of entries) {
    const step = 'step' in entry && steps.find(({ id }) => id === entry.step);
    if (!step) continue;
    const tries = sent.get(step.id) ?? [];
    if (entry.type === 'intent') tries.push({ step, before: entry.before, time: Date.parse(entry.time) });
    if (entry.type === 'answer' && entry.refused && entry.refused !== 'unavailable') tries.pop();
    sent.set(step.id, tries);
  }
  return [...sent.values()].flatMap((tries) => tries.slice(0, 1));
}

const isHidden = (value: unknown): boolean => JSON.stringify(value ?? null).includes(REDACTED);

/** As `holds`, where a value that the journal hides stands for any. */
function isStill(value: unknown, kept: unknown): boolean {
  if (typeof kept === 'string' && isHidden(kept)) return value !== undefined;
  if (isFields(kept)) return isFields(value) && Object.keys(kept).every((key) => isStill(at(value, key), kept[key]));
  if (!Array.isArray(kept)) return value === kept;
  return (
    Array.isArray(value) && value.length === kept.length && kept.every((item, index) => isStill(value[index], item))
  );
}

function unpatch(context: RemedyContext, { step }: SentWrite, object: KubeObject | undefined): Reversal {
  const label = refLabel(step.resource);
  if (!object || uidOf(object) !== textAt(step.args, 'uid'))
    return { cannot: `${label} is gone, or is a new object of that name.` };
  const changes: Change[] = [];
  for (const { path, from, to } of changesAt(step.args, 'changes')) {
    const now = valueAt(object, path);
    if (isHidden(from)) return { cannot: `The journal does not hold all that ${pathText(path)} was.` };
    if (holds(now, from) && holds(from, now)) continue;
    if (!isStill(now, to)) return { cannot: `${pathText(path)} has been changed again since.` };
    changes.push({ path, from: now, to: from });
  }
  if (changes.length === 0) return { note: `${label} is as it was.` };
  const words = {
    name: `undo/${step.id}`,
    description: `Undo: ${step.description}`,
    reason: 'It is still as the run left it.',
  };
  return { step: patchStep(context.scope, object, changes, words), warnings: revertWarnings(context, object) };
}

function recreate({ scope }: RemedyContext, { step, before }: SentWrite, object: KubeObject | undefined): Reversal {
  const label = refLabel(step.resource);
  if (object)
    return isDeleting(object) ? { cannot: `${label} is still being deleted.` } : { note: `${label} is there.` };
  if (!isKubeObject(before)) return { cannot: 'The journal does not hold the object.' };
  const { status: _status, metadata, ...body } = before;
  if (isHidden(body)) return { cannot: `The journal does not hold all of ${label}.` };
  const [labels, annotations] = ['labels', 'annotations'].map((field) => Object.entries(fieldsAt(metadata, field)));
  const known = (entries: [string, unknown][] = []) =>
    Object.fromEntries(entries.filter(([, value]) => !isHidden(value)));
  const lost = [...(labels ?? []), ...(annotations ?? [])].flatMap(([key, value]) => (isHidden(value) ? key : []));
  const { name, namespace, ownerReferences } = metadata;
  const restored = {
    ...body,
    metadata: { name, namespace, ownerReferences, labels: known(labels), annotations: known(annotations) },
  };
  return {
    step: createStep(scope, restored, 'The run deleted it, and the journal holds it as it was.'),
    warnings:
      lost.length > 0 ? [`${label} comes back without ${lost.join(', ')}, which the journal does not hold.`] : [],
  };
}

function uncreate({ scope }: RemedyContext, { step, time }: SentWrite, object: KubeObject | undefined): Reversal {
  if (!object) return { note: `${refLabel(step.resource)} is gone.` };
  const isTheRuns =
    Math.abs((createdAt(object) ?? 0) - time) < SKEW && writersOf(object).some(({ manager }) => manager === 'refloat');
  return isTheRuns
    ? { step: deleteStep(scope, object, 'The run created it.') }
    : { cannot: 'The object of that name is not proven to be the one that the run made.' };
}

function reversalOf(context: RemedyContext, write: SentWrite): Reversal {
  const { scope, operation, resource, irreversible, once } = write.step;
  if (scope.type !== 'kubernetes')
    return { cannot: `${resourceText(write.step)} is in a cloud account, and only Kubernetes writes are undone.` };
  const reverse = { patch: unpatch, delete: recreate, create: uncreate }[operation];
  if (!reverse || (operation !== 'patch' && (irreversible || once)))
    return { cannot: FINAL[operation] ?? 'It has no reverse.' };
  const { snapshot } = context;
  return snapshot.coverage(groupKindOf(resource), resource.namespace, resource.name) === 'complete'
    ? reverse(context, write, snapshot.resolve(resource))
    : { cannot: `${refLabel(resource)} cannot be read.` };
}

export function planUndoing(context: RemedyContext, run: PastRun): Plan {
  const writes = sentWrites(run);
  const isCreation = ({ step }: SentWrite): boolean => step.operation === 'create';
  const reversed = (write: SentWrite) => ({ write, ...reversalOf(context, write) });
  const first = writes.filter((write) => !isCreation(write)).map(reversed);
  // What a run creates is there for its patches to refer to.
  const isReferredTo = first.some((each) => 'cannot' in each && each.write.step.operation === 'patch');
  const all = [
    ...first,
    ...writes
      .filter(isCreation)
      .map((write) => (isReferredTo ? { write, cannot: 'A change that stays may refer to it.' } : reversed(write))),
  ];
  const steps = all.flatMap((each) => ('step' in each ? each.step : []));
  return planIn(context, `Undo ${run.result.title}`, {
    steps: inSequence(steps),
    notes:
      writes.length === 0
        ? [`Run ${run.id} changed nothing.`]
        : all.flatMap((each) => ('note' in each ? each.note : [])),
    warnings: [
      ...(steps.length > 0
        ? ['The trouble that the run mended may come back. What controllers have done since is not undone.']
        : []),
      ...all.flatMap((each) => ('step' in each ? (each.warnings ?? []) : [])),
    ],
    unfinished: all.flatMap((each) =>
      'cannot' in each ? `Cannot undo "${each.write.step.description}". ${each.cannot}` : [],
    ),
  });
}
