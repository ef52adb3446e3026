import { at, fieldsAt, isFields, listAt, textAt } from '../model/field';
import { isKubeObject, type KubeObject } from '../model/object';
import { redactObject } from '../redaction/redact';
import { groupOf, type GroupKind } from '../model/ref';
import { blankTerminalLines } from '../text/input';
import { lineCounter, type Document } from './document';
import { withKind, type Repair } from './formats/place';
import { jsonDocuments } from './json-documents';
import type { Limits } from './limits';
import { asWritten, dedented, mayBeCurled } from './pasted';
import { cutShort, type Problem } from './problem';
import { untouchedDocument, yamlDocuments } from './yaml-documents';

/** One output of kubectl: an object, or a list of them. */
export interface Output {
  /** Redacted. */
  objects: { object: KubeObject; line: number }[];
  /** It is a list, and none of it is missing. */
  isWholeList: boolean;
  /** What a typed list holds, even when it is empty. */
  listOf?: GroupKind;
  problems: Problem[];
  passedOver: PassedOver[];
}

/** Something that looks like objects, and was not read. */
export interface PassedOver {
  /** Follows "such as". */
  what: string;
  line?: number;
  mayHideTrouble: boolean;
}

/** One store of Events has two views. The diagnosis reads the core one. */
function asCoreEvent(event: KubeObject): KubeObject {
  const { regarding, note, reportingController, deprecatedCount, deprecatedSource, ...rest } = event;
  const { deprecatedFirstTimestamp, deprecatedLastTimestamp, ...shared } = rest;
  return {
    ...shared,
    apiVersion: 'v1',
    involvedObject: regarding,
    message: note,
    reportingComponent: reportingController,
    count: deprecatedCount,
    source: deprecatedSource,
    firstTimestamp: deprecatedFirstTimestamp,
    lastTimestamp: deprecatedLastTimestamp,
  };
}

/** Kinds whose shape is theirs alone, for an object that a Go client wrote with no kind, away from any layout. */
const SHAPES: readonly (readonly [field: readonly string[], repair: Repair])[] = [
  [['involvedObject'], withKind('v1', 'Event')],
  [['status', 'qosClass'], withKind('v1', 'Pod')],
  [['status', 'nodeInfo', 'kubeletVersion'], withKind('v1', 'Node')],
  [['status', 'versionHash'], withKind('config.openshift.io/v1', 'ClusterVersion')],
];

function byShape(value: unknown): unknown {
  if (at(value, 'kind') || at(value, 'apiVersion')) return value;
  return SHAPES.find(([field]) => at(value, ...field) !== undefined)?.[1](value, 0) ?? value;
}

function objectOf(value: unknown): KubeObject | undefined {
  // Left unquoted, a name such as 2024 is read as a number.
  const name = at(value, 'metadata', 'name');
  const named =
    typeof name === 'number'
      ? { ...fieldsAt(value), metadata: { ...fieldsAt(value, 'metadata'), name: String(name) } }
      : value;
  if (!isKubeObject(named)) return undefined;
  return redactObject(
    named.kind === 'Event' && groupOf(named.apiVersion) === 'events.k8s.io' ? asCoreEvent(named) : named,
  );
}

function namelessProblem(value: unknown, line: number): Problem[] {
  const kind = textAt(value, 'kind');
  if (kind === 'Status' && textAt(value, 'status') === 'Failure')
    return [
      { reason: 'unreadable', detail: `it holds the server's error, not objects: ${textAt(value, 'message')}`, line },
    ];
  // Files such as a kubeconfig or a kustomization have a kind and no metadata.
  if (!isFields(value) || !('apiVersion' in value || 'kind' in value)) return [];
  if (!('metadata' in value)) return Object.keys(value).length > 2 ? [] : [cutShort(line)];
  if (textAt(value, 'metadata', 'generateName') && !at(value, 'metadata', 'creationTimestamp')) return [];
  if (textAt(value, 'metadata', 'name')) return [];
  return [{ reason: 'unreadable', detail: 'an object there lacks its name', line }];
}

const WRAPPING_DEPTH = 3;

/** Objects with no kind, and objects inside something else, as a watch or Ansible writes them. */
function objectLike(value: unknown, line: number, depth = 0): PassedOver[] {
  const name = textAt(value, 'metadata', 'name');
  // An install-config has a name, and is no object.
  if (name && !at(value, 'baseDomain')) {
    const what = isKubeObject(value)
      ? `${value.kind} ${name} inside another document`
      : `${name}, which has no kind or apiVersion`;
    const mayHideTrouble = Boolean(at(value, 'status') ?? at(value, 'metadata', 'deletionTimestamp'));
    return [{ what, line, mayHideTrouble }];
  }
  if (depth === WRAPPING_DEPTH || typeof value !== 'object' || value === null) return [];
  return Object.values(value).flatMap((inner) => objectLike(inner, line, depth + 1));
}

