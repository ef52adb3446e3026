import type { IncomingHttpHeaders } from 'node:http';
import type { Clock } from '../model/source';
import { SECOND } from '../model/time';

/** Under this, no age that Refloat judges reads differently. */
const NOTABLE_SKEW = 30 * SECOND;

/** The server's time, from the Date header of its answers. It wrote the times in the objects, and we did not. */
export class ServerClock {
  /** How far this machine is ahead. */
  private skew?: number;

  /**
   * The header is cut to whole seconds, and was written at some moment between the question and the answer. That
   * bounds the skew, and the estimate moves only as far as it must: a slow answer cannot spoil it.
   */
  observe({ date, age }: IncomingHttpHeaders, sentAt: number): void {
    const stated = Date.parse(date ?? '');
    // A cache adds `age`, and repeats an old date.
    if (Number.isNaN(stated) || age !== undefined) return;
    this.skew = Math.min(Math.max(this.skew ?? 0, sentAt - stated - SECOND), Date.now() - stated);
  }

  read(): Clock {
    const { skew } = this;
    if (skew === undefined) return { now: Date.now(), source: 'guessed', basis: "this machine's clock" };
    const clock: Clock = { now: Date.now() - skew, source: 'server', basis: "the API server's clock" };
    return Math.abs(skew) < NOTABLE_SKEW ? clock : { ...clock, skew };
  }
}
