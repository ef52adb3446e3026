// The command above an output, which says what the output does not: its kind, its namespace, or whose log it is.
import { isTerminalLine } from '../../text/input';

export interface Command {
  /** Empty for a program that is no Kubernetes client. */
  verb: string;
  /** As it was typed: `co`, `machines.cluster.x-k8s.io`. Absent where several were asked for. */
  resource?: string;
  name?: string;
  namespace?: string;
  isAllNamespaces?: boolean;
  output?: string;
  container?: string;
  isPrevious?: boolean;
}

const LONGEST = 600;
const CLIENT = /(?:^|[\s/])(?:kubectl|oc|omc|omg|k|clusterctl)(?:\.exe)? +(?=[a-z-])/;
/** A root prompt, a theme's prompt, or no prompt at all. */
const BARE =
  /^(?:[^\s"]{0,60}[#$%>❯] ?|[^"]{0,80} [#$%❯✗] )?(?:sudo |watch )?(?:\.\/)?(?:kubectl|oc|omc|omg|k|clusterctl) +(?:-\S+ +(?:[^\s-]\S* +)?){0,4}(?:get|describe|logs|events|project) /;
const TAKES_VALUE =
  /^(?:-[nolcL]|--(?:namespace|output|selector|container|context|kubeconfig|field-selector|sort-by|tail|since|as|show-conditions|for))$/;
const NOT_A_PROMPT = /^(?:Warning: |No resources found|[IWE]\d{4} |```)/;

function parse(words: readonly string[]): Command {
  const flags = new Map<string, string>();
  const operands: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = (words[index] ?? '').replace(/^[–—]/, (dash) => (dash === '—' ? '--' : '-'));
    if (/^(?:[|>;&]|2>)/.test(word)) break;
    const [, flag, value] = /^(--[\w-]+|-\w)=?(.*)$/.exec(word) ?? [];
    if (flag) flags.set(flag, value || (TAKES_VALUE.test(flag) ? (words[++index] ?? '') : ''));
    else operands.push(word);
  }
  const flag = (short: string, long: string): string | undefined =>
    (flags.get(short) ?? flags.get(long))?.replace(/["']/g, '');
  // A variable's name tells nothing.
  const literal = (word: string | undefined): string | undefined =>
    word && /^[a-z\d][a-z\d.:-]*$/.test(word) ? word : undefined;
  const [verb = '', first = '', second] = operands;
  const isPodAlone = (verb === 'logs' || verb === 'project') && !first.includes('/');
  const [resource, name = second] = isPodAlone ? ['pod', first] : first.split('/');
  return {
    verb,
    resource: literal(resource?.toLowerCase()),
    name: literal(name),
    namespace: literal(flag('-n', '--namespace')),
    isAllNamespaces: flag('-A', '--all-namespaces') !== undefined,
    output: flag('-o', '--output'),
    container: literal(flag('-c', '--container')),
    isPrevious: flag('-p', '--previous') !== undefined,
  };
}

export function commandIn(line: string): Command | undefined {
  const text = line.slice(0, LONGEST).replace(/^`([^`]+)`:?$/, '$1');
  if (!BARE.test(text) && (NOT_A_PROMPT.test(text) || !isTerminalLine(text))) return undefined;
  const client = CLIENT.exec(text);
  return client ? parse(text.slice(client.index + client[0].length).split(/ +/)) : { verb: '' };
}
