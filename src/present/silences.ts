import { refKey, type Ref } from '../model/ref';
import type { Finding, Report, Silence } from '../model/report';
import type { Session } from '../model/session';
import { matchesWildcard } from '../text/wildcard';
import { isAlarm } from './report-scope';

/** One cause can hold up several clusters, and a finding names only the first. */
function clustersOf(session: Session, { site, cluster, affected }: Finding): Ref[] {
  const diagnosis = session.site(site).diagnosis();
  const all = [...(cluster ? [cluster] : []), ...affected.flatMap((ref) => diagnosis.clusterOf(ref) ?? [])];
  return [...new Map(all.map((ref) => [refKey(ref), ref])).values()];
}

function fits(pattern: string | undefined, ...names: (string | undefined)[]): boolean {
  return pattern === undefined || names.some((name) => name !== undefined && matchesWildcard(pattern, name));
}

export function isForContext(silence: Silence, context: string | undefined): boolean {
  return fits(silence.context, context);
}

function covers({ cluster }: Silence, ref: Ref | undefined): boolean {
  return fits(cluster, ref?.name, ref?.namespace && `${ref.namespace}/${ref.name}`);
}

/** A guessed time is only a lower bound, and would keep a silence alive for ever. */
function hasEnded({ until }: Silence, { time }: Report): boolean {
  const now = time.source === 'guessed' || time.source === 'relative' ? Date.now() : Date.parse(time.now);
  return until !== undefined && Date.parse(until) <= now;
}

/** Moves what is silenced out of `findings`. Only a report that `isWhole` can show that a silence matches nothing. */
export function withSilences(session: Session, report: Report, silences: readonly Silence[], isWhole = true): Report {
  const context = session.origin.type === 'cluster' ? session.origin.context : undefined;
  const inForce = silences.filter((silence) => !hasEnded(silence, report) && isForContext(silence, context));
  const matched = new Set<Silence>();
  const findings: Finding[] = [];
  const silenced: Finding[] = [];
  const isQuiet = new Map<string, boolean>();
  for (const finding of report.findings) {
    const clusters = clustersOf(session, finding);
    const named = inForce.filter(({ id, code }) => fits(id, finding.id) && fits(code, finding.code));
    const byCluster = (clusters.length > 0 ? clusters : [undefined]).map((ref) =>
      named.filter((silence) => covers(silence, ref)),
    );
    for (const silence of byCluster.flat()) matched.add(silence);
    // A silence for one cluster must not hide the trouble of another.
    const silencedBy = byCluster.every((some) => some.length > 0) ? byCluster[0]?.[0] : undefined;
    if (silencedBy) silenced.push({ ...finding, silencedBy });
    else findings.push(finding);
    // A cluster on the chain is stuck by this finding too.
    for (const ref of isAlarm(finding) ? [...clusters, ...finding.chain] : []) {
      const key = `${finding.site}/${refKey(ref)}`;
      isQuiet.set(key, silencedBy !== undefined && isQuiet.get(key) !== false);
    }
  }
  const unusedSilences = silences.flatMap((silence): NonNullable<Report['unusedSilences']> => {
    if (context !== undefined && !isForContext(silence, context)) return [];
    if (hasEnded(silence, report)) return [{ ...silence, state: 'ended' }];
    return isWhole && !matched.has(silence) ? [{ ...silence, state: 'unmatched' }] : [];
  });
  const clusters = report.clusters.map((cluster) =>
    isQuiet.get(`${cluster.site}/${refKey(cluster.ref)}`) ? { ...cluster, silenced: true as const } : cluster,
  );
  return { ...report, clusters, findings, silenced, unusedSilences };
}
