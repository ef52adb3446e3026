import { at } from '../../model/field';
import type { KubeObject } from '../../model/object';
import { groupKindOf, kindKey, type GroupKind } from '../../model/ref';
import type { Inquiry } from '../inquiry';
import { runCel, whyItFailed } from './cel';
import type { Pattern } from './patterns';

/** With no `cel`, it is the constant or the field at `path`. With it, `path` is a field that it cannot do without. */
export interface Expression {
  source: string;
  constant?: string | boolean;
  path?: string[];
  /** The value that this field must have for it to be true. */
  expected?: string | boolean;
  cel?: string;
}

export type Template = (string | Expression)[];

/** What an expression is asked about. */
export interface Subject {
  self: KubeObject;
  item?: unknown;
  inquiry?: Inquiry;
}

const asItIs = (object: KubeObject): KubeObject => object;

/** Runs one pack's expressions. One that fails gives nothing, and is remembered, to become a gap. */
export class Evaluator {
  /** The kinds on which an expression has failed. */
  readonly failingKinds = new Map<string, GroupKind>();
  private readonly failures = new WeakMap<KubeObject, Map<string, string>>();
  private readonly patterns = new Map<string, Pattern>();

  constructor(
    private readonly compile: (source: string) => Pattern,
    /** What may be printed of an object. */
    private readonly printable: (object: KubeObject) => KubeObject = asItIs,
  ) {}

  readonly pattern = (source: string): Pattern => {
    const pattern = this.patterns.get(source) ?? this.compile(source);
    this.patterns.set(source, pattern);
    return pattern;
  };

  /** By the source of the expression. */
  failuresOn(object: KubeObject): ReadonlyMap<string, string> | undefined {
    return this.failures.get(object);
  }

  value(expression: Expression | undefined, subject: Subject, view = asItIs): unknown {
    if (!expression) return undefined;
    const { constant, path, cel } = expression;
    const { self, item, inquiry } = subject;
    const scope = { self: view(self), item, inquiry, pattern: this.pattern, view };
    const field = path && at(scope, ...path);
    if (!cel || (path && field === undefined)) return constant ?? field;
    try {
      return runCel(cel, scope) ?? undefined;
    } catch (error) {
      return this.fail(expression, self, whyItFailed(error));
    }
  }

  /** An absent expression holds. */
  holds(expression: Expression | undefined, subject: Subject): boolean {
    if (!expression) return true;
    const { path = [], expected } = expression;
    if (expected !== undefined && at(subject, ...path) !== expected) return false;
    const value = this.value(expression, subject) ?? false;
    if (typeof value !== 'boolean') this.fail(expression, subject.self, 'it gives no true or false');
    return value === true;
  }

  list(expression: Expression | undefined, subject: Subject, view = asItIs): readonly unknown[] {
    const value = this.value(expression, subject, view) ?? [];
    return Array.isArray(value) ? value : [value];
  }

  names(expression: Expression | undefined, subject: Subject, view = asItIs): string[] {
    return this.list(expression, subject, view).flatMap((value) => {
      if (typeof value === 'string') return value || [];
      if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean') return String(value);
      return (value && expression ? this.fail(expression, subject.self, 'it gives no text') : undefined) ?? [];
    });
  }

  /** For what will be shown. */
  texts(expression: Expression | undefined, subject: Subject): string[] {
    return this.names(expression, subject, this.printable);
  }

  items(expression: Expression, subject: Subject): readonly unknown[] {
    return this.list(expression, subject, this.printable);
  }

  time(expression: Expression | undefined, subject: Subject): number | undefined {
    const value = this.value(expression, subject, this.printable);
    return (value instanceof Date ? value.getTime() : typeof value === 'string' && Date.parse(value)) || undefined;
  }

  fill(template: Template, subject: Subject): string {
    return template.map((part) => (typeof part === 'string' ? part : this.texts(part, subject).join(', '))).join('');
  }

  private fail({ source }: Expression, object: KubeObject, why: string): undefined {
    this.failures.set(object, (this.failures.get(object) ?? new Map<string, string>()).set(source, why));
    this.failingKinds.set(kindKey(groupKindOf(object)), groupKindOf(object));
    return undefined;
  }
}
