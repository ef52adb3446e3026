import { holds, type Original } from '../../model/change';
import { Refusal } from '../../model/driver';
import { at, fieldsAt } from '../../model/field';
import { redactObject } from '../../redaction/redact';
import { refLabel } from '../../model/ref';
import type { Objects } from './objects';

function withValue(root: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  return key === undefined ? value : { ...fieldsAt(root), [key]: withValue(at(root, key), rest, value) };
}

/** Puts back what redaction cut from a value, so that a password reaches the cluster but never a plan or a journal. */
export async function withOriginals(
  objects: Objects,
  shown: unknown,
  originals: readonly Original[] = [],
): Promise<unknown> {
  let whole = shown;
  for (const { into, ref, path } of originals) {
    const source = await objects.get(ref);
    const [planned, current] = [at(shown, ...into), source && at(redactObject(source), ...path)];
    if (!holds(current, planned) || !holds(planned, current))
      throw new Refusal('changed', `${path.join('.')} of ${refLabel(ref)} has changed since the plan was made.`);
    whole = withValue(whole, into, at(source, ...path));
  }
  return whole;
}
