import { isTerminalLine, joints } from '../text/input';
import type { Span } from '../model/manifest';

export interface Pieces {
  documents: Span[];
  /** Where a shell prompt or a code fence was left out. */
  pasted: number[];
  /** Where an object begins with no `---` before it. */
  joined: number[];
}

const MARKER = /^(?:---|\.\.\.)(?=\s|$)/;

/** Cuts a file into documents, so that a slip in one spoils no other and only an edited one is parsed again. */
export function splitDocuments(text: string): Pieces {
  const pieces: Pieces = { documents: [], pasted: [], joined: [] };
  const jointsOfYaml = new Set(joints(text));
  let start = 0;
  let previous = '';
  const cut = (end: number, next: number): void => {
    if (end > start) pieces.documents.push({ start, end });
    [start, previous] = [next, ''];
  };

  for (const { index, 0: whole } of text.matchAll(/(?<=^|\n)[^\s#][^\n]*/g)) {
    const line = whole.trimEnd();
    if (MARKER.test(line)) {
      cut(index, index + 3);
    } else if (line.startsWith('%YAML')) {
      cut(index, index + line.length);
    } else if (isTerminalLine(line)) {
      pieces.pasted.push(index);
      cut(index, index + line.length);
    } else {
      const isJoint = jointsOfYaml.has(index) && previous !== '';
      if (isJoint) pieces.joined.push(index);
      if (isJoint || (line.startsWith('{') && /^(?:\{.*)?\}$/.test(previous))) cut(index, index);
      previous = line;
    }
  }
  cut(text.length, text.length);
  return pieces;
}
