import { at, fieldsAt, listAt, textAt, textsAt, type Fields } from '../../model/field';
import type { KubeObject } from '../../model/object';

export function labelsOf(object: KubeObject): Fields {
  return fieldsAt(object.metadata, 'labels');
}

function meets(expression: unknown, labels: Fields): boolean {
  const value = at(labels, textAt(expression, 'key') ?? '');
  const isListed = typeof value === 'string' && textsAt(expression, 'values').includes(value);
  const answers: Fields = {
    In: isListed,
    NotIn: !isListed,
    Exists: value !== undefined,
    DoesNotExist: value === undefined,
  };
  return answers[textAt(expression, 'operator') ?? ''] === true;
}

/** An empty selector selects everything, and an absent one nothing. */
export function selects(selector: unknown, labels: Fields): boolean {
  return (
    selector !== undefined &&
    Object.entries(fieldsAt(selector, 'matchLabels')).every(([key, value]) => labels[key] === value) &&
    listAt(selector, 'matchExpressions').every((expression) => meets(expression, labels))
  );
}
