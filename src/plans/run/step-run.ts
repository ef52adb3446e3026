import type { LimitFunction } from 'p-limit';
import { Refusal, type Observation, type Operation } from '../../model/driver';
import { messageOf } from '../../model/error';
import { resourceText, scopeKey, type Recollection, type Step, type StepResult } from '../../model/plan';
import { refKey } from '../../model/ref';
import { formatAge } from '../../model/time';
import type { JournalWriter } from '../journal/entry';
import { pauseAfter, type Pace } from './pace';
import { isPassing, retrying } from './retry';

export type StepEnd = Pick<StepResult, 'state' | 'detail' | 'unverified'>;

/** Of a write that was sent, once the run has been stopped. */
const LAST_LOOKS = 3;

export interface RunContext {
  journal: JournalWriter;
  past: Recollection;
  pace: Pace;
  limited: LimitFunction;
  signal: AbortSignal;
  /** The user's limit on the whole run, which `signal` enforces. */
  timeout?: number;
  report(step: Step, state: 'running' | 'waiting', detail?: string): void;
}

/** Takes one step to its goal as a controller would: observe, act if need be, and observe until it is so. */
export class StepRun {
  private readonly startedAt: number;
  private write: 'none' | 'unanswered' | 'accepted' = 'none';
  private seen = false;
  private atGoalSince?: number;
  private passingRefusals = 0;
  private round = 0;
  private waitingFor?: string;

  constructor(
    private readonly step: Step,
    private readonly operation: Operation,
    private readonly run: RunContext,
  ) {
    this.startedAt = run.pace.now();
  }

  async finish(): Promise<StepEnd> {
    const { signal } = this.run;
    this.run.report(this.step, 'running');
    try {
      for (;;) {
        const end = await this.advance(await this.observe());
        if (end) return end;
      }
    } catch (error) {
      if (signal.aborted) return this.stopped(messageOf(signal.reason));
      return this.inDoubt('failed', messageOf(error));
    }
  }

  /** Stopping takes back no write, so the result must say what became of one. */
  private async stopped(why: string): Promise<StepEnd> {
    if (this.write === 'none') return { state: 'blocked', detail: sentences(why, this.waitingFor) };
    const seen = await this.lastLook();
    if (seen?.state === this.step.goal && this.isProven()) return { state: 'done', detail: seen.detail };
    if (seen?.hopeless) return { state: 'failed', detail: seen.detail };
    return this.inDoubt('blocked', why);
  }

  private async lastLook(): Promise<Observation | undefined> {
    const { step, run } = this;
    const signal = AbortSignal.timeout(run.pace.lastLookPatience);
    let seen: Observation | undefined;
    try {
      for (let look = 1; ; look += 1) {
        seen = await run.limited(() => this.operation.observe(step, signal));
        if (seen.state === step.goal || seen.settling || seen.hopeless || look === LAST_LOOKS) return seen;
        await run.pace.sleep(pauseAfter(look - 1, run.pace), signal);
      }
    } catch {
      return seen;
    }
  }

  /** For a step that ends without knowing whether its write, if it sent one, has taken effect. */
  private inDoubt(state: 'blocked' | 'failed', detail: string): StepEnd {
    if (this.write === 'none') return { state, detail };
    const answer = this.write === 'accepted' ? 'it was accepted' : 'no answer came';
    return { state, detail: sentences(`Sent, not verified: ${answer}.`, detail), unverified: true };
  }

  private async observe(): Promise<Observation> {
    const { step, run } = this;
    const look = (): Promise<Observation> => run.limited(() => this.operation.observe(step, run.signal));
    const observation = await retrying(look, run.pace, run.signal);
    if (observation.state === 'present' && !this.seen && step.scope.type !== 'kubernetes')
      run.journal.append({ type: 'seen', resource: step.resource, scope: step.scope });
    this.seen ||= observation.state === 'present';
    return observation;
  }

  private async advance(observation: Observation): Promise<StepEnd | undefined> {
    const { step, run } = this;
    const { state, detail } = observation;
    if (state === step.goal) return this.atGoal(detail);
    this.atGoalSince = undefined;
    if (observation.hopeless) return { state: 'failed', detail };
    if (observation.stalled) return { state: 'blocked', detail };
    if (state === 'unknown') {
      if (this.operation.act && ++this.passingRefusals >= run.pace.attempts)
        return this.inDoubt('blocked', sentences(`The state of ${resourceText(step)} is unknown.`, detail));
      return this.wait(detail, this.patience());
    }
    const sent = this.write === 'accepted' || (step.once && this.write === 'unanswered');
    if (!this.operation.act || observation.settling || sent) return this.wait(detail, this.patience());

    const graceLeft = this.share(step.grace) - this.age();
    if (graceLeft > 0) return this.pause('Giving its controller a moment to do it.', graceLeft);
    return this.refusalToRepeat() ?? this.act(observation);
  }

