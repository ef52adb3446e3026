// The choices that the CLI takes as flags. Each gives a new order, which is planned and shown before anything is applied.
import type { PlanOrder } from '../engine/plans';
import { ALL_OPT_INS, OPT_INS, type OptIn } from '../../model/teardown';
import { UserError } from '../../model/error';
import { plainLabel } from '../plain-text';
import type { Refloat } from '../refloat';
import { switchesFor, type OpenPlan } from './documents';
import { profileSetting } from './flow';
import { chooseMany, type Choice } from './targets';
import { requireTrust } from './teardown';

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
  const { request } = order;
  if (request.type !== 'teardown') return undefined;
  const choices: Choice<OptIn | 'no-sweep'>[] = ALL_OPT_INS.map((value) => {
    const { allows } = OPT_INS[value];
    return { value, label: allows.charAt(0).toUpperCase() + allows.slice(1) };
  });
  if ('target' in request)
    choices.push({
      value: 'no-sweep',
      label: 'Delete the cluster, and leave its cloud account unswept',
    });
  const before = [...(request.optIns ?? []), ...(request.noSweep ? (['no-sweep'] as const) : [])];
  const chosen = await chooseMany('Also allow the plan to', choices, before);
  if (!chosen) return undefined;
  const optIns = chosen.filter((value) => value !== 'no-sweep');
  return { ...order, request: { ...request, optIns, noSweep: chosen.includes('no-sweep') } };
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
  return { ...order, request, options: { ...order.options, awsAccounts: vouched } };
}

export async function withProfiles(refloat: Refloat, { order }: OpenPlan): Promise<PlanOrder | undefined> {
  requireTrust();
  const before = order.options.awsProfiles ?? profileSetting() ?? (await refloat.engine.config.awsProfiles());
  const names = new Set([...before, ...(await refloat.engine.plans.awsProfiles())]);
  if (names.size === 0) throw new UserError('Your AWS config has no profile. Make one with "aws configure".');
  const choices = [...names].map((name) => ({ value: name, label: plainLabel(name) }));
  const awsProfiles = await chooseMany('Tick a profile for each AWS account that this plan needs', choices, before);
  return awsProfiles && { ...order, options: { ...order.options, awsProfiles } };
}

export function withSwitch({ order }: OpenPlan, name = switchesFor(order)[0]?.name): PlanOrder | undefined {
  const { request } = order;
  if (request.type !== 'fix' || !name) return undefined;
  return { ...order, request: { ...request, flags: { ...request.flags, [name]: true } } };
}
