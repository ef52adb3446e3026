import { listAt, textAt } from '../../model/field';
import type { CloudResource, Tags } from '../../model/inventory';
import { judge } from './regional';
import { alibabaRef, REGIONAL_KINDS, tagsIn } from './regional-kinds';
import type { Listing } from './rpc';
import type { Look, Survey } from './survey';

const BUCKET_ARN = 'oss:bucket';

const TAG_SEARCH: Listing = {
  product: 'tag',
  action: 'ListTagResources',
  items: ['TagResources'],
  paging: { PageSize: 1000 },
};

export interface Tagged {
  /** `<service>:<type>`. */
  arn: string;
  id: string;
  tags: Tags;
}

/** The tag service knows every type, so it is the net for those that Refloat does not list. An empty set finds all. */
export async function searchTags(look: Look, sets: readonly Tags[]): Promise<Tagged[]> {
  const searches = sets.map((tags) =>
    look.services.rpc.list(TAG_SEARCH, { Tags: JSON.stringify(tags), Category: 'Custom' }),
  );
  const found = new Map<string, Tagged>();
  for (const hit of (await look.read('TaggedResource', Promise.all(searches)))?.flat() ?? []) {
    const name = textAt(hit, 'ResourceARN') ?? '';
    const [, service, type, id] = /^arn:acs:([^:]+):[^:]*:[^:]*:([^/:]+)[/:](.+)$/.exec(name) ?? [];
    const tags = { ...found.get(name)?.tags, ...tagsIn(listAt(hit, 'Tags')) };
    found.set(name, { arn: id ? `${service}:${type}` : 'Resource', id: id ?? name, tags });
  }
  return [...found.values()];
}

export function unsupportedResources({ cluster }: Survey, tagged: readonly Tagged[]): CloudResource[] {
  return tagged
    .filter(({ arn }) => arn !== BUCKET_ARN && !REGIONAL_KINDS.some((kind) => kind.arn === arn))
    .map(({ arn, id, tags }) => ({ ref: alibabaRef(arn, id), ...judge(cluster, id, tags), dependsOn: [] }));
}

/** By tag, and by name too: an interrupted `openshift-install destroy` leaves a bucket that it has already untagged. */
export async function bucketResources(survey: Survey, tagged: readonly Tagged[]): Promise<CloudResource[]> {
  const { cluster, services } = survey;
  if (!cluster.infraId) return [];
  const named = (await survey.read('Bucket', services.oss.buckets(`${cluster.infraId}-`))) ?? [];
  const names = new Set([...tagged.filter(({ arn }) => arn === BUCKET_ARN).map(({ id }) => id), ...named]);
  const buckets = [...names].map(async (name): Promise<CloudResource[]> => {
    const tags = await survey.read('Bucket', services.oss.tags(name), name);
    const description = `Delete OSS bucket ${name}, with every object in it`;
    const removal = { description, operation: 'delete-bucket', args: {}, irreversible: true };
    return tags ? [{ ref: alibabaRef('Bucket', name), ...judge(cluster, name, tags), dependsOn: [], removal }] : [];
  });
  return (await Promise.all(buckets)).flat();
}
