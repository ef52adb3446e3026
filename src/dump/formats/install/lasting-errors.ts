// Tells the errors that last to the end of a log from those that passed.
import type { ErrorRole } from '../../../model/install';
import { MINUTE } from '../../../model/time';

export interface Said {
  text: string;
  line: number;
  time?: number;
}

/** `line` and `time` are those of its last repeat. */
export interface InstallError extends Said {
  role: ErrorRole;
  count: number;
  firstTime?: number;
  /** The service, container or resource that it is about. */
  subject?: string;
}

export const LONGEST_ERROR = 2000;
const SLOWEST_FIRST_RETRY = 3 * MINUTE;

export function once(said: Said, role: ErrorRole, subject?: string): InstallError {
  return { ...said, text: said.text.slice(0, LONGEST_ERROR), role, count: 1, firstTime: said.time, subject };
}

/** The same for two tries, which differ in their request ids and addresses. */
function signatureOf(text: string): string {
  return text.slice(0, LONGEST_ERROR).replace(/[\w.:/-]+/g, (word) => (/\d/.test(word) ? '#' : word));
}

/** The errors of work that is tried again and again. */
export class Retries {
  private readonly failing = new Map<string, InstallError>();

  /** A subject has one error at a time: another means that it got past the last. */
  add(said: Said, subject?: string): void {
    const signature = signatureOf(said.text);
    const key = subject ?? signature;
    const before = this.failing.get(key);
    const error = once(said, 'error', subject);
    const isRepeat = before !== undefined && signatureOf(before.text) === signature;
    if (!isRepeat) this.failing.delete(key);
    this.failing.set(key, isRepeat ? { ...error, count: before.count + 1, firstTime: before.firstTime } : error);
  }

  succeed(subject: string): void {
    this.failing.delete(subject);
  }

  clear(): void {
    this.failing.clear();
  }

  /**
   * In the order in which they began. Back-off at most doubles, so an error has passed once it has been silent for
   * longer than it came. With no times, only a repeat or the end of the log tells.
   */
  lasting(end: Pick<Said, 'line' | 'time'>): InstallError[] {
    return [...this.failing.values()].filter(({ time, firstTime = time, count, line }) =>
      time === undefined || firstTime === undefined || end.time === undefined
        ? count > 1 || end.line - line < 20
        : end.time - time <= time - firstTime + SLOWEST_FIRST_RETRY,
    );
  }
}
