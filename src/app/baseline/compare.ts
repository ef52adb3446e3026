import { lastingKey } from '../../model/finding-id';
import { refKey, type Ref } from '../../model/ref';
import type { Finding, Report } from '../../model/report';
import type { Session } from '../../model/session';
import { refsOf, withinNamespace } from '../../present/report-scope';
import type { Baseline } from './read';
import { hasCleared, recheckNeeds } from './recheck';

const keyIn = ({ site = '' }: Finding, ref: Ref): string => `${site}|${lastingKey(ref)}`;
const ownKey = (finding: Finding): string => `${finding.code}|${keyIn(finding, finding.cause)}`;
/** Objects that fail alike are one finding, whose cause moves to another of them when the first recovers. */
const memberKeys = (finding: Finding): string[] =>
  finding.affected
    .filter((ref) => !finding.cluster || refKey(ref) !== refKey(finding.cluster))
    .map((ref) => `${finding.code}|${keyIn(finding, ref)}`);
/** Of each object on this side whose trouble may still lie in a guest that was not read this time. */
const beyond = (finding: Finding, ref: Ref): string => `beyond|${keyIn(finding, ref)}`;
/** An earlier finding goes on in a later one that has one of its `earlierKeys` among these. */
const laterKeys = (finding: Finding): string[] => [
  ...[finding.cause, ...finding.chain].map((ref) => keyIn(finding, ref)),
  ...memberKeys(finding),
  ...(finding.guest && finding.guest.state !== 'read' ? finding.chain.map((ref) => beyond(finding, ref)) : []),
];
function earlierKeys(finding: Finding): string[] {
  const crossing = finding.cause.guest && finding.chain.findLast(({ guest }) => !guest);
  return [keyIn(finding, finding.cause), ...memberKeys(finding), ...(crossing ? [beyond(finding, crossing)] : [])];
}

/** Request ids, counts, times and generated names differ each time that an error is repeated. */
function wordsOf(quote: string): string {
  return quote
    .split(/\s+/)
    .filter((word) => !/[\d-]/.test(word))
    .join(' ');
}

function differs(earlier: Finding, later: Finding, isOlder = false): boolean {
  const reach = ({ affected }: Finding): string => [...new Set(affected.map(lastingKey))].toSorted().join('\n');
  if (earlier.severity !== later.severity) return true;
  if (earlier.quote && later.quote && wordsOf(earlier.quote) !== wordsOf(later.quote)) return true;
  return !isOlder && reach(earlier) !== reach(later);
}

/** With a `target`, the report is about that object alone. What lies outside it, or the namespace, is not judged. */
export async function withBaseline(
  session: Session,
  report: Report,
  baseline: Baseline,
  target?: Ref,
): Promise<Report> {
  const whole = session.report();
  const { origin } = session;
  const before = baseline.findings.filter(
    ({ context }) => !context || origin.type === 'dump' || context === origin.context,
  );
  const current = [...whole.findings, ...report.findings];
  const [ids, ownKeys] = [new Set(current.map(({ id }) => id)), new Set(current.map(ownKey))];
  const unmatched = before.filter((finding) => !ids.has(finding.id) && !ownKeys.has(ownKey(finding)));

  const byId = new Map(before.map((finding) => [finding.id, finding]));
  const byOwnKey = new Map(before.map((finding) => [ownKey(finding), finding]));
  const continued = new Set(unmatched.flatMap(earlierKeys));
  function changeOf(finding: Finding): Finding['change'] {
    const namesake = byOwnKey.get(ownKey(finding));
    const earlier = byId.get(finding.id) ?? (namesake && !ids.has(namesake.id) ? namesake : undefined);
    if (earlier) return differs(earlier, finding, baseline.isOlder) ? 'changed' : 'same';
    return laterKeys(finding).some((key) => continued.has(key)) ? 'changed' : 'new';
  }

  const goingOn = new Set(current.flatMap(laterKeys));
  let absent = unmatched.filter((finding) => !earlierKeys(finding).some((key) => goingOn.has(key)));
  const namespace = session.request.type === 'demo' ? undefined : session.request.namespace;
  if (target) absent = absent.filter((finding) => refsOf(finding).some((ref) => refKey(ref) === refKey(target)));
  else if (namespace) absent = withinNamespace({ ...report, findings: absent }, namespace).findings;
  const needs = recheckNeeds(session, absent);
  if (needs.length > 0) await session.want('baseline', needs);
  const cleared = new Set(absent.filter((finding) => hasCleared(session, whole, finding)));
  return {
    ...report,
    findings: report.findings.map((finding) => ({ ...finding, change: changeOf(finding) })),
    cleared: [...cleared],
    notRechecked: absent.filter((finding) => !cleared.has(finding)),
  };
}
