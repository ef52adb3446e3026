import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../../model/driver';
import type { Leftover } from '../../../model/plan';
import type { Ref } from '../../../model/ref';
import { MINUTE } from '../../../model/time';
import type { Api } from '../api';
import { defined } from '../listing';
import { awsRef, withTags, type Item, type ResourceType } from './item';

// Beyond the SDK's own attempts: no executor stands behind these reads to try them again.
const PAUSES = [200, 1000];
// A service that times out has already cost minutes, and the rest of the plan waits for it.
const PATIENCE = MINUTE;

/** Reads one account, and keeps note of what it could not read. */
export class Survey {
  constructor(
    readonly api: Api,
    readonly unread: Leftover[] = [],
  ) {}

  async read<Value>(resource: Ref, what: string, call: () => Promise<Value>): Promise<Value | undefined> {
    const giveUpAt = performance.now() + PATIENCE;
    for (let round = 0; ; round++) {
      try {
        return await call();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const pause = error.why === 'throttled' || error.why === 'unavailable' ? PAUSES[round] : undefined;
        if (pause === undefined || performance.now() > giveUpAt) {
          this.unread.push({
            resource,
            reason: `${what} could not be read, so what is left there is unknown. ${error.message}`,
          });
          return undefined;
        }
        await sleep(pause * this.api.slowness, undefined, { signal: this.api.signal });
      }
    }
  }

  /** Every resource of a type, with its tags. */
  async list(type: ResourceType): Promise<Item[]> {
    const listed = await this.read(awsRef(type.kind, '*'), `The ${type.kind} list`, () => type.list(this.api));
    // A resource that moves between two pages while they are read is listed twice.
    const items = new Map(listed?.map((item) => [item.ref.name, item])).values();
    return defined(await Promise.all([...items].map((item) => this.read(item.ref, 'Its tags', () => withTags(item)))));
  }

  hasRead(types: readonly ResourceType[]): boolean {
    return !this.unread.some(({ resource }) => types.some(({ kind }) => kind === resource.kind));
  }
}
