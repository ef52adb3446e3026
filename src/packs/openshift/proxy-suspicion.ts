// A missing proxy, where no log or event was collected to show the call that fails.
import { conditionsOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { isDeleting, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { groupKindOf, isKind } from '../../model/ref';
import { MINUTE } from '../../model/time';
import { inferred, named, observed, type Fault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { DEPLOYMENT } from '../kubernetes/kinds';
import { MAPI_MACHINE, PROXY } from './kinds';
import { lacksProxy } from './proxy';

/** Their APIs are outside the network, unlike a vCenter or a rack's hosts. */
const PUBLIC_CLOUD = /^(?:AWS|Azure|GCP|IBM\w+|OCI|AlibabaCloud)Machine/;

function hasInstance(machine: KubeObject): boolean {
  return textAt(machine, 'spec', 'providerID') !== undefined;
}

function suspectedProxy(machine: KubeObject, inquiry: Inquiry): Fault[] {
  const kind = textAt(machine, 'spec', 'providerSpec', 'value', 'kind') ?? machine.kind;
  const isWaiting = conditionsOf(machine).some(({ reason = '' }) => reason.startsWith('Waiting'));
  if (!PUBLIC_CLOUD.test(kind) || hasInstance(machine) || isDeleting(machine) || isWaiting) return [];
  const proxy = inquiry.seenOne(PROXY, undefined, 'cluster');
  const address = textAt(proxy, 'status', 'httpsProxy');
  if (!proxy || !address || inquiry.errors(machine).length > 0) return [];
  const { workloads: [caller] = [], pods = [], state } = inquiry.controller(machine) ?? {};
  if (!caller || state !== 'running' || !lacksProxy(caller) || pods.some((pod) => inquiry.logs(pod).length > 0))
    return [];
  const hasWorked = inquiry.seen(groupKindOf(machine), namespaceOf(machine)).some(hasInstance);
  return [
    {
      code: 'proxy-missing',
      cause: caller,
      basis: hasWorked ? 'symptom' : 'general',
      settlesIn: 15 * MINUTE,
      unlessWaiting: true,
      severity: 'warning',
      text: `${named(caller)} lacks the cluster's proxy (no HTTPS_PROXY), so it probably cannot reach the cloud to create the instance`,
      evidence: [
        observed(caller, `No container of ${named(caller)} sets HTTPS_PROXY`, 'spec'),
        observed(proxy, `The cluster's way out is the proxy ${address}`, 'status', 'httpsProxy'),
        inferred(machine, `${named(machine)} has no instance and no error, as when calls to the cloud time out`),
      ],
      remedies: isKind(caller, DEPLOYMENT) ? [{ id: 'apply-proxy', title: 'Apply Proxy', target: refOf(caller) }] : [],
      nextSteps: [{ text: "Look in the controller's log for calls that time out." }],
    },
  ];
}

export const PROXY_SUSPICION_RULES: Rules = {
  kinds: [MAPI_MACHINE],
  matches: ({ group, kind }) => group === 'infrastructure.cluster.x-k8s.io' && kind.endsWith('Machine'),
  inspect: suspectedProxy,
};
