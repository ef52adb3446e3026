// What a cloud says of an account. Whose each resource is, is for the ownership policy to judge.
import type { Fields } from './field';
import type { Leftover, Scope } from './plan';
import type { Ref } from './ref';

export type Cloud = 'aws' | 'alibaba';

export type Tags = Readonly<Record<string, string>>;

/** What a resource is, in words that hold on every cloud. */
export type Category =
  | 'instance'
  | 'scaling-group'
  | 'volume'
  | 'snapshot'
  | 'image'
  | 'file-system'
  | 'bucket'
  | 'vpc'
  | 'subnet'
  | 'interface'
  | 'address'
  | 'route-table'
  | 'nat-gateway'
  | 'internet-gateway'
  /** Anything else that keeps a VPC from being deleted: a peering, a network ACL, another kind of gateway. */
  | 'vpc-attachment'
  | 'security-group'
  /** The rules of one group that name groups. Those form cycles, so they are removed as a resource of their own. */
  | 'group-rules'
  | 'balancer'
  | 'target-group'
  | 'endpoint'
  | 'endpoint-service'
  | 'endpoint-connection'
  | 'zone'
  | 'record'
  | 'role'
  | 'profile'
  | 'policy'
  | 'user'
  | 'identity-provider'
  | 'resource-group'
  | 'other';

export interface Removal {
  description: string;
  operation: string;
  args: Fields;
}

export interface CloudRecord {
  ref: Ref;
  /** Fully qualified, and spelled by `plainDnsName`. */
  name: string;
  type: string;
  /** Its values, or its alias target. */
  targets: readonly string[];
  removal: Removal;
}

/** One resource as its cloud describes it. `ref.name` is its id. */
export interface CloudItem {
  ref: Ref;
  category: Category;
  tags: Tags;
  /** What people call it: a Name tag, a DNS name. */
  label?: string;
  /** What its maker wrote of it. */
  description?: string;
  /** Milliseconds since the epoch. */
  createdAt?: number;
  /** `main` comes and goes with its VPC. `empty` is a bucket with no object, or a route table with no route or subnet. */
  state?: 'running' | 'stopped' | 'main' | 'empty';
  vpc?: string;
  /** What it needs, and what needs it. A cloud reports each link on one side only. */
  uses?: Ref[];
  usedBy?: Ref[];
  /** Its likely way to the internet, where the cloud shows no route. */
  exits?: Ref[];
  /** What the cloud deletes it with. */
  partOf?: Ref;
  /** A zone that the internet sees, or anything with a public address. */
  isPublic?: boolean;
  /** A load balancer's addresses or DNS name. */
  addresses?: string[];
  /** Against deletion. */
  isProtected?: boolean;
  /** Its makers never tag this type, so the lack of a tag says nothing. */
  isNeverTagged?: boolean;
  /** It belongs to no region. */
  isGlobal?: boolean;
  /** Only the tag search showed it, since its own list or its tags could not be read. */
  isUnread?: boolean;
  /** Only another resource's details named it. A listed item of the same id says more. */
  isInferred?: boolean;
  /** A zone's records and VPCs, once it is described. */
  records?: CloudRecord[];
  boundTo?: string[];
  /** Absent for a type that Refloat cannot delete. */
  removal?: Removal;
  /** The operation that takes one tag off it, with the arguments of `removal`. */
  untagOperation?: string;
  /** Where it is, if not in the listing's own scope: a zone in another account. */
  scope?: Scope;
}

/** A read that failed. What it hides is unknown, never clean. */
export interface Unread extends Leftover {
  /** Of a whole list. */
  category?: Category;
  /** It is one resource's tags, and the tag search, which worked, should have shown the same. */
  isSearched?: boolean;
}

export interface Description {
  items: CloudItem[];
  unread: Unread[];
  /** Checks that could not be made, and that hide no resource. */
  warnings: string[];
}

export interface Listing extends Description {
  scope: Scope;
}

export interface Search {
  /** Lets a cloud ask less. The listing still has whatever may use that cluster's resources. */
  cluster?: { infraId: string; ownerTags: readonly Tags[]; hostedZoneRole?: string };
  /** Leaves out what belongs to no region. */
  regionalOnly?: boolean;
  onListed?: (kind: string, count: number) => void;
}

/** The read port of one cloud account and region. */
export interface CloudReader {
  list(search: Search, signal: AbortSignal): Promise<Listing>;
  /** Adds what takes a call for each resource. Gives those items again, and any that they lead to. */
  describe(items: readonly CloudItem[], signal: AbortSignal): Promise<Description>;
  /** Those that the account has enabled. */
  regions(signal: AbortSignal): Promise<string[]>;
}
