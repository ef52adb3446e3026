// What the ends of logs say about when a dump was taken.
import { EntryJoiner } from '../logs/entries';
import { eachLine } from '../logs/read';
import { textAt } from '../model/field';
import { createdAt, type KubeObject } from '../model/object';
import { DAY, MINUTE } from '../model/time';
import type { TimeMark } from './clock';
import { borrowBytes, type DumpFile } from './file';
import { latest } from './object-times';

export interface LogEnd {
  /** Of its last entries. */
  times: number[];
  /** Set where a collector took the current log of this Pod, so that nothing after its end was left out. */
  pod?: KubeObject;
}

const TAIL_LENGTH = 16 * 1024;
const TIMES_KEPT = 1000;
/** A quiet cluster's objects may be this much older than its logs. */
const QUIET_SPELL = 180 * DAY;
const BEAT = 2 * MINUTE;
const BEATS = 5;
const MANY_PODS = 5;

/** klog writes no year. A Pod's log gets the first that fits the Pod's age, so that an old line is not taken for a new one. */
export function yearHorizon(newestInObjects: number, pod: KubeObject | undefined): number | undefined {
  if (newestInObjects === 0) return undefined;
  const withinAYear = ((pod && createdAt(pod)) ?? Infinity) + 363 * DAY;
  return Math.min(newestInObjects + QUIET_SPELL, Math.max(withinAYear, newestInObjects + 30 * DAY));
}

async function tailOf(file: DumpFile): Promise<{ tail: Buffer; isAll: boolean }> {
  let size = file.onDisk ? (file.size ?? 0) : 0;
  let tail: Buffer = Buffer.alloc(0);
  if (file.onDisk) tail = Buffer.from(borrowBytes(file.path, Math.max(0, size - TAIL_LENGTH)).bytes);
  else
    for await (const chunk of file.chunks()) {
      size += chunk.length;
      tail = Buffer.concat([tail, chunk.subarray(-TAIL_LENGTH)]).subarray(-TAIL_LENGTH);
    }
  return { tail, isAll: size <= TAIL_LENGTH };
}

export async function lastTimes(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  horizon: number | undefined,
  linesToSkip = 0,
): Promise<number[]> {
  const times: number[] = [];
  const entries = new EntryJoiner(({ time }) => {
    if (time !== undefined && times.push(time) > 2 * TIMES_KEPT) times.splice(0, TIMES_KEPT);
  }, horizon);
  let lines = 0;
  await eachLine(chunks, (line) => {
    if (++lines > linesToSkip) entries.add(line);
  });
  entries.end();
  return times;
}

/** Nothing where the last entry begins before the tail does: then the whole log has to be read. */
export async function tailTimes(
  file: DumpFile,
  head: Buffer,
  horizon: number | undefined,
): Promise<number[] | undefined> {
  const { tail, isAll } = await tailOf(file);
  if (isAll) return lastTimes([tail], horizon);
  // The byte order mark tells how to decode the tail.
  const times = await lastTimes(
    head[0] === 0xff || head[0] === 0xfe ? [head.subarray(0, 2), tail] : [tail],
    horizon,
    1,
  );
  return times.length > 0 ? times : undefined;
}

/** Retries that back off, and a burst at the start of a failure, both leave a beat out. */
function isSteady(times: readonly number[], end: number): boolean {
  const beats = new Set(times.map((time) => Math.floor((end - time) / BEAT)));
  return Array.from({ length: BEATS }, (_, beat) => beat).every((beat) => beats.has(beat));
}

/** Logs record the time only where running Pods were still writing: one of them steadily, or many at once. */
export function logMark(ends: readonly LogEnd[]): TimeMark {
  const time = latest(ends.map(({ times }) => latest(times)));
  const live = ends.filter(
    ({ pod, times }) => textAt(pod?.status, 'phase') === 'Running' && time - latest(times) < BEAT,
  );
  return new Set(live.map(({ pod }) => pod)).size >= MANY_PODS || live.some(({ times }) => isSteady(times, time))
    ? { time, basis: 'logs that were still being written', holdsFor: BEAT }
    : { time, basis: 'the newest line in the logs' };
}
