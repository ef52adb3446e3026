// Which findings hit which clusters, across contexts, and which of them say the same.
import { refKey, type Ref } from '../../model/ref';
import type { ClusterSummary, Finding, Report } from '../../model/report';

/** A cause that hits several clusters. Its first finding speaks for the others. */
export interface SharedCause {
  finding: Finding;
  clusters: ClusterSummary[];
}

export interface ContextsView {
  /** Worst first. `findings` are its errors and warnings, the likeliest first. */
  clusters: { cluster: ClusterSummary; findings: Finding[]; isTroubled: boolean }[];
  /** Errors and warnings that hit no cluster. */
  others: Finding[];
  shared: SharedCause[];
  sharedCauseOf: Map<Finding, SharedCause>;
}

/** Request ids, resource ids, addresses and times. A status code is shorter, and tells causes apart. */
const IDENTIFIER = /(?=[\w.:-]*\d)[\w.:-]{8,}/g;

/** Its words, without what names one cluster's own things. */
function causeKey({ code, cause, cluster, quote, statement }: Finding): string {
  const names = new Set([cause.name, cause.namespace, cluster?.name, cluster?.namespace]);
  const words = (quote ?? statement ?? '').replace(/[\w-]+(?:\.[\w-]+)*/g, (word) => (names.has(word) ? '*' : word));
  return `${code} ${cause.kind} ${words.replace(IDENTIFIER, '*')}`;
}

function keyIn({ context, site }: Finding | ClusterSummary, ref: Ref): string {
  return JSON.stringify([context, site, refKey(ref)]);
}

export function contextsView(report: Report): ContextsView {
  const rows = new Map(
    report.clusters.map((cluster): [string, { cluster: ClusterSummary; findings: Finding[] }] => [
      keyIn(cluster, cluster.ref),
      { cluster, findings: [] },
    ]),
  );
  const others: Finding[] = [];
  const causes = new Map<string, { findings: Finding[]; clusters: Set<ClusterSummary> }>();
  for (const finding of report.findings.filter(({ severity }) => severity !== 'info')) {
    const refs = [...(finding.cluster ? [finding.cluster] : []), ...finding.chain, ...finding.affected];
    const hit = new Set(refs.flatMap((ref) => rows.get(keyIn(finding, ref)) ?? []));
    if (hit.size === 0) others.push(finding);
    const key = causeKey(finding);
    const cause = causes.get(key) ?? { findings: [], clusters: new Set() };
    causes.set(key, cause);
    cause.findings.push(finding);
    for (const row of hit) {
      row.findings.push(finding);
      cause.clusters.add(row.cluster);
    }
  }
  const sharedCauseOf = new Map<Finding, SharedCause>();
  for (const { findings, clusters } of causes.values()) {
    const [first] = findings;
    if (!first || clusters.size < 2) continue;
    const shared = { finding: first, clusters: [...clusters] };
    for (const finding of findings) sharedCauseOf.set(finding, shared);
  }
  return {
    clusters: [...rows.values()].map((row) => ({
      ...row,
      isTroubled:
        row.findings.length > 0 || (!row.cluster.silenced && !['healthy', 'progressing'].includes(row.cluster.health)),
    })),
    others,
    shared: [...new Set(sharedCauseOf.values())].sort((a, b) => b.clusters.length - a.clusters.length),
    sharedCauseOf,
  };
}
