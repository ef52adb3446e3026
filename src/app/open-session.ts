import { UserError } from '../model/error';
import { isFollowedGuest } from '../model/guest';
import { namespaceOf } from '../model/object';
import { refKey, refLabel, type Ref } from '../model/ref';
import type { Operation, Report } from '../model/report';
import { needKey, type LinkState, type Need, type Source, type SourceOrigin } from '../model/source';
import { SECOND } from '../model/time';
import { PACKS } from '../packs';
import type { Trail } from '../rules/guest';
import type { Pack } from '../rules/pack';
import { dumpedGuests, liveGuests, type OpenGuest } from './guest-supply';
import { Guests } from './guests';
import { Pacer } from './pacer';
import { reportAddresser } from '../present/pasted-commands';
import { ofPrintedText } from '../present/printed-text';
import { aboutTarget, mergeReports, preflightReport, withinNamespace } from '../present/report-scope';
import type { Session, SessionOptions, Site, SourceRequest } from '../model/session';
import { DiagnosedSite, MAX_ROUNDS } from './site';

// Slow turns into stuck with no event at all, so time alone must cause a new diagnosis.
const CLOCK_TICK = 10 * SECOND;

export interface Surroundings {
  /** Of a live cluster. */
  openGuest?: OpenGuest;
  afterClose?: () => void;
}

export class OpenSession implements Session {
  readonly packs: readonly Pack[];
  readonly origin: SourceOrigin;
  readonly settled: Promise<void>;
  private readonly opened: readonly DiagnosedSite[];
  private readonly first: DiagnosedSite;
  private readonly guests?: Guests;
  /** A trail is followed if it passes one of these. */
  private readonly trailsWanted = new Map<string, (trail: Trail) => boolean>();
  private pacer?: Pacer;
  private readonly listeners = new Set<() => void>();
  private readonly closers: (() => void)[] = [];
  private readonly addresser = reportAddresser(this);
  private readonly review: SessionOptions['review'];
  private merged?: Report;
  private reviewed?: Report;
  private isSettled = false;

  constructor(
    readonly name: string,
    readonly request: SourceRequest,
    sources: readonly Source[],
    options: SessionOptions,
    { openGuest, afterClose = () => undefined }: Surroundings = {},
  ) {
    this.packs = options.packs ?? PACKS;
    this.review = options.review;
    this.opened = sources.map(
      (source, index) => new DiagnosedSite(index > 0 ? source.name : undefined, source, this.packs, options.now),
    );
    const [first] = this.opened;
    if (!first) throw new UserError(`${name} holds no Kubernetes objects.`);
    this.first = first;
    this.origin = first.source.origin;
    const onChange = (): void => this.pacer?.request();
    const siteOf = (source: Source): DiagnosedSite => new DiagnosedSite(source.name, source, this.packs, options.now);
    if (openGuest && options.guests) this.guests = new Guests(liveGuests(openGuest, siteOf, onChange), onChange);
    else if (sources.length > 1) this.guests = new Guests(dumpedGuests(this.opened), onChange);
    if (!openGuest || options.guests === true) this.trailsWanted.set('in scope', (trail) => this.isInScope(trail));
    this.closers.push(() => this.guests?.close(), ...sources.map((source) => () => source.close()), afterClose);
    if (options.follow && this.origin.type === 'cluster') this.follow(first);
    this.settled = this.settleFirst();
    // A caller that closes early never awaits it.
    this.settled.catch(() => undefined);
  }

  get sites(): readonly DiagnosedSite[] {
    const entered = this.guests?.sites() ?? [];
    return entered.length > 0 ? [...new Set([...this.opened, ...entered])] : this.opened;
  }

  link(): LinkState {
    const link = this.first.source.link();
    return link.state === 'current' && !this.isSettled ? { state: 'loading' } : link;
  }

  site(id?: string): Site {
    const site = this.sites.find((each) => each.id === id);
    // The management cluster may hold an object of the same name.
    if (!site && isFollowedGuest(id)) throw new UserError('That guest is no longer followed.');
    return site ?? this.first;
  }

  report(): Report {
    return (this.reviewed ??= this.review?.(this, this.wholeReport()) ?? this.wholeReport());
  }

  private wholeReport(): Report {
    if (this.merged) return this.merged;
    const [namespace, whole] = [this.namespace(), mergeReports(this.first, this.sites, this.guests?.gaps())];
    return (this.merged = this.addressed(namespace ? withinNamespace(whole, namespace) : whole));
  }

