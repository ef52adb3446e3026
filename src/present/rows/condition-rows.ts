import type { ExplainedCondition } from '../../model/diagnosis';
import type { Health, JudgedCondition } from '../../model/report';
import { formatAge } from '../../model/time';
import { counted } from '../../text/plural';
import type { Subject } from '../subject';
import { group, joined, type RowNode } from './node';
import type { RowMark } from './row';

const HEALTH_BADGES: Record<Health, string> = { failed: '!', stuck: '!', unknown: '?', progressing: '…', healthy: '✓' };
const MOST_BADGES = 3;
const MOST_ROWS = 2;
const HEADLINE_TYPES = ['Available', 'Ready'];

export function ageOf(since: string | undefined, now: number): string | undefined {
  const time = Date.parse(since ?? '');
  return Number.isNaN(time) ? undefined : formatAge(now - time);
}

/** Says which way the condition stands, since `False` is good for one type and bad for the next. */
function standing({ type, status }: JudgedCondition): string {
  return { True: type, False: `not ${type}` }[status] ?? `${type} unknown`;
}

const badge = (condition: JudgedCondition): string => `${condition.ok ? '✓' : '✗'} ${standing(condition)}`;

/** The conditions that are not as they should be; or else the one that says all is well. */
export function badges(conditions: readonly JudgedCondition[]): string {
  const wrong = conditions.filter(({ ok }) => !ok);
  if (wrong.length === 0) {
    const headline = conditions.find(({ type, status }) => status === 'True' && HEADLINE_TYPES.includes(type));
    return headline ? badge(headline) : '';
  }
  const hidden = wrong.length - MOST_BADGES;
  return joined('  ', ...wrong.slice(0, MOST_BADGES).map(badge), hidden > 0 && `+${hidden}`);
}

/** How many conditions are not as they should be. A tick is only for what is healthy, and known to be so now. */
export function conditionMark(health: Health, conditions: readonly JudgedCondition[], isCurrent: boolean): RowMark {
  const wrong = conditions.filter(({ ok }) => !ok).length;
  const isAlarm = health === 'stuck' || health === 'failed';
  if (!isCurrent) return { badge: '?', words: 'not current', isAlarm };
  if (wrong > 0)
    return { badge: wrong > 9 ? '✗+' : `✗${wrong}`, words: `${counted(wrong, 'condition')} not met`, isAlarm };
  return { badge: HEALTH_BADGES[health], words: health, isAlarm };
}

function conditionNode(condition: ExplainedCondition, subject: Subject, now: number): RowNode {
  const { type, status, ok, computed, reason, message, meaning } = condition;
  const age = ageOf(condition.since, now);
  return {
    ...subject,
    field: ['status', 'conditions', type],
    action: { type: 'object' },
    key: joined(' ', type, computed && 'computed'),
    label: `${type}=${status}`,
    description: joined(' · ', computed && 'computed', !ok && 'not as it should be', reason, age, !ok && message),
    tooltip: joined('\n\n', `${type}=${status}`, message, meaning, computed && 'Computed by Refloat, not reported.'),
    icon: ok ? 'healthy' : 'warning',
  };
}

/** A description is cut off in a narrow side bar, so the first that are not met have their names as labels. */
export function conditionRows(conditions: readonly ExplainedCondition[], subject: Subject, now: number): RowNode[] {
  const wrong = conditions.filter(({ ok }) => !ok);
  const toNode = (condition: ExplainedCondition): RowNode => conditionNode(condition, subject, now);
  const named = wrong.slice(0, MOST_ROWS).map((condition): RowNode => {
    const node = toNode(condition);
    const description = joined(' · ', condition.computed && 'computed', condition.reason, condition.message);
    return { ...node, key: `condition ${node.key}`, label: standing(condition), description };
  });
  if (named.length === conditions.length) return named;
  const all = [...wrong, ...conditions.filter(({ ok }) => ok)].map(toNode);
  const description = wrong.length > 0 ? `${wrong.length} of ${all.length} not met` : badges(conditions) || 'all met';
  return [...named, ...group('conditions', 'Conditions', all, { description, icon: 'conditions' })];
}
