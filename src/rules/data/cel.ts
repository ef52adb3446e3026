// The CEL that packs write: the standard language, and a few functions that read through the inquiry.
import { Environment, EvaluationError, TypeError as CelTypeError, type ParseResult } from '@marcbachmann/cel-js';
import { at, listAt, textAt } from '../../model/field';
import { isKubeObject, type KubeObject } from '../../model/object';
import { parseDuration } from '../../model/time';
import type { Inquiry } from '../inquiry';
import type { Pattern } from './patterns';

export interface Scope {
  self: KubeObject;
  item?: unknown;
  inquiry?: Inquiry;
  pattern(source: string): Pattern;
  /** What an expression may see of an object that it reads. */
  view(object: KubeObject): KubeObject;
}

export const READS_OTHERS = ['get', 'list', 'lasted', 'troubled', 'absent'];
/** What the loader's rewriting calls. */
export const INTERNAL = ['paid', 'weighed', 'present', 'finds'];
/** Items looped over or made. A hundred characters count as one. */
export const COST_LIMIT = 100_000;

const NOT_YET = ['no_such_key', 'index_out_of_bounds'];

class TooCostly extends Error {}

/** Evaluation is synchronous, so the functions can share what belongs to the one under way. */
let running: { scope: Scope; cost: number } | undefined;
let environment: Environment | undefined;
const programs = new Map<string, ParseResult>();

function notYet(): never {
  throw new EvaluationError({ code: 'no_such_key', message: 'No such key' });
}

function current(): { scope: Scope; cost: number } {
  return running ?? notYet();
}

function inquiry(): Inquiry {
  return current().scope.inquiry ?? notYet();
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length / 100;
  return Array.isArray(value) ? value.length : Object.keys(value ?? {}).length;
}

function paid<Value>(value: Value, size = sizeOf(value)): Value {
  if ((current().cost += 1 + size) > COST_LIMIT) throw new Error('over the limit');
  return value;
}

const weights = new WeakMap<object, number>();

/** With all that it holds. A list may hold one value many times over, at no cost until it is compared. */
function weightOf(value: unknown): number {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return 1 + sizeOf(value);
  const weight = weights.get(value) ?? Object.values(value).reduce((sum: number, each) => sum + weightOf(each), 1);
  weights.set(value, weight);
  return weight;
}

function conditionIn(object: unknown, type: string): unknown {
  const found = listAt(object, 'status', 'conditions').find((one) => textAt(one, 'type') === type);
  return found ? { reason: '', message: '', ...found } : notYet();
}

function createEnvironment(): Environment {
  const cel = new Environment({
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
    limits: { maxAstNodes: 2000 },
  })
    .registerVariable('self', 'dyn')
    .registerVariable('item', 'dyn')
    .registerFunction('paid(dyn): dyn', (value: unknown) => paid(value))
    .registerFunction('paid(dyn, int): dyn', (value: unknown, each: bigint) =>
      paid(value, sizeOf(value) * Number(each)),
    )
    .registerFunction('weighed(dyn): dyn', (value: unknown) => paid(value, weightOf(value)))
    .registerFunction('present(dyn, list): bool', (root: unknown, keys: string[]) => at(root, ...keys) !== undefined)
    .registerFunction('finds(dyn, dyn): bool', (text: string, source: string) =>
      Boolean(current().scope.pattern(source)(paid(text))),
    )
    .registerFunction('condition(string): dyn', (type: string) => conditionIn(current().scope.self, type))
    .registerFunction('condition(dyn, string): dyn', conditionIn)
    .registerFunction(
      'get(string, string, string, string): dyn',
      (group: string, kind: string, namespace: string, name: string) =>
        current().scope.view(inquiry().get({ group, kind }, namespace || undefined, paid(name)) ?? notYet()),
    )
    .registerFunction('list(string, string, string): list', (group: string, kind: string, namespace: string) =>
      paid(inquiry().list({ group, kind }, namespace || undefined)).map((object) => current().scope.view(object)),
    )
    .registerFunction(
      'absent(string, string, string, string): bool',
      (group: string, kind: string, namespace: string, name: string) =>
        inquiry().isAbsent({ group, kind }, namespace || undefined, name),
    )
    .registerFunction('lasted(string, string): bool', (since: string, duration: string) =>
      inquiry().hasLasted(Date.parse(since) || undefined, parseDuration(duration) ?? Infinity),
    )
    .registerFunction('troubled(dyn): bool', (object: unknown) => isKubeObject(object) && inquiry().isTroubled(object));
  // JSON has one sort of number, which CEL takes for a double, and users write 1.
  const arithmetic = {
    '+': (a: number, b: number) => a + b,
    '-': (a: number, b: number) => a - b,
    '*': (a: number, b: number) => a * b,
    '/': (a: number, b: number) => a / b,
  };
  for (const [sign, apply] of Object.entries(arithmetic))
    for (const signature of [`double ${sign} int: double`, `int ${sign} double: double`])
      cel.registerOperator(signature, (a: number | bigint, b: number | bigint) => apply(Number(a), Number(b)));
  return cel;
}

export function celEnvironment(): Environment {
  return (environment ??= createEnvironment());
}

/** Only what is known to hold no value from the object. */
export function whyItFailed(error: unknown): string {
  if (error instanceof TooCostly) return error.message;
  if (!(error instanceof EvaluationError || error instanceof CelTypeError)) return 'a function refused its value';
  return error.code.endsWith('_overload') ? (error.message.split('\n')[0] ?? '') : error.code.replaceAll('_', ' ');
}

/** Nothing where a field is missing. Throws on any other failure. */
export function runCel(source: string, scope: Scope): unknown {
  const program = programs.get(source) ?? celEnvironment().parse(source);
  programs.set(source, program);
  const [outer, run] = [running, { scope, cost: 0 }];
  running = run;
  // A missing field is thrown, and taking its stack costs more than the evaluation.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  let result: { value?: unknown; error?: unknown };
  try {
    result = { value: program({ self: scope.self, item: scope.item ?? null }) };
  } catch (error) {
    result = error instanceof EvaluationError && NOT_YET.includes(error.code) ? {} : { error };
  }
  Error.stackTraceLimit = stackTraceLimit;
  running = outer;
  // Checked last, since `||` and `exists` swallow errors.
  if (run.cost > COST_LIMIT) throw new TooCostly(`it costs more than the limit of ${COST_LIMIT} steps`);
  if (result.error) throw result.error;
  return result.value;
}
