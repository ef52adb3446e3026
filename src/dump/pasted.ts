// Undoes what chat, tickets and word processors do to YAML. Each repair needs proof in the document's own fields,
// since the same characters are at home inside a string. Lines keep their numbers.

const blank = (text: string): string => text.replace(/[^\n]+/g, '');

/** Slack's fences touch the text, and Jira has its own. */
const BLOCK = /^```(?=apiVersion: |\{)([\s\S]*?)```$|^\{(code|noformat)(?::[^}\n]*)?\}([\s\S]*?)\{\2\}/gm;
const HARD_INDENT = /^[ \u00a0]*(?:-[ \u00a0])?metadata:\n *\u00a0|^apiVersion:\u00a0/m;
const CURLY_VALUE = /^[ -]*(?:status|resourceVersion|creationTimestamp|lastTransitionTime): [“‘][\w:-]*[”’]$/m;

function onlyBlocks(text: string): string {
  let [kept, end] = ['', 0];
  for (const { 0: whole, 1: fenced, 3: marked, index } of text.matchAll(BLOCK)) {
    kept += blank(text.slice(end, index)) + (fenced ?? marked);
    end = index + whole.length;
  }
  // Objects outside the blocks would be lost.
  return end === 0 || /^apiVersion: /m.test(text.replace(BLOCK, '')) ? text : `${kept}\n`;
}

/** Outputs that are joined with no `---` are told apart at the margin. */
export function dedented(text: string): string {
  const margin = /^\n*( +)apiVersion: /.exec(text)?.[1];
  if (!margin || !text.split('\n').every((line) => line.startsWith(margin) || /^(?:---)?\s*$/.test(line))) return text;
  return text.replaceAll(`\n${margin}`, '\n').replace(/^ +/, '');
}

export function asWritten(pasted: string): string {
  let text = /^(?:```\S|\{(?:code|noformat))/m.test(pasted) ? onlyBlocks(pasted) : pasted;
  if (text.includes('\u00a0') && HARD_INDENT.test(text)) text = text.replaceAll('\u00a0', ' ');
  if (mayBeCurled(text)) text = text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  return text;
}

/** Such a file is valid YAML, in which no status is "True" or "False". */
export function mayBeCurled(text: string): boolean {
  return /[“‘]/.test(text) && CURLY_VALUE.test(text) && !/^[ -]*\w+: "/m.test(text);
}
