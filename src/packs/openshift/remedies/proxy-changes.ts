import { holds, type Change, type Segment } from '../../../model/change';
import { at, listAt, textAt } from '../../../model/field';
import { annotationOf, refOf, type KubeObject } from '../../../model/object';
import type { Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import { CONFIG_MAP } from '../../kubernetes/kinds';
import { holdsCredentials, secretOf, secretPrefixOf, VARIABLES } from './proxy-secret';

const POD_SPEC = ['spec', 'template', 'spec'];
const INJECT_LABEL = 'config.openshift.io/inject-trusted-cabundle';
const TRUST_STORE = '/etc/pki/ca-trust/extracted/pem';
const VOLUME = 'proxy-trusted-ca';

/** The containers that call out: those that the manifest marks, else the controller, else all but the metrics sidecars. */
export function outboundContainers(deployment: KubeObject): string[] {
  const names = listAt(deployment, ...POD_SPEC, 'containers').flatMap((container) => textAt(container, 'name') ?? []);
  const marked = annotationOf(deployment, 'config.openshift.io/inject-proxy')
    ?.split(',')
    .map((name) => name.trim());
  const choices = [
    names.filter((name) => marked?.includes(name)),
    names.filter((name) => name === 'manager'),
    names.filter((name) => !name.includes('rbac-proxy')),
  ];
  return choices.find((choice) => choice.length > 0) ?? names;
}

function containerIn(podSpec: unknown, name: string): unknown {
  return listAt(podSpec, 'containers').find((container) => textAt(container, 'name') === name);
}

const pathIn = (container: string, list: string, item: string): Segment[] => [
  ...POD_SPEC,
  'containers',
  { name: container },
  list,
  { name: item },
];

/** One proxy variable of one container: as it is, and as the Proxy's status has it. */
export interface ProxyVariable {
  container: string;
  name: string;
  field: string;
  current: unknown;
  value: string;
}

/** From `status`, whose noProxy adds the cluster's own networks to what the spec has. */
export function proxyVariables(podSpec: unknown, deployment: KubeObject, proxy: KubeObject): ProxyVariable[] {
  return outboundContainers(deployment).flatMap((container) =>
    Object.entries(VARIABLES).flatMap(([name, field]) => {
      const value = textAt(proxy, 'status', field);
      const current = listAt(containerIn(podSpec, container), 'env').find((each) => textAt(each, 'name') === name);
      return value === undefined ? [] : [{ container, name, field, current, value }];
    }),
  );
}

export function isInline({ current, value }: ProxyVariable): boolean {
  return textAt(current, 'value') === value;
}

/** The Secret that it is read from, if Refloat made that, from whichever version of the Proxy. */
export function ownSecretOf({ current }: ProxyVariable, deployment: KubeObject): string | undefined {
  const name = textAt(current, 'valueFrom', 'secretKeyRef', 'name');
  return name?.startsWith(secretPrefixOf(deployment)) ? name : undefined;
}

export function variableChange(variable: ProxyVariable, deployment: KubeObject, proxy: KubeObject): Change[] {
  const { container, name, field, current: from, value } = variable;
  const path = pathIn(container, 'env', name);
  const secretKeyRef = { name: secretOf(deployment, proxy).name, key: name };
  const change: Change = holdsCredentials(value)
    ? { path, from, to: { name, valueFrom: { secretKeyRef } } }
    : { path, from, to: { name, value }, originals: [{ into: ['value'], ref: refOf(proxy), path: ['status', field] }] };
  return holds(from, change.to) ? [] : [change];
}

/** The mount of the Proxy's trusted CA, and the ConfigMap to create for it if the namespace has none. */
export function trustChanges(
  snapshot: Snapshot,
  deployment: KubeObject,
  proxy: KubeObject,
): { changes: Change[]; bundle?: KubeObject } {
  const podSpec = at(deployment, ...POD_SPEC);
  const lacking = outboundContainers(deployment).filter(
    (name) =>
      !listAt(containerIn(podSpec, name), 'volumeMounts').some((mount) =>
        textAt(mount, 'mountPath')?.startsWith(TRUST_STORE),
      ),
  );
  if (!textAt(proxy, 'spec', 'trustedCA', 'name') || lacking.length === 0) return { changes: [] };

  const { namespace } = refOf(deployment);
  const name = bundleNameOf(refOf(deployment));
  const metadata = { name, namespace, labels: { [INJECT_LABEL]: 'true' } };
  const existing = snapshot.get(CONFIG_MAP, namespace, name);
  // Not optional: until the bundle is injected the new Pod waits, rather than start with no CA at all.
  const volume = { name: VOLUME, configMap: { name, items: [{ key: 'ca-bundle.crt', path: 'tls-ca-bundle.pem' }] } };
  const from = listAt(podSpec, 'volumes').find((each) => textAt(each, 'name') === VOLUME);
  return {
    changes: [
      ...(holds(from, volume) ? [] : [{ path: [...POD_SPEC, 'volumes', { name: VOLUME }], from, to: volume }]),
      ...lacking.map((container) => ({
        path: pathIn(container, 'volumeMounts', VOLUME),
        to: { name: VOLUME, mountPath: TRUST_STORE, readOnly: true },
      })),
    ],
    bundle: existing ? undefined : { apiVersion: 'v1', kind: 'ConfigMap', metadata },
  };
}

export function bundleNameOf(deployment: Ref): string {
  return `${deployment.name}-${VOLUME}`;
}
