// Puts what the search found into sentences.
import type { BareDiagnosis, Diagnosis, Moment, ObjectStatus } from '../model/diagnosis';
import { refKey, refLabel } from '../model/ref';
import type { Account, BareFinding, BareWaiting, Evidence, Fact, Finding, Waiting } from '../model/report';

const REQUEST_ID = /,?\s*(?:status code: \d+, )?request ?id: [\w-]*/gi;
const QUOTE_LENGTH = 320;
const EVIDENCE_LENGTH = 800;
const NOTE_LENGTH = 160;

/** On one line and without request ids. A long error loses its middle: Go puts the cause at the end. */
export function clip(text: string, length: number): string {
  const line = text.replace(REQUEST_ID, '').replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  const head = Math.floor(length * 0.45);
  const [start, end] = [line.slice(0, head), line.slice(head - length + 3)];
  return `${start.replace(/ \S{0,30}$/, '')} … ${end.replace(/^\S{0,30} /, '')}`;
}

/** A long error is quoted from the clause that tells its class, which is seldom at either end. */
function gistOf(text: string, telling = 0): string {
  const length = QUOTE_LENGTH - 10;
  if (text.length <= length || telling < length / 3) return text;
  const before = text.slice(0, Math.min(telling, text.length - length / 2));
  const clause = Math.max(...[': ', '. ', '\n'].map((stop) => before.lastIndexOf(stop) + stop.length));
  const start = telling - clause > length / 2 ? text.lastIndexOf(' ', telling - length / 4) : clause;
  const rest = text.slice(Math.max(0, start)).trim();
  return `… ${rest.length > length ? rest.slice(0, length).replace(/\s\S*$/, ' …') : rest}`;
}

function sentencesOf({ stuck, statement, quote, quoteAt }: Account): string {
  const name = stuck && refLabel(stuck.ref);
  const cause = name && statement?.startsWith(`${name} `) ? `It${statement.slice(name.length)}` : statement;
  const quoted = quote ? `: “${clip(gistOf(quote, quoteAt), QUOTE_LENGTH).replace(/\.$/, '')}”` : '';
  return [stuck && `${name} ${stuck.symptom}.`, cause && `${cause}${quoted}.`].filter(Boolean).join(' ');
}

function leadIn({ type, ref, condition, reason, count, note = '' }: Fact): string {
  const name = ref ? refLabel(ref) : 'A controller';
  const times = count !== undefined && count > 1 ? ` (${count} times)` : '';
  if (type === 'condition')
    return `${name} reports ${condition?.type}=${condition?.status}${reason ? ` (${reason})` : ''}`;
  if (type === 'event') return `Event ${reason} on ${name}${times}`;
  if (type === 'log') return `${name} logged${times}`;
  return type === 'status' ? `${name} reports` : note;
}

function evidenceOf(fact: Fact): Evidence {
  const { note: _note, quote: whole, ...rest } = fact;
  const quote = whole && clip(whole, EVIDENCE_LENGTH);
  return { text: quote ? `${leadIn(fact)}: ${quote}` : leadIn(fact), ...rest, ...(quote && { quote }) };
}

/** A finding that has not changed stays the same object. */
const findings = new WeakMap<BareFinding, Finding>();

function findingOf(bare: BareFinding): Finding {
  const finding = findings.get(bare) ?? {
    ...bare,
    summary: sentencesOf(bare),
    evidence: bare.evidence.map(evidenceOf),
  };
  findings.set(bare, finding);
  return finding;
}

function waitingOf(bare: BareWaiting): Waiting {
  return { ...bare, text: sentencesOf(bare) };
}

/** Its part in the first finding that it is on the chain of. */
function noteOn({ ref, note }: ObjectStatus, all: readonly Finding[]): string | undefined {
  const finding = all.find(
    ({ severity, chain }) => severity !== 'info' && chain.some((link) => refKey(link) === refKey(ref)),
  );
  if (!finding) return note;
  const { cause, statement = '', quote } = finding;
  if (refKey(cause) !== refKey(ref)) return `blocked by ${cause.kind} ${cause.name}`;
  return clip(quote ?? statement.replace(`${refLabel(ref)} `, ''), NOTE_LENGTH);
}

export function worded(bare: BareDiagnosis): Diagnosis {
  const report = {
    ...bare.report,
    findings: bare.report.findings.map(findingOf),
    waiting: bare.report.waiting.map(waitingOf),
  };
  return {
    ...bare,
    report,
    status(ref) {
      const status = bare.status(ref);
      const finalizers =
        status?.finalizers.map((one) => ({
          ...one,
          lastError: one.lastError && clip(one.lastError, EVIDENCE_LENGTH),
        })) ?? [];
      return status && { ...status, finalizers, note: noteOn(status, report.findings) };
    },
    answer(ref) {
      const answer = bare.answer(ref);
      const { finding, waiting } = answer ?? {};
      return answer && { ...answer, finding: finding && findingOf(finding), waiting: waiting && waitingOf(waiting) };
    },
    timeline: (finding) =>
      bare.timeline(finding).map(({ time, ref, fact }): Moment => {
        const { type, text, path, line } = evidenceOf(fact);
        return {
          time,
          type: type === 'condition' || type === 'event' || type === 'log' ? type : 'deletion',
          text,
          ref,
          ...(path && { path, line }),
        };
      }),
  };
}
