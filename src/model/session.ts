import type { Pack } from '../rules/pack';
import type { Diagnosis } from './diagnosis';
import type { GuestAccess } from './guest';
import type { Ref } from './ref';
import type { Operation, Report } from './report';
import type { LinkState, Clock, Need, Source, SourceOrigin } from './source';

export type SourceRequest =
  /** With `inGuest`, that cluster of the context is opened in place of the context's own. */
  | { type: 'cluster'; kubeconfig?: string; context?: string; namespace?: string; inGuest?: string | GuestAccess }
  /** With `text`, nothing is read from disk, and the one path is only what to call it. */
  | { type: 'dump'; paths: string[]; text?: string; namespace?: string }
  | { type: 'demo' };

export interface SessionOptions {
  /** Keep watching, and diagnose again after each change. */
  follow?: boolean;
  /** Follow the search into live guests: wherever a trail leads, or only as `Session.followGuests` asks. */
  guests?: boolean | 'on-demand';
  /** Read past the server's cache, which may not yet hold a change that was just made. */
  needsLatest?: boolean;
  /** Judge ages against this time, not the clock or the capture time. */
  now?: number;
  /** Raises the limits on a dump, by the names in docs/dumps.md. */
  limits?: Readonly<Record<string, number>>;
  /** All of them, the built-in ones too. The default is those alone. */
  packs?: readonly Pack[];
  /** Has the last word on each `report()`. */
  review?: (session: Session, report: Report) => Report;
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

/** One cluster's objects, and what they mean. A dump may hold several, and a guest is a site of its own. */
export interface Site {
  /** As `Finding.site` has it: absent for the first. */
  readonly id?: string;
  readonly source: Source;
  diagnosis(): Diagnosis;
  now(): number;
  /** That time, and how it is known. */
  clock(): Clock;
}

/** An open cluster or dump, with its latest diagnosis. */
export interface Session {
  /** The context, the dump's file name, or "demo". */
  readonly name: string;
  readonly request: SourceRequest;
  readonly origin: SourceOrigin;
  /** Live guests come and go with the trails that lead to them. */
  readonly sites: readonly Site[];
  readonly packs: readonly Pack[];
  /** Settles once everything is read and diagnosed. Before that, a followed session reports what it has so far. */
  readonly settled: Promise<void>;
  link(): LinkState;
  site(id?: string): Site;
  /** Of all sites together. */
  report(): Report;
  /** Of one object, after reading what its own answer needs. */
  reportOn(site: Site, ref: Ref): Promise<Report>;
  /** What would hold the operation, after reading what the checks need. */
  preflight(site: Site, ref: Ref, operation: Operation): Promise<Report>;
  /** Replaces what one caller wants read beside the search's own needs, and diagnoses again once it is there. A followed guest is asked only by name. */
  want(caller: string, needs: readonly Need[], site?: string): Promise<void>;
  /** Follows the trails of one cluster, or of all, if the session may enter guests. */
  followGuests(cluster?: Ref): Promise<void>;
  /** Called after each new diagnosis. Returns the way to stop. */
  onChange(listener: () => void): () => void;
  close(): void;
}
