// The part of a sweep that frees the resources which a controller cannot delete.
import type { Driver } from '../../model/driver';
import { UserError } from '../../model/error';
import { textAt } from '../../model/field';
import { refOf, type KubeObject } from '../../model/object';
import type { Leftover, Plan } from '../../model/plan';
import { refKey, refLabel } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import type { Need } from '../../model/source';
import { driversOf, openCloud, type Access } from '../accounts';
import type { ClusterIdentity } from '../identity/identity';
import { namedCluster } from '../identity/named';
import { takeInventories } from '../inventories';
import { planSweep } from '../planner/sweep';
import { indexBy } from '../policy/links';
import type { Inventory } from '../policy/verdict';
import { awsFactsOf, identityFrom } from './cloud-facts';
import { namedByOthers, NEIGHBOUR_NEEDS, rivalOf } from './neighbours';
import { needsOf, objectsGoingWith } from './objects';

type Obstacles = Pick<Plan, 'scopes' | 'steps' | 'kept' | 'unknown' | 'warnings' | 'blockers' | 'notes'>;

const NONE: Obstacles = { scopes: [], steps: [], kept: [], unknown: [], warnings: [], blockers: [] };
const isHive = ({ kind }: KubeObject): boolean => kind === 'ClusterDeployment';

export function obstacleNeeds(cluster: KubeObject): Need[] {
  return isHive(cluster) ? [] : [...NEIGHBOUR_NEEDS, ...needsOf(cluster)];
}

/** Or why its tag can prove nothing. */
export function identityOf(snapshot: Snapshot, cluster: KubeObject): ClusterIdentity | string {
  const target = refOf(cluster);
  const unknown = `${refLabel(target)} does not say where it is in AWS, or its controllers do not manage that.`;
  if (isHive(cluster)) {
    const infraId = textAt(cluster, 'spec', 'clusterMetadata', 'infraID');
    const region = textAt(cluster, 'spec', 'platform', 'aws', 'region');
    return infraId && region ? namedCluster('aws', { infraId, region }).identity : unknown;
  }
  const going = objectsGoingWith(snapshot, cluster);
  const facts = awsFactsOf(snapshot, cluster, going, undefined);
  if (!facts) return unknown;
  const identity = { ...identityFrom(target, facts), namedByOthers: namedByOthers(snapshot, target, going) };
  const rival = rivalOf(snapshot, target, identity.infraId);
  return rival ? `Its tag proves nothing, because ${rival}.` : identity;
}

/** The refused resources themselves are left to their controller. */
export function obstaclesIn(inventory: Inventory, ids: readonly string[]): Obstacles {
  const { resources, unread, rival, scope } = inventory;
  if (rival) return { ...NONE, blockers: [`The cluster's tag proves nothing, because ${rival}.`] };
  const refused = resources.filter(({ ref, category }) => ids.includes(ref.name) && category !== 'group-rules');
  const foreign = refused.filter(({ ownership }) => ownership !== 'owned');
  if (foreign.length > 0)
    return {
      ...NONE,
      blockers: foreign.map(
        ({ ref, proof }) => `${refLabel(ref)} is not proven the cluster's, so it is not freed for deletion. ${proof}`,
      ),
    };

  const usersOf = indexBy(resources, ({ dependsOn }) => dependsOn.map(refKey));
  const byKey = new Map(resources.map((resource) => [refKey(resource.ref), resource]));
  const inTheWay = new Set(refused.flatMap(({ ref }) => usersOf(refKey(ref))));
  for (const { ref, partOf } of inTheWay) {
    const whole = partOf && byKey.get(refKey(partOf));
    for (const next of [...usersOf(refKey(ref)), ...(whole && !refused.includes(whole) ? [whole] : [])])
      inTheWay.add(next);
  }
  const keys = new Set([...inTheWay].filter((each) => !refused.includes(each)).map(({ ref }) => refKey(ref)));
  const isInTheWay = ({ resource }: Pick<Leftover, 'resource'>): boolean => keys.has(refKey(resource));

  const sweep = planSweep(inventory, { keep: [], optIns: [] });
  // Taking a tag off a shared resource frees nothing.
  const steps = sweep.steps.filter((step) => isInTheWay(step) && step.irreversible);
  const planned = new Set(steps.map(({ id }) => id));
  const among = (stepIds: readonly string[] = []): string[] => stepIds.filter((id) => planned.has(id));
  const isFree = keys.size === 0 && unread.length === 0;
  return {
    scopes: [scope],
    steps: steps.map((step) => ({ ...step, after: among(step.after), follows: among(step.follows) })),
    kept: [...sweep.kept, ...sweep.leaked].filter(isInTheWay),
    unknown: sweep.unknown.filter(isInTheWay),
    notes: isFree ? [`Nothing that Refloat lists uses ${ids.join(', ')} now. Its controller's next try may work.`] : [],
    warnings: [],
    blockers: unread.slice(0, 1).map(({ resource, reason }) => `${refLabel(resource)}: ${reason}`),
  };
}

export async function findObstacles(
  snapshot: Snapshot,
  cluster: KubeObject,
  ids: readonly string[],
  access: Access,
): Promise<Obstacles & { drivers: Driver[] }> {
  const blocked = (why: string) => ({ ...NONE, blockers: [why], drivers: [] });
  const identity = identityOf(snapshot, cluster);
  if (typeof identity === 'string') return blocked(identity);
  const opened = await openCloud('aws', { ...access, region: identity.region }).catch((error: unknown) => {
    if (error instanceof UserError) return error.message;
    throw error;
  });
  if (typeof opened === 'string') return blocked(opened);
  const inventories = await takeInventories(opened.accounts, identity, access.signal);
  const home = inventories.find(({ resources }) => resources.some(({ ref }) => ids.includes(ref.name)));
  if (home) return { ...obstaclesIn(home, ids), drivers: driversOf(opened.accounts) };
  const searched = inventories.map(({ scope }) => `account ${scope.id} in ${scope.region}`).join(' or ');
  return blocked(
    `${ids.join(', ')} was not found among the cluster's resources in ${searched}. It is gone, or that is the wrong account.`,
  );
}
