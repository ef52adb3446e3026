import { Refusal, type Driver, type Observation, type RefusalCause } from '../../../src/model/driver';
import type { PlanProgress, Recollection, Scope, Step } from '../../../src/model/plan';
import { execute } from '../../../src/plans/run/executor';
import type { JournalEntry } from '../../../src/plans/journal/entry';
import { DEFAULT_PACE, type Pace } from '../../../src/plans/run/pace';

export const SCOPE: Scope = { type: 'aws', id: '111111111111', region: 'us-east-1' };
export const NO_PAST: Recollection = { memory: {}, sightings: [], reached: [], writes: {} };

export function removal(name: string, more: Partial<Step> = {}): Step {
  const resource = { apiVersion: 'aws', kind: 'Thing', name };
  const words = { description: `Delete ${name}`, reason: 'It is tagged.' };
  return {
    id: name,
    ...words,
    resource,
    scope: SCOPE,
    operation: 'delete',
    args: {},
    goal: 'absent',
    after: [],
    irreversible: true,
    ...more,
  };
}

/** Time passes only by sleeping. */
export function virtualPace(more: Partial<Pace> = {}): Pace {
  let now = 0;
  return {
    ...DEFAULT_PACE,
    now: () => now,
    async sleep(milliseconds, signal) {
      await new Promise(setImmediate);
      signal.throwIfAborted();
      now += milliseconds;
    },
    ...more,
  };
}

/** An account that holds things by name, and notes in one list what it is asked and what is journalled. */
export function world(...names: string[]) {
  const self = {
    things: new Set(names),
    events: [] as string[],
    entries: [] as JournalEntry[],
    progress: [] as PlanProgress[],
    pace: virtualPace(),
    onAct: async (_name: string): Promise<unknown> => undefined,
    onCheck: async (_name: string): Promise<unknown> => undefined,
    onObserve: (_name: string): Partial<Observation> | undefined => undefined,
    /** Whether an accepted write takes effect. */
    obeys: true,
    acts: () => self.events.filter((event) => event.startsWith('act ')).map((event) => event.slice(4)),
    /** As if a controller did the work. */
    emptiesAfter(milliseconds: number) {
      self.onObserve = () => {
        if (self.pace.now() > milliseconds) self.things.clear();
        return undefined;
      };
    },
    refuse(name: string, why: RefusalCause, times = Infinity) {
      self.onAct = async (asked) => {
        if (asked === name && times-- > 0) throw new Refusal(why, `${name} is refused: ${why}`);
      };
    },
    async run(
      steps: Step[],
      { past = NO_PAST, signal = new AbortController().signal, timeout = undefined as number | undefined } = {},
    ) {
      const append = (entry: JournalEntry) => {
        self.entries.push(entry);
        if (entry.type === 'intent') self.events.push(`intent ${entry.step}`);
      };
      const onProgress = (progress: PlanProgress) => self.progress.push(progress);
      return Object.fromEntries(
        await execute(steps, [driver], {
          journal: { runId: 'run', append },
          past,
          pace: self.pace,
          signal,
          timeout,
          onProgress,
        }),
      );
    },
  };
  const observe = async ({ id }: Step): Promise<Observation> => {
    const more = self.onObserve(id);
    return { state: self.things.has(id) ? 'present' : 'absent', current: { name: id }, ...more };
  };
  const driver: Driver = {
    scope: SCOPE,
    operations: {
      wait: { observe },
      delete: {
        observe,
        async check({ id }) {
          await self.onCheck(id);
        },
        async act({ id }) {
          self.events.push(`act ${id}`);
          await self.onAct(id);
          if (self.obeys) self.things.delete(id);
        },
      },
    },
  };
  return self;
}
