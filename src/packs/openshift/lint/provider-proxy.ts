import { at, listAt, textAt } from '../../../model/field';
import type { Manifest } from '../../../rules/lint/manifest';
import type { Rule } from '../../../rules/lint/rule';
import { DEPLOYMENT } from '../../kubernetes/kinds';
import { PROXY } from '../kinds';

const CONTAINERS = ['spec', 'template', 'spec', 'containers'];
const CONTROLLER_CONTAINERS = ['manager', 'machine-controller'];
const PROVIDER_NAME = /^(?:capi-provider|cap(?!i-)[a-z0-9]+-controller-manager|machine-api-controllers)$/;
const VARIABLES = { HTTP_PROXY: 'httpProxy', HTTPS_PROXY: 'httpsProxy', NO_PROXY: 'noProxy' };

/** Only an infrastructure provider calls a cloud. The core and bootstrap controllers need no proxy. */
function isProvider({ value, name }: Manifest): boolean {
  const label = textAt(value, 'metadata', 'labels', 'cluster.x-k8s.io/provider');
  return label ? label.startsWith('infrastructure-') : PROVIDER_NAME.test(name ?? '');
}

export const PROVIDER_PROXY_RULE: Rule = {
  code: 'provider-lacks-proxy',
  severity: 'warning',
  kinds: [DEPLOYMENT],
  appliesTo: isProvider,
  needs: () => [{ type: 'objects', kind: PROXY }],
  *check(deployment, { snapshot }) {
    const proxy = snapshot?.get(PROXY, undefined, 'cluster');
    const needed = textAt(proxy, 'status', 'httpsProxy') ? 'HTTPS_PROXY' : 'HTTP_PROXY';
    if (!textAt(proxy, 'status', VARIABLES[needed])) return;

    const containers = listAt(deployment.value, ...CONTAINERS);
    const named = containers.findIndex((container) => CONTROLLER_CONTAINERS.includes(textAt(container, 'name') ?? ''));
    const index = Math.max(0, named);
    const container = containers[index];
    if (container === undefined || listAt(container, 'envFrom').length > 0) return;
    const variables = (name: string): unknown[] =>
      listAt(container, 'env').filter((variable) => textAt(variable, 'name')?.toUpperCase() === name);
    if (variables(needed).some((variable) => textAt(variable, 'value') ?? at(variable, 'valueFrom'))) return;

    const items = Object.entries(VARIABLES).flatMap(([name, field]) => {
      const value = textAt(proxy, 'status', field);
      return value && variables(name).length === 0 ? [{ name, value }] : [];
    });
    // A login in the URL was redacted as it was read, and does not belong in a file either.
    const hasLogin = items.some(({ value }) => value.includes('@'));
    const path = [...CONTAINERS, index, 'env'];
    const canAdd = !hasLogin && variables(needed).length === 0;
    yield {
      path,
      message:
        `The selected cluster uses a proxy, and container ${textAt(container, 'name') ?? index} has no ${needed}. Its calls to the cloud go direct, and time out where only the proxy leads out.` +
        (hasLogin ? ' The proxy needs a login, so take the variables from a Secret.' : ''),
      fixes: canAdd ? [{ title: "Add the cluster's proxy variables", change: { append: path, items } }] : [],
    };
  },
};
