import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../../model/error';
import type { JournalWriter } from './entry';
import { digest } from '../plan-id';

export function defaultStateDir(env = process.env, platform = process.platform): string {
  if (env.REFLOAT_STATE_DIR) return resolve(env.REFLOAT_STATE_DIR);
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'refloat');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'refloat');
  return join(env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'refloat');
}

export function journalDir(stateDir: string): string {
  return join(stateDir, 'journal');
}

export function subjectDir(stateDir: string, subject: string): string {
  return join(journalDir(stateDir), digest(subject));
}

/** Runs a write in the state folder, and words its failure. */
export function inStateDir(dir: string, write: () => void): void {
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    write();
  } catch (error) {
    throw new UserError(
      `Cannot write the journal in ${dir}: ${messageOf(error)}. Refloat changes nothing that it cannot record. ` +
        'Set REFLOAT_STATE_DIR to a folder that you can write.',
    );
  }
}

export interface Journal extends JournalWriter {
  /** Aborts, with a `UserError`, at the first entry that cannot be written. */
  readonly broken: AbortSignal;
}

/**
 * One file a run, only ever appended to, so that a kill can damage at most its last line. An entry that only tells what
 * has happened never throws: the run must live to report it.
 */
export function startJournal(stateDir: string, subject: string): Journal {
  const runId = `${new Date().toISOString().replaceAll(/[-:.]/g, '')}-${randomBytes(3).toString('hex')}`;
  const dir = subjectDir(stateDir, subject);
  const broken = new AbortController();
  return {
    runId,
    broken: broken.signal,
    append(entry) {
      // A full disk tears a line, and the next must not continue it.
      const start = broken.signal.aborted ? '\n' : '';
      const line = `${start}${JSON.stringify({ time: new Date().toISOString(), ...entry })}\n`;
      // An intent must outlast a power cut, and flushing it flushes all that came before.
      const flush = entry.type === 'intent';
      try {
        inStateDir(dir, () => appendFileSync(join(dir, `${runId}.jsonl`), line, { mode: 0o600, flush }));
      } catch (error) {
        broken.abort(error);
        if (entry.type === 'run' || entry.type === 'intent') throw error;
      }
    },
  };
}
