// Takes a management cluster's trails to its guests, and brings their answers back.
import pLimit from 'p-limit';
import { messageOf } from '../model/error';
import { guestName, guestSiteId, type GuestAccess } from '../model/guest';
import { keyOf } from '../model/object';
import type { Gap } from '../model/report';
import { needKey } from '../model/source';
import { MINUTE } from '../model/time';
import type { GuestAnswer, Trail } from '../rules/guest';
import type { GuestSupply } from './guest-supply';
import type { DiagnosedSite } from './site';

const CONNECT_AT_ONCE = 8;
const MOST_GUESTS = 24;
const RETRY_AFTER = MINUTE;
/** A trail may end and begin again, as one drain follows another. */
const LINGER = 2 * MINUTE;
const TOO_MANY = `More than ${MOST_GUESTS} guests are in trouble. Diagnose this one by its name.`;

interface Guest {
  lastWanted: number;
  site?: DiagnosedSite;
  failure?: { reason: string; at: number };
  /** Why the last try failed. It stands until this one has answers. */
  lastReason?: string;
  isBusy: boolean;
  asked: Set<string>;
  answers: ReadonlyMap<string, GuestAnswer>;
}

function troubleOf({ site, failure }: Guest): Guest['failure'] {
  const link = site?.source.link();
  return link?.state === 'stale' ? { reason: link.reason, at: link.since } : failure;
}

export class Guests {
  private readonly guests = new Map<string, Guest>();
  private readonly work = new Set<Promise<void>>();
  private readonly inTurn = pLimit(CONNECT_AT_ONCE);
  private unread: Gap[] = [];
  private isClosed = false;

  constructor(
    private readonly supply: GuestSupply,
    /** Something has been read, so it is time to call `answer` again. */
    private readonly onRead: () => void,
  ) {}

  sites(): DiagnosedSite[] {
    return [...this.guests.values()].flatMap(({ site }) => site ?? []);
  }

  gaps(): readonly Gap[] {
    return this.unread;
  }

  /** Resolves, to whether there was any, once the reading that `answer` began has ended. */
  async reading(): Promise<boolean> {
    return (await Promise.all(this.work)).length > 0;
  }

  /** Answers from what is at hand, and begins to read what is not. */
  answer(trails: readonly Trail[]): Map<string, GuestAnswer> {
    const byGuest = new Map<string, { access: GuestAccess; trails: Trail[] }>();
    for (const trail of trails) {
      const id = guestSiteId(trail.access.cluster);
      if (!byGuest.has(id)) byGuest.set(id, { access: trail.access, trails: [] });
      byGuest.get(id)?.trails.push(trail);
    }
    for (const [id, guest] of this.guests) {
      const [wanted, trouble] = [byGuest.get(id), troubleOf(guest)];
      if (wanted) guest.lastWanted = Date.now();
      const isDue = Date.now() > Math.min(guest.lastWanted + LINGER, (trouble?.at ?? Infinity) + RETRY_AFTER);
      if (!isDue || guest.isBusy) continue;
      this.leave(id, guest);
      // From the start, since its Secret may by now give another address or authority.
      if (wanted) this.enter(id, wanted.access, trouble?.reason);
    }

    const answers = new Map<string, GuestAnswer>();
    this.unread = [];
    for (const [id, { access, trails: own }] of byGuest) {
      const guest = this.guests.get(id) ?? this.enter(id, access);
      const trouble = guest && troubleOf(guest);
      const found = guest && !trouble ? this.ask(guest, own) : [];
      const reason = guest ? (trouble?.reason ?? guest.lastReason) : TOO_MANY;
      if (reason) {
        const message = `Cannot follow the search into the guest of ${guestName(access.cluster)}. ${reason}`;
        this.unread.push({ reason: 'guest-unread', message, namespace: access.cluster.namespace });
        for (const { from } of own) answers.set(keyOf(from), { state: 'unread', reason });
      } else for (const [key, answer] of found) answers.set(key, answer);
    }
    return answers;
  }

  close(): void {
    this.isClosed = true;
    for (const [id, guest] of this.guests) this.leave(id, guest);
  }

  private enter(id: string, access: GuestAccess, lastReason?: string): Guest | undefined {
    if (this.isClosed || (this.supply.close && this.guests.size >= MOST_GUESTS)) return undefined;
    const guest: Guest = { lastWanted: Date.now(), lastReason, isBusy: false, asked: new Set(), answers: new Map() };
    this.guests.set(id, guest);
    this.read(guest, async () => {
      guest.site = await this.inTurn(() => (this.isClosed ? undefined : this.supply.open(access)));
      if (this.isClosed) this.leave(id, guest);
    });
    return guest;
  }

  private leave(id: string, { site }: Guest): void {
    this.guests.delete(id);
    if (site) this.supply.close?.(site);
  }

  /** An answer from half of what it needs would be replaced a moment later, so until then the last one stands. */
  private ask(guest: Guest, trails: readonly Trail[]): ReadonlyMap<string, GuestAnswer> {
    const { site } = guest;
    if (!site?.id || guest.isBusy) return guest.answers;
    const { answers, needs } = site.diagnose().follow(trails, site.id);
    const isWhole = needs.every((need) => guest.asked.has(needKey(need)));
    site.want('trails', needs);
    if (isWhole) {
      guest.asked = new Set(needs.map(needKey));
      guest.answers = answers;
      guest.lastReason = undefined;
      site.readNeeds().catch(() => undefined);
    } else {
      for (const need of needs) guest.asked.add(needKey(need));
      this.read(guest, () => site.readNeeds());
    }
    return guest.answers;
  }

  private read(guest: Guest, task: () => Promise<unknown>): void {
    guest.isBusy = true;
    const work = task()
      .catch((error: unknown) => (guest.failure = { reason: messageOf(error), at: Date.now() }))
      .then(() => {
        guest.isBusy = false;
        this.work.delete(work);
        this.onRead();
      });
    this.work.add(work);
  }
}
