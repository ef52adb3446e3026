import { ThemeColor, Uri, window, type Disposable } from 'vscode';
import type { RowMark } from '../../present/rows/row';

const SCHEME = 'refloat-mark';
const ALARM = 'alarm';

/** The mark is its own address, so a row that changes gets another and nothing has to be told. */
export function markUri({ badge, words, isAlarm }: RowMark): Uri {
  return Uri.from({ scheme: SCHEME, authority: isAlarm ? ALARM : 'calm', path: `/${words}`, query: badge });
}

export function registerDecorations(): Disposable {
  return window.registerFileDecorationProvider({
    provideFileDecoration({ scheme, authority, path, query }) {
      if (scheme !== SCHEME) return undefined;
      const color = authority === ALARM ? new ThemeColor('list.errorForeground') : undefined;
      return { badge: query, tooltip: path.slice(1), color };
    },
  });
}
