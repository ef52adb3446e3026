// Takes off what chat, tickets, mail and terminals put around lines. Each line keeps its number.

export interface PastedLine {
  /** With plain spaces, and none at its end. */
  text: string;
  /** With its tabs and no-break spaces, which may be data in YAML. */
  raw: string;
  /** A fence stands before it, so it continues nothing. */
  isFirst: boolean;
}

// oxlint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b\[[\d;?]{0,30}[a-zA-Z]|\x1b\][^\x07\n]{0,300}\x07|[\u200b\u2060]/g;
const HARD_SPACE = /[\u00a0\u2007\u202f]/g;
const OPENING = /^( {0,8})(?:(?:```|~~~)(?:[a-z-]{1,14}$)?|\{(?:code|noformat)(?::[^}]{0,200})?\}|<pre>)/;
const CLOSING = /(?:```|\{code\}|\{noformat\}|<\/pre>)$/;
const QUOTE = /^(?:>|&gt;)(?: |$)/;
const ENTITIES: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', nbsp: ' ' };
const TAB_STOP = 8;

function withoutTabs(line: string): string {
  let added = 0;
  return line.replace(/\t/g, (_, offset: number) => {
    const width = TAB_STOP - ((offset + added) % TAB_STOP);
    added += width - 1;
    return ' '.repeat(width);
  });
}

/** PowerShell and `script` aside, a prompt of `>` stands alone, and a quotation goes on. */
function unquoted(lines: readonly string[]): string[] {
  const isQuoted = lines.map((line) => QUOTE.test(line));
  return lines.map((line, index) =>
    isQuoted[index] && (isQuoted[index - 1] || isQuoted[index + 1]) ? line.replace(QUOTE, '') : line,
  );
}

export function pastedLines(pasted: string): PastedLine[] {
  let whole = pasted.replace(TERMINAL_CODE, '');
  if (whole.includes('&lt;none&gt;'))
    whole = whole.replace(/&(lt|gt|amp|quot|nbsp);/g, (_, name: string) => ENTITIES[name] ?? '');
  let followsFence = false;
  let fenceIndent: number | undefined;
  return unquoted(whole.split('\n')).map((line) => {
    let raw = line;
    let isFirst = followsFence;
    followsFence = false;
    const opening = OPENING.exec(line);
    const indent = opening?.[1]?.length ?? 0;
    // A fence that is deeper than the open one is part of a value.
    if (opening && indent <= (fenceIndent ?? 3)) {
      raw = line.slice(opening[0].length);
      isFirst = true;
      fenceIndent = fenceIndent === undefined ? indent : undefined;
    }
    if (fenceIndent !== undefined && !/^\s*```$/.test(raw.slice(0, 200)) && CLOSING.test(raw.trimEnd().slice(-12))) {
      raw = raw.trimEnd().replace(CLOSING, '');
      followsFence = true;
      fenceIndent = undefined;
    }
    return { raw, text: withoutTabs(raw.replace(HARD_SPACE, ' ')).trimEnd(), isFirst };
  });
}
