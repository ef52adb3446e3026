// A run in about ten lines of Markdown, for a ticket or the next shift.
import { isReached, resourceText, type PlanResult } from '../model/plan';
import { refLabel } from '../model/ref';
import { inline } from './markdown';
import { verdict } from './plan-text';

const MOST_ITEMS = 3;

function some(items: readonly string[], most = MOST_ITEMS): string {
  const distinct = [...new Set(items)].map((item) => item.replace(/\.$/, ''));
  const more = distinct.length > most ? [`and ${distinct.length - most} more`] : [];
  return distinct.length > 0 ? `${[...distinct.slice(0, most), ...more].join('; ')}.` : '';
}

function byWhom({ by, origin, scopes }: PlanResult): string {
  const cluster =
    origin?.type === 'cluster' ? [`as ${origin.user} in context ${origin.context} (${origin.server})`] : [];
  const accounts = scopes.flatMap(({ type, id, via }) =>
    type === 'kubernetes' ? [] : `in ${type} account ${id}${via ? ` (${via})` : ''}`,
  );
  return [...(by ? [by] : []), ...cluster, ...new Set(accounts)].join(', ');
}

function whatIsLeft({ steps, leaked, unknown, blockers, nextSteps }: PlanResult): string {
  const lists = {
    'Not done': steps.filter((step) => !isReached(step) && !step.unverified).map(({ description }) => description),
    'Sent, not verified': steps.filter(({ unverified }) => unverified).map(({ description }) => description),
    'Blocked by': blockers,
    Leaked: leaked.map(resourceText),
    'Kept, with no known owner': unknown.map(resourceText),
    'By hand': nextSteps.map(({ text }) => text),
  };
  const parts = Object.entries(lists).flatMap(([name, items]) => (items.length > 0 ? `${name}: ${some(items)}` : []));
  return parts.join(' ') || 'Nothing.';
}

export function handOver({ id, startedAt, result }: { id: string; startedAt: string; result: PlanResult }): string {
  const { title, target, cluster, steps, answers, reason, warnings } = result;
  const lines = {
    Outcome: verdict(result),
    Cause: answers ? some(answers.map(({ summary }) => summary)) || 'No finding was open.' : 'Not recorded.',
    Done:
      some(
        steps.flatMap(({ state, description }) => (state === 'done' ? description : [])),
        2 * MOST_ITEMS,
      ) || 'Nothing.',
    By: byWhom(result),
    Reason: reason ?? 'None was given.',
    Left: whatIsLeft(result),
    // Nobody is left out, however many they are.
    Tell: some(
      steps.flatMap(({ state, unverified, tell }) => ((state === 'done' || unverified) && tell) || []),
      Infinity,
    ),
    Warnings: some(warnings),
    Record: `Started ${startedAt}. In full: refloat journal show ${id}`,
  };
  return [
    `### ${inline(`${title}: ${refLabel(target)}${cluster ? `, of ${refLabel(cluster)}` : ''}`)}`,
    '',
    ...Object.entries(lines).flatMap(([name, text]) => (text ? `- **${name}:** ${inline(text)}` : [])),
  ].join('\n');
}
