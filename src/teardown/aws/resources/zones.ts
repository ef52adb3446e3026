import {
  ChangeTagsForResourceCommand,
  DeleteHostedZoneCommand,
  GetHostedZoneCommand,
  ListHostedZonesCommand,
  ListTagsForResourcesCommand,
  type HostedZone,
} from '@aws-sdk/client-route-53';
import { plainDnsName } from '../../policy/ownership';
import type { Api } from '../api';
import { defined, markerPages, tagsOf } from '../listing';
import { isApex, listRecords, nameOf } from '../records';
import { namingBlockers } from '../refusal';
import { awsRef, type Item, type ResourceType } from './item';
import { tagInBatches } from './tag-batches';

const TAGS_A_CALL = 10;

export function plainZoneId(id: string): string {
  return id.replace(/^\/?hostedzone\//, '');
}

function zoneItem(api: Api, zone: HostedZone): Item {
  const Id = plainZoneId(zone.Id ?? '');
  const name = plainDnsName(zone.Name ?? '');
  return {
    ref: awsRef('HostedZone', Id),
    label: name,
    described: zone,
    tags: {},
    isPublic: !zone.Config?.PrivateZone,
    untag: (key) =>
      api.route53(
        new ChangeTagsForResourceCommand({ ResourceType: 'hostedzone', ResourceId: Id, RemoveTagKeys: [key] }),
      ),
    // Its records have steps of their own, so one that was added since the plan blocks it.
    remove: () =>
      namingBlockers(api.route53(new DeleteHostedZoneCommand({ Id })), async () =>
        ((await listRecords(api, Id)) ?? [])
          .filter((record) => !isApex(record, name))
          .map((record) => `${record.Type} record ${nameOf(record)}`),
      ),
  };
}

export const HOSTED_ZONE: ResourceType = {
  kind: 'HostedZone',
  action: 'Delete hosted zone',
  arn: 'route53:hostedzone',
  async list(api, id) {
    const zones = id
      ? [(await api.route53(new GetHostedZoneCommand({ Id: id }))).HostedZone]
      : await markerPages(
          (page) => api.route53(new ListHostedZonesCommand(page)),
          (page) => page.HostedZones,
        );
    const items = defined(zones).map((zone) => zoneItem(api, zone));
    return tagInBatches(items, TAGS_A_CALL, async (ResourceIds) => {
      const { ResourceTagSets = [] } = await api.route53(
        new ListTagsForResourcesCommand({ ResourceType: 'hostedzone', ResourceIds }),
      );
      return ResourceTagSets.map(({ ResourceId, Tags }) => [plainZoneId(ResourceId ?? ''), tagsOf(Tags)]);
    });
  },
};
