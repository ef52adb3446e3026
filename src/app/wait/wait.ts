import { setTimeout as sleep } from 'node:timers/promises';
import type { LifecycleStep } from '../../model/diagnosis';
import { UserError } from '../../model/error';
import { textAt } from '../../model/field';
import { guestName } from '../../model/guest';
import { groupKindOf, refLabel } from '../../model/ref';
import type { Session } from '../../model/session';
import { needKey, type Need } from '../../model/source';
import type { Goal, WaitReport, WaitResult } from '../../model/wait';
import { aboutTarget } from '../../present/report-scope';
import { listed } from '../../text/plural';
import type { Target } from '../target';
import { judge, type Judgement } from './judge';

const LOOK_EVERY = 250;
const LAST_MOMENT = 5000;

export interface WaitOptions {
  /** Milliseconds. Without it, only the goal or a proven cause ends the wait. */
  timeout?: number;
  signal?: AbortSignal;
  /** A step that has begun or passed, or a change of the connection. */
  onLine?: (line: string) => void;
}

function stepLine({ title, state, waitsOn = [] }: LifecycleStep): string {
  if (state === 'unknown') return `[not read] ${title}`;
  const on = waitsOn.length > 0 ? `: ${listed(waitsOn.map(refLabel))}` : '';
  return state === 'done' ? `[done] ${title}` : `[waiting] ${title}${on}`;
}

/** Tells each change of a step once. */
class StepLog {
  steps: LifecycleStep[] = [];
  private readonly told = new Map<string, string>();
  private isUnread = false;

  constructor(private readonly tell: (line: string) => void) {}

  see({ state, text, steps }: Judgement): void {
    if (this.isUnread !== (state === 'unread'))
      this.tell(state === 'unread' ? `${text} Still waiting.` : 'It can be read again.');
    this.isUnread = state === 'unread';
    if (!steps && state !== 'reached') return;
    // An install's steps are listed only while it lasts, and a deleted object has none.
    const over = this.steps.filter(({ title }) => !steps?.some((step) => step.title === title));
    this.steps = [...over.map(({ title }) => ({ title, state: 'done' as const })), ...(steps ?? [])];
    for (const step of this.steps) {
      const line = stepLine(step);
      if (step.state === 'pending' || this.told.get(step.title) === line) continue;
      this.told.set(step.title, line);
      this.tell(line);
    }
  }
}

/** Keeps what the wait needs read. It never holds the wait up, since an outage can outlast the timeout. */
class Reader {
  private static count = 0;
  private readonly caller = `wait ${++Reader.count}`;
  private asked = '';
  private reads = 0;

  constructor(private readonly session: Session) {}

  get isReading(): boolean {
    return this.reads > 0;
  }

  want(needs: readonly Need[]): void {
    const keys = [...new Set(needs.map(needKey))].sort().join();
    if (keys === this.asked) return;
    this.asked = keys;
    this.reads += 1;
    // It rejects only once the session is closed.
    void this.session
      .want(this.caller, needs)
      .catch(() => undefined)
      .then(() => (this.reads -= 1));
  }
}

/** Follows an object of a followed session until it reaches the goal or provably cannot. It only reads. */
export async function waitFor(
  session: Session,
  { site, ref }: Target,
  goal: Goal,
  { timeout = Infinity, signal, onLine = () => undefined }: WaitOptions = {},
): Promise<WaitReport> {
  const { origin } = site.source;
  // A followed guest is read only while a trail leads there, which ends just when the wait would.
  if (site.id && origin.type === 'cluster' && origin.guest)
    throw new UserError(
      `${refLabel(ref)} lies in a guest. Wait for it with --in-guest ${guestName(origin.guest.access.cluster)}.`,
    );
  const deadline = performance.now() + timeout;
  await session.followGuests(site.diagnosis().clusterOf(ref) ?? ref);
  const awaited = { site, ref, goal, uid: textAt(site.source.snapshot.resolve(ref), 'metadata', 'uid') };
  const itself: Need = { type: 'objects', kind: groupKindOf(ref), namespace: ref.namespace, name: ref.name };
  const [log, reader] = [new StepLog(onLine), new Reader(session)];

  async function ending(): Promise<Pick<WaitResult, 'outcome' | 'text'>> {
    let [judged, since] = [site.diagnosis(), performance.now()];
    let latest = judge(session, awaited);
    reader.want([itself]);
    for (;;) {
      const { state, text, needs, mustLast = 0 } = latest;
      if (state !== 'unread') reader.want([itself, ...(needs ?? [])]);
      const now = performance.now();
      if (!reader.isReading || state === 'unread' || !needs) log.see(latest);
      const isEnd = state === 'reached' || state === 'stuck';
      if (isEnd && (!reader.isReading || !needs) && now - since >= mustLast) return { outcome: state, text };
      // An end that has only to last a moment more gets that moment.
      if (now >= deadline + (isEnd ? LAST_MOMENT : 0)) {
        const why = isEnd ? `${refLabel(ref)} was not seen to be ${goal}.` : text;
        return { outcome: latest.isOverdue ? 'stuck' : 'timeout', text: `The time ran out. ${why}` };
      }
      await sleep(LOOK_EVERY, undefined, { signal });
      if (judged === site.diagnosis()) continue;
      judged = site.diagnosis();
      latest = judge(session, awaited);
      if (latest.state !== state) since = performance.now();
    }
  }

  try {
    const { outcome, text } = await ending();
    const isReadable = session.link().state === 'current';
    const report = isReadable ? await session.reportOn(site, ref) : aboutTarget(session.report(), site, ref, undefined);
    return { ...report, wait: { target: ref, for: goal, outcome, text, steps: log.steps } };
  } finally {
    reader.want([]);
  }
}
