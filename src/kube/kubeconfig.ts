import { newClusters, newContexts, type Cluster } from '@kubernetes/client-node/dist/config_types.js';
import { loadAll } from 'js-yaml';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { messageOf, UserError } from '../model/error';
import { at, fieldsAt, isFields, listAt, numberAt, textAt, type Fields } from '../model/field';
import { redactText } from '../redaction/redact';
import { blankTerminalLines, decodeText } from '../text/input';
import { serviceAccountConfig } from './service-account';

export interface ContextSummary {
  name: string;
  /** Empty when the context names a cluster that no file defines. */
  server: string;
  user: string;
  namespace?: string;
  current: boolean;
}

/** An entry of a kubeconfig. Relative paths in it start at its own file. */
export interface Entry {
  name: string;
  fields: Fields;
  path: string;
}

export interface KubeContext {
  name: string;
  namespace?: string;
  endpoint: Cluster;
  cluster: Entry;
  user: Entry;
  /** The files that give the context, its cluster and its user. Merged in this order, they give the same again. */
  files: string[];
}

const SECTIONS = ['cluster', 'user', 'context'] as const;
type Merged = Record<(typeof SECTIONS)[number], Map<string, Entry>> & { current?: string; paths: string[] };

function parse(path: string, text: string): Fields {
  let document: unknown;
  try {
    document = loadAll(text, { maxAliases: 1000 }).find((each) => each !== null) ?? {};
  } catch (error) {
    // The parser's whole message quotes the lines around the fault, and those hold credentials.
    const line = (numberAt(error, 'mark', 'line') ?? 0) + 1;
    const reason = textAt(error, 'reason') ?? 'bad syntax';
    throw new UserError(`Kubeconfig ${path} is not valid YAML at line ${line}: ${reason}. Mend it or copy it again.`);
  }
  const kind = textAt(document, 'kind') ?? 'Config';
  if (isFields(document) && kind === 'Config') return document;
  const advice = kind === 'Secret' ? 'Decode the kubeconfig in its data first.' : 'If it is base64, decode it first.';
  throw new UserError(
    `${path} is not a kubeconfig: it holds ${isFields(document) ? `a ${kind}` : 'no mapping'}. ${advice}`,
  );
}

async function readDocument(path: string): Promise<Fields | undefined> {
  const bytes = await readFile(path).catch((error: unknown) => {
    if (textAt(error, 'code') === 'ENOENT') return undefined;
    throw new UserError(`Cannot read kubeconfig ${path}: ${messageOf(error)}.`);
  });
  return bytes && parse(path, blankTerminalLines(decodeText(bytes)));
}

const emptyConfig = (): Merged => ({ cluster: new Map(), user: new Map(), context: new Map(), paths: [] });

function add(merged: Merged, path: string, document: Fields): Merged {
  merged.current ??= textAt(document, 'current-context');
  for (const section of SECTIONS) {
    for (const entry of listAt(document, `${section}s`)) {
      const name = textAt(entry, 'name');
      if (name && !merged[section].has(name))
        merged[section].set(name, { name, fields: fieldsAt(entry, section), path });
    }
  }
  return merged;
}

/** As kubectl merges: missing and empty files are passed over, and the first file to set a name wins. */
async function merge(kubeconfig: string | undefined): Promise<Merged> {
  const listed = (kubeconfig || process.env.KUBECONFIG || join(homedir(), '.kube', 'config')).split(delimiter);
  const paths = listed.filter(Boolean).map((path) => resolve(path.replace(/^~(?=[/\\])/, homedir)));
  const merged = emptyConfig();
  for (const path of paths) {
    const document = await readDocument(path);
    if (!document) continue;
    merged.paths.push(path);
    add(merged, path, document);
  }
  // As in client-go, a kubeconfig that was asked for by flag has to be there.
  const pod = !kubeconfig && merged.context.size === 0 && !merged.current && (await serviceAccountConfig());
  if (pod) return add(emptyConfig(), pod.path, pod.document);
  if (merged.paths.length === 0)
    throw new UserError(
      `No kubeconfig at ${paths.join(' or ')}. Log in to a cluster, name a kubeconfig, or open a dump.`,
    );
  if (merged.context.size === 0)
    throw new UserError(
      `Kubeconfig ${merged.paths.join(', ')} has no contexts. Log in to a cluster, or copy it again.`,
    );
  return merged;
}

