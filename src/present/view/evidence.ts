import { locate } from '../../model/guest';
import { finalizersOf } from '../../model/object';
import type { Site } from '../../model/session';
import { refKey, refLabel } from '../../model/ref';
import type { Evidence, Finding } from '../../model/report';
import type { Clock } from '../../model/source';
import { formatAge, SECOND } from '../../model/time';
import { repeats } from '../gist';
import { keyFactsOf, leadIn } from '../wording';
import type { Passage } from './passage';

/** Only the most telling evidence can stand for the rest. */
const MOST_TRIED = 5;
const LONGEST_REASON = 60;

export interface EvidenceView extends Evidence {
  /** Who says it, and how. Without a quote, it is the whole fact. */
  lead: string;
  /** As `text`, but a quote that stands above is not given again. */
  once: string;
  /** The file and line, or else the object, unless the lead names it. */
  place?: string;
}

export interface Proof extends Passage {
  evidence: Evidence;
}

export function evidenceViews({ evidence }: Finding): EvidenceView[] {
  return evidence.map((item, index) => {
    const { type, quote, text, path, line, ref } = item;
    const lead = leadIn(item);
    const isRepeat = quote && evidence.slice(0, index).some((earlier) => earlier.quote?.includes(quote));
    const isNoted = type === 'field' || type === 'inference';
    const place = path ? `${path}${line ? `:${line}` : ''}` : isNoted && ref ? refLabel(ref) : undefined;
    return { ...item, lead, once: isRepeat ? `${lead}: the same words` : text, place };
  });
}

/** A guessed clock is the time of the newest line, which makes every age look short. */
function ageOf({ time, ageSeconds }: Evidence, clock: Clock): string | undefined {
  if (ageSeconds !== undefined) return formatAge(ageSeconds * SECOND);
  return time && clock.source !== 'guessed' ? formatAge(Math.max(0, clock.now - Date.parse(time))) : undefined;
}

/** With `isQuoted`, the cause has given its words, and this only says whose they are. */
function proofLead(item: Evidence, isQuoted: boolean, { cause }: Finding, clock: Clock): string {
  const { type, ref, count = 1, path, line } = item;
  const isCause = ref && refKey(ref) === refKey(cause);
  const name = !ref ? 'A controller' : isCause ? `The ${ref.kind}` : `${ref.kind} ${ref.name}`;
  if (type === 'status') return `${name} reports${isQuoted ? ' it in its status' : ''}`;
  // An operator joins the reasons of all its controllers into one word.
  const reason = item.reason && item.reason.length <= LONGEST_REASON ? item.reason : undefined;
  if (type !== 'log' && type !== 'event') return leadIn({ ...item, reason }, name);
  const age = ageOf(item, clock);
  const when = count > 1 ? ` ${count} times${age ? `, last ${age} ago` : ''}` : age ? ` ${age} ago` : '';
  if (type === 'event') return `${name} had event ${item.reason}${when}`;
  const file = path ? ` (${path.split(/[\\/]/).at(-1)}${line ? `:${line}` : ''})` : '';
  return `${name} logged${isQuoted ? ' it' : ''}${when}${file}`;
}

/** The source of the cause's quote, or else the first fact that adds to the cause. Then the next that adds to both. */
export function proofsOf(finding: Finding, site: Site): Proof[] {
  const clock = site.clock();
  const object = site.source.snapshot.resolve(locate(finding.cause, finding.site).ref);
  const finalizers = object ? finalizersOf(object) : [];
  const { statement = '', quote = '', stuck, cause, evidence } = finding;
  const facts = { names: keyFactsOf(finding).names };
  const proofs: Proof[] = [];
  let said = [statement, quote, stuck?.symptom, refLabel(cause)].join(' ');
  const add = (item: Evidence, isQuoted: boolean): void => {
    const lead = proofLead(item, isQuoted, finding, clock);
    proofs.push({ evidence: item, lead, quote: isQuoted ? undefined : item.quote, facts });
    said += ` ${item.text}`;
  };
  const leading = evidence.slice(0, MOST_TRIED);
  const source = leading.find((item) => item.quote && (repeats(item.quote, quote) || repeats(quote, item.quote)));
  if (quote && source) add(source, true);
  for (const item of leading) {
    const isFinalizer = item.field?.at(-1) === 'finalizers';
    // That a parent is deleted, and keeps its finalizer while the cause lasts, is no news.
    if (item.field?.at(-1) === 'deletionTimestamp') continue;
    if (isFinalizer && item.ref && refKey(item.ref) !== refKey(cause)) continue;
    // Nor is a summary of the error, on the same object or passed up the chain.
    const isSummary = item.type === 'condition' && item.ref && refKey(item.ref) === refKey(cause);
    if (proofs.length > 0 && quote && (isSummary || repeats(quote, item.text))) continue;
    const isNews = isFinalizer
      ? !finalizers.every((name) => said.includes(name))
      : !repeats(item.quote ?? item.text, said);
    if (proofs.length < 2 && isNews) add(item, false);
  }
  if (proofs.length === 0 && evidence[0]) add(evidence[0], false);
  return proofs;
}
