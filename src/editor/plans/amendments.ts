// The choices that the CLI takes as flags. Each gives a new order, which is planned and shown before anything is applied.
import * as vscode from 'vscode';
import type { PlanOrder } from '../engine/plans';
import type { Guard } from '../../model/inventory';
import { plainLabel } from '../plain-text';
import type { OpenPlan } from './documents';
import type { Choice } from './targets';

const OPT_INS: Readonly<Record<Guard, string>> = {
  'retained-volume': 'Delete volumes that are marked to be retained',
  'deletion-protection': 'Lift deletion protection',
};

async function chooseMany<Value>(
  title: string,
  choices: Choice<Value>[],
  chosen: readonly Value[] = [],
): Promise<Value[] | undefined> {
  const items = choices.map((choice) => ({ ...choice, picked: chosen.includes(choice.value) }));
  const options = { title, canPickMany: true, matchOnDescription: true, ignoreFocusOut: true } as const;
  return (await vscode.window.showQuickPick(items, options))?.map(({ value }) => value);
}

export async function withKept({ order, shown }: OpenPlan): Promise<PlanOrder | undefined> {
  if (order.request.type !== 'teardown') return undefined;
  const kinds = new Map((order.request.keep ?? []).map((id) => [id, 'kept']));
  for (const { scope, resource } of shown.result.steps)
    if (scope.type !== 'kubernetes') kinds.set(resource.name, resource.kind);
  const choices = [...kinds].map(([id, kind]) => ({ value: id, label: plainLabel(id), description: kind }));
  const keep = await chooseMany('Keep these, and what they depend on', choices, order.request.keep);
  return keep && { ...order, request: { ...order.request, keep } };
}

export async function withOptIns({ order }: OpenPlan): Promise<PlanOrder | undefined> {
  if (order.request.type !== 'teardown') return undefined;
  const choices = (['retained-volume', 'deletion-protection'] as const).map((value) => ({
    value,
    label: OPT_INS[value],
  }));
  const optIns = await chooseMany('Also allow the plan to', choices, order.request.optIns);
  return optIns && { ...order, request: { ...order.request, optIns } };
}

export async function withVouchedAccounts({ order, shown }: OpenPlan): Promise<PlanOrder | undefined> {
  const accounts = new Map(
    shown.result.scopes.flatMap(({ type, id, via }) => (type === 'kubernetes' ? [] : [[id, via]])),
  );
  const choices = [...accounts].map(([id, via]) => ({
    value: id,
    label: plainLabel(id),
    description: via && plainLabel(via),
  }));
  const title = 'Vouch that these accounts held the resources, so that "not found" there counts as gone';
  const vouched = await chooseMany(title, choices, order.options.awsAccounts);
  if (!vouched) return undefined;
  const request = order.request.type === 'teardown' ? { ...order.request, alibabaAccounts: vouched } : order.request;
  return { request, options: { ...order.options, awsAccounts: vouched } };
}

export function withRerun({ order }: OpenPlan): PlanOrder | undefined {
  return order.request.type === 'fix' ? { ...order, request: { ...order.request, rerun: true } } : undefined;
}
