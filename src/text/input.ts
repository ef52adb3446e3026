// Text as users send it: saved by PowerShell, copied from a terminal, or joined from several commands.

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export function encodingOf(start: Uint8Array): Encoding {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  return start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8';
}

const UTF_8 = new TextDecoder();

function withPlainLines(text: string): string {
  // Files joined with `cat` have a mark at each joint.
  const unmarked = text.includes('\uFEFF') ? text.replaceAll('\uFEFF', '') : text;
  return unmarked.includes('\r') ? unmarked.replace(/\r*\n|\r/g, '\n') : unmarked;
}

/** UTF-8, or UTF-16 by its byte order mark. The result has no mark, and its lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  return withPlainLines((encoding === 'utf-8' ? UTF_8 : new TextDecoder(encoding)).decode(bytes));
}

/** As `decodeText`, for bytes that come in chunks. Give no chunk at the end. */
export function chunkDecoder(): (chunk?: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held = '';
  return (chunk) => {
    decoder ??= new TextDecoder(chunk && encodingOf(chunk));
    // After an ASCII byte nothing is pending, and decoding that is not streamed is several times faster.
    const stream = chunk !== undefined && (decoder.encoding !== 'utf-8' || (chunk.at(-1) ?? 0x80) >= 0x80);
    const text = held + decoder.decode(chunk, { stream });
    let end = text.length;
    while (chunk && text[end - 1] === '\r') end--;
    held = text.slice(end);
    return withPlainLines(text.slice(0, end));
  };
}

const TERMINAL_LINES = [
  /^(?:\([^)]*\) ?)*(?:[$%❯➜λ]|>(?= )|sh-[\d.]+[$#]|bash-[\d.]+[$#])(?: |$)/,
  /^(?:\([^)]*\) ?)*(?:\[[^\]]*@[^\]]*\] ?[$#%]|[\w.-]+@[\w.-]+(?::(?! )| )[^$#%>]*[$#%>])(?: |$)/,
  /^(?:PS (?:[A-Za-z]:\\|\/)|[A-Za-z]:\\)[^>]*>/,
  /^(?:[~/][^$%>]*[$%>] |[\w.-]+:\S+ [\w.-]+\$ |\+ )?(?:sudo )?(?:kubectl|oc|omc|k|cat) [\w./-]/,
  /^```/,
  /^(?:Warning: |No resources found|[IWE]\d{4} \d\d:\d\d:\d\d\.)/,
];

/** A shell prompt, a Markdown fence, or a remark of kubectl's, pasted along with its output. */
export function isTerminalLine(line: string): boolean {
  const start = line.slice(0, 300);
  return TERMINAL_LINES.some((pattern) => pattern.test(start));
}

/** Empties those lines, so that the others keep their numbers. */
export function blankTerminalLines(text: string): string {
  return text.replace(/^(?![a-z][A-Za-z]*:(?: |$))[^\s-].*$/gm, (line) => (isTerminalLine(line) ? '' : line));
}

const IDENTITY_KEY = /^(?:apiVersion|kind|metadata|items):(?= |$)|^---/gm;

/** The offsets at which another YAML output begins with no `---` before it: there an identifying key comes again. */
export function joints(text: string): number[] {
  const offsets: number[] = [];
  const seen = new Set<string>();
  for (const { 0: key, index } of text.matchAll(IDENTITY_KEY)) {
    if (seen.has(key) && key !== '---') offsets.push(index);
    if (seen.has(key) || key === '---') seen.clear();
    seen.add(key);
  }
  return offsets;
}
