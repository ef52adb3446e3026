import {
  ChangeTagsForResourceCommand,
  DeleteHostedZoneCommand,
  GetHostedZoneCommand,
  ListHostedZonesCommand,
  ListTagsForResourcesCommand,
  type GetHostedZoneResponse,
  type HostedZone,
  type ResourceRecordSet,
} from '@aws-sdk/client-route-53';
import { plainDnsName } from '../../../net/dns-name';
import type { CloudItem, CloudRecord } from '../../../model/inventory';
import type { Api } from '../api';
import { defined, markerPages, tagsOf } from '../listing';
import { isApex, listRecords, nameOf, targetsOf } from '../records';
import { hasCode, namingBlockers } from '../refusal';
import { awsRef, type Item, type ResourceType } from './item';
import { tagInBatches } from './tag-batches';

const TAGS_A_CALL = 10;

function plainZoneId(id: string): string {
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

function cloudRecord(zone: CloudItem, record: ResourceRecordSet): CloudRecord {
  const { Type: type = 'A', SetIdentifier: setId } = record;
  const [name, targets, zoneId] = [nameOf(record), targetsOf(record), zone.ref.name];
  return {
    ref: { ...awsRef('RecordSet', [name, type, setId].filter(Boolean).join('/')), namespace: zoneId },
    name,
    type,
    targets,
    removal: {
      description: `Delete ${type} record ${name} from ${zone.isPublic ? 'public' : 'private'} zone ${zone.label} (${zoneId})`,
      operation: 'delete-record',
      args: { zoneId, name, type, setId, targets },
    },
  };
}

/** Credentials that may not read this cannot delete the zone either, and can still list its leaks. */
function zoneDetails(api: Api, Id: string): Promise<GetHostedZoneResponse | undefined> {
  return api.route53(new GetHostedZoneCommand({ Id })).catch((error: unknown) => {
    if (hasCode(error, /^AccessDenied/)) return undefined;
    throw error;
  });
}

export const HOSTED_ZONE: ResourceType = {
  kind: 'HostedZone',
  category: 'zone',
  action: 'Delete hosted zone',
  writes: ['route53:DeleteHostedZone'],
  isGlobal: true,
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
  async describe(api, zone) {
    const { ref, label = '', isPublic, tags } = zone;
    // Only a zone that a cluster owns is ever deleted, so only there do its VPCs matter.
    const mayGo = !isPublic && Object.values(tags).some((value) => value !== 'shared');
    const [records = [], details] = await Promise.all([
      listRecords(api, ref.name),
      mayGo ? zoneDetails(api, ref.name) : undefined,
    ]);
    return {
      records: records.filter((record) => !isApex(record, label)).map((record) => cloudRecord(zone, record)),
      boundTo: details && defined(details.VPCs?.map(({ VPCId }) => VPCId)).toSorted(),
    };
  },
};
