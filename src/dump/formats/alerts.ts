// Alerts, as Prometheus's `/api/v1/alerts` and `/api/v1/rules` and Alertmanager's `/api/v2/alerts` give them.
// Only their times are used.
import { parseJson } from '../../logs/pairs';
import { listAt, textAt, timeAt } from '../../model/field';
import { MINUTE } from '../../model/time';
import type { TimeMark } from '../clock';
import { latest } from '../object-times';

export function isAlerts(start: string): boolean {
  return (
    /^\s*\{\s*"status":\s*"success",\s*"data":\s*\{\s*"(?:alerts|groups)"/.test(start) ||
    (/^\s*\[\s*\{\s*"(?:labels|annotations)"/.test(start) && start.includes('"alertname"'))
  );
}

export function alertMarks(text: string): TimeMark[] {
  const answer = parseJson(text);
  const alerts = listAt(answer, 'data', 'alerts');
  const began = (some: readonly unknown[]): number => latest(some.map((alert) => timeAt(alert, 'activeAt')));
  const sampled = [
    ...listAt(answer, 'data', 'groups').map((group) => timeAt(group, 'lastEvaluation')),
    ...listAt(answer).map((alert) => timeAt(alert, 'updatedAt')),
  ];
  return [
    { time: latest(sampled), basis: "the alerts' last evaluation", holdsFor: 5 * MINUTE },
    // An alert is pending only for its first minutes. One that fires may have begun at any time.
    {
      time: began(alerts.filter((alert) => textAt(alert, 'state') === 'pending')),
      basis: 'an alert that had just begun',
      holdsFor: 5 * MINUTE,
    },
    { time: began(alerts), basis: 'the start of the newest alert' },
  ];
}
