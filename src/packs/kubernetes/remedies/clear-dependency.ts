import { isDeleting, type KubeObject } from '../../../model/object';
import { resourceText } from '../../../model/plan';
import { refLabel } from '../../../model/ref';
import type { Finding } from '../../../model/report';
import { named } from '../../../rules/fault';
import { thenMoving } from '../../../rules/remedies/blocked-work';
import { findingsOn, planIn, planWithoutTarget, type RemedyContext } from '../../../rules/remedies/context';
import { refused } from '../../../rules/remedies/guarded';
import type { Remedy } from '../../../rules/remedies/remedy';
import { refusedIds } from '../refused-deletions';

const TITLE = 'Clear Dependency';

function idsIn({ quote, evidence }: Finding): string[] {
  return [quote, ...evidence.map((each) => each.quote)].flatMap((text) => refusedIds(text ?? ''));
}

function clusterOf({ diagnosis, snapshot, target }: RemedyContext): KubeObject | undefined {
  const ref = diagnosis.clusterOf(target) ?? findingsOn({ diagnosis, target }).find(({ cluster }) => cluster)?.cluster;
  return ref && snapshot.resolve(ref);
}

export const clearDependency: Remedy = {
  id: 'clear-dependency',
  title: TITLE,
  summary: "name what keeps AWS from deleting a resource, and remove it if it is the cluster's",
  targets: [
    { group: 'hypershift.openshift.io', kind: 'HostedCluster' },
    { group: 'cluster.x-k8s.io', kind: 'Cluster' },
    { group: 'hive.openshift.io', kind: 'ClusterDeployment' },
  ],
  async plan(context, { obstaclesTo }) {
    const { snapshot, target, scope } = context;
    if (!snapshot.resolve(target)) return planWithoutTarget(context, TITLE);
    const findings = findingsOn(context).filter((finding) => idsIn(finding).length > 0);
    const ids = [...new Set(findings.flatMap(idsIn))].toSorted();
    const cluster = clusterOf(context);
    const refusal = (why: string) => planIn(context, TITLE, refused(why));
    if (ids.length === 0)
      return refusal(`No finding on ${refLabel(target)} has a DependencyViolation that names a resource.`);
    if (!cluster)
      return refusal(`The cluster of ${refLabel(target)} was not found, so nothing can be proven to be its own.`);
    if (!isDeleting(cluster)) return refusal(`${named(cluster)} is not being deleted, so what it owns may be in use.`);
    if (!obstaclesTo)
      return refusal(`Only AWS can say what holds ${ids.join(', ')}. From files, it is asked only with --aws-profile.`);

    const obstacles = await obstaclesTo(cluster, ids);
    const blocked = findings.flatMap(
      ({ chain }) => chain.flatMap((ref) => snapshot.resolve(ref) ?? []).findLast(isDeleting) ?? [],
    );
    const unfinished = [...obstacles.kept, ...obstacles.unknown].map(
      (leftover) => `${resourceText(leftover)} is in the way, and stays. ${leftover.reason}`,
    );
    // While something stays in the way, the deletion cannot be expected to move.
    const follows = obstacles.steps.length > 0 && unfinished.length === 0;
    return planIn(context, TITLE, {
      ...obstacles,
      scopes: [scope, ...obstacles.scopes],
      steps: thenMoving(context, obstacles.steps, follows ? blocked : []),
      unfinished,
    });
  },
};
