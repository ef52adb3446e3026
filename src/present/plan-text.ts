import { plainLine, plainText } from '../text/plain-text';
import {
  isReached,
  resourceText,
  stateText,
  type Leftover,
  type PlanResult,
  type Scope,
  type StepResult,
} from '../model/plan';
import { refKey, refLabel } from '../model/ref';

const SCOPE_NAMES = { kubernetes: 'Server', aws: 'AWS', alibaba: 'Alibaba' } as const;

/** Whether steps were tried. A plan that was blocked before that reads as a plan. */
const wasRun = (result: PlanResult): boolean => result.runId !== undefined || result.outcome === 'done';
const field = (name: string, value: string): string => `${`${name}:`.padEnd(9)}${plainLine(value)}`;
const bullet = (text: string): string => `  - ${plainLine(text)}`;
const leftover = (left: Leftover): string => bullet(`${resourceText(left)}: ${left.reason}`);

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines] : [];
}

function accountName({ id, region, via }: Scope): string {
  return `account ${id}${region ? ` in ${region}` : ''}${via ? ` (${via})` : ''}`;
}

function heading({ title, target, cluster: owner, origin, scopes, planId, runId, reason }: PlanResult): string[] {
  const cluster = origin?.type === 'cluster' ? origin : undefined;
  return [
    plainLine(`${title}: ${refLabel(target)}`),
    '',
    ...(owner ? [field('Cluster', refLabel(owner))] : []),
    ...(cluster
      ? [
          field('Context', cluster.context),
          ...(cluster.guest ? [field('Guest', refLabel(cluster.guest.access.cluster))] : []),
          field('Server', cluster.server),
          field('User', cluster.user),
        ]
      : []),
    ...(origin?.type === 'dump' ? [field('Dump', origin.paths.join(', '))] : []),
    ...scopes.flatMap((scope) =>
      scope.type === 'kubernetes' ? [] : field(SCOPE_NAMES[scope.type], accountName(scope)),
    ),
    field('Plan', planId),
    ...(runId ? [field('Run', runId)] : []),
    ...(reason ? [field('Reason', reason)] : []),
  ];
}

function stepLines(step: StepResult, number: number, result: PlanResult): string[] {
  const label = `  ${number}. `;
  const accounts = result.scopes.filter(({ type }) => type !== 'kubernetes');
  const body = [
    `Why: ${plainLine(step.reason)}`,
    ...(accounts.length > 1 && step.scope.type !== 'kubernetes'
      ? [`In: ${plainLine(accountName({ ...step.scope, via: undefined }))}`]
      : []),
    ...(step.diff
      ? plainText(step.diff)
          .trimEnd()
          .split('\n')
          .map((line) => `  ${line}`)
      : []),
    ...(step.detail ? [`Result: ${plainLine(step.detail)}`] : []),
  ];
  const mark = wasRun(result) ? `[${stateText(step)}] ` : '';
  const risk = step.irreversible && !wasRun(result) ? ' [cannot be undone]' : '';
  return [
    `${label}${mark}${plainLine(step.description)}${risk}`,
    ...body.map((line) => ' '.repeat(label.length) + line),
  ];
}

function deletions(result: PlanResult): string[] {
  const kept = new Set(result.kept.map(({ resource }) => refKey(resource)));
  const going = result.steps.filter(
    ({ goal, scope, resource, state }) =>
      goal === 'absent' &&
      scope.type !== 'kubernetes' &&
      !kept.has(refKey(resource)) &&
      (!wasRun(result) || state === 'done'),
  );
  return [...new Set(going.map((step) => bullet(resourceText(step))))];
}

/** `steps 1-4, 7`. */
function stepNumbers(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  const ranges = firsts.map((first, index) => (first === lasts[index] ? `${first}` : `${first}-${lasts[index]}`));
  return `${numbers.length > 1 ? 'steps' : 'step'} ${ranges.join(', ')}`;
}

export function verdict(result: PlanResult): string {
  const { outcome, steps, leaked } = result;
  if (outcome === 'previewed') return steps.length > 0 ? 'This is a preview. Nothing was changed.' : 'Nothing to do.';
  if (!wasRun(result)) return 'Blocked. Nothing was changed.';
  const leaks = leaked.length > 0 ? ` ${leaked.length} leaked.` : '';
  if (outcome === 'done') return `${steps.length > 0 ? 'Done.' : 'Nothing to do.'}${leaks}`;
  const left = steps.filter((step) => !isReached(step)).length;
  if (left === 0) return `Every step is done, but the work is unfinished.${leaks}`;
  const sent = steps.filter(({ unverified }) => unverified).length;
  const doubt = sent > 0 ? `, of which ${sent} ${sent > 1 ? 'were' : 'was'} sent and not verified` : '';
  const count = `${left} of ${steps.length} steps are left${doubt}.${leaks}`;
  if (result.interrupted) return `${plainLine(result.interrupted)} ${count} To resume, run it again.`;
  return `${outcome === 'failed' ? 'Failed' : 'Blocked'}: ${count} Once the cause is cleared, run it again.`;
}

/** A plan, or how it ended, as plain text. Nothing from a cluster can start a line of its own or drive a terminal. */
export function planText(result: PlanResult): string {
  const unknown = new Set(result.unknown.map(({ resource }) => refKey(resource)));
  const ran = wasRun(result);
  const irreversible = result.steps.flatMap((step, index) => (step.irreversible && !ran ? [index + 1] : []));
  const byHand = result.nextSteps.flatMap(({ text, command }) => [
    bullet(text),
    ...(command ? [`      ${plainText(command)}`] : []),
  ]);
  return [
    ...heading(result),
    ...section('Blocked by', result.blockers.map(bullet)),
    ...section('Warnings', result.warnings.map(bullet)),
    ...section('Notes', result.notes.map(bullet)),
    ...section(
      'Steps',
      result.steps.flatMap((step, index) => stepLines(step, index + 1, result)),
    ),
    ...section(ran ? 'Deleted' : 'Delete', deletions(result)),
    ...section(
      'Sent, not verified',
      result.steps.flatMap((step) => (step.unverified ? bullet(step.description) : [])),
    ),
    ...section(
      ran ? 'Kept' : 'Keep',
      result.kept.filter(({ resource }) => !unknown.has(refKey(resource))).map(leftover),
    ),
    ...section('Unknown, and so kept', result.unknown.map(leftover)),
    ...section(
      ran || result.steps.length === 0 ? 'Leaked' : 'Leaked, even after these steps',
      result.leaked.map(leftover),
    ),
    ...section('By hand', byHand),
    '',
    ...(irreversible.length > 0 ? [`Cannot be undone: ${stepNumbers(irreversible)}.`] : []),
    verdict(result),
  ].join('\n');
}
