import * as vscode from 'vscode';
import { located, type Subject } from '../../present/subject';
import type { PlanAim } from '../engine/plans';
import { UserError } from '../../model/error';
import { siteLabel } from '../../model/guest';
import { isKind, refKey, refLabel } from '../../model/ref';
import type { Sourced } from '../../model/source-id';
import { listed } from '../../text/plural';
import type { RemedyFlag, RemedySummary } from '../../model/remedy';
import { REMEDY_LIST } from '../../packs/generated/remedy-list';
import type { RemedyId } from '../../model/report';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';

type Target = Sourced<Subject>;

export interface Choice<Value> extends vscode.QuickPickItem {
  value: Value;
}

export async function choose<Value>(title: string, choices: Choice<Value>[]): Promise<Value | undefined> {
  return (await vscode.window.showQuickPick(choices, { title, matchOnDescription: true, ignoreFocusOut: true }))?.value;
}

export async function chooseMany<Value>(
  title: string,
  choices: Choice<Value>[],
  chosen: readonly Value[] = [],
): Promise<Value[] | undefined> {
  const items = choices.map((choice) => ({ ...choice, picked: chosen.includes(choice.value) }));
  const options = { title, canPickMany: true, matchOnDescription: true, ignoreFocusOut: true } as const;
  return (await vscode.window.showQuickPick(items, options))?.map(({ value }) => value);
}

function targetChoice(refloat: Refloat, value: Target, note?: string): Choice<Target> {
  const facts = [refloat.nameAmongMany(value.source), note, siteLabel(value.site)];
  return { value, label: plainLabel(refLabel(value.ref)), description: plainLabel(facts.filter(Boolean).join(' · ')) };
}

export async function clusterChoices(refloat: Refloat): Promise<Choice<Target>[]> {
  const clusters = await refloat.engine.plans.clusters();
  return clusters.map(({ health, phase, ...target }) => targetChoice(refloat, target, `${phase}, ${health}`));
}

async function chooseCluster(refloat: Refloat): Promise<Target | undefined> {
  const choices = await clusterChoices(refloat);
  if (choices.length > 0) return choose('Which cluster?', choices);
  throw new UserError(`There is no cluster in ${listed(refloat.sources.map(({ name }) => name))}.`);
}

/** What a row or a lens gave, or else a cluster that the user chooses. */
export async function subjectOrCluster(refloat: Refloat, given?: Subject): Promise<Target | undefined> {
  return given ? located(await refloat.sourced(given)) : chooseCluster(refloat);
}

function distinct(choices: Choice<Target>[]): Choice<Target>[] {
  const firsts = new Map<string, Choice<Target>>();
  for (const choice of choices) {
    const { source, ref, site, finalizer } = choice.value;
    const key = [source.key, site, refKey(ref), finalizer].join();
    if (!firsts.has(key)) firsts.set(key, choice);
  }
  return [...firsts.values()];
}

/** Where the findings offer the remedy: those about the subject, or all of them. */
async function offeredTargets(refloat: Refloat, remedy: RemedyId, subject?: Target): Promise<Choice<Target>[]> {
  const offers = subject?.remedies?.some(({ id }) => id === remedy)
    ? [{ source: subject.source, site: subject.site, remedies: subject.remedies, detail: undefined }]
    : (await refloat.engine.why.findings(subject)).map(({ subject: { source, site }, finding }) => ({
        source,
        site,
        remedies: finding.remedies,
        detail: plainLabel(finding.summary),
      }));
  const choices = offers.flatMap(({ source, site, remedies, detail }) =>
    remedies
      .filter(({ id }) => id === remedy)
      .map(({ target, finalizer }) => ({
        ...targetChoice(refloat, { source, ref: target, site, finalizer }, finalizer),
        detail,
      })),
  );
  return distinct(choices);
}

/** A last resort is offered only where nothing else can work, and the user may know better. */
async function blockedTargets(refloat: Refloat): Promise<Choice<Target>[]> {
  return (await refloat.engine.plans.blockedFinalizers()).map((value) => ({
    ...targetChoice(refloat, value, value.finalizer),
    detail: 'No finding offers this: its controller may yet do the duty.',
  }));
}

async function chooseTarget(
  refloat: Refloat,
  remedy: RemedyId,
  takesFinalizer: boolean,
  subject?: Target,
): Promise<Target | undefined> {
  const offered = distinct([
    ...(await offeredTargets(refloat, remedy, subject)),
    ...(takesFinalizer && !subject ? await blockedTargets(refloat) : []),
  ]);
  const [only] = offered;
  if (subject && offered.length <= 1) return only?.value ?? subject;
  // Where nothing offers it, the plan says why it does not apply.
  return only ? choose('Which object?', offered) : chooseCluster(refloat);
}

/** Those that the findings offer for the subject come first, then the others that act on its kind. */
export function chooseRemedy(subject?: Subject): Promise<RemedySummary | undefined> {
  const offered = REMEDY_LIST.filter(({ id }) => subject?.remedies?.some((offer) => offer.id === id));
  const fitting = REMEDY_LIST.filter(
    ({ targets }) => !subject || (targets?.some((kind) => isKind(subject.ref, kind)) ?? true),
  );
  const remedies = [...new Set([...offered, ...fitting])];
  return choose(
    'Which remedy?',
    remedies.map((remedy) => ({ value: remedy, label: remedy.title, description: remedy.summary })),
  );
}

async function askFor(
  refloat: Refloat,
  remedy: RemedyId,
  flag: RemedyFlag,
  target: Target,
): Promise<string | undefined> {
  if (flag.name === 'finalizer' && target.finalizer) return target.finalizer;
  const title = `Which ${flag.name}?`;
  const values = await refloat.engine.plans.flagChoices({ remedy, flag: flag.name, target });
  if (!values) return vscode.window.showInputBox({ title, prompt: flag.description, ignoreFocusOut: true });
  if (values.length === 0) throw new UserError(`${refLabel(target.ref)} has no ${flag.name}.`);
  return choose(
    title,
    values.map((value) => ({ value, label: plainLabel(value) })),
  );
}

/** Asks only for what the row or lens did not say. Absent if the user backs out. */
export async function fixAim(
  refloat: Refloat,
  { id, flags: declared = [] }: RemedySummary,
  given?: Subject,
): Promise<PlanAim | undefined> {
  const subject = given && (await refloat.sourced(given));
  const takesFinalizer = declared.some(({ name }) => name === 'finalizer');
  const target =
    takesFinalizer && subject?.finalizer ? subject : await chooseTarget(refloat, id, takesFinalizer, subject);
  if (!target) return undefined;
  const flags: Record<string, string | boolean> = {};
  for (const flag of declared.filter(({ required }) => required)) {
    const value = flag.value ? await askFor(refloat, id, flag, target) : true;
    if (!value) return undefined;
    flags[flag.name] = value;
  }
  return { source: target.source, request: { type: 'fix', remedy: id, target: target.ref, site: target.site, flags } };
}
