import { refKey, type Ref } from '../../../model/ref';
import { awsRef } from './item';
import { isOwned, type Judged } from './verdicts';

const SENDS_TRAFFIC = new Set(['Instance', 'LoadBalancer', 'ClassicLoadBalancer', 'NetworkInterface']);

function indexBy(items: readonly Judged[], keysOf: (item: Judged) => string[]): (key?: string) => Judged[] {
  const index = new Map<string | undefined, Judged[]>();
  for (const item of items) for (const key of keysOf(item)) index.set(key, [...(index.get(key) ?? []), item]);
  return (key) => index.get(key) ?? [];
}

/** What each item needs for as long as it stays: what AWS would refuse to delete, and its way to the network. */
export function needsAmong(items: readonly Judged[]): (item: Judged) => Ref[] {
  const byKey = new Map(items.map((item) => [refKey(item.ref), item]));
  const usedThrough = indexBy(items, ({ usedBy = [] }) => usedBy.map(refKey));
  const inVpc = (wanted: (item: Judged) => boolean): ((vpc?: string) => Judged[]) =>
    indexBy(items.filter(wanted), ({ vpc }) => (vpc ? [vpc] : []));
  const internetGateways = inVpc(({ ref }) => ref.kind === 'InternetGateway');
  const mainTables = inVpc(({ ref, state }) => ref.kind === 'RouteTable' && state === 'main');

  function isNeeded(item: Judged, needed: Ref): boolean {
    switch (`${item.ref.kind} ${needed.kind}`) {
      // The cluster's group hands this need to its rules, which can be revoked.
      case 'SecurityGroup SecurityGroup':
        return !isOwned(item) || item.state === 'main';
      // Routes matter to what is in the subnet. Counting them here would make a cycle through the NAT gateway.
      case 'Subnet RouteTable':
        return !isOwned(item);
      // Another's connection is rejected, in a step of its own.
      case 'VpcEndpoint VpcEndpointService':
        return isOwned(item);
      default:
        return true;
    }
  }

  function routesOf(item: Judged): Ref[] {
    const subnets = SENDS_TRAFFIC.has(item.ref.kind) ? (item.uses ?? []).filter(({ kind }) => kind === 'Subnet') : [];
    return subnets.flatMap((subnet) => {
      const table = usedThrough(refKey(subnet))[0] ?? mainTables(item.vpc)[0];
      return table ? [table.ref, ...(table.uses ?? [])] : [];
    });
  }

  return (item) => {
    const direct = [...(item.uses ?? []), ...usedThrough(refKey(item.ref)).map(({ ref }) => ref)];
    const groups = item.ref.kind.startsWith('SecurityGroup')
      ? []
      : direct.filter(({ kind }) => kind === 'SecurityGroup');
    const all = [
      ...direct.filter((needed) => isNeeded(item, needed)),
      ...groups.map(({ name }) => awsRef('SecurityGroupRules', name)),
      ...routesOf(item),
      ...(item.isPublic ? internetGateways(item.vpc).map(({ ref }) => ref) : []),
    ];
    return [...new Map(all.map((ref) => [refKey(ref), ref]))].flatMap(([key, ref]) => (byKey.has(key) ? ref : []));
  };
}
