import { Argument, Option, type Command } from 'commander';
import { UserError } from '../model/error';
import type { FlagValues, RemedyFlag } from '../model/remedy';
import { REMEDY_LIST } from '../packs/generated/remedy-list';
import { addPlanFlags, checkPlanFlags, type PlanFlags } from './plan-flags';
import { runPlan } from './plan-flow';
import { withSession } from './source-flags';

const usage = ({ name, value }: RemedyFlag): string => `--${name}${value ? ` <${value}>` : ''}`;

/** Each flag once, with the remedies that take it. */
const FLAGS = [
  ...new Map(REMEDY_LIST.flatMap(({ flags = [] }) => flags.map((flag) => [flag.name, flag]))).values(),
].map((flag) => {
  const takers = REMEDY_LIST.filter(({ flags }) => flags?.some(({ name }) => name === flag.name));
  const ids = takers.map(({ id }) => id).join(', ');
  return { name: flag.name, ids, option: new Option(usage(flag), `${ids}: ${flag.description}`) };
});

function remedyFlags(remedy: string, given: FlagValues): FlagValues {
  const declared = REMEDY_LIST.find(({ id }) => id === remedy)?.flags ?? [];
  const values = FLAGS.flatMap(({ name, ids, option }) => {
    const value = given[option.attributeName()];
    if (!value) return [];
    if (!declared.some((flag) => flag.name === name)) throw new UserError(`--${name} goes only with ${ids}.`);
    return [[name, value] as const];
  });
  const flags = Object.fromEntries(values);
  const required = declared.filter((flag) => flag.required);
  if (required.every(({ name }) => flags[name])) return flags;
  throw new UserError(
    `${remedy} needs ${required.map((flag) => `${usage(flag)} (${flag.description})`).join(' and ')}.`,
  );
}

async function fix(remedy: string, text: string, own: FlagValues, flags: PlanFlags): Promise<void> {
  const request = { type: 'fix', remedy, flags: remedyFlags(remedy, own) } as const;
  checkPlanFlags(flags);
  const { resolvePlanTarget } = await import('../plans');
  await withSession(flags, async (session) => {
    await runPlan(session, { ...request, ...(await resolvePlanTarget(session, text, flags.namespace)) }, flags);
  });
}

export function addFix(program: Command): void {
  const help = REMEDY_LIST.map(({ id, summary }) => `  ${id.padEnd(24)}${summary}`);
  const command: Command = addPlanFlags(program.command('fix'))
    .description('plan one remedy, and with --apply carry it out')
    .addArgument(new Argument('<remedy>').choices(REMEDY_LIST.map(({ id }) => id)))
    .argument('<target>', 'kind/name of the cluster, or of the object that the remedy acts on')
    .addHelpText('after', `\nRemedies:\n${help.join('\n')}`)
    .action((remedy: string, target: string, own: FlagValues) => fix(remedy, target, own, command.optsWithGlobals()));
  for (const { option } of FLAGS) command.addOption(option);
}
