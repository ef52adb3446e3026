import type { Health, RemedyId, Severity } from '../../model/report';
import type { LogPlace, Subject } from '../subject';

export type View = 'clusters' | 'findings';

export type RowIcon =
  | Health
  | Severity
  | 'group'
  | 'conditions'
  | 'steps'
  | 'current-step'
  | 'later-step'
  | 'chain'
  | 'owner'
  | 'evidence'
  | 'command'
  | 'finalizer'
  | 'link'
  | 'cause'
  | 'log'
  | 'observed'
  | 'inferred'
  | 'advice'
  | 'remedy'
  | 'page'
  | 'gap'
  | 'silenced'
  | 'stale'
  | 'above'
  | 'guest'
  | 'idle'
  | 'loading';

export type RowAction =
  | { type: 'object' }
  | { type: 'log'; place: LogPlace }
  | { type: 'copy'; text: string }
  | { type: 'remedy'; id: RemedyId }
  | { type: 'url'; url: string }
  | { type: 'follow-guests' }
  | { type: 'retry' };

/** Stands at the row's right edge, where a narrow side bar cannot cut it off. */
export interface RowMark {
  /** At most two characters. */
  badge: string;
  /** What the badge means. */
  words: string;
  isAlarm: boolean;
  isNews?: true;
}

/** One line of a tree. A row about an object is a `Subject`, so that a menu can hand it to a command as it is. */
export interface Row extends Partial<Subject> {
  /** Unique in its view, and the same after a change. */
  id: string;
  label: string;
  description?: string;
  tooltip?: string;
  icon: RowIcon;
  mark?: RowMark;
  /** Absent on a leaf. */
  fold?: 'open' | 'closed';
  /** Words for the menus' `when` clauses: `source`, `object`, `live`, `finding`, `kind:Machine`, `remedy:unpause`. */
  tags?: string[];
  action?: RowAction;
  /** On a source's own row: its entry in the editor's list. */
  entry?: string;
  /** Where a top-level row stands among the sources. Without one, it stands above them. */
  rank?: number;
}

/** Worst first. The engine makes the rows of sources that are open, and the editor those of the others. */
export const SOURCE_RANKS = { error: 1, warning: 2, unread: 3, unknown: 4, loading: 5, healthy: 6, idle: 7 } as const;

/** The id that the top-level rows have as their parent. */
export const ROOT = '';

/** How the children of one row differ from those that the editor was last given. */
export interface RowPatch {
  view: View;
  parent: string;
  /** All their ids, if a row came, went or moved. */
  order?: string[];
  changed: Row[];
}