/** `kubeconfig` is a path, or a list as in `KUBECONFIG`. Runs no program and makes no request. */
export async function listContexts(kubeconfig?: string): Promise<ContextSummary[]> {
  const merged = await merge(kubeconfig);
  return [...merged.context.values()].map(({ name, fields }) => ({
    name,
    server: redactText(textAt(merged.cluster.get(textAt(fields, 'cluster') ?? '')?.fields, 'server') ?? ''),
    user: textAt(fields, 'user') ?? '',
    namespace: textAt(fields, 'namespace'),
    current: name === merged.current,
  }));
}

export function addressOf(server: string | undefined): string | undefined {
  const text = server?.includes('://') ? server : `https://${server}`;
  if (!server || !URL.canParse(text)) return undefined;
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/$/, '');
}

/** The names of those that lead to one of the servers, the current one first. */
export function contextsAt(contexts: readonly ContextSummary[], ...servers: (string | undefined)[]): string[] {
  const addresses = servers.flatMap((server) => addressOf(server) ?? []);
  return contexts
    .filter(({ server }) => addresses.includes(addressOf(server) ?? ''))
    .toSorted((a, b) => Number(b.current) - Number(a.current))
    .map(({ name }) => name);
}

export async function readContext(kubeconfig: string | undefined, wanted: string | undefined): Promise<KubeContext> {
  return contextIn(await merge(kubeconfig), wanted);
}

/** The current context, or else the first, of a kubeconfig that is in no file. `label` stands for its path. */
export function contextInText(label: string, text: string): KubeContext {
  const merged = add({ ...emptyConfig(), paths: [label] }, label, parse(label, text));
  return contextIn(merged, merged.current ?? [...merged.context.keys()][0]);
}

function contextIn(merged: Merged, wanted: string | undefined): KubeContext {
  const name = wanted || merged.current;
  const entry = merged.context.get(name ?? '');
  if (!entry) {
    const fault = name ? `has no context "${name}"` : 'sets no current context';
    const choices = [...merged.context.keys()].join(', ');
    const where = merged.paths.length > 0 ? `Kubeconfig ${merged.paths.join(', ')}` : 'This Pod, with no kubeconfig,';
    throw new UserError(`${where} ${fault}. Choose one of: ${choices}.`);
  }
  const broken = (fault: string) =>
    new UserError(`Context "${entry.name}" in ${entry.path} ${fault}. Log in again, or mend the kubeconfig.`);
  const [context] = newContexts([{ name, context: entry.fields }], { onInvalidEntry: 'filter' });
  if (!context) throw broken('names no cluster');
  const cluster = merged.cluster.get(context.cluster);
  if (!cluster) throw broken(`names cluster "${context.cluster}", which is not defined`);
  const [endpoint] = newClusters([{ name: cluster.name, cluster: cluster.fields }], { onInvalidEntry: 'filter' });
  if (!endpoint) throw broken(`names cluster "${cluster.name}", which has no server`);
  const user = context.user ? merged.user.get(context.user) : { name: 'anonymous', fields: {}, path: entry.path };
  if (!user) throw broken(`names user "${context.user}", which is not defined`);
  const files = [...new Set(merged.paths)].filter((path) => [entry, cluster, user].some((each) => each.path === path));
  return { name: entry.name, namespace: textAt(entry.fields, 'namespace'), endpoint, cluster, user, files };
}

/** The content of the file that `key` names, if it names one. */
export async function fileAt(entry: Entry, key: string): Promise<string | undefined> {
  const named = textAt(entry.fields, key);
  if (!named) return undefined;
  return readFile(resolve(dirname(entry.path), named), 'utf8').catch((error: unknown) => {
    throw new UserError(`Cannot read the ${key} of "${entry.name}" in ${entry.path}: ${messageOf(error)}.`);
  });
}

/** A certificate or key, from `KEY-data` or else from the file at `KEY`. */
export async function pemAt(entry: Entry, key: string): Promise<string | undefined> {
  const data = at(entry.fields, `${key}-data`);
  const pem = typeof data === 'string' && data ? Buffer.from(data, 'base64').toString() : await fileAt(entry, key);
  if (pem === undefined || /-----END [A-Z ]+-----/.test(pem)) return pem;
  throw new UserError(
    `The ${key} of "${entry.name}" in ${entry.path} is cut short, or was left out. Copy it with: kubectl config view --raw`,
  );
}
