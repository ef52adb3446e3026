// The tables of `kubectl get` and `oc get`: plain, wide or across namespaces, of one kind or of several.
import { alignedCells, columnsOf, spacedCells, type Cells, type Column } from '../text/columns';
import type { Command } from '../text/command';
import { countOf, given, parseAge, printedEvent, printedObject } from '../text/printout';
import type { Line, Printed, Printout } from '../text/printout';
import { answersTo, otherKind, TABLE_KINDS, tableKindNamed, type Row, type TableKind } from './get-table-kinds';

const HEADER = /^(?:NAMESPACE +)?(?:NAME|LAST SEEN)(?: +[A-Z][A-Z\d()./_-]*)+$/;
const LONGEST_HEADER = 2000;
const EVENT_COLUMNS = ['LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE'];
const bare = (column: string): string => column.replace(/[[\]]/g, '');
const KNOWN_NAMES = new Set([
  ...TABLE_KINDS.flatMap(({ columns }) => columns.map(bare)),
  ...EVENT_COLUMNS,
  ...'NAMESPACE, NAME, IP, NODE, FIRST SEEN, NOMINATED NODE, READINESS GATES, CP VERSION'.split(', '),
]);
const TWO_WORDS = [...KNOWN_NAMES].filter((name) => name.includes(' '));
const SQUEEZED_NAME = new RegExp(`${TWO_WORDS.join('|')}|\\S+`, 'g');
const NAME = /^(?:([a-z][a-z\d.-]*)\/)?([a-z\d][a-z\d.:-]*)$/;

const AGE = /(?:\d+[ydhms]){1,2}(?: \(x\d+ over \w+\))?|<\w+>/;
const TRUTH = /True|False|Unknown|true|false/;
const SHAPES: readonly (readonly [column: RegExp, cell: RegExp])[] = [
  [/^(?:AGE|SINCE|LAST SEEN|FIRST SEEN)$/, AGE],
  [/^(?:CP )?VERSION$/, /v?\d+\.\d\S*/],
  [/^RESTARTS$/, /\d+(?: \(\S+ ago\))?/],
  [/^(?:AVAILABLE|UPDATED|READY|UP-TO-DATE)$/, /(?:True|False|Unknown|true|false)(?: \(\w+\))?|\d+(?:\/\d+)?/],
  [/^(?:PROGRESSING|DEGRADED|UPDATING\w*|AUTO\w+|JOINED)$/, TRUTH],
  [/COUNT$|NODES$|^(?:DESIRED|CURRENT|REPLICAS|UNAVAILABLE)$/, /\d+/],
  [/^(?:PHASE|PROGRESS|STATUS)$/, /[A-Z]\S*/],
  [/^PROVIDERID$/, /\w+:\/\S*/],
  [/^(?:KUBECONFIG|CONFIG|NODENAME|NODE NAME|CLUSTERCLASS|VOLUME)$/, /(?!(?:\d+[ydhms])+(?: |$))[a-z\d][\w.-]*/],
  [/^(?:REGION|ZONE|TYPE)$/, /(?!(?:\d+[ydhms])+(?: |$))\S+/],
  [/./, /\S+/],
];
const CELL_SHAPES = SHAPES.map(([column, cell]) => [column, new RegExp(`(${cell.source})(?: +|$)`, 'y')] as const);

export function isTableHeader(text: string): boolean {
  return text.length < LONGEST_HEADER && HEADER.test(text);
}

interface Layout {
  columns: readonly Column[];
  /** The header has kept its spaces. */
  isAligned: boolean;
  shapes: readonly RegExp[];
}

function layoutOf(columns: readonly Column[], isAligned: boolean): Layout {
  const shapes = columns.flatMap(({ name }) => CELL_SHAPES.find(([column]) => column.test(name))?.[1] ?? []);
  return { columns, isAligned, shapes };
}

/** Where a web page has squeezed the spaces out, only what each cell looks like tells its column. */
function shapedCells(text: string, { columns, shapes }: Layout): Cells | undefined {
  const cells = new Map<string, string>();
  let offset = 0;
  for (const [index, { name }] of columns.entries()) {
    const shape = shapes[index];
    if (name === 'MESSAGE' || (name === 'STATUS' && index === columns.length - 1))
      return cells.set(name, text.slice(offset));
    if (shape) shape.lastIndex = offset;
    const match = shape?.exec(text);
    if (match) cells.set(name, match[1] ?? '');
    offset += match?.[0].length ?? 0;
  }
  return offset === text.length ? cells : undefined;
}

