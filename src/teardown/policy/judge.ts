import type { CloudItem } from '../../model/inventory';
import type { ClusterIdentity } from '../identity/identity';
import { judgeAdoption } from './adoption';
import { judgeTags } from './by-tags';
import { linksAmong, type Links } from './links';
import { judgeUntagged } from './untagged';
import type { Judged, Verdict } from './verdict';

function revised(items: readonly Judged[], rule: (item: Judged, links: Links) => Verdict | undefined): Judged[] {
  const links = linksAmong(items);
  return items.map((item) => ({ ...item, verdict: rule(item, links) ?? item.verdict }));
}

/** Whose each item is: by its tags, less what was only adopted, and then by what ties it to the proven ones. */
export function judgeItems(cluster: ClusterIdentity, items: readonly CloudItem[]): Judged[] {
  const tagged = items.map((item) => ({ ...item, verdict: judgeTags(cluster, item) }));
  const untagged = new Set(tagged.flatMap(({ ref, verdict }) => (verdict ? [] : ref)));
  const adoption = (item: Judged, links: Links): Verdict | undefined => judgeAdoption(cluster, item, links);
  const association = (item: Judged, links: Links): Verdict | undefined =>
    untagged.has(item.ref) ? judgeUntagged(cluster, item, links) : undefined;
  // Each twice: a brought VPC casts doubt on its subnets, and a role that is proven proves its policy.
  return [adoption, adoption, association, association].reduce<Judged[]>(revised, tagged);
}
