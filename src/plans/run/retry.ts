import { Refusal } from '../../model/driver';
import { pauseAfter, type Pace } from './pace';

export function isPassing(error: unknown): boolean {
  return error instanceof Refusal && (error.why === 'throttled' || error.why === 'unavailable');
}

/** Repeats a call that changes nothing for as long as it is throttled or unanswered, within the pace's attempts. */
export async function retrying<Value>(call: () => Promise<Value>, pace: Pace, signal: AbortSignal): Promise<Value> {
  for (let attempt = 1; ; attempt += 1) {
    signal.throwIfAborted();
    try {
      return await call();
    } catch (error) {
      if (!isPassing(error) || attempt >= pace.attempts) throw error;
      await pace.sleep(pauseAfter(attempt - 1, pace), signal);
    }
  }
}
