import {
  ChangeResourceRecordSetsCommand,
  ListResourceRecordSetsCommand,
  type ListResourceRecordSetsRequest,
  type ResourceRecordSet,
} from '@aws-sdk/client-route-53';
import { Refusal } from '../../model/driver';
import { plainDnsName } from '../../net/dns-name';
import type { Api } from './api';
import { allPages, defined } from './listing';
import { hasCode, unlessGone } from './refusal';

type Position = Pick<ListResourceRecordSetsRequest, 'StartRecordName' | 'StartRecordType' | 'StartRecordIdentifier'>;

export function nameOf(record: ResourceRecordSet): string {
  return plainDnsName(record.Name ?? '');
}

export function targetsOf(record: ResourceRecordSet): string[] {
  return defined([record.AliasTarget?.DNSName, ...(record.ResourceRecords ?? []).map(({ Value }) => Value)]);
}

/** The zone's own SOA and NS, which go only with it. */
export function isApex(record: ResourceRecordSet, zoneName: string): boolean {
  return nameOf(record) === zoneName && (record.Type === 'SOA' || record.Type === 'NS');
}

/** The records of a zone, or `undefined` if there is no such zone. With `from`, at least those at and below that name. */
export function listRecords(api: Api, HostedZoneId: string, from?: string): Promise<ResourceRecordSet[] | undefined> {
  // Route 53 sorts names by their labels in reverse.
  const sortKey = (name: string): string => plainDnsName(name).split('.').toReversed().join('.');
  return unlessGone(
    allPages(
      (position: Position | undefined) =>
        api.route53(new ListResourceRecordSetsCommand({ HostedZoneId, StartRecordName: from, ...position })),
      (page) => page.ResourceRecordSets,
      ({ IsTruncated, NextRecordName = '', NextRecordType, NextRecordIdentifier }): Position | undefined =>
        IsTruncated && sortKey(NextRecordName).startsWith(sortKey(from ?? ''))
          ? {
              StartRecordName: NextRecordName,
              StartRecordType: NextRecordType,
              StartRecordIdentifier: NextRecordIdentifier,
            }
          : undefined,
    ),
  );
}

/** A list that starts at a missing name returns the next record, so the name is compared. */
export async function findRecord(
  api: Api,
  zoneId: string,
  { name, type, setId }: { name: string; type?: string; setId?: string },
): Promise<ResourceRecordSet | undefined> {
  // Where an escaped label sorts depends on its spelling, so the list starts at its parent.
  const records = await listRecords(api, zoneId, name.replace(/^.*[*\\][^.]*\./, ''));
  return records?.find((record) => nameOf(record) === name && record.Type === type && record.SetIdentifier === setId);
}

/** Route 53 deletes a record only if it is still exactly as it was read, so a change meanwhile is safe. */
export async function deleteRecord(api: Api, HostedZoneId: string, record: ResourceRecordSet): Promise<void> {
  const ChangeBatch = { Changes: [{ Action: 'DELETE' as const, ResourceRecordSet: record }] };
  try {
    await unlessGone(api.route53(new ChangeResourceRecordSetsCommand({ HostedZoneId, ChangeBatch })));
  } catch (error) {
    if (!hasCode(error, /InvalidChangeBatch|InvalidInput/)) throw error;
    const same = { name: nameOf(record), type: record.Type, setId: record.SetIdentifier };
    if (await findRecord(api, HostedZoneId, same)) throw new Refusal('changed', error.message);
  }
}
