// Shortens a controller's words by whole clauses, so that the one with the cause stays.
const REQUEST_ID = /,?\s*(?:status code: \d+, )?request ?id: [\w-]*/gi;
/** Between the errors that an operator joined, or between the layers of one wrapped error. */
const BOUNDARY = /(\n[\s*-]*|; | \* |(?<=[.!]) (?=[A-Z])|, (?=failed |error |unable |cannot |\d+ ))|: |, (?=[a-z]+ )/g;
const DIGEST = /(?<=\bsha256:[\da-f]{12})[\da-f]{52}\b/g;
const NAMES_SOMETHING = /["'`/]|\w-\w/;
const SHORTEST_CUT = 80;
const MOST_CLAUSES = 100;

/** What must survive. */
export interface KeyFacts {
  /** Where the words are that gave the error its class. */
  at?: number;
  /** Of the objects that matter, the most important first. */
  names?: readonly string[];
}

interface Clause {
  /** With the punctuation that ends it. */
  text: string;
  start: number;
  /** Which of the joined errors it is part of. */
  error: number;
}

function oneLine(text: string): string {
  return text.replace(REQUEST_ID, '').replace(/\s+/g, ' ').trim();
}

/** Where room is short, the start of a digest tells it from another. */
function clauseText(text: string): string {
  return oneLine(text).replace(DIGEST, '…');
}

function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  let [start, error] = [0, 0];
  for (const { 0: boundary, 1: joint, index } of text.matchAll(BOUNDARY)) {
    clauses.push({ text: clauseText(text.slice(start, index + boundary.length)), start, error });
    start = index + boundary.length;
    if (joint) error += 1;
  }
  return [...clauses, { text: clauseText(text.slice(start)), start, error }].filter((clause) => clause.text);
}

/** One clause that is too long by itself keeps its start, and the words around `at` or else its end. */
function cut(text: string, length: number, at = 0): string {
  if (text.length <= length) return text;
  const from = at > length / 2 ? Math.min(at - Math.floor(length / 4), text.length - length + 2) : 0;
  if (from > 0) {
    const rest = text.slice(from).replace(/^\S{0,20} /, '');
    return `… ${rest.length > length - 2 ? `${rest.slice(0, length - 4).replace(/ \S{0,30}$/, '')} …` : rest}`;
  }
  const head = Math.floor(length * 0.65);
  const [start, end] = [text.slice(0, head), text.slice(Math.min(-1, head - length + 3))];
  return `${start.replace(/ \S{0,30}$/, '')} … ${end.replace(/^\S{0,30} /, '')}`;
}

/** The error with the cause stays in clauses. Each other error becomes one, since half of it would say nothing. */
function around(clauses: readonly Clause[], error: number): Clause[] {
  const merged: Clause[] = [];
  for (const clause of clauses) {
    const last = merged.at(-1);
    if (last?.error === clause.error && clause.error !== error) last.text += ` ${clause.text}`;
    else merged.push({ ...clause });
  }
  return merged;
}

/** Without a class, the first error that names what matters, or that is more than a heading. */
function keyError(clauses: readonly Clause[], { at, names = [] }: KeyFacts): number {
  const telling = at === undefined ? undefined : clauses.findLast(({ start }) => start <= at);
  const [naming] = names.flatMap((name) => clauses.find(({ text }) => text.includes(name)) ?? []);
  return (telling ?? naming ?? clauses.find(({ text }) => !/:(?: \*)?$/.test(text)))?.error ?? 0;
}

/** The telling clause, what follows it, its error's end, what it is about, and then the other errors. */
function byNeed(clauses: readonly Clause[], error: number, { at = Infinity, names = [] }: KeyFacts): Clause[] {
  const own = clauses.filter((clause) => clause.error === error);
  // Without a class it is the last, where Go puts the cause of a wrapped error.
  const key = own.findLast(({ start }) => start <= at);
  if (!key) return [...clauses];
  const after = own.filter(({ start }) => start > key.start);
  const before = own.filter(({ start }) => start < key.start).toReversed();
  return [
    key,
    ...after.slice(0, 1),
    ...after.slice(-1),
    ...after.slice(1, 2),
    ...before.slice(0, 1),
    ...names.flatMap((name) => own.find(({ text }) => text.includes(name)) ?? []),
    ...before.filter(({ text }) => NAMES_SOMETHING.test(text)),
    ...own,
    ...clauses.filter((clause) => clause.error > error),
    ...clauses.toReversed(),
  ].slice(0, MOST_CLAUSES);
}

/** On one line, without request ids, and no longer than `length`. An ellipsis stands for what is left out. */
export function gist(text: string, length: number, facts: KeyFacts = {}): string {
  const line = oneLine(text);
  if (line.length <= length) return line;
  const all = clausesOf(text.replace(REQUEST_ID, (id) => ' '.repeat(id.length)));
  const error = keyError(all, facts);
  const clauses = around(all, error);
  const kept = new Map<Clause, string>();
  const written = (): string =>
    clauses
      .flatMap(
        (clause, index) => kept.get(clause) ?? (index === 0 || kept.has(clauses[index - 1] ?? clause) ? '…' : []),
      )
      .join(' ')
      .replace(/(?: \*)? ?…(?: …)*/g, ' …')
      .trim();
  const bare = (words: string): string => words.replace(/^\W+|\W+$/g, '');
  const said = new Set<string>();
  let used = 0;
  for (const clause of new Set(byNeed(clauses, error, facts))) {
    if (said.has(bare(clause.text)) && clause.text.length > 20) continue;
    const isKey = kept.size === 0;
    // Each clause may bring an ellipsis before it and one after.
    const room = length - used - (isKey ? 4 : 3);
    if (clause.text.length > room && !isKey && room < SHORTEST_CUT) continue;
    kept.set(clause, cut(clause.text, room, isKey && facts.at ? facts.at - clause.start : 0));
    said.add(bare(clause.text));
    used = written().length;
  }
  return written();
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d][\p{L}\d.-]+[\p{L}\d]/gu) ?? [];
}

/** Whether a reader who has seen `said` would learn next to nothing from `text`. */
export function repeats(text: string, said: string): boolean {
  const known = new Set(wordsOf(said));
  const words = [...new Set(wordsOf(oneLine(text)))];
  if (words.length === 0) return said.includes(text);
  return words.filter((word) => !known.has(word)).length <= words.length / 5;
}
