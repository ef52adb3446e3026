// The workspace remembers its sources. A reload of the window opens them again; on another day they wait to be asked.
import type { SourceRequest } from '../../model/session';
import { MINUTE, SECOND } from '../../model/time';
import type { Refloat } from '../refloat';
import { isPasted, type Entry } from './entry';
import type { SourceList } from './source-list';

const STATE = 'sources';
/** Nothing can be stored once the window is closing, so the time is noted all along. */
const HEARTBEAT = 30 * SECOND;
const LONGEST_RELOAD = 3 * MINUTE;

interface Remembered {
  sources: { name: string; request: SourceRequest; isWanted: boolean }[];
  seenAt: number;
}

/** Lists what was remembered. Gives those that were open, if this window came straight after that one. */
export function recall({ context }: Refloat, list: SourceList): Entry[] {
  const { sources = [], seenAt = 0 } = context.workspaceState.get<Remembered>(STATE) ?? {};
  // Any YAML file activates the extension, perhaps days after the window has loaded, and that must start no login.
  const isReload = Date.now() - seenAt < LONGEST_RELOAD;
  return sources.flatMap(({ name, request, isWanted }) => {
    if (request.type === 'demo' && !isReload) return [];
    const entry = list.add(request, name);
    return isReload && isWanted ? [entry] : [];
  });
}

export function keepRemembering(refloat: Refloat, list: SourceList): void {
  function remember(): void {
    // Pasted text is never written to disk.
    const sources = list.entries
      .filter(({ request }) => !isPasted(request))
      .map(({ name, request, state }) => ({ name, request, isWanted: state !== 'idle' }));
    void refloat.context.workspaceState.update(STATE, { sources, seenAt: Date.now() } satisfies Remembered);
  }
  const heartbeat = setInterval(() => list.wanted.length > 0 && remember(), HEARTBEAT);
  refloat.own(list.onDidChange(remember), { dispose: () => clearInterval(heartbeat) });
}
