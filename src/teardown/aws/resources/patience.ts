import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../../model/driver';
import { MINUTE } from '../../../model/time';
import type { Api } from '../api';

// Beyond the SDK's own attempts: no executor stands behind these reads to try them again.
const PAUSES = [200, 1000];
// A service that times out has already cost minutes, and the rest of the plan waits for it.
const PATIENCE = MINUTE;

export async function patiently<Value>(api: Api, call: () => Promise<Value>): Promise<Value> {
  const giveUpAt = performance.now() + PATIENCE;
  for (let round = 0; ; round++) {
    try {
      return await call();
    } catch (error) {
      const isPassing = error instanceof Refusal && (error.why === 'throttled' || error.why === 'unavailable');
      const pause = isPassing ? PAUSES[round] : undefined;
      if (pause === undefined || performance.now() > giveUpAt) throw error;
      await sleep(pause * api.slowness, undefined, { signal: api.signal });
    }
  }
}
