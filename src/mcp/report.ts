// A report and a finding, cut down to what an agent needs first.
import type { Finding, Report, Waiting } from '../model/report';
import type { Session } from '../model/session';
import { findingView, headlineOf, waitingView, type ActionView } from '../present/view/finding';
import { ownerText } from '../present/view/owner';
import { passageText } from '../present/view/passage';
import { overview } from '../present/view/report';
import { plainLine } from '../text/plain-text';
import { firstOf, nextPage, pageOf, PAGE, sentence, type Answer } from './answer';
import { idOf } from './subject';
import type { Call } from './tool';

const MOST_GAPS = 3;
const MOST_REMEDIES = 3;
const MOST_REMEMBERED = 1000;
const LONGEST_REASON = 100;
const LONGEST_CAUSE = 700;
const LONGEST_EVIDENCE = 1200;

/** What may be claimed of the whole. Every page has it, so that none reads as healthy while something is hidden. */
export function verdictData(session: Session, report: Report): object {
  const { source, verdict, headline, asOf, stale, timeNote, otherTroubleNote, gaps } = overview(session, report);
  return {
    source,
    verdict,
    headline,
    asOf,
    stale: stale?.text,
    notes: [timeNote, otherTroubleNote].filter(Boolean),
    gaps: firstOf(
      gaps.map(({ text, more }) => sentence(more ? `${text} ${more}` : text)),
      MOST_GAPS,
    ),
  };
}

/** The arguments of `preview_plan`. */
function remedyData({ offer, cost }: ActionView): object[] {
  return offer ? [{ remedy: offer.id, target: idOf(offer.target), finalizer: offer.finalizer, lastResort: cost }] : [];
}

function findingBrief(session: Session, finding: Finding): object {
  const view = findingView(session, finding);
  const [proof] = view.proofs;
  return {
    id: finding.id,
    severity: view.severity,
    code: view.code,
    headline: sentence(headlineOf(view)),
    site: view.site,
    cause: plainLine(view.cause ? passageText(view.cause) : view.summary, LONGEST_CAUSE),
    causeObject: idOf(view.causeRef),
    proof: proof && sentence(passageText(proof)),
    remedies: firstOf(view.actions.flatMap(remedyData), MOST_REMEDIES),
  };
}

function waitingBrief(session: Session, waiting: Waiting): object {
  const { summary, site, on } = waitingView(session, waiting);
  return {
    object: idOf(waiting.ref),
    site,
    text: sentence(summary),
    on: firstOf(on.map(idOf)),
    mayBeOverdue: waiting.mayBeOverdue,
  };
}

/** The findings, and after them the waits, as one list in pages. */
export async function reportAnswer(
  read: () => Promise<Report>,
  offset: number,
  { session, reports }: Call,
): Promise<Answer> {
  const report = await read();
  const { items, nextOffset } = pageOf([...report.findings, ...report.waiting], offset, (item) =>
    'code' in item ? findingBrief(session, item) : waitingBrief(session, item),
  );
  const shown = report.findings.slice(offset, offset + items.length);
  for (const { id } of shown) {
    reports.delete(id);
    reports.set(id, read);
  }
  for (const id of [...reports.keys()].slice(0, -MOST_REMEMBERED)) reports.delete(id);
  const { counts, preflight } = overview(session, report);
  const hint = "For a finding's evidence and steps, call diagnose with its id as finding.";
  return {
    data: {
      ...verdictData(session, report),
      scope: preflight?.note,
      counts,
      findings: items.slice(0, shown.length),
      waiting: items.slice(shown.length),
      silenced: firstOf(
        (report.silenced ?? []).map(({ id, silencedBy }) => ({
          id,
          reason: plainLine(silencedBy?.reason ?? '', LONGEST_REASON),
        })),
      ),
    },
    more: `${nextPage(nextOffset)}${shown.length > 0 ? hint : ''}`.trim() || undefined,
  };
}

/** Later pages hold only evidence. */
export function findingAnswer(session: Session, finding: Finding, offset: number): Answer {
  const view = findingView(session, finding);
  const steps = view.actions.filter(({ type }) => type === 'step');
  const head =
    offset > 0
      ? { id: finding.id }
      : {
          ...findingBrief(session, finding),
          remedies: firstOf(view.actions.flatMap(remedyData)),
          chain: view.chain.map(idOf),
          owners: view.owners.length > 0 ? view.owners.map((owner) => sentence(ownerText(owner))) : undefined,
          alsoAffected: firstOf(view.alsoAffected.map(idOf)),
          byHand: firstOf(steps.map(({ text, command, url }) => ({ text: sentence(text), command, url }))),
          notChecked: firstOf(view.notChecked.map(sentence)),
        };
  const { items, nextOffset } = pageOf(
    view.evidence,
    offset,
    ({ once, ref, type, path, line, time, guest }) => ({
      text: plainLine(once, LONGEST_EVIDENCE),
      object: ref && idOf(ref),
      time,
      ...(type === 'log' && { log: path, line, site: guest }),
    }),
    offset > 0 ? PAGE : PAGE / 2,
  );
  return {
    data: { ...head, stale: overview(session, session.report()).stale?.text, evidence: items },
    more: `${nextPage(nextOffset)}get_object takes an object, get_log a log and line, and preview_plan a remedy.`,
  };
}
