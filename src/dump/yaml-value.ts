import { constructFromEvents, CORE_SCHEMA, loadAll, mergeTag, parseEvents, YAMLException } from 'js-yaml';
import { OverLimit, type Limits } from './limits';
import { problemOf, type Problem } from './problem';

// With `json`, the last of two equal keys stands, as in kubectl.
const AS_KUBECTL = { json: true, schema: CORE_SCHEMA.withTags(mergeTag) };

/** About what the value would take as JSON. Aliases are shared and not copied, so it may be endless: counting stops at `most`. */
function expandedSize(root: unknown, most: number, limits: Limits): number {
  let size = 0;
  const visit = (value: unknown, depth: number): void => {
    size += 1 + (typeof value === 'string' ? value.length : 0);
    if (size > most) throw new OverLimit('aliases', limits);
    if (typeof value !== 'object' || value === null) return;
    if (depth > limits.nesting) throw new OverLimit('nesting', limits);
    if (!Array.isArray(value)) for (const key in value) size += key.length;
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(root, 1);
  return size;
}

/** The parser for one file, whose documents share the limit on aliases. It throws what `yamlProblem` explains. */
export function yamlParser(limits: Limits): (text: string) => unknown {
  let allowance = limits.aliases;
  return (text) => {
    const [value = null] = loadAll(text, { ...AS_KUBECTL, maxDepth: limits.nesting });
    if (!text.includes('&') || !text.includes('*')) return value;
    const most = text.length + allowance;
    // A document that is refused has spent it all.
    const before = allowance;
    allowance = 0;
    allowance = Math.min(before, most - expandedSize(value, most, limits));
    return value;
  };
}

/** One document with no alias and no key twice, as kubectl writes it. Otherwise nothing. */
export function parseStrictly(text: string, limits: Limits): unknown {
  try {
    // `load` does the same, after copying its options twice more. That tells over thousands of small files.
    const events = parseEvents(text, { maxDepth: limits.nesting });
    const documents = constructFromEvents(events, { source: text, schema: AS_KUBECTL.schema, maxAliases: 0 });
    return documents.length === 1 ? documents[0] : undefined;
  } catch {
    return undefined;
  }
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
