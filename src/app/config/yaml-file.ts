// The files in which users set Refloat up. A mistake in one stops the command, since it may be in a guard.
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { messageOf, UserError } from '../../model/error';
import { decodeText } from '../../text/input';

const MOST_BYTES = 1024 * 1024;

export interface YamlFile<Value> {
  value: Value;
  lineOf: (keys: readonly PropertyKey[]) => number;
}

/** Every scalar is read as text, so that a cluster called 007 keeps its name. An empty file is `undefined`. */
export function parseYamlFile<Value>(path: string, bytes: Uint8Array, schema: z.ZodType<Value>): YamlFile<Value> {
  if (bytes.length > MOST_BYTES) throw new UserError(`${path} is larger than 1 MiB.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(decodeText(bytes), {
    schema: 'failsafe',
    merge: true,
    prettyErrors: false,
    lineCounter,
  });
  const [error] = document.errors;
  if (error) throw new UserError(`${path}:${lineCounter.linePos(error.pos[0]).line}: ${error.message}.`);

  function lineOf(keys: readonly PropertyKey[]): number {
    const node = document.getIn(keys, true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    return keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1;
  }

  let content: unknown;
  try {
    content = document.toJS();
  } catch (cause) {
    throw new UserError(`${path}: ${messageOf(cause)}. Put quotes around a pattern that starts with *.`);
  }
  const result = schema.safeParse(content || undefined);
  if (result.success) return { value: result.data, lineOf };
  const problems = result.error.issues.slice(0, 10).map((issue) => {
    const keys = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return `${path}:${lineOf(keys)}: ${issue.message}`;
  });
  throw new UserError(problems.join('\n'));
}
