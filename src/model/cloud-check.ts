import type { Ref } from './ref';
import type { Severity } from './report';

/** What a cloud says would hold a cluster's deletion. */
export interface CloudCheck {
  blockers: {
    code: string;
    severity: Severity;
    cause: Ref;
    /** The object whose deletion it holds, where that is not the cluster. */
    via?: Ref;
    /** One sentence, without its full stop. */
    statement: string;
    proof: string;
  }[];
  /** Why the answer may not be whole. */
  unread: string[];
}
