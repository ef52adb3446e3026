// What others have put into a cluster's network, as the teardown's planner sees it.
import type { CloudCheck } from '../../model/cloud-check';
import { UserError } from '../../model/error';
import type { KubeObject } from '../../model/object';
import { isKind, refKey } from '../../model/ref';
import type { Snapshot } from '../../model/snapshot';
import { openCloud, type Access } from '../accounts';
import { takeInventories } from '../inventories';
import { decideStays, describe } from '../planner/stays';
import { strangersInTheWay } from '../planner/sweep';
import type { Inventory } from '../policy/verdict';
import { identityOf } from './obstacles';
import { HOSTED_CLUSTER } from './packs';

function strangersIn({ resources }: Inventory, cluster: KubeObject): CloudCheck['blockers'] {
  const blocking = strangersInTheWay(resources, decideStays(resources, { keep: [], optIns: [] }));
  return resources.flatMap((resource) => {
    const blocks = blocking.get(refKey(resource.ref));
    if (!blocks) return [];
    return {
      code: 'stranger-in-the-way',
      // HyperShift's controllers leave the network alone, so there it holds only the sweep.
      severity: isKind(cluster, HOSTED_CLUSTER) ? 'warning' : 'error',
      cause: resource.ref,
      statement: `${describe(resource)} is not proven the cluster's, and ${blocks.replace(/\.$/, '')}`,
      proof: resource.proof,
    } as const;
  });
}

export async function findStrangers(snapshot: Snapshot, cluster: KubeObject, access: Access): Promise<CloudCheck> {
  const unchecked = (why: string): CloudCheck => ({
    blockers: [],
    unread: [`The cluster's network was not read. ${why}`],
  });
  const identity = identityOf(snapshot, cluster);
  if (typeof identity === 'string') return unchecked(identity);
  try {
    const { accounts, unread } = await openCloud('aws', { ...access, region: identity.region });
    const inventories = await takeInventories(accounts, identity, access.signal);
    const failures = [...unread, ...inventories.flatMap((each) => each.unread)].map(({ reason }) => reason);
    const rivals = inventories.flatMap(({ rival }) =>
      rival ? `The cluster's tag proves nothing, because ${rival}.` : [],
    );
    const isFound = inventories.some(({ resources }) => resources.some(({ ownership }) => ownership !== 'stranger'));
    if (!isFound && failures.length === 0)
      return unchecked(`No profile that was given finds anything of ${identity.infraId}.`);
    return { blockers: inventories.flatMap((each) => strangersIn(each, cluster)), unread: [...failures, ...rivals] };
  } catch (error) {
    if (error instanceof UserError) return unchecked(error.message);
    throw error;
  }
}
