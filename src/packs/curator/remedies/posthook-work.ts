// What the curator waits for before it runs the post-hooks. Its retry of them waits for nothing.
import { conditionOf } from '../../../model/condition';
import { at, flagAt, textAt, textsAt } from '../../../model/field';
import { labelOf, type KubeObject } from '../../../model/object';
import type { Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import { RUN, type CuratorRun } from '../runs';
import { CLUSTER_DEPLOYMENT } from '../../hive/kinds';
import { HOSTED_CLUSTER, NODE_POOL } from '../../hypershift/kinds';

/** What a curation was to do. It is a step's arguments. */
export type Work = {
  curation: string;
  version?: string;
  /** For a hosted cluster's upgrade: `ControlPlane` or `NodePools`. Absent for both. */
  upgradeType?: string;
  /** Empty for all of the cluster's. */
  nodePoolNames: string[];
};

type Cluster = Pick<Ref, 'namespace' | 'name'>;

/** `Version (version;channel;upstream;type;pools)` of the last Job. An older curator writes one or three of them. */
function upgradeFields(curator: KubeObject): string[] {
  return / Version \((.*?)\)(?: Failed - |$)/s.exec(conditionOf(curator, RUN)?.message ?? '')?.[1]?.split(';') ?? [];
}

export function isChannelOnly(curator: KubeObject): boolean {
  const [version, channel] = upgradeFields(curator);
  return version === '' && Boolean(channel);
}

/** The spec may have been edited since the Job failed, so it counts only where the Job's message is silent. */
export function workOf(curator: KubeObject, { curation, version }: CuratorRun): Work {
  if (curation !== 'upgrade') return { curation, nodePoolNames: [] };
  const [fields, spec] = [upgradeFields(curator), at(curator, 'spec', 'upgrade')];
  const [type, pools = ''] =
    fields.length >= 5 ? fields.slice(-2) : [textAt(spec, 'upgradeType'), textsAt(spec, 'nodePoolNames').join()];
  return { curation, version, upgradeType: type || undefined, nodePoolNames: pools.split(',').filter(Boolean) };
}

export function workIn(args: unknown): Work {
  return {
    curation: textAt(args, 'curation') ?? '',
    version: textAt(args, 'version'),
    upgradeType: textAt(args, 'upgradeType'),
    nodePoolNames: textsAt(args, 'nodePoolNames'),
  };
}

function waitsForPools({ version, upgradeType }: Work): boolean {
  return version !== undefined && upgradeType !== 'ControlPlane';
}

/** Pools that cannot be listed are not pools that are done. */
export function whyPoolsUnseen(snapshot: Snapshot, { namespace, name }: Cluster, work: Work): string | undefined {
  const isNeeded = waitsForPools(work) && snapshot.get(HOSTED_CLUSTER, namespace, name) !== undefined;
  return isNeeded && snapshot.coverage(NODE_POOL, namespace) !== 'complete'
    ? `The NodePools in ${namespace} cannot be listed, so nothing shows that all have been upgraded.`
    : undefined;
}

function unfinishedPool(pool: KubeObject, version: string | undefined): string | undefined {
  const [label, reached] = [`NodePool ${pool.metadata.name}`, textAt(pool, 'status', 'version')];
  if (reached !== version) return `${label} is at ${reached ?? 'an unknown version'}, not yet at ${version}.`;
  if (conditionOf(pool, 'UpdatingVersion')?.status === 'True') return `${label} is still updating its version.`;
  if ((conditionOf(pool, 'Ready')?.status ?? 'True') !== 'True') return `${label} is not ready.`;
  // The curator wants the very image that it sets. One that a user mended by hand, from a mirror say, will do too.
  const image = textAt(pool, 'spec', 'release', 'image') ?? '';
  const tag = /:(\d+\.\d+\.[^:/]+)$/.exec(image)?.[1];
  return tag && !`${tag}-`.startsWith(`${version}-`) ? `${label} is set to ${image}, not to ${version}.` : undefined;
}

function unfinishedPools(snapshot: Snapshot, cluster: Cluster, work: Work): string | undefined {
  if (!waitsForPools(work)) return undefined;
  const { nodePoolNames, version } = work;
  const [first, ...others] = snapshot
    .list(NODE_POOL, cluster.namespace)
    .filter((pool) => textAt(pool, 'spec', 'clusterName') === cluster.name)
    .filter(({ metadata }) => nodePoolNames.length === 0 || nodePoolNames.includes(metadata.name))
    .flatMap((pool) => unfinishedPool(pool, version) ?? []);
  if (!first) return whyPoolsUnseen(snapshot, cluster, work);
  return others.length > 0 ? `${first} ${others.length + 1} NodePools are unfinished in all.` : first;
}

function unfinishedControlPlane(hosted: KubeObject, { curation, version, upgradeType }: Work): string | undefined {
  if (upgradeType === 'NodePools') return undefined;
  const latest = at(hosted, 'status', 'version', 'history', 0);
  const [state, reached] = [textAt(latest, 'state'), textAt(latest, 'version')];
  if (state !== 'Completed') return `The HostedCluster's latest version is ${state ?? 'not reported yet'}.`;
  if (version) return reached === version ? undefined : `The HostedCluster is at ${reached}, not yet at ${version}.`;
  const wanted = textAt(hosted, 'spec', 'release', 'image');
  const begun = textAt(hosted, 'status', 'version', 'desired', 'image');
  const isBehind = curation === 'upgrade' && wanted && begun && wanted !== begun && !begun.includes('@');
  return isBehind ? `The upgrade to ${wanted} has not begun.` : undefined;
}

function unfinishedHive(hive: KubeObject, { version }: Work): string | undefined {
  if (!flagAt(hive, 'spec', 'installed')) return 'The ClusterDeployment is not installed yet.';
  const reached =
    labelOf(hive, 'hive.openshift.io/version') ?? labelOf(hive, 'hive.openshift.io/version-major-minor-patch');
  return version && reached !== version
    ? `The ClusterDeployment is at ${reached ?? 'an unknown version'}, not yet at ${version}.`
    : undefined;
}

/** Why the work that the post-hooks follow is not finished; nothing if it is. */
export function unfinishedWork(snapshot: Snapshot, cluster: Cluster, work: Work): string | undefined {
  const { namespace, name } = cluster;
  const hosted = snapshot.get(HOSTED_CLUSTER, namespace, name);
  const hive = snapshot.get(CLUSTER_DEPLOYMENT, namespace, name);
  if (work.curation === 'destroy') {
    const isRead = [HOSTED_CLUSTER, CLUSTER_DEPLOYMENT].every(
      (kind) => snapshot.coverage(kind, namespace) === 'complete',
    );
    return hosted || hive || !isRead ? `Cluster ${name} is not yet known to be gone.` : undefined;
  }
  if (hosted) return unfinishedControlPlane(hosted, work) ?? unfinishedPools(snapshot, cluster, work);
  return hive ? unfinishedHive(hive, work) : `There is no HostedCluster or ClusterDeployment ${namespace}/${name}.`;
}
