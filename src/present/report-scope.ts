import type { Answer, Preflight } from '../model/diagnosis';
import { inSite, withDistinctIds } from '../model/finding-id';
import { isFollowedGuest } from '../model/guest';
import { refKey, type Ref } from '../model/ref';
import type { Finding, Gap, Health, Report, Severity } from '../model/report';
import type { Site } from '../model/session';

export const HEALTH_ORDER: readonly Health[] = ['failed', 'stuck', 'unknown', 'progressing', 'healthy'];
export const SEVERITY_ORDER: readonly Severity[] = ['error', 'warning', 'info'];

export function refsOf(finding: Finding): Ref[] {
  return [...(finding.cluster ? [finding.cluster] : []), finding.cause, ...finding.chain, ...finding.affected];
}

function withSite<Item>(item: Item, { id }: Site): Item {
  return id ? { ...item, site: id } : item;
}

/** The management cluster's word on the guest stands, whatever could not be read inside. A lost link is said elsewhere. */
function guestGaps(site: Site): Gap[] {
  return site.source.snapshot
    .gaps()
    .filter(({ reason }) => reason !== 'stale')
    .map(({ hidesClusters: _hides, ...gap }) => withSite({ ...gap, message: `In the guest: ${gap.message}` }, site));
}

/** One report for all the clusters of a dump. Within a severity, each site keeps its own ranking. */
export function mergeReports(first: Site, all: readonly Site[], unreadGuests: readonly Gap[] = []): Report {
  const own = first.diagnosis().report;
  const sites = all.filter(({ id }) => !isFollowedGuest(id));
  const ofGuests = [...unreadGuests, ...all.filter(({ id }) => isFollowedGuest(id)).flatMap(guestGaps)];
  if (sites.length === 1) return ofGuests.length > 0 ? { ...own, gaps: [...own.gaps, ...ofGuests] } : own;
  const gather = <Item>(pick: (report: Report) => Item[]): Item[] =>
    sites.flatMap((site) => pick(site.diagnosis().report).map((item) => withSite(item, site)));
  const reached = new Set(own.findings.filter(isAlarm).flatMap(({ chain }) => chain.map(refKey)));
  // A dumped guest's own search finds again what the management cluster's has followed there.
  const isRepeat = ({ cause, site }: Finding): boolean =>
    site !== undefined && reached.has(refKey({ ...cause, guest: site }));
  return {
    version: 1,
    time: first.diagnosis().report.time,
    clusters: gather((report) => report.clusters).sort(
      (a, b) => HEALTH_ORDER.indexOf(a.health) - HEALTH_ORDER.indexOf(b.health),
    ),
    findings: withDistinctIds(
      gather((report) => report.findings)
        .filter((finding) => !isRepeat(finding))
        .map((finding) => inSite(finding, finding.site)),
    ).sort((a, b) => SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity)),
    waiting: gather((report) => report.waiting),
    otherTrouble: gather((report) => report.otherTrouble),
    gaps: [...gather((report) => report.gaps), ...ofGuests],
  };
}

/** The namespace's clusters, and the findings that touch it, wherever their cause is. */
export function withinNamespace(report: Report, namespace: string): Report {
  const isInside = (ref: Ref): boolean => (ref.namespace ?? (ref.kind === 'Namespace' && ref.name)) === namespace;
  const touches = (finding: Finding): boolean => refsOf(finding).some(isInside);
  const findings = report.findings.filter(touches);
  const silenced = report.silenced && { silenced: report.silenced.filter(touches) };
  const troubled = new Set(findings.flatMap((finding) => (finding.cluster ? refKey(finding.cluster) : [])));
  const clusters = report.clusters.filter(({ ref }) => isInside(ref) || troubled.has(refKey(ref)));
  const waiting = report.waiting.filter(({ ref, on }) => [ref, ...on].some(isInside));
  return { ...report, ...silenced, clusters, findings, waiting, otherTrouble: report.otherTrouble.filter(isInside) };
}

