import { awsProfilesOr } from '../app/config/user-config';
import { messageOf, UserError } from '../model/error';
import type { Fields } from '../model/field';
import type { AllLeaks, AllLeaksRequest, LeakReport, LeakRequest, LiveContext } from '../model/leaks';
import type { Leftover } from '../model/plan';
import { refLabel } from '../model/ref';
import { defaultStateDir } from './journal/journal';
import { recall } from './journal/past-runs';
import { leaksOfAll } from '../teardown/leaks/all-clusters';
import { leaksOfCluster } from '../teardown/leaks/one-cluster';
import type { LiveClusters } from '../teardown/leaks/state';
import { KNOWN_CLUSTER_NEEDS, knownClusters } from '../teardown/managed/neighbours';

export interface LeakOptions {
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
  /** Milliseconds before a list is first tried again. */
  firstPause?: number;
}

/** What one cluster left in the cloud. */
export async function findLeaks(request: LeakRequest, options: LeakOptions = {}): Promise<LeakReport> {
  const { signal = new AbortController().signal, onProgress, firstPause } = options;
  const { stateDir = defaultStateDir() } = request;
  const profiles = await awsProfilesOr(request.awsProfiles);
  const onListed = (kind: string, count: number): void => onProgress?.(`Listed ${kind}: ${count}.`);
  const memoryOf = async (subject: string): Promise<Fields> => (await recall(stateDir, subject)).memory;
  return leaksOfCluster(
    request,
    { profiles, areProfilesDefault: !request.awsProfiles, signal, firstPause, onListed },
    memoryOf,
  );
}

async function liveClusters(
  request: AllLeaksRequest,
  signal: AbortSignal,
): Promise<LiveClusters & { unread: Leftover[] }> {
  const live = (request.live ?? []).map((one): LiveContext =>
    typeof one === 'string' ? { name: one, context: one, kubeconfig: request.kubeconfig } : one,
  );
  const answers = live.map(async ({ name, context, kubeconfig, server }) => {
    const [{ connect }, { readObjects }] = await Promise.all([import('../kube/connection'), import('./read-objects')]);
    const connection = await connect({ kubeconfig, context });
    if (server !== undefined && connection.server !== server) {
      connection.close();
      throw new UserError(`Context ${name} no longer leads to ${server}, whose clusters would look gone.`);
    }
    const snapshot = await readObjects(connection, () => KNOWN_CLUSTER_NEEDS, signal)
      .catch((error: unknown) => {
        signal.throwIfAborted();
        throw new UserError(`Cannot read the --live context ${name}: ${messageOf(error)}`);
      })
      .finally(() => connection.close());
    return { context: name, ...knownClusters(snapshot) };
  });
  const known = new Map<string, string>();
  const unread: Leftover[] = [];
  for (const { context, clusters, unlisted } of await Promise.all(answers)) {
    for (const [id, ref] of clusters) known.set(id, `Context ${context} has it as ${refLabel(ref)}.`);
    if (unlisted.length > 0)
      unread.push({
        resource: { apiVersion: 'kubeconfig', kind: 'Context', name: context },
        reason: `It could not list ${unlisted.join(', ')}, so it may know more clusters.`,
      });
  }
  return { contexts: live.map(({ name }) => name), known, unread, isComplete: unread.length === 0 };
}

/** Every cluster that has left a mark in the cloud, and whether it is gone. */
export async function findAllLeaks(request: AllLeaksRequest, options: LeakOptions = {}): Promise<AllLeaks> {
  const { signal = new AbortController().signal, onProgress = () => undefined, firstPause } = options;
  const live = await liveClusters(request, signal);
  return leaksOfAll(request, live, {
    profiles: await awsProfilesOr(request.awsProfiles),
    areProfilesDefault: !request.awsProfiles,
    signal,
    firstPause,
    onProgress,
  });
}
