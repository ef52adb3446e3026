import type { Connection } from '../kube/connection';
import { openLive } from '../kube/live-source';
import { Refusal } from '../model/driver';
import { messageOf } from '../model/error';
import type { Snapshot } from '../model/snapshot';
import type { Need } from '../model/source';
import { KINDS } from '../packs';
import { readInRounds } from './read-in-rounds';

/** Just these objects and logs, read now and not diagnosed. `needs` is asked again until it asks for nothing new. */
export async function readObjects(
  connection: Connection,
  needs: (snapshot: Snapshot) => Need[],
  signal: AbortSignal,
): Promise<Snapshot> {
  const source = openLive(connection, { kinds: KINDS.map((kind) => ({ ...kind, watched: false })), signal });
  try {
    await source.loaded;
    await readInRounds(
      () => needs(source.snapshot),
      (all) => source.satisfy(all),
    );
    return source.snapshot;
  } catch (error) {
    throw new Refusal('unavailable', messageOf(error));
  } finally {
    source.close();
  }
}
