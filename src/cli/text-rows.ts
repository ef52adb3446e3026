// Fits prose and commands into rows of a terminal.
import { passageText, type Passage } from '../present/view/passage';
import { plainLine, plainText } from '../text/plain-text';

export const WIDTH = 100;
const SHORTEST_QUOTE = 50;
const SHELL_WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+/g;

/** Breaks between words, and inside one only if it is wider than a row. */
export function wrapped(text: string, width: number): string[] {
  const rows: string[] = [];
  for (const word of plainLine(text).match(new RegExp(`\\S{1,${width}}`, 'gu')) ?? []) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + word.length < width) rows[rows.length - 1] = `${last} ${word}`;
    else rows.push(word);
  }
  return rows;
}

export function wrappedWithin(text: string, width: number, most: number): string[] {
  const rows = wrapped(text, width);
  if (rows.length <= most) return rows;
  return [...rows.slice(0, most - 1), `${rows[most - 1]?.slice(0, width - 2)} …`];
}

/** The quote gives way first. */
export function fitted(passage: Passage, width: number, most: number): string[] {
  for (let room = width * most - passage.lead.length - 4; passage.quote && room >= SHORTEST_QUOTE; room -= 8) {
    const rows = wrapped(passageText(passage, room), width);
    if (rows.length <= most) return rows;
  }
  return wrappedWithin(passageText(passage, SHORTEST_QUOTE), width, most);
}

/** Rows that paste as one command: each but the last ends in a backslash, which no shell of Windows reads so. */
export function commandRows(command: string, width: number): string[] {
  const text = plainText(command);
  const words: string[] = text.match(SHELL_WORD) ?? [];
  if (text.length <= width || words.join(' ') !== text || process.platform === 'win32') return [text];
  const parts: string[] = [];
  for (const [index, word] of words.entries()) {
    const isValue = words[index - 1]?.startsWith('-') && !word.startsWith('-');
    parts.push(isValue && `${parts.at(-1)} ${word}`.length <= width - 4 ? `${parts.pop()} ${word}` : word);
  }
  const rows: string[] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + part.length < width - 2) rows[rows.length - 1] = `${last} ${part}`;
    else rows.push(last === undefined ? part : `  ${part}`);
  }
  return rows.map((row, index) => (index < rows.length - 1 ? `${row} \\` : row));
}
