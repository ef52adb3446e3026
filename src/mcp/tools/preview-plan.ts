import * as z from 'zod';
import { UserError } from '../../model/error';
import { isFollowedGuest } from '../../model/guest';
import type { Ref } from '../../model/ref';
import type { FlagValues } from '../../model/remedy';
import type { Session } from '../../model/session';
import { shellCommand } from '../../model/shell';
import { REMEDY_LIST } from '../../packs/generated/remedy-list';
import type { Preview } from '../../plans/preview';
import { addressedCommand, targetWords } from '../../present/pasted-commands';
import { planText } from '../../present/plan-text';
import { nextPage, textPageOf, type Answer } from '../answer';
import { PLACE, subjectOf, TARGET } from '../subject';
import { defineTool, OFFSET } from '../tool';

const FLAGS = REMEDY_LIST.flatMap(({ id, flags = [] }) =>
  flags.map((flag) => `${flag.name} (${id}: ${flag.description})`),
);

/** A required switch only accepts a cost, which the person does by running the command. */
function flagsFor(remedy: string | undefined, given: FlagValues): FlagValues {
  const declared = REMEDY_LIST.find(({ id }) => id === remedy)?.flags ?? [];
  const stray = Object.keys(given).find((name) => !declared.some((flag) => flag.name === name));
  if (stray) throw new UserError(`${remedy ?? 'A plan with no remedy'} takes no ${stray}.`);
  const values = declared.map(({ name, value, required, description }) => {
    const chosen = given[name] ?? (required && !value ? true : undefined);
    if (required && !chosen) throw new UserError(`${remedy} needs ${name}: ${description}.`);
    if (chosen !== undefined && typeof chosen !== (value ? 'string' : 'boolean'))
      throw new UserError(`${name} is ${value ? 'a name' : 'true or false'}.`);
    return [name, chosen] as const;
  });
  return Object.fromEntries(values.filter(([, chosen]) => chosen));
}

function wordsFor(remedy: string | undefined, target: Ref, flags: FlagValues): string[] {
  return [
    ...(remedy ? ['fix', remedy] : ['reconcile']),
    ...targetWords(target),
    ...Object.entries(flags).map(([name, value]) => (typeof value === 'string' ? `--${name}=${value}` : `--${name}`)),
  ];
}

/** It never has `--confirm`: a terminal asks for the name, and without a terminal the command refuses. */
function applyOf(
  { request, packs, origin }: Session,
  words: string[],
  { result, refusal, lacksCloud }: Preview,
  isGuest: boolean,
): Answer['apply'] {
  // The plan's own origin, which may be a guest of the session's.
  const session = { request, packs, origin: result.origin ?? origin };
  const command = (on: Pick<Session, 'origin' | 'request' | 'packs'>, ...more: string[]): string =>
    addressedCommand(on, shellCommand('refloat', ...words, ...more));
  const person = 'Give this to the user. A person runs it in a terminal, reads the plan, and confirms by name.';
  if (session.origin.type === 'dump') {
    const live = { origin: session.origin, packs: session.packs, request: { type: 'cluster' }, isGuest } as const;
    return {
      note: `A plan from files cannot be applied. With the cluster's context filled in, this plans again. ${person}`,
      command: command(live, '--apply'),
    };
  }
  if (refusal)
    return { note: 'It cannot be applied: data.refusal says why. This previews it.', command: command(session) };
  if (lacksCloud)
    return {
      note: `No cloud was asked for this preview, so the real plan may differ. It may need --aws-profile. ${person}`,
      command: command(session, '--apply'),
    };
  if (result.outcome === 'blocked' || result.steps.length === 0)
    return { note: 'There is nothing to apply now. This previews it again.', command: command(session) };
  return { note: person, command: command(session, '--apply', '--expect-plan', result.planId) };
}

export const previewPlan = defineTool({
  name: 'preview_plan',
  title: 'Preview a plan',
  description:
    'Shows the steps of a remedy that a finding offers; with no remedy, those of the least forceful one for each finding of the target. ' +
    'It changes nothing, and ends with the command by which a person applies the plan.',
  input: z.strictObject({
    target: TARGET,
    remedy: z.enum(REMEDY_LIST.map(({ id }) => id)).optional(),
    ...PLACE,
    finalizer: z.string().max(1000).optional().describe('The finalizer that the offer names, if it names one.'),
    flags: z
      .record(z.string(), z.union([z.string().max(1000), z.boolean()]))
      .optional()
      .describe(`A remedy's choices: ${FLAGS.join('; ')}.`),
    offset: OFFSET,
  }),
  async answer({ remedy, finalizer, flags: chosen, offset = 0, ...subject }, call) {
    const { session, given, signal } = call;
    const flags = flagsFor(remedy, { ...chosen, ...(finalizer && { finalizer }) });
    const { site, ref } = await subjectOf(subject, call);
    const on = { target: ref, site: site.id };
    const plans = await import('../../plans/preview');
    const preview = await plans.previewPlan(
      session,
      remedy ? { type: 'fix', remedy, flags, ...on } : { type: 'reconcile', ...on },
      { now: given.now, readOnlyContexts: given.readOnlyContexts, signal },
    );
    const { result, refusal } = preview;
    const { text, nextOffset } = textPageOf(planText(result), offset);
    const { outcome, steps, leaked } = result;
    const irreversible = steps.filter((step) => step.irreversible).length;
    return {
      data: { outcome, steps: steps.length, irreversible, leaked: leaked.length, refusal, plan: text },
      more: nextPage(nextOffset).trim() || undefined,
      apply: applyOf(session, wordsFor(remedy, ref, flags), preview, isFollowedGuest(site.id)),
    };
  },
});
