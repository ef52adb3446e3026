// The shared code words its advice for the CLI. Here each flag becomes what a user of the editor does in its place.
import type { Leftover, PlanResult } from '../../model/plan';
import { OPT_INS } from '../../model/teardown';
import { REMEDY_LIST } from '../../packs/generated/remedy-list';
import { PLAN_LENSES } from './protocol';

const { profiles, vouch, keep, optIn } = PLAN_LENSES;

/** Whole phrases, for flags that other programs have too, and for sentences that a lens's name does not fit. */
const PHRASES: readonly [RegExp, string][] = [
  [/pass --limit \w+=NUMBER, or set/g, 'set'],
  [/\. To raise the limit, pass --limit nesting=NUMBER/g, ''],
  [/no --aws-profile reaches it\./g, `no profile reaches it. Add one with "${profiles}".`],
  [/add --no-sweep to/g, `use "${optIn}" to`],
  [/without --no-sweep/g, 'without that opt-in'],
  [/because of --no-sweep/g, 'as you opted'],
  [/--no-sweep is for/g, 'Leaving the account unswept is for'],
  [
    /--keep (.+?) matches no resource of this cluster\. Preview .*?from there\./g,
    `$1 is no resource of this cluster. Untick it in "${keep}".`,
  ],
  [/--keep(?= cannot| leaves)/g, `"${keep}"`],
  [/--live context/g, 'ticked context'],
  [/Name its management cluster with --live/g, 'Run Find Leaks again, and tick its management cluster'],
  [/Name (them|the region) with --region/g, 'Start again, and type $1 when asked'],
  [/Add --cloud aws or --cloud alibaba/g, 'Start again, and choose the cloud'],
  [/If that is not it, add --name/g, 'If that is not it, give Find Leaks its name and base domain'],
  [/Say which cluster: --infra-id .*? --all\./g, 'Give an infra ID, or a name and base domain.'],
  [/"refloat leaks --name[^"]*"/g, 'Find Leaks, by its name and base domain'],
  [/["`]refloat leaks(?: --all)?["`]/g, 'Find Leaks'],
  [/"refloat journal"/g, 'Open Past Run'],
];

const LENS_OF_FLAG = new Map<string, string>([
  ['--aws-profile', profiles],
  ['--aws-account', vouch],
  ['--alibaba-account', vouch],
  ['--no-sweep', optIn],
  ...Object.values(OPT_INS).map(({ flag }): [string, string] => [flag, optIn]),
  ...REMEDY_LIST.flatMap(({ flags = [] }) =>
    flags.flatMap(({ name, lens }): [string, string][] => (lens ? [[`--${name}`, lens]] : [])),
  ),
]);

function withPhrases(text: string): string {
  return PHRASES.reduce((worded, [phrase, replacement]) => worded.replace(phrase, replacement), text);
}

/** For a message of Refloat's own. A command that is there to be copied stays as it is. */
export function inEditorWords(text: string): string {
  if (!/--|["`]refloat /.test(text) || text.trimStart().startsWith('refloat ')) return text;
  return withPhrases(text).replace(/(?<=^|[\s(])--[a-z-]+(?![\w=])/g, (flag) => {
    const lens = LENS_OF_FLAG.get(flag);
    return lens ? `"${lens}"` : flag;
  });
}

/** Diffs and commands are left alone. */
export function planInEditorWords(result: PlanResult): PlanResult {
  const leftovers = (list: Leftover[]): Leftover[] =>
    list.map((one) => ({ ...one, reason: inEditorWords(one.reason) }));
  return {
    ...result,
    steps: result.steps.map((step) => ({
      ...step,
      reason: inEditorWords(step.reason),
      detail: step.detail && inEditorWords(step.detail),
    })),
    kept: leftovers(result.kept),
    unknown: leftovers(result.unknown),
    leaked: leftovers(result.leaked),
    nextSteps: result.nextSteps.map((step) => ({ ...step, text: inEditorWords(step.text) })),
    notes: result.notes.map(inEditorWords),
    warnings: result.warnings.map(inEditorWords),
    blockers: result.blockers.map(inEditorWords),
  };
}
