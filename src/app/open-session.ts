import { UserError } from '../model/error';
import { refLabel, type Ref } from '../model/ref';
import type { Operation, Report } from '../model/report';
import { needKey, type LinkState, type Need, type Source, type SourceOrigin } from '../model/source';
import { SECOND } from '../model/time';
import { PACKS } from '../packs';
import type { Pack } from '../rules/pack';
import { Pacer } from './pacer';
import { reportAddresser } from '../present/pasted-commands';
import { ofPrintedText } from '../present/printed-text';
import { aboutTarget, mergeReports, preflightReport, withinNamespace } from '../present/report-scope';
import type { Session, SessionOptions, Site, SourceRequest } from '../model/session';
import { DiagnosedSite, MAX_ROUNDS } from './site';

// Slow turns into stuck with no event at all, so time alone must cause a new diagnosis.
const CLOCK_TICK = 10 * SECOND;

export class OpenSession implements Session {
  readonly sites: readonly DiagnosedSite[];
  readonly packs: readonly Pack[];
  readonly origin: SourceOrigin;
  readonly settled: Promise<void>;
  private readonly first: DiagnosedSite;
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
    afterClose: () => void = () => undefined,
  ) {
    this.packs = options.packs ?? PACKS;
    this.review = options.review;
    this.sites = sources.map(
      (source, index) => new DiagnosedSite(index > 0 ? source.name : undefined, source, this.packs, options.now),
    );
    const [first] = this.sites;
    if (!first) throw new UserError(`${name} holds no Kubernetes objects.`);
    this.first = first;
    this.origin = first.source.origin;
    this.closers.push(...sources.map((source) => () => source.close()), afterClose);
    if (options.follow && this.origin.type === 'cluster') this.follow(first);
    this.settled = this.settle();
    // A caller that closes early never awaits it.
    this.settled.catch(() => undefined);
  }

  link(): LinkState {
    const link = this.first.source.link();
    return link.state === 'current' && !this.isSettled ? { state: 'loading' } : link;
  }

  site(id?: string): Site {
    return this.sites.find((site) => site.id === id) ?? this.first;
  }

  report(): Report {
    return (this.reviewed ??= this.review?.(this, this.wholeReport()) ?? this.wholeReport());
  }

  private wholeReport(): Report {
    const namespace = this.request.type === 'demo' ? undefined : this.request.namespace;
    this.merged ??= this.addressed(
      namespace
        ? withinNamespace(mergeReports(this.first, this.sites), namespace)
        : mergeReports(this.first, this.sites),
    );
    return this.merged;
  }

  async reportOn(site: Site, ref: Ref): Promise<Report> {
    const answer = await this.whenRead(() => site.diagnosis().answer(ref));
    return this.addressed(aboutTarget(this.wholeReport(), site, ref, answer));
  }

  async preflight(site: Site, ref: Ref, operation: Operation): Promise<Report> {
    const found = await this.whenRead(() => site.diagnosis().preflight(ref, operation));
    if (!found) throw new UserError(`${refLabel(ref)} is gone.`);
    return this.addressed(preflightReport(site, found));
  }

  async want(caller: string, needs: readonly Need[]): Promise<void> {
    for (const site of this.sites) site.want(caller, needs);
    await this.settle();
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
  private async whenRead<Found extends { needs: Need[] }>(ask: () => Found | undefined): Promise<Found | undefined> {
    const asked = new Set<string>();
    let answer = ask();
    for (let round = 0; round < MAX_ROUNDS && answer?.needs.some((need) => !asked.has(needKey(need))); round += 1) {
      for (const need of answer.needs) asked.add(needKey(need));
      await this.want('answer', answer.needs);
      answer = ask();
    }
    return answer;
  }

  private addressed(report: Report): Report {
    return this.addresser(ofPrintedText(report, this));
  }

  private async settle(): Promise<void> {
    for (const site of this.sites) {
      await site.source.loaded;
      await site.settle();
    }
    this.isSettled = true;
    this.announce();
  }

  private follow(site: DiagnosedSite): void {
    const pacer = new Pacer(
      () => {
        site.diagnose();
        this.announce();
        // What cannot be read comes back as a gap; it rejects only once the source is closed.
        if (this.isSettled) site.readNeeds().catch(() => undefined);
      },
      // While loading, reading matters more than showing each page.
      () => (this.isSettled ? 0.5 : 4),
    );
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
