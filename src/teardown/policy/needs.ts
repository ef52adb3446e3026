import type { Category } from '../../model/inventory';
import { indexBy, linksAmong } from './links';
import { isOwned, type Judged } from './verdict';

const SENDS_TRAFFIC = new Set<Category>(['instance', 'balancer', 'interface']);

function isNeeded(item: Judged, needed: Judged): boolean {
  switch (`${item.category} ${needed.category}`) {
    // The cluster's group hands this need to its rules, which can be revoked.
    case 'security-group security-group':
      return !isOwned(item) || item.state === 'main';
    // Routes matter to what is in the subnet. Counting them here would make a cycle through the NAT gateway.
    case 'subnet route-table':
      return !isOwned(item);
    // Another's connection is rejected, in a step of its own.
    case 'endpoint endpoint-service':
      return isOwned(item);
    default:
      return true;
  }
}

/** What each item needs for as long as it stays: what the cloud would refuse to delete, and its way to the network. */
export function needsAmong(items: readonly Judged[]): (item: Judged) => Judged[] {
  const links = linksAmong(items);
  const among = (category: Category, keyOf: (item: Judged) => string | undefined): ((key?: string) => Judged[]) =>
    indexBy(items, (item) => (item.category === category ? [keyOf(item)] : []));
  const internetGateways = among('internet-gateway', ({ vpc }) => vpc);
  const mainTables = among('route-table', ({ vpc, state }) => (state === 'main' ? vpc : undefined));
  const rules = among('group-rules', ({ ref }) => ref.name);

  function routesFrom(subnet: Judged): Judged[] {
    const table = links.needed(subnet).find(({ category }) => category === 'route-table') ?? mainTables(subnet.vpc)[0];
    return table ? [table, ...links.needed(table)] : [];
  }

  return (item) => {
    const direct = links.needed(item);
    const those = (category: Category): Judged[] => direct.filter((needed) => needed.category === category);
    const isGroup = item.category === 'security-group' || item.category === 'group-rules';
    return [
      ...new Set([
        ...direct.filter((needed) => isNeeded(item, needed)),
        ...(isGroup ? [] : those('security-group').flatMap(({ ref }) => rules(ref.name))),
        ...(SENDS_TRAFFIC.has(item.category) ? those('subnet').flatMap(routesFrom) : []),
        ...(item.isPublic ? internetGateways(item.vpc) : []),
      ]),
    ];
  };
}
