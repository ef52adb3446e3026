import { keyOf, type KubeObject } from '../model/object';
import { faultKey, type Explanation } from './explanation';
import { CLEAR } from './stops';

/** Symptoms that share a cause. */
export interface Group {
  /** The one that the finding tells. */
  head: Explanation;
  members: Explanation[];
}

const SEVERITIES = ['error', 'warning', 'info'];
/** Of two causes that weigh about the same, the user came for the one that holds up a cluster. */
const HOLDS_A_CLUSTER = 14;

function worth({ score, start, cluster }: Explanation): number {
  return score + (start === cluster ? HOLDS_A_CLUSTER : 0);
}

function byName(a: Explanation, b: Explanation): number {
  return keyOf(a.start) < keyOf(b.start) ? -1 : 1;
}

function isNotice({ severity }: Explanation): number {
  return Number(severity === 'info');
}

function asHead(a: Explanation, b: Explanation): number {
  const isCluster = ({ start, cluster }: Explanation): number => Number(start === cluster);
  return (
    isNotice(a) - isNotice(b) ||
    Number(a.isUndated ?? false) - Number(b.isUndated ?? false) ||
    isCluster(b) - isCluster(a) ||
    a.tier - b.tier ||
    b.chain.length - a.chain.length ||
    byName(a, b)
  );
}

function strengthOf({ members }: Group): number {
  return members.reduce((most, member) => Math.max(most, isNotice(member) ? member.score / 100 : member.score), 0);
}

function absorbs(strong: Group, weak: Group, byFault: ReadonlySet<string>, nearby: ReadonlySet<KubeObject>): boolean {
  const { fault, cluster, tier, severity } = weak.head;
  if ((severity === 'info' && tier < 2) || weak.head.reached.size === 0) return false;
  if (strong.head.isUndated && !weak.head.isUndated && tier < 2) return false;
  if (byFault.has(faultKey(fault)) || strong.head.fault.cause === fault.cause) return true;
  const isNear =
    (tier < 2 && cluster !== undefined && nearby.has(cluster)) ||
    weak.members.some(({ start }) => nearby.has(start)) ||
    weak.head.reached.has(strong.head.fault.cause);
  // Near a clear cause, a vague one is most likely its consequence.
  return (
    isNear &&
    (strengthOf(weak) < CLEAR ||
      tier === 2 ||
      (cluster !== undefined && fault.code === strong.head.fault.code && fault.quoted === true))
  );
}

/** One group for each cause, the likeliest root cause first. */
export function groupByCause(explanations: readonly Explanation[]): Group[] {
  const byKey = new Map<string, Group>();
  for (const explanation of explanations.toSorted(asHead)) {
    const key = faultKey(explanation.fault);
    if (!byKey.get(key)?.members.push(explanation)) byKey.set(key, { head: explanation, members: [explanation] });
  }

  const kept: { group: Group; outranks: Set<string>; nearby: Set<KubeObject> }[] = [];
  const strongestFirst = [...byKey.values()].toSorted(
    (a, b) =>
      Number(a.head.tier === 2) - Number(b.head.tier === 2) ||
      Math.round(strengthOf(b) - strengthOf(a)) ||
      asHead(a.head, b.head),
  );
  for (const group of strongestFirst) {
    const host = kept.find(
      (other) => other.group.head.severity !== 'info' && absorbs(other.group, group, other.outranks, other.nearby),
    );
    const entry = host ?? { group, outranks: new Set<string>(), nearby: new Set<KubeObject>() };
    if (host) host.group.members.push(...group.members);
    else kept.push(entry);
    for (const { outranks, reached, cluster } of group.members) {
      for (const key of outranks) entry.outranks.add(key);
      for (const object of reached) entry.nearby.add(object);
      if (cluster && reached.size > 0) entry.nearby.add(cluster);
    }
  }

  const ranked = kept.map(({ group }) => ({
    group,
    tier: Math.min(...new Set(group.members.map(({ tier }) => tier))),
    failures: Number(group.members.some(({ isFailure, tier }) => isFailure && tier === 0)),
    worth: group.members.reduce((most, member) => Math.max(most, worth(member)), 0),
  }));
  return ranked
    .toSorted(
      (a, b) =>
        SEVERITIES.indexOf(a.group.head.severity) - SEVERITIES.indexOf(b.group.head.severity) ||
        a.tier - b.tier ||
        b.failures - a.failures ||
        Math.round(b.worth - a.worth) ||
        b.group.members.length - a.group.members.length ||
        byName(a.group.head, b.group.head),
    )
    .map(({ group }) => group);
}