  async reportOn(site: Site, ref: Ref): Promise<Report> {
    if (site === this.first) await this.followGuests(site.diagnosis().clusterOf(ref) ?? ref);
    const answer = await this.whenRead(site, () => site.diagnosis().answer(ref));
    return this.addressed(aboutTarget(this.wholeReport(), site, ref, answer));
  }

  async preflight(site: Site, ref: Ref, operation: Operation): Promise<Report> {
    const found = await this.whenRead(site, () => site.diagnosis().preflight(ref, operation));
    if (!found) throw new UserError(`${refLabel(ref)} is gone.`);
    return this.addressed(preflightReport(site, found));
  }

  async want(caller: string, needs: readonly Need[], id?: string): Promise<void> {
    const asked = isFollowedGuest(id) ? this.sites.filter((site) => site.id === id) : this.opened;
    for (const site of asked) site.want(caller, needs);
    await this.settle(asked);
    this.announce();
  }

  async followGuests(cluster?: Ref): Promise<void> {
    const key = cluster ? refKey(cluster) : 'all';
    if (!this.guests || this.trailsWanted.has(key) || (cluster && this.trailsWanted.has('in scope'))) return;
    const topOf = (ref: Ref): string => refKey(this.first.diagnosis().clusterOf(ref) ?? ref);
    this.trailsWanted.set(key, ({ access }) => !cluster || topOf(access.cluster) === key);
    await this.settled;
    await this.settleGuests();
    this.announce();
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.listeners.clear();
    for (const close of this.closers.splice(0)) close();
  }

  /** Asks again until the answer has all that it needs. */
  private async whenRead<Found extends { needs: Need[] }>(
    site: Site,
    ask: () => Found | undefined,
  ): Promise<Found | undefined> {
    const asked = new Set<string>();
    let answer = ask();
    for (let round = 0; round < MAX_ROUNDS && answer?.needs.some((need) => !asked.has(needKey(need))); round += 1) {
      for (const need of answer.needs) asked.add(needKey(need));
      await this.want('answer', answer.needs, site.id);
      answer = ask();
    }
    return answer;
  }

  private addressed(report: Report): Report {
    return this.addresser(ofPrintedText(report, this));
  }

  private namespace(): string | undefined {
    return this.request.type === 'demo' ? undefined : this.request.namespace;
  }

  private isInScope({ from, access }: Trail): boolean {
    return [undefined, access.cluster.namespace, namespaceOf(from)].includes(this.namespace());
  }

  /** Says whether the guests' answers may have changed. */
  private askGuests(): boolean {
    const wanted = [...this.trailsWanted.values()];
    const trails = this.first.diagnosis().trails.filter((trail) => wanted.some((isWanted) => isWanted(trail)));
    const hadAnswers = Boolean(this.first.guestAnswers?.size);
    this.first.guestAnswers = this.guests?.answer(trails);
    return hadAnswers || Boolean(this.first.guestAnswers?.size);
  }

  private async settleFirst(): Promise<void> {
    await this.settle(this.opened);
    await this.settleGuests();
    this.isSettled = true;
    this.announce();
  }

  private async settleGuests(): Promise<void> {
    if (!this.guests) return;
    for (let round = 0; round < 2 * MAX_ROUNDS; round += 1) {
      const mayDiffer = this.askGuests();
      const [hasRead] = await Promise.all([this.guests.reading(), mayDiffer && this.first.settle()]);
      if (!hasRead) break;
    }
  }

  private async settle(sites: readonly DiagnosedSite[]): Promise<void> {
    for (const site of sites) {
      await site.source.loaded;
      await site.settle();
    }
  }

  private follow(site: DiagnosedSite): void {
    const pacer = new Pacer(
      () => {
        site.diagnose();
        if (this.isSettled && this.askGuests()) site.diagnose();
        this.announce();
        // What cannot be read comes back as a gap; it rejects only once the source is closed.
        if (this.isSettled) site.readNeeds().catch(() => undefined);
      },
      // While loading, reading matters more than showing each page.
      () => (this.isSettled ? 0.5 : 4),
    );
    this.pacer = pacer;
    const clock = setInterval(() => pacer.request(), CLOCK_TICK).unref();
    this.closers.push(
      site.source.onChange(() => pacer.request()),
      () => clearInterval(clock),
      () => pacer.stop(),
    );
  }

  private announce(): void {
    this.merged = this.reviewed = undefined;
    for (const listener of this.listeners) listener();
  }
}
