import type { Category, CloudItem, Removal, Tags } from '../../model/inventory';
import type { Leftover, Scope } from '../../model/plan';
import type { Ref } from '../../model/ref';
import type { OptIn } from '../../model/teardown';

export interface Verdict {
  ownership: 'owned' | 'brought' | 'shared' | 'stranger' | 'unknown';
  /** Why that verdict holds, as a sentence: the tag, the field, or what is lacking. */
  proof: string;
  /** For an unknown resource: it looks like the cluster's, though nothing proves it. */
  suspected?: boolean;
  /** Another cluster has a claim on it. */
  isAnothers?: boolean;
}

/** An item with its verdict; none if nothing ties it to any cluster. */
export type Judged = CloudItem & { verdict?: Verdict };

export const owned = (proof: string): Verdict => ({ ownership: 'owned', proof });
export const suspected = (proof: string): Verdict => ({ ownership: 'unknown', suspected: true, proof });
export const stranger = (proof: string): Verdict => ({ ownership: 'stranger', proof });

export function isOwned(item: Judged | undefined): boolean {
  return item?.verdict?.ownership === 'owned';
}

export function isGiven({ verdict }: Judged): boolean {
  return verdict?.ownership === 'shared' || verdict?.ownership === 'brought';
}

/** One cloud resource near the cluster, with the verdict on whose it is. */
export interface CloudResource extends Verdict {
  ref: Ref;
  category: Category;
  tags?: Tags;
  /** `--keep` takes this as well as the id. */
  label?: string;
  /** What must stay for as long as this stays, and so is deleted after it. A cycle is allowed, and has no order. */
  dependsOn: Ref[];
  /** A record's load balancers, an instance's NAT gateways. Keeping this on purpose keeps them; failing to go does not. */
  pointsAt?: Ref[];
  /** What is removed before this if it is removed at all. Keeping that does not keep this. */
  after?: Ref[];
  /**
   * What cannot be deleted without destroying this: a record's zone, a root disk's instance. If that is deleted, this
   * goes too, whatever its own verdict (unless `brought` or guarded), and needs no `removal`. Keeping this keeps that.
   */
  partOf?: Ref;
  /** Absent for a type that Refloat cannot delete. For a shared resource, it takes off the cluster's tag, last of all. */
  removal?: Removal;
  /** Its removal is planned only with this opt-in. */
  guard?: OptIn;
  scope?: Scope;
}

/** One account and region, as it concerns one cluster. */
export interface Inventory {
  scope: Scope;
  resources: CloudResource[];
  /** The addresses of the cluster's load balancers and the VPCs that it is in, to journal before they go. */
  addresses: string[];
  vpcs: string[];
  /** The reads that failed, and may hide something of the cluster's. */
  unread: Leftover[];
  /** Resources that hide their tags, where nothing else points to the cluster. */
  untold: Leftover[];
  warnings: string[];
  /** Why the cluster's tag proves nothing here: another cluster uses it too. */
  rival?: string;
}
