import { ThemeColor, Uri, window, type Disposable } from 'vscode';
import type { RowMark } from '../../present/rows/row';

const SCHEME = 'refloat-mark';
const COLOURS: Readonly<Record<string, string>> = { alarm: 'list.errorForeground', news: 'list.highlightForeground' };

/** The mark is its own address, so a row that changes gets another and nothing has to be told. */
export function markUri({ badge, words, isAlarm, isNews }: RowMark): Uri {
  const tone = isAlarm ? 'alarm' : isNews ? 'news' : 'calm';
  return Uri.from({ scheme: SCHEME, authority: tone, path: `/${words}`, query: badge });
}

export function registerDecorations(): Disposable {
  return window.registerFileDecorationProvider({
    provideFileDecoration({ scheme, authority, path, query }) {
      if (scheme !== SCHEME) return undefined;
      const colour = COLOURS[authority];
      return { badge: query, tooltip: path.slice(1), color: colour ? new ThemeColor(colour) : undefined };
    },
  });
}
