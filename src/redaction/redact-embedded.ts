// Controllers quote whole objects and files in their errors, often encoded. These find them in a message or a log line.

type Hide = (text: string) => string;

/** As JSON, as JSON in a string, and as Go prints a map. */
const DATA_START =
  /\b(?:[dD]ata|[sS]tringData|[bB]inaryData)\\*"?: ?(?:\{|map\[string\](?:\[\](?:byte|uint8)|string|interface \{\})\{|map\[(?!string\]))/g;
const DATA_BLOCK = /^( *)((?:data|stringData|binaryData):)(?:\r?\n\1 .*)+/gm;
const ESCAPED_DATA_BLOCK = /(\\n( *)(?:data|stringData|binaryData):)(?:\\n\2 (?:[^\\"]|\\[^n])*)+/g;

function closingOf(text: string, start: number): number {
  let depth = 1;
  for (let index = start; index < text.length; index++) {
    const character = text.charAt(index);
    if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) && --depth === 0) return index;
  }
  return text.length;
}

/** The data of a Secret or a ConfigMap that the text quotes. */
export function withoutQuotedData(text: string, mark: string): string {
  if (
    !/\b(?:[sS]tringD|[bB]inaryD|[dD])ata\\*"?:|\\ndata:/.test(text) ||
    !/Secret|ConfigMap|[sS]tringData|\bsecrets?\b/.test(text)
  )
    return text;
  let [kept, done] = ['', 0];
  for (const { 0: opening, index } of text.matchAll(DATA_START)) {
    if (index < done) continue;
    const start = index + opening.length;
    const end = closingOf(text, start);
    kept += text.slice(done, start) + (end > start ? mark : '');
    done = end;
  }
  return (kept + text.slice(done)).replace(DATA_BLOCK, `$1$2 ${mark}`).replace(ESCAPED_DATA_BLOCK, `$1 ${mark}`);
}

const PERCENT_RUN = /(?<![\w%.~+!*()$:@-])[\w%.~+!*()$:@-]{10,}/g;
/** Three ASCII bytes in base64 can begin with only these, which few words do four times over. */
const BASE64_RUN =
  /(?:H4sIA|(?:[CDI-Za-f][A-HQ-Xg-nw-z0-3][ABEFIJMNQRUVYZcdghklopstwx014589][A-Za-z\d+/_-]){4})[A-Za-z\d+/_-]*={0,2}/g;
/** What a registry's `auth` and a Basic header hold. */
const LOGIN = /^[\w.@+$|-]+:(?!\/\/|\d{1,5}$)[!-~]+\n?$/;
const GZIP = 'H4sIA';

function fromPercent(run: string): string {
  return run.replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function fromBase64(run: string): string {
  const letters = run.replace(/=+$/, '').replaceAll('-', '+').replaceAll('_', '/');
  return atob(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
}

function isPublic(decoded: string): boolean {
  return decoded.startsWith('-----BEGIN CERTIFICATE') && !decoded.includes('PRIVATE');
}

/** Each URL-encoded or base64 run that has a credential in it goes whole. `hide` judges the decoded text. */
export function withoutEncodedCredentials(text: string, mark: string, hide: Hide): string {
  const holdsOne = (decoded: string): boolean => hide(decoded) !== decoded;
  const plain = /%[\da-f]{2}/i.test(text)
    ? text.replace(PERCENT_RUN, (run) => {
        const decoded = fromPercent(run);
        return decoded !== run && holdsOne(decoded) ? mark : run;
      })
    : text;
  return plain.replace(BASE64_RUN, (run) => {
    if (run.startsWith(GZIP)) return mark;
    const decoded = fromBase64(run);
    return !isPublic(decoded) && (LOGIN.test(decoded) || holdsOne(decoded)) ? mark : run;
  });
}
