import { plainDnsName } from '../../net/dns-name';
import { listAt, numberAt, textAt } from '../../model/field';
import type { CloudItem } from '../../model/inventory';
import type { Reading } from '../reading';
import { listRecords, PRIVATE_DNS, PUBLIC_DNS } from './records';
import { unlessGone } from './refusal';
import { alibabaRef } from './regional-kinds';
import type { Listing, Rpc } from './rpc';

const ZONES: Listing = { product: 'pvtz', action: 'DescribeZones', items: ['Zones', 'Zone'], paging: 100 };
const DOMAINS: Listing = { product: 'alidns', action: 'DescribeDomains', items: ['Domains', 'Domain'], paging: 100 };

const ZONE = { category: 'zone', tags: {}, isNeverTagged: true, isGlobal: true } as const;

/** Nothing if the zone is gone. */
export async function boundVpcs(rpc: Rpc, id: string): Promise<string[] | undefined> {
  const info = await unlessGone(rpc.call('pvtz', 'DescribeZoneInfo', { ZoneId: id }));
  const vpcs = listAt(info, 'BindVpcs', 'Vpc').flatMap((vpc) => textAt(vpc, 'VpcId') ?? []);
  return info === undefined ? undefined : vpcs.toSorted();
}

export async function zoneItems(rpc: Rpc, reading: Reading): Promise<CloudItem[]> {
  const [zones = [], domains = []] = await Promise.all([
    reading.read({ resource: alibabaRef('PrivateZone', '*'), category: 'zone' }, rpc.list(ZONES)),
    reading.read({ resource: alibabaRef('Domain', '*') }, rpc.list(DOMAINS)),
  ]);
  return [
    ...zones.map((zone) => ({
      ...ZONE,
      ref: alibabaRef('PrivateZone', textAt(zone, 'ZoneId') ?? ''),
      label: plainDnsName(textAt(zone, 'ZoneName') ?? ''),
      createdAt: numberAt(zone, 'CreateTimestamp'),
      uses: [alibabaRef('ResourceGroup', textAt(zone, 'ResourceGroupId') ?? '')],
    })),
    ...domains
      .map((domain) => plainDnsName(textAt(domain, 'DomainName') ?? ''))
      .map((name) => ({ ...ZONE, ref: alibabaRef('Domain', name), label: name, isPublic: true })),
  ];
}

export async function describeZone(rpc: Rpc, reading: Reading, zone: CloudItem): Promise<CloudItem[]> {
  const { ref, label: name = '', isPublic, uses = [] } = zone;
  const [id, dns] = [ref.name, isPublic ? PUBLIC_DNS : PRIVATE_DNS];
  const [records, vpcs] = await Promise.all([
    reading.read({ resource: alibabaRef(dns.kind, `* in ${id}`) }, unlessGone(listRecords(rpc, { dns, id, name }))),
    isPublic ? [] : reading.read({ resource: ref }, boundVpcs(rpc, id)),
  ]);
  if (!records || !vpcs) return [];
  if (isPublic) return [{ ...zone, records }];
  const unbinding = vpcs.length > 0 ? `, after unbinding it from ${vpcs.join(', ')}` : '';
  const removal = {
    description: `Delete private zone ${name} (${id})${unbinding}`,
    operation: 'delete-zone',
    args: { zoneId: id, zoneName: name, vpcs },
  };
  return [{ ...zone, records, boundTo: vpcs, uses: [...uses, ...vpcs.map((vpc) => alibabaRef('Vpc', vpc))], removal }];
}
