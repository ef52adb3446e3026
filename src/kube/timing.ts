import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../model/time';

/** Every interval of the client, in milliseconds. */
export const TIMING = {
  /** How long a request may go without a byte. */
  silence: 20 * SECOND,
  /** How long a login program may run. */
  login: 30 * SECOND,
  /** The same, once it has printed a link for a person to follow. */
  loginInBrowser: 5 * MINUTE,
  /** The pause after a login that failed or was refused. It doubles up to `loginPauseMax`. */
  loginPause: 2 * SECOND,
  loginPauseMax: MINUTE,
  /** A quiet watch sends nothing, so the server is told to end it within this time: the end proves the link. */
  watch: 32 * SECOND,
  /** How much longer a watch may be silent before the link counts as dead. */
  watchGrace: 8 * SECOND,
  /** A watch that ends sooner is not renewed before this. */
  shortestWatch: SECOND,
  /** A resumed watch is trusted after this long without a 410. */
  resume: 250,
  /** The first pause after a failed read. It doubles up to `retryMax`, or `forbiddenMax` if rights are missing. */
  retry: 250,
  retryMax: 3 * SECOND,
  forbiddenMax: 30 * SECOND,
  /** Between probes of a dead link. */
  probe: 1.5 * SECOND,
  /** How long a read waits for a dead link to return, before it settles for a gap. */
  outage: 10 * SECOND,
  /** Between checks for new and removed kinds. An unchanged answer is an empty 304. */
  discovery: 4 * SECOND,
  /** Between reads of what is not watched: logs, single objects, and needs beyond the watch budget. */
  poll: 15 * SECOND,
  /** How long something stays in the snapshot once it is no longer needed. */
  linger: MINUTE,
};

export type Timing = typeof TIMING;

/** Ends early, and quietly, on the signal. */
export async function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => {});
}
