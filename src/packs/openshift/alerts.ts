// What the cluster's own monitoring says of an operator that is in trouble.
import { ALERT } from '../../model/alert';
import { textAt } from '../../model/field';
import type { KubeObject } from '../../model/object';
import { named, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { statusMessage } from '../../rules/message';
import { namespacesOf } from './layout';

/** These say only what the objects do, or fire on many a healthy cluster. */
const RESTATING =
  /^(?:ClusterOperator|Kube(?:Pod|Container|Deployment|StatefulSet|DaemonSet|Job)|PodDisruptionBudget|TargetDown)|Reconcil|NotConfigured/;

export function firingAlerts(operator: KubeObject, inquiry: Inquiry): Fault[] {
  return namespacesOf(operator)
    .flatMap((namespace) => inquiry.seen(ALERT, namespace))
    .filter(({ metadata }) => !RESTATING.test(metadata.name))
    .map((alert) => {
      const quote = [alert.metadata.name, textAt(alert, 'status', 'message') ?? []].flat().join(': ');
      return {
        code: 'alert-firing',
        cause: operator,
        basis: textAt(alert, 'status', 'severity') === 'critical' ? 'hint' : 'symptom',
        text: `${named(operator)} has an alert firing`,
        quote,
        evidence: [statusMessage(alert, quote).evidence],
        key: `alert-firing/${alert.metadata.name}`,
      };
    });
}
