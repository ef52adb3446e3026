import type { Span } from '../model/manifest';

/** How deep the values of a YAML or JSON file may be nested. */
export const DEFAULT_NESTING = 200;

/** An alias in another item may point at it, so such items cannot be parsed apart. */
export function hasAnchor(text: string): boolean {
  return text.includes('&') && /(?:: |- )&[\w-]+(?:\s|$)/.test(text);
}

/** Where each item of a list lies, so that one bad item loses no other. */
export function itemSpans(text: string): Span[] {
  const opening = /^items: *\r?\n\s*?^( *)- /m.exec(text);
  if (!opening) return [];
  const dash = `\n${opening[1]}- `;
  const first = opening.index + opening[0].length - dash.length + 1;
  const nextKey = /\n(?=(?:apiVersion|kind|metadata):)/g;
  nextKey.lastIndex = first;
  const last = nextKey.exec(text) ? nextKey.lastIndex : text.length;
  const spans: Span[] = [];
  for (let start = first; start < last;) {
    const end = Math.min(text.indexOf(dash, start) + 1 || last, last);
    spans.push({ start, end });
    start = end;
  }
  return spans;
}
