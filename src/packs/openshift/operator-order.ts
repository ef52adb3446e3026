// Which operators need which, and how the want of each shows in the errors of those that need it.
import { namespaceOf, type KubeObject } from '../../model/object';
import { linksTo, type Link } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { POD } from '../kubernetes/kinds';
import { CLUSTER_OPERATOR } from './kinds';
import { namespacesOf } from './layout';

/** Operators that fail when these others do. Every one needs the network and the API server. */
const NEEDS = new Map([
  ['console', ['ingress', 'authentication', 'dns']],
  ['authentication', ['ingress', 'dns', 'openshift-apiserver']],
  ['monitoring', ['ingress', 'storage']],
  ['image-registry', ['storage', 'cloud-credential']],
  ['ingress', ['dns', 'cloud-credential', 'cloud-controller-manager']],
  ['kube-apiserver', ['etcd']],
  ['kube-controller-manager', ['monitoring']],
  ['control-plane-machine-set', ['machine-api']],
]);
const NEEDED_BY_ALL = ['network', 'kube-apiserver'];

/** Each comes after all that it needs, so none can be blamed for an earlier one. */
const SERVICES: readonly (readonly [operator: string, missedAs: RegExp])[] = [
  ['etcd', /:2379\b|etcdserver:/],
  ['kube-apiserver', /(?::6443|\.0\.1:443)\b.*(?:refused|EOF|no route)/],
  ['network', /multus|\bCNI\b|network is not ready|pod network sandbox/],
  ['dns', /lookup \S+ on \S+\.0\.10:53.*(?:timeout|refused|no route)/],
  ['cloud-credential', /cloud-credentials\\?" not found/],
  ['openshift-apiserver', /unable to handle the request \(\w+ \w+\.(?!oauth|user)\w+\.openshift\.io/],
  [
    'ingress',
    /\.apps\..*(?:EOF|refused|reset|no route|no such host|timeout|deadline|\b503\b)|route.* not (?:yet )?admitted/is,
  ],
  ['authentication', /OAuth issuer|auth provider|oauth-authorization-server/],
];

export function neededBy({ metadata: { name } }: KubeObject, inquiry: Inquiry): KubeObject[] {
  return [...(NEEDS.get(name) ?? []), ...(name === 'etcd' ? [] : NEEDED_BY_ALL)].flatMap(
    (other) => inquiry.get(CLUSTER_OPERATOR, undefined, other) ?? [],
  );
}

export function isFailing(operator: KubeObject, inquiry: Inquiry): boolean {
  return /^(?:Degraded|Unavailable)$/.test(inquiry.state(operator).phase);
}

/** The first failing operator whose service the object's errors miss. */
function missedService(object: KubeObject, inquiry: Inquiry): Link[] {
  const operators = inquiry.seen(CLUSTER_OPERATOR);
  const namespace = namespaceOf(object);
  const own = namespace ? operators.filter((operator) => namespacesOf(operator).includes(namespace)) : [object];
  if (operators.length === 0 || own.length === 0) return [];
  const place = SERVICES.findIndex(([name]) => own.some(({ metadata }) => metadata.name === name));
  const [error] = inquiry.errors(object).filter(({ isOld }) => !isOld);
  const missed = SERVICES.slice(0, place < 0 ? undefined : place)
    .filter(([, missedAs]) => error && missedAs.test(error.text.slice(0, 2000)))
    .map(([name]) => operators.find(({ metadata }) => metadata.name === name))
    .find((operator) => operator && isFailing(operator, inquiry));
  return linksTo([missed], 'certain', { isPrerequisite: true });
}

export const OPERATOR_ORDER_RULES: Rules = { kinds: [CLUSTER_OPERATOR, POD], inspect: missedService };
