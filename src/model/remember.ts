const LONGEST_REMEMBERED = 400;

/** A slice keeps the whole of its text in memory, and a copy does not. A join gives a flat one, which is quick to compare. */
export function detached(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}

/**
 * The same function, with its answers for short texts kept. A fleet repeats a few thousand keys, lines and messages
 * millions of times. Past `capacity` it starts afresh, so memory stays level.
 */
export function remembering<Answer extends {}>(
  compute: (text: string) => Answer,
  capacity = 10_000,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return compute(detached(text));
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (answers.size >= capacity) answers.clear();
    const copy = detached(text);
    const answer = compute(copy);
    answers.set(copy, answer);
    return answer;
  };
}

/** The same function, with each answer kept for as long as its subject is. The subject must never change. */
export function rememberingFor<Subject extends object, Answer extends {}>(
  compute: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>();
  return (subject) => {
    let answer = answers.get(subject);
    if (answer === undefined) answers.set(subject, (answer = compute(subject)));
    return answer;
  };
}
