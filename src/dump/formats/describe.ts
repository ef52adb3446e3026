// `kubectl describe` and `oc describe`. A custom resource is printed whole, with its field names spelt as words.
import { fieldsAt, listAt, textAt, type Fields } from '../../model/field';
import { UNNAMED } from '../../model/printed';
import { alignedCells, columnsOf, spacedCells } from '../text/columns';
import type { Command } from '../text/command';
import { annotationsOf, entryAt, lineAt, outlineOf, pairsAt, type Entry } from '../text/outline';
import { printedEvent, printedObject } from '../text/printout';
import type { Identity, Line, Printed, PrintedEvent, Printout } from '../text/printout';
import { builtInKindOf } from './describe-built-in';
import { statusOwner } from './status-block';

/** A list of one item is printed as a map is, so only its name tells. */
const LISTS =
  /[cC]onditions$|Refs$|Statuses$|References$|^(?:history|relatedObjects|versions|overrides|webhooks|rules|services|addresses|generations|manifests|handlers|taints|tolerations|env|containers|ports|ingress|subnets|filters|resourceTags|matchExpressions|nodeVersions|availableUpdates|conditionalUpdates|prehook|posthook|preDrain|preTerminate|(?:cluster|machine|service)Network)$/;
/** Text that may look like a number or a truth value. */
const TEXTS = /^(?:name|namespace|message|reason|value|pausedUntil|resourceVersion|version|id|.*ID)$/;
const TEXT_MAPS = /(?:[lL]abels|[aA]nnotations|[tT]ags|nodeSelector)$/;
const HEADING = new Set(['Name', 'Namespace', 'Labels', 'Annotations', 'Events']);

/** `API Version` was apiVersion, and `Provider ID` providerID. A name with more than letters is printed as it is. */
function fieldName(label: string): string {
  if (/[^A-Za-z -]/.test(label)) return label;
  const words = label.split(' ');
  return words.map((word, index) => (index === 0 || words[index - 1] === '-' ? word.toLowerCase() : word)).join('');
}

function scalarOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  if (text === '<nil>') return null;
  return /^(?:0|-?[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}

function valueOf(entry: Entry, name: string, isText: boolean): unknown {
  const { children, items } = entry;
  const value = entry.value.trimEnd();
  if (value !== '') return isText || TEXTS.test(name) ? value : scalarOf(value);
  if (children.length === 0) return items.length > 0 ? items.map(({ text }) => text.trim()) : isText ? '' : undefined;
  // Items follow each other with nothing between. Each has its fields in order, so the order starts anew with each.
  const isList = LISTS.test(name) || new Set(children.map(({ label }) => label)).size < children.length;
  if (!isList) return fieldsOf(children, TEXT_MAPS.test(name));
  const groups: Entry[][] = [];
  let previous: string | undefined;
  for (const child of children) {
    const field = fieldName(child.label);
    if (previous === undefined || field <= previous) groups.push([]);
    groups.at(-1)?.push(child);
    previous = field;
  }
  return groups.map((group) => fieldsOf(group));
}

function fieldsOf(entries: readonly Entry[], isText = false): Fields {
  return Object.fromEntries(
    entries.map((entry) => {
      const name = fieldName(entry.label);
      return [name, valueOf(entry, name, isText)];
    }),
  );
}

const EVENT_ROW = /^ *(Normal|Warning) +(\S+) +(\S+(?: \(x\d+ over \S+\))?) +(\S+) *(.*)$/;

function eventsIn(root: Entry): (PrintedEvent & { line: number })[] {
  const [header, ...rows] = entryAt(root, 'Events')?.items ?? [];
  const columns = columnsOf(header?.text ?? '');
  const events: (PrintedEvent & { line: number })[] = [];
  for (const { text, number: line } of rows) {
    const words = EVENT_ROW.exec(text);
    const last = events.at(-1);
    if (!words) {
      if (last) last.message += `\n${text}`;
      continue;
    }
    // A message of several lines ends the alignment, and a source may be empty or two words.
    const cells = columns.length === 5 ? (alignedCells(text, columns) ?? spacedCells(text, columns)) : undefined;
    const [, type, reason, seen, from, rest] = words;
    const [source, message] = cells ? [cells.get('From'), cells.get('Message')] : [from, rest];
    events.push({ type, reason, seen, source, message: message ?? '', line });
  }
  return events;
}

/** The last condition lacks its last line. */
function endsInsideCondition(body: Fields): boolean {
  const last = listAt(body, 'status', 'conditions').at(-1);
  return last !== undefined && !textAt(last, 'type');
}

export function readDescription(lines: readonly Line[], command: Command | undefined): Printout {
  const isWhole = lines.some(({ text }) => text.startsWith('API Version: '));
  const name = /^Name: +(\S+)$/.exec(lines[0]?.text ?? '')?.[1];
  const root = outlineOf(lines, !isWhole && name !== undefined);
  const { line } = root;
  const namespace = lineAt(root, 'Namespace');
  const metadata = { labels: pairsAt(root, 'Labels'), annotations: annotationsOf(root) };
  const events = eventsIn(root);
  const found: Printout = { printed: [], passedOver: [] };
  const withEvents = (identity: Identity, own: Printed[]): Printout => ({
    ...found,
    printed: [...own, ...events.map((event) => printedEvent(identity, event, event.line))],
  });

  if (name !== undefined && !isWhole) {
    const builtIn = builtInKindOf(root);
    if (!builtIn) {
      const mayHideTrouble = !/^(?:(?:cluster)?role\w*|limitranges?)$/.test(command?.resource ?? '');
      return {
        printed: [],
        passedOver: [{ what: `a description of ${name} whose kind does not show`, line, mayHideTrouble }],
      };
    }
    const identity = { apiVersion: builtIn.apiVersion, kind: builtIn.kind, name, namespace };
    const body = builtIn.read(root, events);
    const object = printedObject('summary', identity, { ...body, metadata: { ...metadata, ...body.metadata } });
    return withEvents(identity, [{ object, line }]);
  }

  const body = fieldsOf(root.children.filter(({ label }) => !HEADING.has(label)));
  const [apiVersion, kind] = [lineAt(root, 'API Version'), lineAt(root, 'Kind')];
  const isFlattened = kind !== undefined && entryAt(root, 'Metadata')?.children.length === 0;
  if (isFlattened) {
    const what = 'a description that has lost its indentation (paste it inside a code block)';
    return { printed: [], passedOver: [{ what, line, mayHideTrouble: true }] };
  }
  const isCut = name !== undefined && !entryAt(root, 'Events') && (!body.status || endsInsideCondition(body));
  if (isCut || (name !== undefined && !kind))
    found.passedOver.push({
      what: `the end of the description of ${name}, which is cut short`,
      line,
      mayHideTrouble: true,
    });
  if (apiVersion && kind) {
    const identity = {
      apiVersion,
      kind,
      name: name ?? command?.name ?? UNNAMED,
      namespace: namespace ?? command?.namespace,
    };
    if (name !== undefined) identity.namespace = namespace;
    const whole = { ...body, metadata: { ...fieldsAt(body, 'metadata'), ...metadata } };
    return withEvents(identity, [{ object: printedObject('description', identity, whole), line }]);
  }
  if (name !== undefined) return found;
  // Only its last sections were copied.
  const isOfPod = events.some(({ source }) => /^kubelet|scheduler$/.test(source ?? ''));
  const identity = statusOwner(body, command, isOfPod ? 'pod' : undefined);
  if (body.status === undefined && body.conditions === undefined) return withEvents(identity, []);
  const fields = { spec: body.spec, status: body.status ?? body };
  const owner = statusOwner(fields, command);
  return withEvents(owner, [{ object: printedObject('status', owner, fields), line }]);
}