export function isAlarm({ severity }: Finding): boolean {
  return severity !== 'info';
}

/** Several objects' troubles may have been folded into one finding, whose cause is then a neighbour of this one's. */
function ownFirst(findings: readonly Finding[], own: Finding | undefined): Finding[] {
  if (!own) return [...findings];
  const isSame = ({ code, cause }: Finding): boolean => code === own.code && refKey(cause) === refKey(own.cause);
  return [
    findings.find((other) => isSame(other) && isAlarm(other)) ?? own,
    ...findings.filter((other) => !isSame(other)),
  ];
}

/** What concerns one object: its own answer, then the findings that it is part of, and its cluster. */
export function aboutTarget(report: Report, site: Site, target: Ref, answer: Answer | undefined): Report {
  const key = refKey(target);
  const keyFromHost = refKey({ ...target, guest: site.id });
  const diagnosis = site.diagnosis();
  const clusterKey = refKey(diagnosis.clusterOf(target) ?? target);
  const concerns = (ref: Ref): boolean => {
    const cluster = key === clusterKey ? diagnosis.clusterOf(ref) : undefined;
    return refKey(ref) === key || (cluster !== undefined && refKey(cluster) === key);
  };
  const here = <Item>(item: Item | undefined): Item | undefined => item && withSite(item, site);
  const findings = ownFirst(
    report.findings.filter((finding) =>
      finding.site === site.id
        ? refsOf(finding).some(concerns)
        : site.id && finding.chain.some((ref) => refKey(ref) === keyFromHost),
    ),
    here(answer?.finding && inSite(answer.finding, site.id)),
  );
  const isExplained = findings.some((finding) => isAlarm(finding) && finding.chain.some((ref) => refKey(ref) === key));
  const own = isExplained ? undefined : here(answer?.waiting);
  const others = report.waiting.filter(
    (waiting) =>
      waiting.site === site.id &&
      (own ? refKey(waiting.ref) !== key && concerns(waiting.ref) : [waiting.ref, ...waiting.on].some(concerns)),
  );
  return {
    version: 1,
    time: diagnosis.report.time,
    clusters: report.clusters.filter((cluster) => cluster.site === site.id && refKey(cluster.ref) === clusterKey),
    findings,
    waiting: own ? [own, ...others] : others,
    otherTrouble: report.otherTrouble.filter((ref) => ref.site === site.id && refKey(ref) !== key && concerns(ref)),
    gaps: report.gaps.filter(
      (gap) => gap.site === site.id || findings.some(({ guest }) => guest?.site && guest.site === gap.site),
    ),
  };
}

export function preflightReport(site: Site, { scope, findings, gaps }: Preflight): Report {
  const { time, gaps: unread } = site.diagnosis().report;
  return {
    version: 1,
    time,
    clusters: [],
    findings: findings.map((finding) => withSite(inSite(finding, site.id), site)),
    waiting: [],
    otherTrouble: [],
    gaps: [...gaps, ...unread.filter(({ path }) => path)].map((gap) => withSite(gap, site)),
    preflight: scope,
  };
}

export type Verdict = 'trouble' | 'unknown' | 'healthy';

/** Finding nothing means healthy only when nothing was hidden, and nothing may have waited too long. */
export function verdictOf({ clusters, findings, waiting, gaps }: Report): Verdict {
  if (findings.some(isAlarm)) return 'trouble';
  if (clusters.some(({ health, silenced }) => !silenced && (health === 'stuck' || health === 'failed')))
    return 'trouble';
  const isHidden =
    gaps.some((gap) => gap.hidesClusters) ||
    clusters.some(({ health }) => health === 'unknown') ||
    waiting.some(({ mayBeOverdue }) => mayBeOverdue);
  return isHidden ? 'unknown' : 'healthy';
}