  private async atGoal(detail?: string): Promise<StepEnd | undefined> {
    const { step, run } = this;
    if (!this.isProven()) {
      const where = `account ${step.scope.id}${step.scope.region ? ` in ${step.scope.region}` : ''}`;
      return {
        state: 'blocked',
        detail: `${resourceText(step)} was not found in ${where}, and nothing proves that it was ever there.`,
      };
    }
    this.atGoalSince ??= run.pace.now();
    const holdLeft = this.atGoalSince + this.share(step.hold) - run.pace.now();
    if (holdLeft > 0) return this.pause('Checking that it lasts.', holdLeft);
    if (this.write !== 'none' || !this.operation.act) return { state: 'done', detail };
    return { state: 'skipped', detail: detail ?? 'It was already so.' };
  }

  /** The wrong account answers "not found", just as "already gone" does. */
  private isProven(): boolean {
    const { goal, scope, scopeProof, resource } = this.step;
    if (goal === 'present' || scope.type === 'kubernetes' || scopeProof || this.seen) return true;
    return this.run.past.sightings.some(
      (sighting) => scopeKey(sighting.scope) === scopeKey(scope) && refKey(sighting.resource) === refKey(resource),
    );
  }

  private refusalToRepeat(): StepEnd | undefined {
    const earlier = this.step.once && this.run.past.writes[this.step.id];
    if (!earlier) return undefined;
    const what = earlier === 'accepted' ? 'sent this' : 'was about to send this, and its outcome is not known';
    return { state: 'blocked', detail: `An earlier run ${what}. It is not safe to repeat, so it is not sent again.` };
  }

  private async act({ current }: Observation): Promise<StepEnd | undefined> {
    const { step, run } = this;
    const earlier = this.write;
    try {
      await run.limited(async () => {
        run.signal.throwIfAborted();
        run.journal.append({ type: 'intent', step: step.id, before: current });
        this.write = 'unanswered';
        await this.operation.act?.(step, run.signal);
      });
    } catch (error) {
      if (!(error instanceof Refusal) || run.signal.aborted) throw error;
      if (error.why !== 'unavailable') this.write = earlier;
      run.journal.append({ type: 'answer', step: step.id, refused: error.why, message: error.message });
      return this.afterRefusal(error);
    }
    this.write = 'accepted';
    this.round = 0;
    run.journal.append({ type: 'answer', step: step.id });
    return undefined;
  }

  private async afterRefusal(refusal: Refusal): Promise<StepEnd | undefined> {
    const { step, run } = this;
    const { why, message } = refusal;
    if (why === 'dependency') return this.wait(message, step.patience ?? run.pace.dependencyPatience);
    if (isPassing(refusal) && ++this.passingRefusals < run.pace.attempts) return this.pause(message);
    // Whoever won a race may have done this very step.
    const { state, detail } = await this.observe();
    if (state === step.goal) return this.atGoal(detail);
    if (why === 'unavailable') return this.inDoubt('failed', message);
    return { state: why === 'changed' ? 'blocked' : 'failed', detail: message };
  }

  /** A short timeout is not to be spent on one fixed pause. */
  private share(milliseconds = 0): number {
    return Math.min(milliseconds, (this.run.timeout ?? Infinity) / 4);
  }

  private patience(): number {
    const { step, run } = this;
    return !this.operation.act && run.timeout !== undefined ? Infinity : (step.patience ?? run.pace.patience);
  }

  private age(): number {
    return this.run.pace.now() - this.startedAt;
  }

  private async wait(detail: string | undefined, patience: number): Promise<StepEnd | undefined> {
    const left = patience - this.age();
    if (left > 0) return this.pause(detail, left);
    return this.inDoubt('blocked', sentences(`Gave up after ${formatAge(patience)}.`, detail));
  }

  private async pause(detail: string | undefined, atMost = Infinity): Promise<undefined> {
    const { step, run } = this;
    if (detail !== this.waitingFor) run.report(step, 'waiting', detail);
    this.waitingFor = detail;
    await run.pace.sleep(Math.ceil(Math.min(atMost, pauseAfter(this.round++, run.pace))), run.signal);
    return undefined;
  }
}

function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
