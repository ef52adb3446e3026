import type { Diagnosis } from '../model/diagnosis';
import { isFollowedGuest } from '../model/guest';
import { needKey, type Clock, type Need, type Source } from '../model/source';
import type { GuestAnswers } from '../rules/guest';
import type { Pack } from '../rules/pack';
import type { Diagnoser } from '../diagnosis/diagnoser';
import { diagnoserFor } from './packs/diagnoser';
import { worded } from '../present/wording';
import type { Site } from '../model/session';

// Each round follows a chain at least one link further; the longest known chains need half of these.
export const MAX_ROUNDS = 16;

/** Diagnoses one source, and reads from it what the search asks for. */
export class DiagnosedSite implements Site {
  /** For the next diagnosis. */
  guestAnswers?: GuestAnswers;
  private readonly diagnoser: Diagnoser;
  private readonly wanted = new Map<string, readonly Need[]>();
  private asked = new Set<string>();
  private reading: Promise<void> = Promise.resolve();
  private latest?: Diagnosis;

  constructor(
    readonly id: string | undefined,
    readonly source: Source,
    packs: readonly Pack[],
    private readonly fixedNow?: number,
  ) {
    this.diagnoser = diagnoserFor(packs);
  }

  clock(): Clock {
    return this.fixedNow === undefined ? this.source.clock() : { now: this.fixedNow, source: 'given', basis: '--now' };
  }

  now(): number {
    return this.clock().now;
  }

  diagnosis(): Diagnosis {
    return this.latest ?? this.diagnose();
  }

  diagnose(): Diagnosis {
    this.latest = worded(this.diagnoser(this.source.snapshot, this.clock(), this.guestAnswers));
    return this.latest;
  }

  want(caller: string, needs: readonly Need[]): void {
    if (needs.length > 0) this.wanted.set(caller, needs);
    else this.wanted.delete(caller);
  }

  /** Tells the source what is needed now, if that has changed. Resolves to whether anything new was asked for. */
  async readNeeds(): Promise<boolean> {
    const all = [...this.ownNeeds(), ...[...this.wanted.values()].flat()];
    const needs = new Map(all.map((need) => [needKey(need), need]));
    const asksMore = [...needs.keys()].some((key) => !this.asked.has(key));
    if (asksMore || needs.size !== this.asked.size) {
      this.asked = new Set(needs.keys());
      this.reading = this.source.satisfy([...needs.values()]);
    }
    await this.reading;
    return asksMore;
  }

  /** Diagnoses and reads in turn, until the search has all that it asks for. */
  async settle(): Promise<void> {
    this.diagnose();
    for (let round = 0; round < MAX_ROUNDS; round += 1) {
      const { snapshot } = this.source;
      const [revision, asked] = [snapshot.revision(), this.asked];
      const askedMore = await this.readNeeds();
      if (!askedMore && revision === snapshot.revision()) return;
      this.diagnose();
      // A busy cluster never stops changing, so rest once the same needs have been read twice.
      if (asked === this.asked && this.ownNeeds().every((need) => asked.has(needKey(need)))) return;
    }
  }

  private ownNeeds(): readonly Need[] {
    return isFollowedGuest(this.id) ? [] : this.diagnosis().needs;
  }
}
