import { load } from 'js-yaml';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from './process';

/** One kubeconfig from several, each of one context, which takes the given name. The first is the current one. */
export function mergedKubeconfig(
  kubeconfigs: Record<string, string>,
  path = join(scratchDir('contexts'), 'kubeconfig'),
) {
  const all = Object.entries(kubeconfigs).map(([name, file]) => {
    const { clusters, users } = load(readFileSync(file, 'utf8')) as any;
    return { name, cluster: clusters[0].cluster, user: users[0].user };
  });
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': all[0]?.name,
    clusters: all.map(({ name, cluster }) => ({ name, cluster })),
    users: all.map(({ name, user }) => ({ name: `${name}-admin`, user })),
    contexts: all.map(({ name }) => ({ name, context: { cluster: name, user: `${name}-admin` } })),
  };
  writeFileSync(path, JSON.stringify(config), { mode: 0o600 });
  return path;
}

/** A kubeconfig whose contexts all name the given one's server, except those that `others` gives a server or user of their own. */
export function kubeconfigOfContexts(
  kubeconfig: string,
  names: string[],
  others: Record<string, { server?: string; user?: object }> = {},
) {
  const { clusters, users } = load(readFileSync(kubeconfig, 'utf8')) as any;
  const { cluster } = clusters[0];
  const all = [...names, ...Object.keys(others)];
  const path = join(scratchDir('contexts'), 'kubeconfig');
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: all.map((name) => ({ name, cluster: { ...cluster, server: others[name]?.server ?? cluster.server } })),
    users: all.map((name) => ({ name, user: others[name]?.user ?? users[0].user })),
    contexts: all.map((name) => ({ name, context: { cluster: name, user: name } })),
  };
  writeFileSync(path, JSON.stringify(config));
  return path;
}
