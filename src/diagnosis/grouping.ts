import { keyOf, type KubeObject } from '../model/object';
import { CONCERNS, faultKey, type Explanation } from './explanation';
import { isClear, strongerFirst } from './ranking';
import type { Candidate } from './visits';

/** Symptoms that share a cause. */
export interface Group {
  /** The one that the finding tells. */
  head: Explanation;
  members: Explanation[];
}

/** A group, with all that its members have met. */
interface Host extends Group {
  strongest: Candidate;
  outranks: Set<string>;
  nearby: Set<KubeObject>;
}

const SEVERITIES = ['error', 'warning', 'info'];

/** Compares by each measure in turn, the least first. */
function by<Item>(...measures: ((item: Item) => number | boolean | undefined)[]): (a: Item, b: Item) => number {
  return (a, b) => {
    for (const measure of measures) {
      const order = Number(measure(a) ?? 0) - Number(measure(b) ?? 0);
      if (order !== 0) return order;
    }
    return 0;
  };
}

const byName = (a: Explanation, b: Explanation): number => (keyOf(a.start) < keyOf(b.start) ? -1 : 1);
const concernOf = ({ concern }: Explanation): number => CONCERNS.indexOf(concern);
const isNotice = ({ severity }: Explanation): boolean => severity === 'info';
const isOfCluster = ({ start, cluster }: Explanation): boolean => start === cluster;
const tellsItBest = by<Explanation>(
  isNotice,
  ({ isUndated }) => isUndated,
  (one) => !isOfCluster(one),
  concernOf,
  ({ chain }) => -chain.length,
);

function absorbs(strong: Host, weak: Host): boolean {
  const {
    best: { fault },
    cluster,
    concern,
    severity,
    walked,
    isUndated,
  } = weak.head;
  const isOther = concern === 'other';
  if (isNotice(strong.head) || !walked) return false;
  if (!isOther && (severity === 'info' || (strong.head.isUndated && !isUndated))) return false;
  const { cause, code, quote } = strong.head.best.fault;
  const isRepeated = fault.mayEcho === true || (quote !== undefined && fault.quote?.includes(quote) === true);
  if (strong.outranks.has(faultKey(fault)) || cause === fault.cause) return true;
  const isNear =
    (!isOther && cluster !== undefined && strong.nearby.has(cluster)) ||
    weak.members.some(({ start }) => strong.nearby.has(start)) ||
    walked.visits.has(cause);
  // Near a clear cause, a vague one is most likely its consequence.
  return (
    isNear && (!isClear(weak.strongest) || isOther || (cluster !== undefined && fault.code === code && isRepeated))
  );
}

function meet(host: Host, members: readonly Explanation[]): void {
  for (const { outranks, walked, cluster } of members) {
    for (const key of outranks) host.outranks.add(key);
    for (const object of walked?.visits.keys() ?? []) host.nearby.add(object);
    if (cluster && walked) host.nearby.add(cluster);
  }
}

/** One group for each cause, the likeliest root cause first. */
export function groupByCause(explanations: readonly Explanation[]): Group[] {
  const byKey = new Map<string, Host>();
  for (const explanation of explanations.toSorted((a, b) => tellsItBest(a, b) || byName(a, b))) {
    const { best } = explanation;
    const group = byKey.get(faultKey(best.fault)) ?? {
      head: explanation,
      members: [],
      strongest: best,
      outranks: new Set(),
      nearby: new Set(),
    };
    byKey.set(faultKey(best.fault), group);
    group.members.push(explanation);
    if (!isNotice(explanation) && strongerFirst(best, group.strongest) < 0) group.strongest = best;
  }

  const kept: Host[] = [];
  const centralFirst = by<Host>(
    ({ head }) => head.concern === 'other',
    ({ head }) => isNotice(head),
  );
  for (const group of [...byKey.values()].sort(
    (a, b) => centralFirst(a, b) || strongerFirst(a.strongest, b.strongest),
  )) {
    const host = kept.find((other) => absorbs(other, group));
    if (host) host.members.push(...group.members);
    else kept.push(group);
    meet(host ?? group, group.members);
  }

  const gravestFirst = by<Host>(
    ({ head }) => SEVERITIES.indexOf(head.severity),
    ({ members }) => members.reduce((least, member) => Math.min(least, concernOf(member)), Infinity),
    ({ members }) => !members.some(({ isFailure, concern }) => isFailure && concern === 'lifecycle'),
    ({ strongest }) => !isClear(strongest),
    ({ members }) => !members.some(isOfCluster),
  );
  return kept.sort(
    (a, b) =>
      gravestFirst(a, b) ||
      strongerFirst(a.strongest, b.strongest) ||
      b.members.length - a.members.length ||
      byName(a.head, b.head),
  );
}
