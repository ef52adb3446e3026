// Text as people paste it: any mix of commands, tables, descriptions, YAML, logs and their own words.
// This is the one way in to the readers of printed text.
import type { LogId } from '../../model/log';
import { isLogLine } from '../content';
import type { Limits } from '../limits';
import { commandIn, type Command } from '../text/command';
import { LABEL } from '../text/outline';
import { pastedLines, type PastedLine } from '../text/pasted-lines';
import { indentOf, type Line, type Printout } from '../text/printout';
import { isTreeHeader, readTree } from './clusterctl-describe';
import { readDescription } from './describe';
import { isHeadlessRow, isTableHeader, looksLikeRow, readTable } from './get-table';
import { readStatusBlock } from './status-block';

export interface PastedLog {
  id: LogId;
  lines: Line[];
}

export interface Transcript extends Printout {
  logs: PastedLog[];
  /** The YAML, the JSON and kubectl's errors, each on its own line, with all else emptied. */
  rest: string;
}

type Form = 'tree' | 'table' | 'description' | 'document' | 'log';
/** Whether a line is of the block above it. `perhaps`: only if more of the block follows. */
type Placing = 'in' | 'perhaps' | 'last' | 'out';

const DOCUMENT =
  /^(?:(?:- )?(?:apiVersion|kind|metadata|items):(?: |$)|(?:spec|status|conditions):$|- (?:last\w+Time|type): |\[?\{$|\[$|\[?\{ ?"(?:apiVersion|kind|items|metadata|conditions|last\w+Time)"|[“"](?:status|conditions)[”"]: ?[{[])/;
const IN_DOCUMENT = /^(?:[a-z"][\w."/-]*:(?: |$)|- |#|[}\]],?$|$)/;
const IDENTIFIED = /^(?:- )?(?:apiVersion|kind|metadata|items):|"(?:items|metadata)": ?[[{]/;
const REFUSAL = /^(?:Error from server|error: |Unable to connect to the server|The connection to the server )/;
const CLIENT_NOISE = /^[IWE]\d{4} .{0,40}(?:request|memcache|warnings|loader)\.go/;
const DESCRIPTION = /^(?:Namespace|Labels|Roles|IsDefaultClass|Annotations|CreationTimestamp):(?: |$)/;
/** The lines of a quota, a Namespace and a DaemonSet that are no labels. */
const UNLABELLED = /^(?:[\w./-]+ +\d\S* +\d\S*$|No \w+ \w+\.$|(?:\w+ )?Number of Nodes)/;
const ELISION = /^ {0,40}(?:[[(<]?(?:\.\.\.+|…)[\])>]?|[[<]snip[\]>])$/i;
const LONGEST_START = 300;

class Splitter {
  readonly found: Transcript = { printed: [], passedOver: [], logs: [], rest: '' };
  /** Something other than objects, logs with no command above them, and words was seen. */
  isPrinted = false;
  private readonly rest: string[];
  private readonly commands: (Command | undefined)[];
  private command: Command | undefined;
  private hasObjects = false;
  private project: string | undefined;

  constructor(
    private readonly lines: readonly PastedLine[],
    private readonly limits: Limits,
  ) {
    this.rest = lines.map(() => '');
    this.commands = lines.map(({ text }) => commandIn(text.trimStart()));
  }

  split(): Transcript {
    for (let at = 0; at < this.lines.length;) at = this.take(at);
    return { ...this.found, rest: `${this.rest.join('\n')}\n` };
  }

  private textAt(at: number): string {
    return this.lines[at]?.text.trimStart() ?? '';
  }

  /** Returns the next line that has not been taken. */
  private take(at: number): number {
    const text = this.textAt(at);
    const command = this.commands[at];
    if (command) {
      if (command.verb === 'project') this.project = command.name ?? this.project;
      this.command = { ...command, namespace: command.namespace ?? this.project };
      return at + 1;
    }
    const form = text === '' ? undefined : this.formAt(at);
    if (!form) {
      if (REFUSAL.test(text)) this.rest[at] = text;
      else if (looksLikeRow(text) || /^(?:Reason|Message|Status|State): {2,}/.test(text))
        this.found.passedOver.push({
          what: 'a line of a table or a description whose start is missing',
          line: at + 1,
          mayHideTrouble: true,
        });
      return at + 1;
    }
    const margin = indentOf(this.lines[at]?.text ?? '');
    const end = this.endOf(form, at, margin);
    this.read(form, at, end, margin);
    // What follows with no command of its own may be of any kind.
    this.command &&= { verb: '', namespace: this.command.namespace };
    return end;
  }

  private formAt(at: number): Form | undefined {
    const text = this.textAt(at);
    const start = text.slice(0, LONGEST_START);
    if (REFUSAL.test(start) || CLIENT_NOISE.test(start)) return undefined;
    if (this.command?.verb === 'logs' && !isTableHeader(text)) return 'log';
    if (isTreeHeader(text)) return 'tree';
    if (isTableHeader(text)) return 'table';
    if (this.beginsDescription(at) || this.beginsSection(at)) return 'description';
    if (DOCUMENT.test(start)) return 'document';
    // With no `status:` above them, as `yq .status` and jsonpath print it.
    if (
      /^(?:ya?ml|json)/.test(this.command?.output ?? '') &&
      /^(?:\w+:(?: |$)|\{")/.test(start) &&
      /^[a-z{]/.test(start)
    )
      return 'document';
    if (isLogLine(start)) return 'log';
    return isHeadlessRow(text, this.command) ? 'table' : undefined;
  }

  private beginsDescription(at: number): boolean {
    return /^Name: +\S+$/.test(this.textAt(at)) && DESCRIPTION.test(this.textAt(at + 1));
  }

  /** The last sections of a description are often copied alone. */
  private beginsSection(at: number): boolean {
    const [text, next] = [this.textAt(at), this.textAt(at + 1)];
    if (text === 'Events:') return /^Type +Reason /.test(next);
    return (
      (/^(?:Spec|Status|Conditions):$/.test(text) && LABEL.test(next)) ||
      (text.startsWith('API Version:  ') && next.startsWith('Kind: '))
    );
  }

  private endOf(form: Form, start: number, margin: number): number {
    const place = this.placer(form, start, margin);
    let end = start + 1;
    for (let at = start + 1; at < this.lines.length; at++) {
      const { text: whole = '', isFirst = true } = this.lines[at] ?? {};
      const isDeeper = indentOf(whole) > margin;
      if (isFirst || (!isDeeper && this.commands[at]) || (whole === '' && (form === 'table' || form === 'tree'))) break;
      const placing = whole === '' ? 'perhaps' : isDeeper ? 'in' : place(at);
      if (placing === 'out') break;
      if (placing === 'last') return at + 1;
      if (placing === 'in') end = at + 1;
    }
    return end;
  }

  private startAt(at: number): string {
    return this.textAt(at).slice(0, LONGEST_START);
  }

  private beginsOutput(at: number): boolean {
    return isTableHeader(this.textAt(at)) || this.beginsDescription(at) || REFUSAL.test(this.startAt(at));
  }

  /** Judges the lines at a block's margin, in turn. */
  private placer(form: Form, start: number, margin: number): (at: number) => Placing {
    const followsGap = (at: number): boolean => this.textAt(at - 1) === '';
    if (form === 'description') return this.descriptionPlacer(start, margin);
    if (form === 'document')
      return (at) => {
        const text = this.startAt(at);
        if (this.beginsOutput(at) || isLogLine(text) || /^(?:---|[[{]$)/.test(text)) return 'out';
        if (/^[}\]],?$/.test(text)) return 'last';
        if (IN_DOCUMENT.test(text) && indentOf(this.lines[at]?.text ?? '') === margin) return 'in';
        // A stray line in the middle is for the parser to name.
        return followsGap(at) || DOCUMENT.test(text) ? 'out' : 'perhaps';
      };
    if (form === 'log')
      return (at) => {
        const text = this.startAt(at);
        if (isTableHeader(this.textAt(at)) || this.beginsDescription(at)) return 'out';
        if (this.command?.verb === 'logs' || isLogLine(text) || /^goroutine |^\S+\(/.test(text)) return 'in';
        return followsGap(at) || text.startsWith('apiVersion: ') ? 'out' : 'in';
      };
    return (at) =>
      this.beginsOutput(at) || DOCUMENT.test(this.startAt(at)) || isLogLine(this.startAt(at)) ? 'out' : 'in';
  }

  /** A value's further lines start at the margin, and may look like anything. So may a ConfigMap's or a Secret's data. */
  private descriptionPlacer(start: number, margin: number): (at: number) => Placing {
    let section: 'fields' | 'data' | 'events' = this.textAt(start) === 'Events:' ? 'events' : 'fields';
    return (at) => {
      const [text, before = ''] = [this.startAt(at), this.lines[at - 1]?.text];
      if (section === 'data') {
        if (text.startsWith('Events:')) section = 'events';
        return before === '' && this.beginsDescription(at) ? 'out' : 'in';
      }
      if (this.beginsOutput(at) && (section === 'events' || before === '' || !REFUSAL.test(text))) return 'out';
      if (section === 'events')
        return before === '' || /^ *Events: +<none>$/.test(before) || DOCUMENT.test(text) ? 'out' : 'in';
      const isAfterLast = before === '' && indentOf(this.lines[at - 2]?.text ?? '') <= margin;
      if (isAfterLast && text.startsWith('apiVersion: ')) return 'out';
      if (text === '====' && before.trim() === 'Data') section = 'data';
      else if (text.startsWith('Events:')) section = 'events';
      return section !== 'fields' || LABEL.test(text) || UNLABELLED.test(text) ? 'in' : 'perhaps';
    };
  }

  private read(form: Form, start: number, end: number, margin: number): void {
    const { command, found } = this;
    const taken = this.lines.slice(start, end);
    const cut = (text: string): string => text.slice(Math.min(margin, indentOf(text)));
    const linesOf = (field: 'text' | 'raw'): Line[] =>
      taken.map((line, index) => ({ text: cut(line[field]), number: start + index + 1 }));
    if (form === 'log') {
      const isOfPod = command?.verb === 'logs';
      const { namespace = '', name: pod = '', container = '', isPrevious: previous = false } = isOfPod ? command : {};
      found.logs.push({ id: { namespace, pod, container, previous }, lines: linesOf('raw') });
      this.isPrinted ||= isOfPod;
      return;
    }
    const lines = linesOf('text');
    if (form === 'document' && lines.some(({ text }) => IDENTIFIED.test(text))) {
      this.hasObjects = true;
      for (const { text, number } of linesOf('raw')) this.rest[number - 1] = text;
      if (this.rest[start - 1] === '' && !/^[[{]/.test(this.textAt(start))) this.rest[start - 1] = '---';
      return;
    }
    if (
      form === 'document' &&
      !lines.some(({ text }) => /^(?:- )?status:|^ *[“"]?conditions[”"]?:|"status":|^ {2}status: /.test(text))
    )
      return;
    const read = { tree: readTree, table: readTable, description: readDescription, document: readStatusBlock }[form];
    const { printed, passedOver } = read(
      lines.filter(({ text }) => !ELISION.test(text)),
      command,
      this.limits,
    );
    const elided = lines.find(({ text }) => ELISION.test(text));
    if (elided) passedOver.push({ what: 'lines that were left out', line: elided.number, mayHideTrouble: true });
    for (const each of printed) found.printed.push(each);
    for (const each of passedOver) found.passedOver.push(each);
    // Beside whole objects, a status alone is more likely the rest of a damaged one.
    this.isPrinted ||= form !== 'document' || command !== undefined || !this.hasObjects;
  }
}

export function readTranscript(text: string, limits: Limits): Transcript {
  return new Splitter(pastedLines(text), limits).split();
}

const SIGNS =
  /NAME|LAST SEEN|Name:|Status:|Events:|Conditions:|(?:status|conditions)[”"]?:|Time"?:| (?:get|logs|events) /;

/** Judges a file by its start. Plain YAML, JSON and logs have readers of their own. */
export function isTranscript(start: string, limits: Limits): boolean {
  if (!SIGNS.test(start) || start.includes('\0')) return false;
  const splitter = new Splitter(pastedLines(start), limits);
  const { rest, logs } = splitter.split();
  return splitter.isPrinted || (logs.length > 0 && rest.startsWith('apiVersion: '));
}

const AFTER_OBJECTS =
  /^(?:(?:NAMESPACE +)?(?:NAME|LAST SEEN) +[A-Z]|Name: {2,}\S|[^\s"'-].{0,80}\b(?:kubectl|oc) .{0,80}\blogs )/m;

/** For text that begins as YAML or JSON does, and goes on for longer than its start shows. */
export function holdsPrintedText(text: string): boolean {
  return AFTER_OBJECTS.test(text);
}
