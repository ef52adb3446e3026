// When a dump was taken. Only what the files say counts: a copy has new file times, and may be opened a year later.
import type { KubeObject } from '../model/object';
import type { Snapshot } from '../model/snapshot';
import type { Clock } from '../model/source';
import { MINUTE } from '../model/time';
import { lastWriteOf, latest, newestTimeOf, ticksIn } from './object-times';

/** A time that something other than the objects' last changes gives. */
export interface TimeMark {
  time: number;
  basis: string;
  /** It tells when the dump was taken, unless something is later by more than this. Without it, it is a lower bound. */
  holdsFor?: number;
}

export interface TimeEvidence {
  snapshot: Snapshot;
  /** What a collector or a capture wrote down. */
  stated: Clock | undefined;
  /** Objects from outside a collector's layout, which may have been added later. */
  added: readonly KubeObject[];
  marks: readonly TimeMark[];
  ofLogs(newestInObjects: number): Promise<TimeMark>;
}

/** How long a collection may go on after the last time that it wrote down. */
export const COLLECTION_TIME = 30 * MINUTE;

function newestOf(marks: readonly TimeMark[]): TimeMark | undefined {
  return marks.filter(({ time }) => time > 0).toSorted((a, b) => b.time - a.time)[0];
}

function objectMarks(snapshot: Snapshot): TimeMark[] {
  return snapshot.kinds().map((kind) => ({
    time: latest(snapshot.list(kind).map((object) => Math.max(newestTimeOf(object), lastWriteOf(object)))),
    basis: kind.kind === 'Event' ? 'the newest event' : 'the newest time in the objects',
  }));
}

export async function clockOf(evidence: TimeEvidence): Promise<Clock> {
  const { snapshot, stated, added } = evidence;
  const addedAt = stated ? latest(added.map(newestTimeOf)) : 0;
  if (stated && addedAt <= stated.now + COLLECTION_TIME) return { ...stated, now: Math.max(stated.now, addedAt) };
  const marks = [...evidence.marks, ...ticksIn(snapshot), ...objectMarks(snapshot)];
  marks.push(await evidence.ofLogs(newestOf(marks)?.time ?? 0));
  const newest = newestOf(marks);
  if (!newest) return { now: 0, source: 'guessed', basis: 'files that hold no time' };
  const record = newestOf(marks.filter(({ time, holdsFor = -1 }) => newest.time - time <= holdsFor));
  return { now: newest.time, source: record ? 'recorded' : 'guessed', basis: (record ?? newest).basis };
}
