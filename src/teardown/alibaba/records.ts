import { textAt } from '../../model/field';
import type { CloudResource, Verdict } from '../../model/inventory';
import type { DnsRecord } from '../policy/ownership';
import { alibabaRef } from './regional-kinds';
import { idAt, type Listing, type Rpc } from './rpc';

/** The two DNS products differ only in their names for things. */
export interface DnsProduct extends Listing {
  kind: string;
  noun: string;
  zoneField: string;
  hostField: string;
  deleteAction: string;
}

export const PRIVATE_DNS: DnsProduct = {
  kind: 'PrivateZoneRecord',
  noun: 'private record',
  product: 'pvtz',
  action: 'DescribeZoneRecords',
  items: ['Records', 'Record'],
  paging: 100,
  zoneField: 'ZoneId',
  hostField: 'Rr',
  deleteAction: 'DeleteZoneRecord',
};

export const PUBLIC_DNS: DnsProduct = {
  kind: 'DomainRecord',
  noun: 'public record',
  product: 'alidns',
  action: 'DescribeDomainRecords',
  items: ['DomainRecords', 'Record'],
  paging: 500,
  zoneField: 'DomainName',
  hostField: 'RR',
  deleteAction: 'DeleteDomainRecord',
};

export interface Zone {
  dns: DnsProduct;
  /** A public zone's id is its name. */
  id: string;
  name: string;
}

export type ZoneRecord = DnsRecord & { id: string };

export async function listRecords(rpc: Rpc, { dns, id, name }: Zone): Promise<ZoneRecord[]> {
  return (await rpc.list(dns, { [dns.zoneField]: id })).map((record) => {
    const host = textAt(record, dns.hostField) ?? '@';
    return {
      id: idAt(record, 'RecordId'),
      name: (host === '@' ? name : `${host}.${name}`).toLowerCase(),
      type: textAt(record, 'Type') ?? '',
      targets: [textAt(record, 'Value') ?? ''],
    };
  });
}

export function recordText({ name, type, targets }: DnsRecord): string {
  return `${name} ${type} ${targets.join(' ')}`;
}

export function recordResource(zone: Zone, record: ZoneRecord, verdict: Verdict): CloudResource {
  const removal = {
    description: `Delete ${zone.dns.noun} ${recordText(record)}`,
    operation: 'delete-record',
    args: { zoneId: zone.id, zoneName: zone.name, record: recordText(record) },
    irreversible: true,
  };
  return {
    ref: alibabaRef(zone.dns.kind, record.id),
    label: record.name,
    ...verdict,
    dependsOn: [],
    removal: verdict.ownership === 'owned' ? removal : undefined,
  };
}
