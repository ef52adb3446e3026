// A reload of the window ends the extension. What was open then is opened again; on another day, nothing is.
import { MINUTE, SECOND } from '../../model/time';
import type { Refloat } from '../refloat';
import type { AskedSource, SourceSwitch } from './source-switch';

const STATE = 'openSources';
/** Nothing can be stored once the window is closing, so the time is noted all along. */
const HEARTBEAT = 30 * SECOND;
const LONGEST_RELOAD = 3 * MINUTE;

interface Remembered {
  sources: AskedSource[];
  seenAt: number;
}

/** Absent unless this window came straight after one in which Refloat was used. */
export function openBeforeReload({ context }: Refloat): AskedSource[] | undefined {
  const remembered = context.workspaceState.get<Remembered>(STATE);
  // The extension may be activated long after the window has loaded.
  const loadedAt = Date.now() - process.uptime() * SECOND;
  return remembered && loadedAt - remembered.seenAt < LONGEST_RELOAD ? remembered.sources : undefined;
}

export function rememberForReload(refloat: Refloat, sources: SourceSwitch): void {
  function remember(): void {
    const { asked } = sources;
    // Pasted text is never written to disk.
    const isPasted = asked?.request.type === 'dump' && asked.request.text !== undefined;
    const remembered: Remembered = { sources: asked && !isPasted ? [asked] : [], seenAt: Date.now() };
    void refloat.context.workspaceState.update(STATE, remembered);
  }
  const heartbeat = setInterval(() => sources.hasSource && remember(), HEARTBEAT);
  refloat.own(sources.onDidChange(remember), { dispose: () => clearInterval(heartbeat) });
}
