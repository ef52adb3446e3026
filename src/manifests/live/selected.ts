import type { Diagnosis } from '../../model/diagnosis';
import type { Ref } from '../../model/ref';
import type { Finding } from '../../model/report';
import type { Snapshot } from '../../model/snapshot';
import type { KindNames, LinkState } from '../../model/source';
import type { SourceId } from '../../model/source-id';

/** One cluster of a source. A dump may hold a guest cluster too. */
export interface SelectedSite {
  id?: string;
  snapshot: Snapshot;
  diagnosis: Diagnosis;
  now: number;
  /** All that the object takes part in, the likeliest root cause first. */
  findingsAbout(ref: Ref): Finding[];
}

/** One of the clusters and dumps that a file is read against. */
export interface Selected extends SourceId {
  isDump: boolean;
  link: LinkState;
  kinds: readonly KindNames[];
  sites: readonly SelectedSite[];
}
