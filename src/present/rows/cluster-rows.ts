import type { ClusterSummary } from '../../model/report';
import { siteName } from '../view/finding';
import type { Session } from '../../model/session';
import { overview } from '../view/report';
import { paged, type RowNode } from './node';
import { gapRows, staleRows } from './notice-rows';
import { ObjectRows } from './object-rows';

// A few clusters are worth seeing by name. In a fleet the healthy ones would bury the rest.
const MOST_HEALTHY_SHOWN = 10;
const MOST_HEALTHY_AMONG_MANY = 2;

const NO_CLUSTERS: RowNode = {
  key: 'empty',
  label: 'No clusters here',
  description: 'other trouble shows under Findings',
  tooltip: 'Refloat found no HostedCluster, Cluster, ClusterVersion, ClusterDeployment or ManagedCluster.',
  icon: 'info',
};

/** A cluster's name, and what tells it from others of that name. */
function labeller(session: Session, clusters: readonly ClusterSummary[]): (cluster: ClusterSummary) => string {
  const byName = new Map<string, ClusterSummary[]>();
  for (const cluster of clusters) {
    const namesakes = byName.get(cluster.ref.name) ?? [];
    namesakes.push(cluster);
    byName.set(cluster.ref.name, namesakes);
  }
  const qualifier = (cluster: ClusterSummary): string | undefined => {
    const { ref, site } = cluster;
    const others = (byName.get(ref.name) ?? []).filter((other) => other !== cluster);
    const neighbours = others.filter((other) => other.site === site).map((other) => other.ref);
    // A hub has a ManagedCluster for each HostedCluster, and every ClusterVersion is named `version`.
    if (!ref.namespace) return neighbours.length > 0 ? ref.kind : siteName(session, site);
    if (neighbours.some(({ namespace }) => namespace === ref.namespace)) return ref.kind;
    if (neighbours.some(({ namespace }) => namespace)) return ref.namespace;
    return others.length > neighbours.length ? siteName(session, site) : undefined;
  };
  return (cluster) => {
    const detail = qualifier(cluster);
    return detail ? `${cluster.ref.name} (${detail})` : cluster.ref.name;
  };
}

/** One source's rows in the Clusters view. Beside other sources, they take less room. */
export function clusterRows(session: Session, isAlone = true): RowNode[] {
  const { clusters } = session.report();
  const view = overview(session, session.report());
  const [worst] = clusters;
  const isCurrent = session.link().state === 'current';
  const labelOf = labeller(session, clusters);
  const toNode = (cluster: ClusterSummary): RowNode =>
    new ObjectRows(session, cluster.site).cluster(
      cluster,
      labelOf(cluster),
      isAlone && cluster === worst && cluster.health !== 'healthy',
    );

  const healthy = clusters.filter(({ health }) => health === 'healthy');
  const folds = healthy.length > (isAlone ? MOST_HEALTHY_SHOWN : MOST_HEALTHY_AMONG_MANY);
  return [
    ...staleRows(view),
    ...paged(folds ? clusters.filter(({ health }) => health !== 'healthy') : clusters, toNode),
    ...new ObjectRows(session, undefined).fold(folds ? healthy : [], () => paged(healthy, toNode)),
    ...(!worst && isCurrent ? [NO_CLUSTERS] : []),
    ...gapRows(view),
  ];
}
