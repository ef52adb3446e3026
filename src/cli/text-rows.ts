// Fits prose into rows of a terminal.
import { stripVTControlCharacters } from 'node:util';
import { passageText, type Passage } from '../present/view/passage';
import { plainLine } from '../text/plain-text';

export const WIDTH = 100;
const SHORTEST_QUOTE = 50;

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

/** How many rows a terminal gives the lines. Only a command or a URL is ever wider than one. */
export function rowsTaken(lines: readonly string[], indent = 0): number {
  return lines.reduce((sum, line) => sum + Math.ceil((indent + stripVTControlCharacters(line).length) / WIDTH), 0);
}
