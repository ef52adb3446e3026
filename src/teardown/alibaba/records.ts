import { textAt } from '../../model/field';
import type { CloudRecord } from '../../model/inventory';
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

export function recordText({ name, type, targets }: Omit<CloudRecord, 'ref' | 'removal'>): string {
  return `${name} ${type} ${targets.join(' ')}`;
}

export async function listRecords(rpc: Rpc, { dns, id, name }: Zone): Promise<CloudRecord[]> {
  return (await rpc.list(dns, { [dns.zoneField]: id })).map((fields) => {
    const host = textAt(fields, dns.hostField) ?? '@';
    const record = {
      name: (host === '@' ? name : `${host}.${name}`).toLowerCase(),
      type: textAt(fields, 'Type') ?? '',
      targets: [textAt(fields, 'Value') ?? ''],
    };
    const removal = {
      description: `Delete ${dns.noun} ${recordText(record)}`,
      operation: 'delete-record',
      args: { zoneId: id, zoneName: name, record: recordText(record) },
    };
    return { ref: alibabaRef(dns.kind, idAt(fields, 'RecordId')), ...record, removal };
  });
}
