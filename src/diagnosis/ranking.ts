// Why one cause wins over another. docs/ranking.md has the same order in words.
import { keyOf } from '../model/object';
import { BASES, isAtLeast, type Basis } from '../rules/fault';
import { UNCLASSIFIED } from './classifier';
import { certaintyOf, compareDoubts, type Candidate } from './visits';

/** The weaker the link to a fault, the more it must rest on. */
const ENOUGH = { certain: 'general', likely: 'specific', possible: 'proven' } as const;

const RESTS_ON: Record<Basis, string> = {
  stopped: 'a setting that stops the controller',
  proven: 'proof in the objects',
  specific: 'an error or a state that names its cause',
  general: 'an error that names no cause',
  hint: 'a wait, or an error that may have passed',
  symptom: 'the symptom alone',
  none: 'nothing',
};

type Rank = Pick<Candidate, 'basis' | 'doubts' | 'hasLasted'>;

function isEnough({ basis, doubts }: Rank): boolean {
  return doubts.possible <= 1 && isAtLeast(basis, ENOUGH[certaintyOf(doubts)]);
}

/** Enough to report before the work is overdue. */
export function isConvincing(rank: Rank): boolean {
  return rank.hasLasted && isEnough(rank);
}

/** Convincing with evidence to spare. */
export function isClear(rank: Rank): boolean {
  const { basis, doubts, hasLasted } = rank;
  return hasLasted && doubts.possible === 0 && isAtLeast(basis, doubts.likely === 0 ? 'specific' : 'proven');
}

interface Property<Of> {
  name: string;
  /** Below zero where the first wins. */
  compare(a: Of, b: Of): number;
  says(of: Of): string;
}

function flag<Of>(name: string, holds: (of: Of) => boolean, yes: string, no: string): Property<Of> {
  return { name, compare: (a, b) => Number(holds(b)) - Number(holds(a)), says: (of) => (holds(of) ? yes : no) };
}

function depthOf({ visit, fault }: Candidate): number {
  return visit.depth + Number(fault.cause !== visit.object);
}

const STRENGTH: readonly Property<Rank>[] = [
  {
    name: 'conviction',
    compare: (a, b) => Number(isConvincing(b)) - Number(isConvincing(a)),
    says: (rank) =>
      isConvincing(rank)
        ? 'has lasted, with evidence enough'
        : isEnough(rank)
          ? 'has not lasted yet'
          : 'has too little evidence',
  },
  flag(
    'substance',
    ({ basis }) => isAtLeast(basis, 'hint'),
    'says more than the symptom',
    'says no more than the symptom',
  ),
  flag('connection', ({ doubts }) => doubts.possible === 0, 'is waited on', 'is only possibly waited on'),
  {
    name: 'evidence',
    compare: (a, b) => BASES.indexOf(a.basis) - BASES.indexOf(b.basis),
    says: ({ basis }) => `rests on ${RESTS_ON[basis]}`,
  },
  flag('duration', ({ hasLasted }) => hasLasted, 'has lasted', 'has not lasted yet'),
  {
    name: 'certainty',
    compare: (a, b) => compareDoubts(a.doubts, b.doubts),
    says: ({ doubts: { likely, possible } }) =>
      likely + possible === 0 ? 'is reached by certain links' : `has ${likely + possible} of its links in doubt`,
  },
];

export const PROPERTIES: readonly Property<Candidate>[] = [
  ...STRENGTH,
  flag('class', ({ fault }) => fault.code !== UNCLASSIFIED, 'has a known class', 'has no known class'),
  { name: 'depth', compare: (a, b) => depthOf(b) - depthOf(a), says: (of) => `lies at depth ${depthOf(of)}` },
  {
    name: 'name',
    compare: ({ fault: a }, { fault: b }) => (a.cause === b.cause ? 0 : keyOf(a.cause) < keyOf(b.cause) ? -1 : 1),
    says: ({ fault }) => `is named ${fault.cause.metadata.name}`,
  },
];

function compareBy<Of>(properties: readonly Property<Of>[], a: Of, b: Of): number {
  for (const property of properties) {
    const order = property.compare(a, b);
    if (order !== 0) return order;
  }
  return 0;
}

export function strongerFirst(a: Rank, b: Rank): number {
  return compareBy(STRENGTH, a, b);
}

export function bestFirst(a: Candidate, b: Candidate): number {
  return compareBy(PROPERTIES, a, b);
}

export function whyItWon(winner: Candidate): string {
  const facts = PROPERTIES.filter(({ name }) => ['evidence', 'duration', 'certainty', 'depth'].includes(name));
  return `It ${facts
    .map((property) => property.says(winner))
    .join(', ')
    .replace(/, (?=lies)/, ', and ')}.`;
}

/** Names the first property on which the two differ. */
export function whyItLost(loser: Candidate, winner: Candidate): string {
  const decisive = PROPERTIES.find((property) => property.compare(winner, loser) !== 0);
  if (!decisive) return 'Lost on order: it ranks the same, and the winner was found first.';
  return `Lost on ${decisive.name}: it ${decisive.says(loser)}, and the winner ${decisive.says(winner)}.`;
}
