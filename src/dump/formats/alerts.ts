// Alerts, as Prometheus's `/api/v1/alerts` and `/api/v1/rules` and Alertmanager's `/api/v2/alerts` give them.
import { parseJson } from '../../logs/pairs';
import { ALERT } from '../../model/alert';
import type { KubeObject } from '../../model/object';
import type { Note } from './place';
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

function firingIn(answer: unknown): KubeObject[] {
  const rules = listAt(answer, 'data', 'groups').flatMap((group) => listAt(group, 'rules'));
  return [...listAt(answer, 'data', 'alerts'), ...rules.flatMap((rule) => listAt(rule, 'alerts')), ...listAt(answer)]
    .filter((alert) => textAt(alert, 'state') === 'firing' || textAt(alert, 'status', 'state') === 'active')
    .flatMap((alert) => {
      const [name, namespace, severity] = ['alertname', 'namespace', 'severity'].map((key) =>
        textAt(alert, 'labels', key),
      );
      const note = (key: string): string | undefined => textAt(alert, 'annotations', key);
      if (!name || !namespace || (severity !== 'critical' && severity !== 'warning')) return [];
      const status = { severity, message: note('description') ?? note('message') ?? note('summary') };
      return { apiVersion: `${ALERT.group}/v1`, kind: ALERT.kind, metadata: { name, namespace }, status };
    });
}

export function alertNotes(text: string): Note[] {
  const answer = parseJson(text);
  return [
    ...marksIn(answer).map((mark): Note => ({ type: 'time', mark })),
    ...firingIn(answer).map((alert): Note => ({ type: 'alert', alert })),
  ];
}

function marksIn(answer: unknown): TimeMark[] {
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
