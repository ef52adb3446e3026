import type { Guard, Tags } from '../../../model/inventory';
import type { Ref } from '../../../model/ref';
import type { Api } from '../api';
import { defined } from '../listing';
import { unlessGone } from '../refusal';

/** One resource as AWS describes it, before any verdict on whose it is. */
export interface Item {
  ref: Ref;
  tags: Tags;
  /** As AWS sent it, for the journal. */
  described: object;
  /** By default, its Name tag. */
  label?: string;
  /** In lower case. A `deleted` or `terminated` resource stays listed for a while. */
  state?: string;
  vpc?: string;
  /** What it needs, and what needs it. AWS reports each link on one side only. */
  uses?: Ref[];
  usedBy?: Ref[];
  /** What AWS deletes with it. */
  parts?: Ref[];
  /** It has a public address, which keeps the VPC's internet gateway attached. */
  isPublic?: boolean;
  /** A load balancer's DNS name. */
  address?: string;
  guard?: Guard;
  /** For the services whose lists hold no tags. It fails as "not found" if the resource is gone. */
  readTags?: () => Promise<Tags>;
  /** What takes a call of its own, and so is asked only of the cluster's resources. */
  inspect?: () => Promise<Pick<Item, 'guard' | 'usedBy'>>;
  liftProtection?: () => Promise<unknown>;
  remove?: () => Promise<unknown>;
  untag?: (key: string) => Promise<unknown>;
}

export interface ResourceType {
  kind: string;
  /** What the plan says it will do: `Terminate instance`. */
  action: string;
  /** How its ARNs begin, as `service:type`. */
  arn?: string;
  /** With an id, at least that resource if it exists. */
  list: (api: Api, id?: string) => Promise<Item[]>;
}

export function awsRef(kind: string, name: string | undefined): Ref {
  return { apiVersion: 'aws', kind, name: name ?? '' };
}

export function awsRefs(kind: string, ...ids: (string | undefined)[]): Ref[] {
  return defined(ids).map((id) => awsRef(kind, id));
}

export function only(id: string | undefined): string[] | undefined {
  return id ? [id] : undefined;
}

export function isLive({ state }: Item): boolean {
  return state !== 'deleted' && state !== 'terminated';
}

export async function withTags(item: Item): Promise<Item | undefined> {
  if (!item.readTags) return item;
  const tags = await unlessGone(item.readTags());
  return tags && { ...item, tags };
}

export async function findItem(api: Api, type: ResourceType, id: string): Promise<Item | undefined> {
  const item = (await unlessGone(type.list(api, id)))?.find((each) => each.ref.name === id && isLive(each));
  return item && withTags(item);
}
