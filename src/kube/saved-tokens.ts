// The one write to a kubeconfig. When an OIDC issuer replaces a refresh token, the old one is dead for kubectl too.
import { accessSync, constants, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../model/error';
import { textAt } from '../model/field';
import { encodingOf } from '../text/input';
import type { Entry } from './kubeconfig';

interface Tokens {
  'refresh-token': string;
  'id-token'?: string;
}

const LOCK_TRIES = 20;
const LOCK_PAUSE = 50;

/** The key with this very value: plain, quoted, or folded on to the next line. */
function setting(key: string, value: string): RegExp {
  const literal = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(\\b${key}["']?\\s*:\\s*)(?:[>|]-\\s+)?(["']?)${literal}\\2(?=[\\s,}]|$)`, 'g');
}

function rewrite(user: Entry, tokens: Tokens): void {
  accessSync(user.path, constants.W_OK);
  const bytes = readFileSync(user.path);
  // Latin-1 gives every other byte back as it was.
  const encoding = encodingOf(bytes) === 'utf-16le' ? 'utf16le' : 'latin1';
  let text = bytes.toString(encoding);
  for (const key of ['refresh-token', 'id-token'] as const) {
    const [old, fresh] = [textAt(user.fields, 'auth-provider', 'config', key), tokens[key]];
    if (!old || !fresh) continue;
    if (key === 'refresh-token' && !setting(key, old).test(text)) throw new Error('its refresh-token was not found');
    if (fresh !== old) text = text.replace(setting(key, old), (_, start: string) => start + JSON.stringify(fresh));
  }
  const changed = Buffer.from(text, encoding);
  if (changed.equals(bytes)) return;
  // In place, which keeps links, owner and mode, and without emptying the file first.
  writeFileSync(user.path, changed, { flag: 'r+' });
  truncateSync(user.path, changed.length);
}

/** Changes these values and no other byte, under kubectl's own lock. With the saved values, only checks that it could. */
export async function replaceTokens(user: Entry, tokens: Tokens): Promise<void> {
  const lock = `${user.path}.lock`;
  for (let tries = 1; ; tries++) {
    try {
      writeFileSync(lock, '', { flag: 'wx' });
      try {
        return rewrite(user, tokens);
      } finally {
        rmSync(lock, { force: true });
      }
    } catch (error) {
      const isLocked = textAt(error, 'code') === 'EEXIST';
      const why = isLocked
        ? `it is locked. If no kubectl is running, delete ${lock}`
        : `${messageOf(error)}. Make it writable, or log in again`;
      if (!isLocked || tries === LOCK_TRIES)
        throw new UserError(`Cannot save renewed OIDC tokens for "${user.name}" in ${user.path}: ${why}.`);
      await sleep(LOCK_PAUSE);
    }
  }
}
