import type { Original } from '../../../model/change';
import { textAt } from '../../../model/field';
import { refOf, uidOf, type KubeObject } from '../../../model/object';
import type { Scope, Step } from '../../../model/plan';
import type { Ref } from '../../../model/ref';
import { createStep } from '../../../rules/remedies/kube-steps';

/** The fields of the Proxy's status, by the variable that each fills. */
export const VARIABLES = { HTTP_PROXY: 'httpProxy', HTTPS_PROXY: 'httpsProxy', NO_PROXY: 'noProxy' } as const;

/** A user name alone may be a token, so it counts too. */
export function holdsCredentials(url: string): boolean {
  return url.includes('@');
}

/** What the names of all the Secrets that Refloat makes for this Deployment start with. */
export function secretPrefixOf(deployment: KubeObject): string {
  return `${deployment.metadata.name.slice(0, 200)}-proxy-${uidOf(deployment)?.slice(0, 8) ?? 'url'}-`;
}

/**
 * Refloat reads no Secret, so it cannot see that one is out of date. Each version of the Proxy gets its own instead, and
 * the new name restarts the Pods, as a new password must.
 */
export function secretOf(deployment: KubeObject, proxy: KubeObject): Ref {
  const name = `${secretPrefixOf(deployment)}${textAt(proxy.metadata, 'resourceVersion') ?? 0}`;
  return { apiVersion: 'v1', kind: 'Secret', namespace: refOf(deployment).namespace, name };
}

/** The step holds the URLs redacted. The whole of each is read from the Proxy only as the write is sent. */
export function secretStep(scope: Scope, deployment: KubeObject, proxy: KubeObject): Step {
  const urls = Object.entries(VARIABLES).flatMap(([name, field]) => {
    const url = textAt(proxy, 'status', field) ?? '';
    return holdsCredentials(url) ? [{ name, field, url }] : [];
  });
  const originals = urls.map(({ name, field }): Original => ({
    into: ['stringData', name],
    ref: refOf(proxy),
    path: ['status', field],
  }));
  const { namespace, name } = secretOf(deployment, proxy);
  const { apiVersion, kind, metadata } = deployment;
  const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: uidOf(deployment) }];
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, namespace, ownerReferences },
    immutable: true,
    stringData: Object.fromEntries(urls.map((each) => [each.name, each.url])),
  };
  const reason = "The proxy's URL holds credentials, and far more people may read a Deployment than a Secret.";
  return createStep(scope, secret, reason, originals);
}
