// Checks CEL, and rewrites it so that it counts its own cost and takes a missing field lightly.
import type { ASTNode } from '@marcbachmann/cel-js';
import { celEnvironment, INTERNAL, READS_OTHERS } from '../data/cel';
// After the library itself, whose modules import each other in a circle.
import { serialize } from '@marcbachmann/cel-js/serialize';
import type { Expression } from '../data/expression';

const LOOPS = new Set(['all', 'exists', 'exists_one', 'map', 'filter']);
const SCANS = new Set(['contains', 'startsWith', 'endsWith', 'indexOf', 'lastIndexOf', 'size', 'split', 'join']);
const COMPARISONS = new Set(['==', '!=', 'in']);
const NODES_PER_STEP = 10;

export interface Language {
  mayReadOthers: boolean;
  /** Of a user's pack, whose every operation on a large value is counted. Throws if the pattern is none. */
  checkPattern?: (source: string) => unknown;
}

function isNode(value: unknown): value is ASTNode {
  return typeof value === 'object' && value !== null && 'op' in value;
}

function nodesIn(value: unknown): ASTNode[] {
  if (Array.isArray(value)) return value.flatMap(nodesIn);
  return isNode(value) ? [value, ...nodesIn(value.args)] : [];
}

/** `self.a['b']` as its keys. */
function pathOf(node: ASTNode): string[] | undefined {
  if (node.op === 'id') return [node.args];
  if (node.op !== '.' && node.op !== '[]') return undefined;
  const [above, key] = node.args;
  const name = typeof key === 'string' ? key : key.op === 'value' ? key.args : undefined;
  const path = typeof name === 'string' ? pathOf(above) : undefined;
  return path && typeof name === 'string' ? [...path, name] : undefined;
}

/** A field without which the expression is certainly not true, so that most objects need no evaluation. */
function guardOf(node: ASTNode): Pick<Expression, 'path' | 'expected'> | undefined {
  const path = pathOf(node);
  if (path) return path[0] === 'cel' ? undefined : { path };
  if (node.op === 'rcall') return { path: guardOf(node.args[1])?.path };
  if (node.op === '&&') return guardOf(node.args[0]);
  if (node.op !== '==' && node.op !== '!=' && node.op !== 'in') return undefined;
  const [left, right] = node.args;
  const field = pathOf(left);
  const isPlain = field && node.op === '==' && right.op === 'value';
  const expected =
    isPlain && (typeof right.args === 'string' || typeof right.args === 'boolean') ? right.args : undefined;
  return { path: field ?? pathOf(right), expected };
}

function presenceOf(node: ASTNode): string | undefined {
  const [root, ...keys] = pathOf(node) ?? [];
  return root && keys.length > 0 ? `present(${root}, ${JSON.stringify(keys)})` : undefined;
}

function rewrite(node: ASTNode, isUsers: boolean): string {
  const rewritten = (child: ASTNode): string => rewrite(child, isUsers);
  if (node.op === 'value' || node.op === 'id') return serialize(node);
  if (node.op === 'call') {
    const [name, args] = node.args;
    if (isUsers && name !== 'has') return `${name}(${args.map((arg) => `paid(${rewritten(arg)})`).join(', ')})`;
    return (name === 'has' && args[0] && presenceOf(args[0])) || `${name}(${args.map(rewritten).join(', ')})`;
  }
  if (node.op === 'rcall') {
    const [name, receiver, args] = node.args;
    const parts = args.map(rewritten);
    if (name === 'matches') return `finds(${rewritten(receiver)}, ${parts.join(', ')})`;
    if (name === 'bind') return `cel.bind(${parts.join(', ')})`;
    if (!LOOPS.has(name))
      return `paid(${isUsers && SCANS.has(name) ? 'paid' : ''}(${rewritten(receiver)}).${name}(${parts.join(', ')}))`;
    // An item that lacks the field is left out, and does not hide the others.
    const presence = name === 'map' && args.length === 2 && args[1] ? presenceOf(args[1]) : undefined;
    const steps = isUsers ? Math.ceil(nodesIn(args).length / NODES_PER_STEP) : 1;
    return `paid(${rewritten(receiver)}, ${steps}).${name}(${(presence ? parts.toSpliced(1, 0, presence) : parts).join(', ')})`;
  }
  const isDeep =
    isUsers && COMPARISONS.has(node.op) && Array.isArray(node.args) && nodesIn(node.args.at(-1))[0]?.op !== 'value';
  const child = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(child)
      : isNode(value)
        ? { op: 'id', args: `${isDeep ? 'weighed' : ''}(${rewritten(value)})` }
        : value;
  const text = serialize({ op: node.op, args: child(node.args) } as ASTNode);
  return node.op === '+' ? `paid(${text})` : text;
}

/** A pattern from an object could not be checked, and would be compiled anew for each. */
function checkCalls(ast: ASTNode, { checkPattern }: Language): void {
  for (const node of nodesIn(ast)) {
    if (node.op === 'call' && INTERNAL.includes(node.args[0])) throw new Error(`There is no ${node.args[0]}().`);
    if (!checkPattern || node.op !== 'rcall' || node.args[0] !== 'matches') continue;
    const [pattern] = node.args[2];
    if (pattern?.op !== 'value') throw new Error('matches() takes a pattern in quotes.');
    checkPattern(String(pattern.args));
  }
}

/** The keys and the quoted texts in an expression that compiles. */
export function wordsIn(source: string): { keys: string[]; texts: string[] } {
  const nodes = nodesIn(celEnvironment().parse(source).ast);
  const texts = nodes.flatMap((node) => (node.op === 'value' && typeof node.args === 'string' ? node.args : []));
  const keys = nodes.flatMap((node) => (node.op === '.' || node.op === '.?' ? node.args[1] : []));
  return { keys: [...keys, ...texts], texts };
}

/** Throws with what is wrong. */
export function compileExpression(source: string, language: Language): Expression {
  const environment = celEnvironment();
  const { error } = environment.check(source);
  if (error) throw new Error(`CEL: ${error.message.split('\n')[0]}`);
  const { ast } = environment.parse(source);
  checkCalls(ast, language);
  const reader = nodesIn(ast).find((node) => node.op === 'call' && READS_OTHERS.includes(node.args[0]));
  if (reader?.op === 'call' && !language.mayReadOthers)
    throw new Error(`${reader.args[0]}() cannot be used here: this field depends on the object alone.`);
  if (ast.op === 'value' && (typeof ast.args === 'string' || typeof ast.args === 'boolean'))
    return { source, constant: ast.args };
  const path = pathOf(ast);
  return path ? { source, path } : { source, ...guardOf(ast), cel: rewrite(ast, language.checkPattern !== undefined) };
}
