import type { Report } from './report';
import type { Session } from './session';

/** How reading one of several contexts ended. */
export type ContextReading = { context: string } & (
  | { state: 'read'; session: Session; report: Report }
  /** It answered, and does not hold the target or the namespace. */
  | { state: 'absent'; reason: string }
  | { state: 'unread'; reason: string }
);

export interface ContextsReport extends Report {
  contexts: { name: string; state: ContextReading['state']; reason?: string }[];
}