function outputOf({ value, line, items, problems }: Document, repair: Repair | undefined): Output {
  const [apiVersion, kind] = [textAt(value, 'apiVersion'), textAt(value, 'kind')];
  const isList = isFields(value) && 'items' in value && (kind?.endsWith('List') ?? !apiVersion);
  const itemKind = isList && kind?.slice(0, -'List'.length);
  const listed = isList || Array.isArray(value) ? listAt(isList ? value.items : value) : [value];
  const output: Output = { objects: [], isWholeList: false, problems: [...problems], passedOver: [] };
  if (typeof value === 'string')
    output.problems.push({ reason: 'unreadable', detail: 'it holds text that is no object', line });
  const typed = itemKind && apiVersion ? withKind(apiVersion, itemKind) : repair;
  for (const [index, item] of (items ?? listed.map((each) => ({ value: each, line }))).entries()) {
    const object = objectOf(byShape(typed ? typed(item.value, index) : item.value));
    if (object) output.objects.push({ object, line: item.line });
    else {
      output.problems.push(...namelessProblem(item.value, item.line));
      for (const passed of objectLike(item.value, item.line)) output.passedOver.push(passed);
    }
  }
  if (isList && textAt(value, 'metadata', 'continue'))
    output.problems.push({ reason: 'cut-short', detail: 'it holds only one page of a longer list', line });
  output.isWholeList = (isList || (Array.isArray(value) && value.every(isFields))) && output.problems.length === 0;
  if (itemKind && apiVersion) output.listOf = { group: groupOf(apiVersion), kind: itemKind };
  return output;
}

const REFUSAL =
  /^(?:(?:Error from server(?: \((\w+)\))?|error|Unable to connect to the server): |The connection to the server ).*/gm;
// oxlint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
const FIRST_OUTPUT =
  /^[ \t]*(?:(?:- )?(?:apiVersion|kind|metadata|items):(?: |$)|\{(?:\s*$|\s*["}]|\w+: )|\[\s*[{\]]|---)/m;
const TOP_KEY = /^[a-z]\w*:(?: |$)/m;

/** Whatever was typed above the first output is no part of it. */
function withoutPreamble(text: string): string {
  const start = text.search(FIRST_OUTPUT);
  if (start <= 0) return text;
  const preamble = text.slice(0, start);
  const key = preamble.search(TOP_KEY);
  const end = key < 0 ? start : key;
  return preamble.slice(0, end).replace(/[^\n]+/g, '') + text.slice(end);
}

/** Users join YAML and JSON outputs in one file. kubectl writes a JSON one from `{` to `}`, each alone on its line. */
const JSON_AMONG_YAML = /^\{\n +"[\s\S]*?^\}$/gm;

function documentsOf(text: string, limits: Limits): Document[] {
  const hasYaml = /^(?:apiVersion|kind): /m.test(text);
  if (!hasYaml && /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:\{\s*["}]|\]|\{?\s*$))/.test(text))
    return jsonDocuments(text, limits);
  if (!text.includes('\n}')) return yamlDocuments(text, limits);
  const lineAt = lineCounter(text);
  const json: Document[] = [];
  const yaml = text.replace(JSON_AMONG_YAML, (output, offset: number) => {
    json.push(...jsonDocuments('\n'.repeat(lineAt(offset) - 1) + output, limits));
    return `---${output.replace(/[^\n]+/g, '')}`;
  });
  return [...json, ...yamlDocuments(yaml, limits)];
}

/** Reads what a user saved from a terminal: any number of outputs, in YAML or JSON, with what lies between them. */
export function readOutputs(saved: string, limits: Limits, repair?: Repair): Output[] {
  const untouched = mayBeCurled(saved) ? undefined : untouchedDocument(saved, limits);
  if (untouched) return [outputOf(untouched, repair)];
  const lineAt = lineCounter(saved);
  const refusals: Problem[] = [];
  const text = saved.replace(REFUSAL, (message, status: string | undefined, offset: number) => {
    const detail = `kubectl gave an error in place of objects: ${message}`;
    if (status !== 'NotFound' && !message.includes("doesn't have a resource type"))
      refusals.push({ reason: status === 'Forbidden' ? 'forbidden' : 'unreadable', detail, line: lineAt(offset) });
    return '';
  });
  const plain = blankTerminalLines(asWritten(text.includes('\x1b') ? text.replace(COLOUR, '') : text));
  const outputs = documentsOf(dedented(withoutPreamble(plain)), limits).map((document) => outputOf(document, repair));
  return refusals.length > 0
    ? [...outputs, { objects: [], isWholeList: false, problems: refusals, passedOver: [] }]
    : outputs;
}
