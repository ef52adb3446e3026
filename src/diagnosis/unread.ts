import { listed, plural } from '../text/plural';

const MOST_NAMED = 4;

/** What was asked for and could not be read: one kind's objects, a Pod's log, or what a check needed. */
export type Unread = { kind: string; namespace?: string; why: string } | { pod: string } | { check: string };

function collect(groups: Map<string, Set<string>>, key: string, value: string): void {
  groups.set(key, (groups.get(key) ?? new Set<string>()).add(value));
}

/** `Events in a and b; Pods and Jobs in c; Nodes`. */
function kindsText(unread: readonly { kind: string; namespace?: string }[]): string {
  const namespacesOf = new Map<string, Set<string>>();
  for (const { kind, namespace = '' } of unread) collect(namespacesOf, kind, namespace);
  const kindsIn = new Map<string, Set<string>>();
  for (const [kind, namespaces] of namespacesOf)
    collect(kindsIn, namespaces.has('') ? '' : ` in ${listed([...namespaces], MOST_NAMED)}`, plural(kind));
  return [...kindsIn].map(([where, kinds]) => listed([...kinds], Infinity) + where).join('; ');
}

/** One line for each reason. */
export function notCheckedLines(unread: readonly Unread[]): string[] {
  const kinds = unread.filter((one) => 'kind' in one);
  const pods = [...new Set(unread.flatMap((one) => ('pod' in one ? one.pod : [])))];
  return [
    ...unread.flatMap((one) => ('check' in one ? one.check : [])),
    ...(pods.length > 0 ? [`The ${pods.length > 1 ? 'logs of Pods' : 'log of Pod'} ${listed(pods, MOST_NAMED)}`] : []),
    ...[...new Set(kinds.map(({ why }) => why))].map(
      (reason) => `${kindsText(kinds.filter(({ why }) => why === reason))} (${reason})`,
    ),
  ];
}
