// Puts what the search found into sentences.
import type { BareDiagnosis, Diagnosis, Moment, ObjectStatus } from '../model/diagnosis';
import { refKey, refLabel, type Ref } from '../model/ref';
import type { Account, BareFinding, BareWaiting, Evidence, Fact, Finding, Waiting } from '../model/report';
import { gist, type KeyFacts } from './gist';

const QUOTE_LENGTH = 320;
const EVIDENCE_LENGTH = 800;
const NOTE_LENGTH = 160;

/** What a shortened quote must keep. */
export function keyFactsOf(account: Account & { cause?: Ref; chain?: Ref[] }): KeyFacts {
  const { quoteAt, cause, chain = [] } = account;
  return {
    at: quoteAt,
    names: [...new Set([...(cause ? [cause] : []), ...chain.toReversed()].map(({ name }) => name))],
  };
}

/** The same of a longer message, of which the finding's quote may be a part. */
export function keyFactsIn(message: string | undefined, finding: Parameters<typeof keyFactsOf>[0]): KeyFacts {
  const { quote, quoteAt = 0 } = finding;
  const at = message && quote ? message.indexOf(quote.slice(quoteAt, quoteAt + 40)) : -1;
  return { names: keyFactsOf(finding).names, at: at < 0 ? undefined : at };
}

/** The statement, as it reads after the sentence on what is stuck. */
export function causeText({ stuck, statement }: Account): string | undefined {
  const name = stuck && refLabel(stuck.ref);
  return name && statement?.startsWith(`${name} `) ? `It${statement.slice(name.length)}` : statement;
}

function sentencesOf(account: Account): string {
  const { stuck, quote } = account;
  const cause = causeText(account);
  const quoted = quote ? `: “${gist(quote, QUOTE_LENGTH, keyFactsOf(account)).replace(/\.$/, '')}”` : '';
  return [stuck && `${refLabel(stuck.ref)} ${stuck.symptom}.`, cause && `${cause}${quoted}.`].filter(Boolean).join(' ');
}

/** What stands before a fact's quote. */
export function leadIn(fact: Fact, name = fact.ref ? refLabel(fact.ref) : 'A controller'): string {
  const { type, condition, reason, count, note = '' } = fact;
  const times = count !== undefined && count > 1 ? ` (${count} times)` : '';
  if (type === 'condition')
    return `${name} reports ${condition?.type}=${condition?.status}${reason ? ` (${reason})` : ''}`;
  if (type === 'event') return `Event ${reason} on ${name}${times}`;
  if (type === 'log') return `${name} logged${times}`;
  return type === 'status' ? `${name} reports` : note;
}

function evidenceOf(fact: Fact, facts?: KeyFacts): Evidence {
  const { quote: whole, ...rest } = fact;
  const quote = whole && gist(whole, EVIDENCE_LENGTH, facts);
  return { text: quote ? `${leadIn(fact)}: ${quote}` : leadIn(fact), ...rest, ...(quote && { quote }) };
}

/** A finding that has not changed stays the same object. */
const findings = new WeakMap<BareFinding, Finding>();

function findingOf(bare: BareFinding): Finding {
  const finding = findings.get(bare) ?? {
    ...bare,
    summary: sentencesOf(bare),
    evidence: bare.evidence.map((fact) => evidenceOf(fact, keyFactsIn(fact.quote, bare))),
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
  return quote ? gist(quote, NOTE_LENGTH, keyFactsOf(finding)) : statement.replace(`${refLabel(ref)} `, '');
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
          lastError: one.lastError && gist(one.lastError, EVIDENCE_LENGTH),
        })) ?? [];
      return status && { ...status, finalizers, note: noteOn(status, report.findings) };
    },
    answer(ref) {
      const answer = bare.answer(ref);
      const { finding, waiting } = answer ?? {};
      return answer && { ...answer, finding: finding && findingOf(finding), waiting: waiting && waitingOf(waiting) };
    },
    preflight(ref, operation) {
      const found = bare.preflight(ref, operation);
      return found && { ...found, findings: found.findings.map(findingOf) };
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
