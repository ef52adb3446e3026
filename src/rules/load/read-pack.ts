import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { packSchema, type PackData } from './schema';
import type { Trust } from './values';

export interface PackProblem {
  path: string;
  /** From 1. */
  line: number;
  column: number;
  message: string;
}

export interface PackFile {
  path: string;
  /** Absent if there is a problem. */
  data?: PackData;
  problems: PackProblem[];
  /** Places a problem that only shows beside the other packs. */
  problemAt(keys: readonly PropertyKey[], message: string): PackProblem;
}

type Mistake = { keys: PropertyKey[]; message: string; isKey?: boolean };

/** Of the forms that a field may take, the one that was meant is that whose type was right. */
function mistakesIn(issue: z.core.$ZodIssue, above: readonly PropertyKey[] = []): Mistake[] {
  const keys = [...above, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({
      keys: [...keys, key],
      message: `There is no field "${key}" here.`,
      isKey: true,
    }));
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.find(
      (form) => !form.some(({ code, path }) => code === 'invalid_type' && path.length === 0),
    );
    return (meant ?? issue.errors.at(-1) ?? []).flatMap((inner) => mistakesIn(inner, keys));
  }
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => mistakesIn(inner, keys));
  const isAbsent = issue.code === 'invalid_type' && issue.message.endsWith('undefined');
  return [
    {
      keys,
      message: isAbsent
        ? `"${String(keys.at(-1))}" is missing.`
        : `${String(keys.at(-1) ?? 'The pack')}: ${issue.message}`,
    },
  ];
}

function offsetOf(document: Document, { keys, isKey }: Mistake): number {
  const holder = document.getIn(keys.slice(0, -1), true);
  const key =
    isKey && isMap(holder)
      ? holder.items.find((pair) => isScalar(pair.key) && pair.key.value === keys.at(-1))?.key
      : undefined;
  const nodes = keys.map((_, index) => document.getIn(keys.slice(0, keys.length - index), true));
  return [key, ...nodes].find(isNode)?.range?.[0] ?? 0;
}

/** The one loader, of Refloat's own packs when it is built and of a user's when it runs. */
export function readPack(text: string, path: string, trust: Trust): PackFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const placed = (offset: number, message: string): PackProblem => {
    const { line, col } = lineCounter.linePos(offset);
    return { path, line: Math.max(1, line), column: Math.max(1, col), message };
  };
  const problemAt: PackFile['problemAt'] = (keys, message) =>
    placed(offsetOf(document, { keys: [...keys], message }), message);
  const refused = (problems: PackProblem[]): PackFile => ({ path, problems, problemAt });
  if (document.errors.length > 0)
    return refused(
      document.errors.map(({ pos, code, message }) =>
        placed(pos[0], code === 'MULTIPLE_DOCS' ? 'A file holds one pack. Give this one its own.' : message),
      ),
    );
  try {
    const { data, error } = packSchema(trust).safeParse(document.toJS({ maxAliasCount: trust === 'user' ? 200 : -1 }));
    if (data) return { path, data, problems: [], problemAt };
    const mistakes = error.issues.flatMap((issue) => mistakesIn(issue));
    return refused(mistakes.map((mistake) => placed(offsetOf(document, mistake), mistake.message)));
  } catch (error) {
    // Aliases that dangle, or expand too far, and endless nesting, show only now.
    if (error instanceof ReferenceError || error instanceof RangeError) return refused([placed(0, error.message)]);
    throw error;
  }
}
