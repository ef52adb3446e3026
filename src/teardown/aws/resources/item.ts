import type { Category, CloudItem, Tags } from '../../../model/inventory';
import type { Ref } from '../../../model/ref';
import type { Api } from '../api';
import { defined } from '../listing';
import { unlessGone } from '../refusal';

type Facts = 'ref' | 'tags' | 'description' | 'vpc' | 'uses' | 'usedBy' | 'isPublic' | 'addresses';

/** One resource as AWS lists it, with the calls that act on it. */
export interface Item extends Pick<CloudItem, Facts> {
  /** As AWS sent it, for the journal. */
  described: object;
  /** By default, its Name tag. */
  label?: string;
  /** In lower case. A `deleted` or `terminated` resource stays listed for a while. */
  state?: string;
  created?: Date;
  /** What AWS deletes with it. */
  parts?: Ref[];
  /** An interface that comes and goes with something else. In a shared VPC, that may be another account's, and unlisted. */
  implied?: { account?: string };
  /** For the services whose lists hold no tags. It fails as "not found" if the resource is gone. */
  readTags?: () => Promise<Tags>;
  liftProtection?: () => Promise<unknown>;
  /** Deletes what a bucket holds. */
  empty?: () => Promise<unknown>;
  remove?: () => Promise<unknown>;
  untag?: (key: string) => Promise<unknown>;
}

/** `related` are resources that only this one leads to. */
export type Details = Partial<CloudItem> & { related?: CloudItem[] };

export interface ResourceType {
  kind: string;
  category: Category;
  /** What the plan says it will do: `Terminate instance`. Absent for a type that is listed only as an obstacle. */
  action?: string;
  /** The IAM actions that its deletion takes. */
  writes?: readonly string[];
  /** How its ARNs begin, as `service:type`. */
  arn?: string;
  isGlobal?: boolean;
  /** Few accounts have one, and few credentials may list it. Where the tag search shows none, a failed list hides none. */
  isRare?: boolean;
  /** With an id, at least that resource if it exists. */
  list: (api: Api, id?: string) => Promise<Item[]>;
  /** The tags of all of them, by id, where the list holds none and AWS has a call for it. */
  allTags?: (api: Api) => Promise<Map<string, Tags>>;
  /** What takes a call for each resource. */
  describe?: (api: Api, item: CloudItem, account: string) => Promise<Details>;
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

const STATES: Readonly<Record<string, CloudItem['state']>> = { main: 'main', empty: 'empty' };

function instanceState(state = ''): CloudItem['state'] {
  return /^(pending|running)$/.test(state) ? 'running' : 'stopped';
}

/** The item as plain data, in the words that hold on every cloud. */
export function cloudItem({ kind, category, action, isGlobal }: ResourceType, item: Item): CloudItem {
  const { ref, tags, description, vpc, uses, usedBy, isPublic, addresses, state = '' } = item;
  const [id, label] = [ref.name, item.label ?? tags.Name];
  const named = !label || label === id ? id : id.startsWith('arn:') ? label : `${id} (${label})`;
  return {
    ref,
    category,
    tags,
    label,
    description,
    createdAt: item.created?.getTime(),
    state: category === 'instance' ? instanceState(state) : STATES[state],
    vpc,
    uses,
    usedBy,
    isPublic,
    isGlobal,
    addresses,
    removal: action
      ? { description: `${action} ${named}`, operation: 'delete-resource', args: { kind, id } }
      : undefined,
    untagOperation: item.untag && action && 'remove-shared-tag',
  };
}

export async function findItem(api: Api, type: ResourceType, id: string): Promise<Item | undefined> {
  const item = (await unlessGone(type.list(api, id)))?.find((each) => each.ref.name === id && isLive(each));
  return item && withTags(item);
}