/** A row has a name, and an age or a truth value where its table has them. Prose under a table has not. */
function isRow(cells: Cells | undefined, { columns, shapes }: Layout, isStrict: boolean): cells is Cells {
  if (!cells || !NAME.test(cells.get('NAME') ?? (cells.has('LAST SEEN') ? 'event' : ''))) return false;
  let telling = 0;
  for (const [index, { name }] of columns.entries()) {
    const [cell, shape] = [cells.get(name), shapes[index]];
    if (!/^(?:AGE|SINCE|LAST SEEN|AVAILABLE|PROGRESSING|DEGRADED|READY|RESTARTS|AUTOSCALING)$/.test(name) || !shape)
      continue;
    shape.lastIndex = 0;
    if (cell && shape.exec(cell)?.[0] !== cell) return false;
    if (!cell && isStrict && name !== 'AVAILABLE' && name !== 'READY') return false;
    if (cell) telling += 1;
  }
  return telling > 0 || !isStrict;
}

function cellsOf(text: string, layout: Layout): Cells | undefined {
  const aligned = layout.isAligned ? alignedCells(text, layout.columns) : undefined;
  // A name alone is a row only as an operator that has reported nothing is printed: padded, so without other words.
  if (
    isRow(aligned, layout, false) &&
    !(aligned.size < 3 && layout.columns.some(({ name }) => name === 'AGE') && !aligned.has('AGE'))
  )
    return aligned;
  return [spacedCells(text, layout.columns), shapedCells(text, layout)].find((cells) => isRow(cells, layout, true));
}

/** Any controller's kind may have these, so they need the command. */
function isVague({ columns }: TableKind): boolean {
  return columns.length < 3;
}

function kindOf(names: readonly string[], resource: string | undefined, first: Row): TableKind | undefined {
  const fitting = TABLE_KINDS.filter(({ columns }) =>
    columns.every((column) => column.startsWith('[') || names.includes(column)),
  );
  const widest = fitting.toSorted((a, b) => b.columns.length - a.columns.length);
  const asked = widest.find((kind) => resource !== undefined && answersTo(kind, resource));
  if (asked) return asked;
  // Another kind that was asked for by name only shares these columns.
  if (resource !== undefined && (!tableKindNamed(resource) || widest.every(isVague))) return undefined;
  const isNamespace = names.length === 3 && /^(?:Active|Terminating)$/.test(first('STATUS') ?? '');
  return widest.find((kind) => !isVague(kind) || (isNamespace && kind.kind === 'Namespace'));
}

function eventOf(row: Row, namespace: string | undefined, line: number): Printed | undefined {
  const [resource = '', name] = row('OBJECT')?.split('/') ?? [row('KIND'), row('NAME')?.replace(/\.\w+$/, '')];
  if (!name) return undefined;
  const { apiVersion = 'unknown', kind = resource, isNamespaced = true } = tableKindNamed(resource) ?? {};
  const event = {
    type: row('TYPE'),
    reason: row('REASON'),
    message: row('MESSAGE'),
    source: row('SOURCE'),
    seen: row('LAST SEEN'),
    firstSeen: row('FIRST SEEN'),
    count: countOf(row('COUNT')),
  };
  // Two groups have Machines, and the table does not say which.
  const version =
    kind.startsWith('Machine') && kind !== 'MachineConfigPool' && namespace !== 'openshift-machine-api'
      ? 'cluster.x-k8s.io/v1beta1'
      : apiVersion;
  return printedEvent(
    { apiVersion: version, kind, name, namespace: isNamespaced ? namespace : undefined },
    event,
    line,
  );
}

/** `grep` and `--no-headers` leave the header out. The command tells what it would have been. */
function assumedLayouts({ verb, resource = '', isAllNamespaces }: Command): Layout[] {
  const isEvents = verb === 'events' || /^(?:ev|events?)$/.test(resource);
  const headers = isEvents
    ? [EVENT_COLUMNS]
    : TABLE_KINDS.filter((kind) => answersTo(kind, resource)).map(({ columns }) => ['NAME', ...columns.map(bare)]);
  const isNamespaced = isAllNamespaces && (isEvents || tableKindNamed(resource)?.isNamespaced);
  return headers.map((names) =>
    layoutOf(
      [...(isNamespaced ? ['NAMESPACE'] : []), ...names].map((name) => ({ name, start: 0 })),
      false,
    ),
  );
}

