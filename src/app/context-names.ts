import { UserError } from '../model/error';
import { listed } from '../text/plural';

const MOST_CHOICES = 20;

export function isPattern(text: string): boolean {
  return /[*?]/.test(text);
}

/** Unlike a file's glob, `*` crosses `/` and `:`, which the names that `oc` and EKS write are full of. */
function matcher(pattern: string): RegExp {
  const escaped = pattern.replace(/[\\^$.+()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'su');
}

/** Each context once, in the order asked for. A context's exact name is never a pattern. */
export function matchContexts(patterns: readonly string[], known: readonly string[]): string[] {
  const names = patterns.flatMap((pattern) => {
    if (known.includes(pattern)) return [pattern];
    const expression = matcher(pattern);
    const matches = known.filter((name) => expression.test(name));
    if (matches.length > 0) return matches;
    const fault = isPattern(pattern) ? 'matches' : 'is named';
    throw new UserError(`No context ${fault} "${pattern}". The kubeconfig has ${listed(known, MOST_CHOICES)}.`);
  });
  return [...new Set(names)];
}

/** Runs no program and makes no request. */
export async function contextsNamed(patterns: readonly string[], kubeconfig?: string): Promise<string[]> {
  const { listContexts } = await import('../kube/kubeconfig');
  const known = (await listContexts(kubeconfig)).map(({ name }) => name);
  return matchContexts(patterns, known);
}
