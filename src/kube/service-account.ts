import { readFile, stat } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import type { Fields } from '../model/field';

const MOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
const NAME = 'in-cluster';

async function fileOrNothing(path: string): Promise<string | undefined> {
  return (await stat(path).catch(() => undefined))?.isFile() ? path : undefined;
}

/** Inside a Pod that has a token, the kubeconfig that its service account amounts to. */
export async function serviceAccountConfig(): Promise<{ path: string; document: Fields } | undefined> {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE } = process.env;
  if (!host || !port) return undefined;
  const path = resolve(process.env.REFLOAT_SERVICE_ACCOUNT_DIR || MOUNT);
  const tokenFile = await fileOrNothing(join(path, 'token'));
  if (!tokenFile) return undefined;
  const namespace = POD_NAMESPACE || (await readFile(join(path, 'namespace'), 'utf8').catch(() => '')).trim();
  const cluster = {
    server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
    'certificate-authority': await fileOrNothing(join(path, 'ca.crt')),
  };
  const document = {
    'current-context': NAME,
    clusters: [{ name: NAME, cluster }],
    users: [{ name: 'service-account', user: { tokenFile } }],
    contexts: [{ name: NAME, context: { cluster: NAME, user: 'service-account', namespace } }],
  };
  return { path, document };
}