/** A wide row has more cells than are assumed. */
function withRest(layout: Layout): Layout {
  const hasRest = /^(?:MESSAGE|STATUS)$/.test(layout.columns.at(-1)?.name ?? '');
  return hasRest ? layout : layoutOf([...layout.columns, { name: 'MESSAGE', start: 0 }], false);
}

function layoutFor(first: string, command: Command | undefined): Layout | undefined {
  if (!isTableHeader(first)) {
    const layouts = command && /^(?:wide)?$/.test(command.output ?? '') ? assumedLayouts(command) : [];
    return layouts.map(withRest).find((layout) => cellsOf(first, layout));
  }
  // One space parts two names where spaces were squeezed out, or a tab ended just before its stop.
  const isAligned = first.includes('  ');
  const columns = columnsOf(first).flatMap((column) => {
    const words = [...column.name.matchAll(SQUEEZED_NAME)];
    const isOne = isAligned && !words.every(([word]) => KNOWN_NAMES.has(word));
    return isOne ? column : words.map(({ 0: name, index }) => ({ name, start: column.start + index }));
  });
  return layoutOf(columns, isAligned);
}

export function isHeadlessRow(text: string, command: Command | undefined): boolean {
  return (command?.verb === 'get' || command?.verb === 'events') && layoutFor(text, command) !== undefined;
}

/** Cells far apart, or the values that tables hold. */
export function looksLikeRow(text: string): boolean {
  const start = text.slice(0, 400);
  return /^[a-z\d]\S* +(?:\S+ +){0,2}(?:\d+\/\d+ |(?:True|False) +(?:True|False)\b|(?:Not)?Ready\S* )|^[a-z\d]\S* {2,}\S+ {2,}\S/.test(
    start,
  );
}

export function readTable(lines: readonly Line[], command: Command | undefined): Printout {
  const found: Printout = { printed: [], passedOver: [] };
  const [first] = lines;
  const layout = first && layoutFor(first.text, command);
  if (!layout) return found;
  const names = layout.columns.map(({ name }) => name);
  const rows: { cells: Map<string, string>; line: number }[] = [];
  let previous: Map<string, string> | undefined;
  for (const { text, number: line } of lines.slice(isTableHeader(first.text) ? 1 : 0)) {
    const cells = cellsOf(text, layout);
    const message = previous?.get('MESSAGE');
    if (cells && !(message && cells.size === 1)) rows.push({ cells: (previous = new Map(cells)), line });
    else if (looksLikeRow(text)) {
      previous = undefined;
      found.passedOver.push({ what: 'a row that does not fit the columns of its table', line, mayHideTrouble: true });
    }
    // A terminal has folded the row.
    else if (message) previous?.set('MESSAGE', `${message} ${text.trim()}`);
  }

  const kinds = new Map<string | undefined, TableKind | undefined>();
  for (const { cells, line } of rows) {
    const row: Row = (column) => given(cells.get(column)?.trim());
    const namespace = row('NAMESPACE') ?? command?.namespace;
    const [, prefix, name = ''] = NAME.exec(row('NAME') ?? '') ?? [];
    const resource = prefix ?? (command?.verb === 'get' && command.resource !== 'all' ? command.resource : undefined);
    const event = names.includes('LAST SEEN') ? eventOf(row, namespace, line) : undefined;
    if (!kinds.has(resource)) kinds.set(resource, kindOf(names, resource, row) ?? otherKind(names, resource));
    const known = kinds.get(resource);
    if (event) found.printed.push(event);
    else if (known) {
      const identity = {
        apiVersion: known.apiVersion,
        kind: known.kind,
        name,
        namespace: known.isNamespaced ? namespace : undefined,
      };
      found.printed.push({
        object: printedObject('table', identity, known.read(row)),
        line,
        age: parseAge(row('AGE')),
      });
    } else {
      const what = `a row of a table${resource ? ` of ${resource}` : ''} whose columns Refloat does not know (use -o yaml)`;
      found.passedOver.push({ what, line, mayHideTrouble: true });
    }
  }
  return found;
}
