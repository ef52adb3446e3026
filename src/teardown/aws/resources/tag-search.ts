import { GetResourcesCommand } from '@aws-sdk/client-resource-groups-tagging-api';
import type { CloudItem, Tags } from '../../../model/inventory';
import { refKey } from '../../../model/ref';
import type { Api } from '../api';
import { allPages, tagsOf } from '../listing';
import { CLASSIC_LOAD_BALANCER } from './balancers';
import { BUCKET } from './buckets';
import { awsRef, type ResourceType } from './item';
import { RESOURCE_TYPES } from './types';

// These go with their load balancer or security group.
const PARTS = ['elasticloadbalancing:listener', 'elasticloadbalancing:listener-rule', 'ec2:security-group-rule'];
const KNOWN_BY_ARN = /^(elasticloadbalancing:|iam:(policy|oidc-provider)$)/;

/** For a type that Refloat lists, it is named as that list names it. For another, its kind is the ARN's `service:type`. */
function hitOf(arn: string, tags: Tags): CloudItem | [] {
  const [, , service, region, , ...rest] = arn.split(':');
  const path = rest.join(':').split(/[:/]/);
  const kind = `${service}:${path[0]}`;
  const hit = ({ kind: listed, category, isGlobal }: ResourceType, id = path.at(-1)): CloudItem => ({
    ref: awsRef(listed, id),
    category,
    tags,
    isGlobal,
  });
  if (PARTS.includes(kind)) return [];
  if (service === 's3' && path.length === 1) return hit(BUCKET);
  if (kind === 'elasticloadbalancing:loadbalancer' && path.length === 2) return hit(CLASSIC_LOAD_BALANCER);
  const type = RESOURCE_TYPES.find((known) => known.arn === kind);
  if (type) return hit(type, KNOWN_BY_ARN.test(kind) ? arn : undefined);
  const ref = awsRef(kind, service === 'ec2' ? path.at(-1) : arn);
  return { ref, category: 'other', tags, label: tags.Name, isGlobal: !region };
}

function search(api: Api, tags: Tags): Promise<CloudItem[]> {
  const filters = Object.entries(tags).map(([Key, value]) => ({ Key, Values: [value] }));
  const TagFilters = filters.length > 0 ? filters : undefined;
  return allPages(
    (PaginationToken: string | undefined) =>
      api.tagging(new GetResourcesCommand({ TagFilters, ResourcesPerPage: 100, PaginationToken })),
    (page) => page.ResourceTagMappingList?.flatMap(({ ResourceARN = '', Tags }) => hitOf(ResourceARN, tagsOf(Tags))),
    (page) => page.PaginationToken,
  );
}

/** What has all the tags of any one set; an empty set finds everything. It also returns what is already deleted. */
export async function searchTags(api: Api, sets: readonly Tags[]): Promise<Map<string, CloudItem>> {
  const hits = (await Promise.all(sets.map((tags) => search(api, tags)))).flat();
  return new Map(hits.map((hit) => [refKey(hit.ref), hit]));
}
