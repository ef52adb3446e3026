import { inferred, named, quote, TRUST, WEIGHT, type Fault } from '../rules/fault';
import { isDeleting, keyOf, type KubeObject } from '../model/object';
import { MINUTE } from '../model/time';
import { withoutEchoes } from './echoes';
import type { RecordingInquiry } from './inquiry';
import type { Inspection } from './inspection';
import { troubledSince } from './state';
import { CLEAR, pathTo, type Candidate, type Stop } from './stops';

export interface Walk {
  stops: ReadonlyMap<KubeObject, Stop>;
  /** The best first. Never empty. */
  candidates: readonly Candidate[];
  /** How much longer than usual the start may wait, given that what it waits on may just be slow. */
  stretch: number;
}

export const SETTLES_IN = { certain: 5 * MINUTE, other: 10 * MINUTE };
const YOUNG = 0.62;
const STRETCH = 3;
const NO_CAUSE = 10;
const MIN_TRUST = 0.45;
const MAX_STOPS = 250;

function noCause(object: KubeObject, { says }: Inspection): Fault {
  const end = `Refloat found no cause. The trail ends at ${named(object)}`;
  return {
    code: 'cause-unknown',
    cause: object,
    weight: NO_CAUSE + (says ? 3 : 0),
    text: says ? `${end}, which says ${quote(says)}` : end,
    evidence: [],
  };
}

function deadlock(cycle: readonly KubeObject[], cause: KubeObject): Fault {
  const names = cycle.map(named);
  return {
    code: 'deadlock',
    cause,
    weight: CLEAR,
    text: `It is a deadlock: ${[...names, names[0]].join(' waits on ').replace(/(?<= waits on .*) waits on /g, ', which waits on ')}`,
    evidence: cycle.map((object, index) =>
      inferred(object, `${names[index]} cannot go before ${names[index + 1] ?? names[0]}`),
    ),
    key: `deadlock/${cycle.map(keyOf).toSorted().join()}`,
    nextSteps: [
      { text: 'Break the cycle at one place: remove an owner reference, or release the finalizer that loses least.' },
    ],
  };
}

/** Reaches each object by its most trusted path. */
function explore(
  start: KubeObject,
  look: (object: KubeObject) => Inspection,
  inquiry: RecordingInquiry,
): Map<KubeObject, Stop> {
  const sinceOf = (object: KubeObject): number | undefined => troubledSince(object, inquiry.state(object));
  const stops = new Map<KubeObject, Stop>();
  const frontier = new Map<KubeObject, Stop>([
    [start, { object: start, via: [], depth: 0, trust: 1, since: sinceOf(start) }],
  ]);
  while (frontier.size > 0 && stops.size < MAX_STOPS) {
    const from = [...frontier.values()].reduce((best, stop) =>
      stop.trust > best.trust || (stop.trust === best.trust && frontier.size > MAX_STOPS / 4 && stop.depth > best.depth)
        ? stop
        : best,
    );
    frontier.delete(from.object);
    stops.set(from.object, from);
    for (const { to, via = [], trust: linkTrust } of look(from.object).links) {
      const trust = from.trust * linkTrust;
      if (stops.has(to) || trust < MIN_TRUST || trust <= (frontier.get(to)?.trust ?? 0)) continue;
      frontier.set(to, { object: to, from, via, depth: from.depth + 1, trust, since: sinceOf(to) ?? from.since });
    }
  }
  return stops;
}

function faultsAt(stop: Stop, inspection: Inspection, inquiry: RecordingInquiry): Fault[] {
  const { faults, links } = inspection;
  const path = pathTo(stop);
  const objects = path.map(({ object }) => object);
  const waits = links.some(
    ({ to, trust }) => trust >= TRUST.probable && !objects.includes(to) && inquiry.isTroubled(to),
  );
  const cycles = links.flatMap(({ to, trust }) => {
    const first = objects.indexOf(to);
    const isSure = trust === TRUST.sure && path[first]?.trust === stop.trust;
    return isSure && objects.slice(first).every(isDeleting) ? [deadlock(objects.slice(first), stop.object)] : [];
  });
  return [
    ...faults.filter(({ lastResort }) => !lastResort || !waits),
    ...cycles,
    ...(waits ? [] : [noCause(stop.object, inspection)]),
  ];
}

/** With `assumesLasting`, no fault counts less for being young. */
export function walk(
  start: KubeObject,
  look: (object: KubeObject) => Inspection,
  inquiry: RecordingInquiry,
  assumesLasting = false,
): Walk {
  const stops = explore(start, look, inquiry);
  const isRecent = ({ object, since }: Stop, duration: number): boolean =>
    !inquiry.state(object).symptoms.some(({ final }) => final) && !inquiry.hasLasted(since, duration);
  const weigh = (fault: Fault, stop: Stop): Candidate => {
    const isYoung =
      !assumesLasting &&
      isRecent(
        { ...stop, since: fault.since ?? stop.since },
        fault.settlesIn ?? (fault.weight >= WEIGHT.certain ? SETTLES_IN.certain : SETTLES_IN.other),
      );
    return { fault, stop, isYoung, score: fault.weight * stop.trust * (isYoung ? YOUNG : 1) };
  };
  const reached = [...stops.values()];
  const found = reached.flatMap((stop) =>
    faultsAt(stop, look(stop.object), inquiry).map((fault) => weigh(fault, stop)),
  );
  const fallback = reached
    .slice(-1)
    .map((stop) => ({ ...weigh(noCause(stop.object, look(stop.object)), stop), score: 0 }));
  // A Pod's deletion is dated at the end of its grace period, which may be hours ahead.
  const awaited = reached.filter(({ from, trust }) => from && trust >= TRUST.possible);
  const isInTime = (stop: Stop): boolean => {
    const patience = Math.min(...inquiry.state(stop.object).symptoms.map((symptom) => symptom.patience));
    return isRecent(stop, Math.max(2 * SETTLES_IN.other, Number.isFinite(patience) ? patience : 0));
  };
  const depthOf = ({ stop, fault }: Candidate): number => stop.depth + Number(fault.cause !== stop.object);
  return {
    stops,
    candidates: [...withoutEchoes(found, look), ...fallback].toSorted(
      (a, b) =>
        Math.round(b.score - a.score) ||
        depthOf(b) - depthOf(a) ||
        (keyOf(a.fault.cause) < keyOf(b.fault.cause) ? -1 : 1),
    ),
    stretch: awaited.some(({ since }) => since !== undefined && !inquiry.hasLasted(since, 0))
      ? Infinity
      : awaited.some(isInTime)
        ? STRETCH
        : 1,
  };
}
