import { isDeleting, keyOf, type KubeObject } from '../model/object';
import { MINUTE } from '../model/time';
import { inferred, isAtLeast, named, type Fault, type InGuest } from '../rules/fault';
import { traceEchoes } from './echoes';
import type { RecordingInquiry } from './inquiry';
import type { Inspection, Look } from './inspection';
import { bestFirst } from './ranking';
import { troubledSince } from './state';
import { compareDoubts, NO_DOUBT, pathTo, withLink, type Candidate, type Visit } from './visits';

export interface Walk {
  visits: ReadonlyMap<KubeObject, Visit>;
  /** The best first. */
  candidates: readonly [Candidate, ...Candidate[]];
  /** Errors that only repeat a deeper one, each with that one. */
  echoes: ReadonlyMap<Candidate, Candidate>;
  /** How much longer than usual the start may wait, given that what it waits on may just be slow. */
  stretch: number;
}

/** For a code that gives no time of its own. */
export const SETTLES_IN = { stopped: 5 * MINUTE, other: 10 * MINUTE };
const STRETCH = 3;
const MAX_POSSIBLE_LINKS = 2;
const MAX_VISITS = 250;

function noCause(object: KubeObject, { says }: Inspection): Fault {
  const text = `Refloat found no cause. The trail ends at ${named(object)}${says ? ', which says' : ''}`;
  return { code: 'cause-unknown', cause: object, basis: 'none', text, quote: says, evidence: [] };
}

function deadlock(cycle: readonly KubeObject[], cause: KubeObject): Fault {
  const [first, ...others] = cycle.map(named);
  return {
    code: 'deadlock',
    cause,
    basis: 'specific',
    text: `It is a deadlock: ${first} waits on ${[...others, first].join(', which waits on ')}`,
    evidence: cycle.map((object, index) =>
      inferred(object, `${named(object)} cannot go before ${others[index] ?? first}`),
    ),
    key: `deadlock/${cycle.map(keyOf).toSorted().join()}`,
  };
}

/** Reaches each object by its surest path. */
function explore(start: KubeObject, look: Look, inquiry: RecordingInquiry): Map<KubeObject, Visit> {
  const sinceOf = (object: KubeObject): number | undefined => troubledSince(object, inquiry.state(object));
  const visits = new Map<KubeObject, Visit>();
  const frontier = new Map<KubeObject, Visit>([
    [start, { object: start, via: [], depth: 0, doubts: NO_DOUBT, since: sinceOf(start) }],
  ]);
  while (frontier.size > 0 && visits.size < MAX_VISITS) {
    // Among very many, going deep into a few finds more than a glance at each.
    const isCrowded = frontier.size > MAX_VISITS / 4;
    const from = [...frontier.values()].reduce((best, visit) =>
      (compareDoubts(visit.doubts, best.doubts) || (isCrowded ? best.depth - visit.depth : 0)) < 0 ? visit : best,
    );
    frontier.delete(from.object);
    visits.set(from.object, from);
    for (const { to, via = [], certainty, isRetry } of look(from.object).links) {
      const [doubts, known] = [withLink(from.doubts, certainty), frontier.get(to)];
      if (visits.has(to) || doubts.possible > MAX_POSSIBLE_LINKS || (known && compareDoubts(known.doubts, doubts) <= 0))
        continue;
      const since = (isRetry ? undefined : sinceOf(to)) ?? from.since;
      frontier.set(to, { object: to, from, via, depth: from.depth + 1, doubts, since, isRetry });
    }
  }
  return visits;
}

function faultsAt(visit: Visit, inspection: Inspection, inquiry: RecordingInquiry): Fault[] {
  const { faults, links } = inspection;
  const path = pathTo(visit);
  const objects = path.map(({ object }) => object);
  const waits =
    faults.some(({ inGuest }) => inGuest?.doubts.possible === 0) ||
    links.some(({ to, certainty }) => certainty !== 'possible' && !objects.includes(to) && inquiry.isTroubled(to));
  const cycles = links.flatMap(({ to, certainty }) => {
    const first = path[objects.indexOf(to)];
    const cycle =
      first && certainty === 'certain' && compareDoubts(first.doubts, visit.doubts) === 0
        ? objects.slice(first.depth)
        : [];
    return cycle.length > 0 && cycle.every(isDeleting) ? [deadlock(cycle, visit.object)] : [];
  });
  // Of two that rank alike the earlier wins, so what holds only for want of another cause comes last.
  const fallbacks = waits
    ? []
    : [...faults.filter(({ unlessWaiting }) => unlessWaiting), noCause(visit.object, inspection)];
  return [...faults.filter(({ unlessWaiting }) => !unlessWaiting), ...cycles, ...fallbacks];
}

export function settlingTime({ code, basis, settlesIn }: Fault, { rulebook }: RecordingInquiry): number {
  return (
    settlesIn ?? rulebook.code(code)?.settlesIn ?? (isAtLeast(basis, 'stopped') ? SETTLES_IN.stopped : SETTLES_IN.other)
  );
}

/** It ranks as if the walk had gone on into the guest. */
function candidateInGuest(fault: Fault, { chain, doubts: there, hasLasted }: InGuest, from: Visit): Candidate {
  const doubts = { likely: from.doubts.likely + there.likely, possible: from.doubts.possible + there.possible };
  const visit = { ...from, from, via: [], depth: from.depth + chain.length, doubts };
  return { fault, visit, basis: fault.basis, doubts, hasLasted };
}

/** With `assumesLasting`, no fault counts less for being young. */
export function walk(start: KubeObject, look: Look, inquiry: RecordingInquiry, assumesLasting = false): Walk {
  const visits = explore(start, look, inquiry);
  const hasLasted = (object: KubeObject, since: number | undefined, duration: number): boolean =>
    inquiry.state(object).symptoms.some(({ final }) => final) || inquiry.hasLasted(since, duration);
  const candidateOf = (fault: Fault, visit: Visit): Candidate => ({
    fault,
    visit,
    basis: fault.basis,
    doubts: visit.doubts,
    hasLasted:
      assumesLasting ||
      hasLasted(visit.object, (visit.isRetry ? undefined : fault.since) ?? visit.since, settlingTime(fault, inquiry)),
  });
  const reached = [...visits.values()];
  const found = reached.flatMap((visit) =>
    faultsAt(visit, look(visit.object), inquiry).map((fault) =>
      fault.inGuest ? candidateInGuest(fault, fault.inGuest, visit) : candidateOf(fault, visit),
    ),
  );
  const echoes = traceEchoes(found, look);
  // Objects that only wait on each other have no fault at all.
  const last = reached.reduce((_, visit) => visit);
  const [best = candidateOf(noCause(last.object, look(last.object)), last), ...others] = found
    .filter((one) => !echoes.has(one))
    .sort(bestFirst);
  const awaited = reached.filter(({ from, doubts }) => from && doubts.possible === 0);
  const isInTime = ({ object, since }: Visit): boolean => {
    const limit = Math.min(...inquiry.state(object).symptoms.map(({ timeLimit }) => timeLimit));
    return !hasLasted(object, since, Math.max(2 * SETTLES_IN.other, Number.isFinite(limit) ? limit : 0));
  };
  // A Pod's deletion is dated at the end of its grace period, which may be hours ahead.
  const isAhead = awaited.some(({ since }) => since !== undefined && !inquiry.hasLasted(since, 0));
  return {
    visits,
    candidates: [best, ...others],
    echoes,
    stretch: isAhead ? Infinity : awaited.some(isInTime) ? STRETCH : 1,
  };
}
