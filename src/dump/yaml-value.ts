import { CORE_SCHEMA, load, loadAll, mergeTag, YAMLException } from 'js-yaml';
import { parseBlockYaml } from './block-yaml';
import { OverLimit, type Limits } from './limits';
import { problemOf, type Problem } from './problem';

// With `json`, the last of two equal keys stands, as in kubectl.
const AS_KUBECTL = { json: true, schema: CORE_SCHEMA.withTags(mergeTag) };

/** Aliases are shared and not copied, so a few bytes may stand for millions of values, or for a cycle. */
function checkExpansion(root: unknown, limits: Limits): void {
  const seen = new Set<object>();
  let repeated = 0;
  const visit = (value: unknown, depth: number, aliased: boolean): void => {
    if (aliased && ++repeated > limits.aliases) throw new OverLimit('aliases', limits);
    if (typeof value !== 'object' || value === null) return;
    if (depth > limits.nesting) throw new OverLimit('nesting', limits);
    const again = aliased || seen.has(value);
    seen.add(value);
    for (const child of Object.values(value)) visit(child, depth + 1, again);
  };
  visit(root, 1, false);
}

const MANAGED_FIELDS = /^( *) managedFields:\n(?=\1 - )(?:\1 [ -].*\n)+/gm;

/** Whether a line is a field of the `metadata` of this object or list item. A string may hold the same lines. */
function isOwnMetadata(text: string, offset: number, depth: number): boolean {
  const margin = text.startsWith('- ') ? '  ' : '';
  if (depth !== margin.length + 2) return false;
  const heading = `\n${margin}metadata:\n`;
  const start = text.lastIndexOf(heading, offset);
  const between = text.slice(start + heading.length, offset);
  return start >= 0 && !new RegExp(`^ {0,${depth - 1}}\\S`, 'm').test(between);
}

/** `managedFields` can be half of a dump. Only the lines that `summarizeManagedFields` reads are worth parsing. */
function thinManagedFields(text: string): string {
  if (!text.includes(' managedFields:\n')) return text;
  let isThinned = false;
  return text.replace(MANAGED_FIELDS, (block, margin: string, offset: number) => {
    const depth = margin.length + 1;
    if (isThinned || !isOwnMetadata(text, offset, depth)) return block;
    isThinned = true;
    const telling = new RegExp(
      `^ {${depth}}(?:managedFields:|(?:- |  )\\w+:.*| {4}f:(?:metadata|spec|status):(?: \\{\\})?| {6}f:finalizers:| {8}v:.*)$`,
      'gm',
    );
    const kept = (block.match(telling) ?? []).filter(
      (line, index, lines) => !line.includes(' v:') || /(?:f:finalizers:| v:.*)$/.test(lines[index - 1] ?? ''),
    );
    return `${kept.join('\n').replace(/ f:(?:spec|status):$/gm, '$& {}')}\n`;
  });
}

export function parseQuickly(text: string, limits: Limits, itemLines?: number[]): unknown {
  const parseOther = (part: string): unknown => load(part, { json: true, maxDepth: limits.nesting, maxAliases: 0 });
  return parseBlockYaml(thinManagedFields(text), parseOther, limits.nesting, itemLines);
}

/** Throws what `yamlProblem` explains. */
export function parseYaml(text: string, limits: Limits): unknown {
  const quick = parseQuickly(text, limits);
  if (quick !== undefined) return quick;
  const [value = null] = loadAll(text, { ...AS_KUBECTL, maxDepth: limits.nesting });
  checkExpansion(value, limits);
  return value;
}

/** `line` is where the parsed text began. */
export function yamlProblem(error: unknown, line: number, limits: Limits): Problem {
  if (!(error instanceof YAMLException)) return problemOf(error, line);
  const at = line + (error.mark?.line ?? 0);
  if (error.reason.includes('maxDepth')) return problemOf(new OverLimit('nesting', limits), at);
  // The message quotes the file. So does the reason, for an unquoted password that reads as an alias or a tag.
  const reason = error.reason.replace(/(?<=\b(?:alias|tag|handle|characters|malformed)):? ["!<].*|: .*/s, '');
  return { reason: 'unreadable', detail: `it is not valid YAML (${reason})`, line: at };
}
