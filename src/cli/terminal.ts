import { styleText } from 'node:util';
import { plainLine, plainText } from '../text/plain-text';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta';

const COLOURED = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

/** Safe for a cluster's text: only the style's own escapes get through. */
export function styled(text: string, ...styles: Style[]): string {
  const plain = plainText(text);
  return COLOURED && styles.length > 0 ? styleText(styles, plain, { validateStream: false }) : plain;
}

/** The lines must have been through `styled` or `plainText`. */
export function print(...lines: string[]): void {
  clearProgress();
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  // JSON.stringify leaves C1 controls raw; inside a string, their escaped form is the same JSON.
  print(plainText(JSON.stringify(value, undefined, 2)));
}

/** A line for the person, not for the pipe. */
export function tell(message: string): void {
  clearProgress();
  process.stderr.write(`${plainText(message)}\n`);
}

let showsProgress = false;

/** A line that the next output replaces. Only a terminal gets it. */
export function showProgress(message: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\u001b[K${plainLine(message, (process.stderr.columns || 80) - 1)}`);
  showsProgress = true;
}

function clearProgress(): void {
  if (showsProgress) process.stderr.write('\r\u001b[K');
  showsProgress = false;
}
