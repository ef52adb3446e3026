// What a report must say, and must not, when it rests on text that was printed for people.
import { isFromAge, isRealDate, printedFormOf, UNNAMED, type PrintedForm } from '../model/printed';
import { refLabel } from '../model/ref';
import type { Evidence, Finding, Report } from '../model/report';
import type { Session, Site } from '../model/session';
import { formatAge, formatTime, SECOND } from '../model/time';

const RESTS_ON: Readonly<Record<PrintedForm, string>> = {
  log: 'what a log says of it',
  events: 'its events',
  table: 'its row in a table',
  tree: 'its row in clusterctl describe',
  status: 'its status alone',
  summary: 'its description, which leaves out finalizers and most times and messages',
  description: 'its description',
};

function restsOn({ cause }: Finding, { source: { snapshot } }: Site): string[] {
  const object = snapshot.resolve(cause);
  const form = object && printedFormOf(object);
  if (!form) return [];
  const { path, line } = snapshot.origin(cause) ?? {};
  const unnamed = cause.name === UNNAMED ? ', which does not give its name' : '';
  return [`The YAML of ${refLabel(cause)}. This rests on ${RESTS_ON[form]}${unnamed} (${path}:${line}).`];
}

/** How long before `now` it was, if it is no real date. A log's times may end in any millisecond. */
function ageOf(time: string | undefined, now: number, isLogged = false): { ageSeconds: number } | undefined {
  if (time === undefined || (isRealDate(Date.parse(time)) && (isLogged || !isFromAge(time)))) return undefined;
  return { ageSeconds: Math.max(0, Math.round((now - Date.parse(time)) / SECOND)) };
}

/** A date, or an age where the text gave no date. */
export function timeText({ time, ageSeconds }: Evidence): string | undefined {
  return ageSeconds === undefined ? time : `${formatAge(ageSeconds * SECOND)} ago`;
}

/** Times that were worked out from ages become ages again. */
export function withAges(text: string, now: number): string {
  return text.replace(/\d{4}-\d\d-\d\dT[\d:]{8}(?:\.\d{3})?Z/g, (time) => {
    const age = ageOf(time, now);
    return age ? `${formatAge(age.ageSeconds * SECOND)} ago` : time;
  });
}

/** Each finding says what it rests on, and no date stays that was only worked out. Safe to apply twice. */
export function ofPrintedText(report: Report, session: Pick<Session, 'site'>): Report {
  const isDated = isRealDate(Date.parse(report.time.now));
  const time = isDated ? report.time : { ...report.time, now: formatTime(0) };
  if (!report.gaps.some(({ reason }) => reason === 'partial')) return isDated ? report : { ...report, time };
  function aged<Item extends { since?: string }>(item: Item, site: string | undefined): Item {
    const age = ageOf(item.since, session.site(site).now());
    return age ? { ...item, since: undefined, ...age } : item;
  }
  const findings = report.findings.map((finding) => {
    const site = session.site(finding.site);
    const evidence = finding.evidence.map((item) => {
      const age = ageOf(item.time, site.now(), item.path !== undefined);
      return age ? { ...item, time: undefined, ...age } : item;
    });
    return {
      ...finding,
      evidence,
      notChecked: [...new Set([...restsOn(finding, site), ...(finding.notChecked ?? [])])],
    };
  });
  const clusters = report.clusters.map((cluster) => ({
    ...aged(cluster, cluster.site),
    conditions: cluster.conditions.map((condition) => aged(condition, cluster.site)),
  }));
  return { ...report, time, findings, clusters, waiting: report.waiting.map((item) => aged(item, item.site)) };
}
