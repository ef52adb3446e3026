import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { textAt } from '../../model/field';
import { MINUTE, SECOND } from '../../model/time';
import { inStateDir, subjectDir } from './journal';
import { pauseAfter, type Pace } from '../run/pace';
import { digest } from '../plan-id';

const CLAIM = /^(\d+)-(\w+)-\w+\.lock$/;
const HEARTBEAT = 10 * SECOND;
/** Covers what a process id cannot: a holder on another host, and an id that a new process has taken. */
const SILENCE = 2 * MINUTE;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return textAt(error, 'code') === 'EPERM';
  }
}

/** The process id of another live claim. Dead claims are cleared on the way. */
function rival(dir: string, ownClaim: string, ownHost: string): number | undefined {
  for (const name of readdirSync(dir)) {
    const [, pid, host] = CLAIM.exec(name) ?? [];
    if (!pid || name === ownClaim) continue;
    const beat = statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - beat < SILENCE && (host !== ownHost || isRunning(Number(pid)))) return Number(pid);
    if (beat > 0) rmSync(join(dir, name), { force: true });
  }
  return undefined;
}

export type Lock = { release(): void } | { heldBy: number };

/**
 * Each run writes a claim of its own and then looks for others, stepping back if it finds one. Unlike one shared lock
 * file, this has no moment at which two runs can both take over from a killed one.
 */
export async function lockSubject(
  stateDir: string,
  subject: string,
  { pace, signal, onWait }: { pace: Pace; signal: AbortSignal; onWait?: (pid: number) => void },
): Promise<Lock> {
  const dir = subjectDir(stateDir, subject);
  const host = digest(hostname());
  const claim = `${process.pid}-${host}-${randomBytes(4).toString('hex')}.lock`;
  const path = join(dir, claim);
  const giveUpAt = pace.now() + pace.lockPatience;
  for (let round = 0; ; round += 1) {
    inStateDir(dir, () => writeFileSync(path, '', { mode: 0o600 }));
    const heldBy = rival(dir, claim, host);
    if (heldBy === undefined) break;
    rmSync(path, { force: true });
    if (pace.now() >= giveUpAt || signal.aborted) return { heldBy };
    if (round === 0) onWait?.(heldBy);
    await pace.sleep(pauseAfter(Math.min(round, 2), pace), signal).catch(() => undefined);
  }
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date(), () => undefined), HEARTBEAT).unref();
  return {
    release() {
      clearInterval(heartbeat);
      try {
        rmSync(path, { force: true });
      } catch {
        // A disk that has failed must not cost the result. The claim lapses with its heartbeat.
      }
    },
  };
}
