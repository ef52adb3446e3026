import * as vscode from 'vscode';
import type { Subject } from '../../present/subject';
import type { FixRequest } from '../../plans';
import { UserError } from '../../model/error';
import { refKey, refLabel } from '../../model/ref';
import type { RemedyId } from '../../model/report';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';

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

export async function clusterChoices(refloat: Refloat): Promise<Choice<Subject>[]> {
  return (await refloat.engine.plans.clusters()).map(({ ref, site, health, phase }) => ({
    value: { ref, site },
    label: plainLabel(refLabel(ref)),
    description: plainLabel([`${phase}, ${health}`, site].filter(Boolean).join(' · ')),
  }));
}

export async function chooseCluster(refloat: Refloat): Promise<Subject | undefined> {
  const choices = await clusterChoices(refloat);
  if (choices.length === 0) throw new UserError(`${refloat.source?.name} shows no cluster.`);
  return choose('Which cluster?', choices);
}

/** Where the findings offer the remedy: those about the subject, or all of them. */
async function offeredTargets(refloat: Refloat, remedy: RemedyId, subject?: Subject): Promise<Choice<Subject>[]> {
  const offers = subject?.remedies?.some(({ id }) => id === remedy)
    ? [{ site: subject.site, remedies: subject.remedies, detail: undefined }]
    : (await refloat.engine.why.findings(subject)).map(({ subject: { site }, finding }) => ({
        site,
        remedies: finding.remedies,
        detail: plainLabel(finding.summary),
      }));
  const choices = offers.flatMap(({ site, remedies, detail }) =>
    remedies
      .filter(({ id }) => id === remedy)
      .map(({ target, finalizer }) => ({
        value: { ref: target, site, finalizer },
        label: plainLabel(refLabel(target)),
        description: finalizer && plainLabel(finalizer),
        detail,
      })),
  );
  const keyOf = ({ ref, site, finalizer }: Subject): string => [site, refKey(ref), finalizer].join();
  return [...new Map(choices.map((choice) => [keyOf(choice.value), choice])).values()];
}

async function chooseTarget(refloat: Refloat, remedy: RemedyId, subject?: Subject): Promise<Subject | undefined> {
  if (remedy === 'release-finalizer' && subject?.finalizer) return subject;
  const offered = await offeredTargets(refloat, remedy, subject);
  const [only] = offered;
  if (subject && offered.length <= 1) return only?.value ?? subject;
  // Where nothing offers it, the plan says why it does not apply.
  return only ? choose('Which object?', offered) : chooseCluster(refloat);
}

async function chooseFinalizer(refloat: Refloat, target: Subject): Promise<string | undefined> {
  const names = await refloat.engine.plans.finalizers(target);
  if (names.length === 0) throw new UserError(`${refLabel(target.ref)} has no finalizer.`);
  return choose(
    'Which finalizer?',
    names.map((name) => ({ value: name, label: plainLabel(name) })),
  );
}

/** Asks only for what the row or lens did not say. Absent if the user backs out. */
export async function fixRequest(
  refloat: Refloat,
  remedy: RemedyId,
  subject?: Subject,
): Promise<FixRequest | undefined> {
  const target = await chooseTarget(refloat, remedy, subject);
  if (!target) return undefined;
  const request = { type: 'fix', remedy, target: target.ref, site: target.site } as const;
  if (remedy !== 'release-finalizer') return request;
  const finalizer = target.finalizer ?? (await chooseFinalizer(refloat, target));
  return finalizer === undefined ? undefined : { ...request, finalizer };
}
