import { GetResourcesCommand } from '@aws-sdk/client-resource-groups-tagging-api';
import type { CloudResource, ClusterIdentity, Tags } from '../../../model/inventory';
import { judgeTags } from '../../policy/ownership';
import type { Ref } from '../../../model/ref';
import type { Api } from '../api';
import { allPages, tagsOf } from '../listing';
import { CLASSIC_LOAD_BALANCER } from './balancers';
import { BUCKET } from './buckets';
import { awsRef } from './item';
import type { Survey } from './survey';
import { RESOURCE_TYPES } from './types';

// These go with their load balancer or security group.
const PARTS = ['elasticloadbalancing:listener', 'elasticloadbalancing:listener-rule', 'ec2:security-group-rule'];

export interface Tagged {
  arn: string;
  /** For a type that Refloat lists, as that list names it. For another, its kind is the ARN's `service:type`. */
  ref: Ref;
  tags: Tags;
}

function refOfArn(arn: string): Ref {
  const [, , service, , , resource = ''] = arn.split(':');
  const path = resource.split('/');
  const type = `${service}:${path[0]}`;
  if (service === 's3' && path.length === 1) return awsRef(BUCKET.kind, resource);
  if (type === 'elasticloadbalancing:loadbalancer' && path.length === 2)
    return awsRef(CLASSIC_LOAD_BALANCER.kind, path[1]);
  return awsRef(
    RESOURCE_TYPES.find((known) => known.arn === type)?.kind ?? type,
    service === 'ec2' ? path.at(-1) : arn,
  );
}

function search(api: Api, tags: Tags): Promise<Tagged[]> {
  const filters = Object.entries(tags).map(([Key, value]) => ({ Key, Values: [value] }));
  const TagFilters = filters.length > 0 ? filters : undefined;
  return allPages(
    (PaginationToken: string | undefined) => api.tagging(new GetResourcesCommand({ TagFilters, PaginationToken })),
    (page) =>
      page.ResourceTagMappingList?.map(({ ResourceARN: arn = '', Tags }) => ({
        arn,
        ref: refOfArn(arn),
        tags: tagsOf(Tags),
      })),
    (page) => page.PaginationToken,
  );
}

/** What has all the tags of any one set; an empty set finds everything. Nothing if the search fails. */
export async function searchTags(survey: Survey, sets: readonly Tags[]): Promise<Tagged[] | undefined> {
  const found = await survey.read(awsRef('TaggedResource', '*'), 'The search for resources of other types', async () =>
    (await Promise.all(sets.map((tags) => search(survey.api, tags)))).flat(),
  );
  return found && [...new Map(found.map((each) => [each.arn, each])).values()];
}

/**
 * The cluster's resources of the types that Refloat cannot delete. The search also returns what is already deleted,
 * so for the other types only their own lists count.
 */
export function unsupportedResources(cluster: ClusterIdentity, tagged: readonly Tagged[]): CloudResource[] {
  return tagged.flatMap(({ arn, ref, tags }) => {
    const isCovered = PARTS.includes(ref.kind) || RESOURCE_TYPES.some(({ kind }) => kind === ref.kind);
    const verdict = isCovered ? undefined : judgeTags(cluster, arn, tags);
    if (!verdict || verdict.ownership === 'stranger') return [];
    return { ref, label: ref.name === arn ? tags.Name : arn, ...verdict, dependsOn: [] };
  });
}
