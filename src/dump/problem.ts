import { messageOf } from '../model/error';
import { OverLimit } from './limits';

/** Why a file, or a part of one, was not read. */
export interface Problem {
  reason: 'cut-short' | 'perhaps-cut' | 'unreadable' | 'over-limit' | 'forbidden' | 'passed-over';
  /** Follows the path, and has no full stop. */
  detail: string;
  line?: number;
  /** What may be missing is the part that would show trouble. */
  lacksStatus?: boolean;
}

export function cutShort(line?: number): Problem {
  return { reason: 'cut-short', detail: 'it is cut short. Collect or copy it again', line };
}

export function perhapsCut(line: number, lacksStatus: boolean): Problem {
  return { reason: 'perhaps-cut', detail: 'it ends with no line break, so it may be cut short', line, lacksStatus };
}

/** A link whose target is not part of what the user gave. */
export class UnfollowedLink extends Error {}

const SYSTEM_ERRORS: readonly (readonly [RegExp, string])[] = [
  [/^ENOENT/, 'there is no such file or folder'],
  [/^E(?:ACCES|PERM)/, 'permission denied'],
  [/^ELOOP/, 'it is a link to itself'],
];

export function problemOf(error: unknown, line?: number): Problem {
  const message = messageOf(error);
  if (error instanceof UnfollowedLink) return { reason: 'passed-over', detail: message };
  if (error instanceof OverLimit) return { reason: 'over-limit', detail: message, line };
  if (/unexpected end of (?:file|data)|unexpected EOF|end of central directory/i.test(message)) return cutShort(line);
  const detail = SYSTEM_ERRORS.find(([pattern]) => pattern.test(message))?.[1] ?? message.replace(/\.$/, '');
  return { reason: 'unreadable', detail, line };
}
