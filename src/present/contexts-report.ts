// One report for several contexts, and the way back to each one's part.
import type { ContextReading, ContextsReport } from '../model/contexts';
import type { Gap, Report } from '../model/report';
import { formatTime } from '../model/time';
import { HEALTH_ORDER, SEVERITY_ORDER } from './report-scope';

function unreadGap(context: string, reason: string): Gap {
  return { reason: 'context-unread', message: reason, hidesClusters: true, context };
}

/** Within a severity, each context keeps its own ranking. */
export function contextsReport(readings: readonly ContextReading[]): ContextsReport {
  const read = readings.filter((reading) => reading.state === 'read');
  const gather = <Item>(pick: (report: Report) => Item[]): Item[] =>
    read.flatMap(({ context, report }) => pick(report).map((item) => ({ context, ...item })));
  const ifAny = (name: 'cleared' | 'notRechecked' | 'silenced'): Partial<Report> =>
    read.some(({ report }) => report[name]) ? { [name]: gather((report) => report[name] ?? []) } : {};
  return {
    version: 1,
    // That of the first context. Each one's ages were judged by its own server's clock.
    time: read[0]?.report.time ?? { now: formatTime(Date.now()), source: 'guessed', basis: "this machine's clock" },
    contexts: readings.map((reading) => ({
      name: reading.context,
      state: reading.state,
      ...(reading.state !== 'read' && { reason: reading.reason }),
    })),
    clusters: gather((report) => report.clusters).sort(
      (a, b) => HEALTH_ORDER.indexOf(a.health) - HEALTH_ORDER.indexOf(b.health),
    ),
    findings: gather((report) => report.findings).sort(
      (a, b) => SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity),
    ),
    waiting: gather((report) => report.waiting),
    otherTrouble: gather((report) => report.otherTrouble),
    gaps: [
      ...readings.flatMap((reading) => (reading.state === 'unread' ? unreadGap(reading.context, reading.reason) : [])),
      ...gather((report) => report.gaps),
    ],
    ...ifAny('cleared'),
    ...ifAny('notRechecked'),
    ...ifAny('silenced'),
  };
}

/** One context's part, with its own time. */
export function partIn(report: Report, reading: ContextReading): Report {
  const own = <Item extends { context?: string }>(items: Item[]): Item[] =>
    items.filter(({ context }) => context === reading.context);
  return {
    version: 1,
    time: reading.state === 'read' ? reading.report.time : report.time,
    clusters: own(report.clusters),
    findings: own(report.findings),
    waiting: own(report.waiting),
    otherTrouble: own(report.otherTrouble),
    gaps: own(report.gaps),
    cleared: report.cleared && own(report.cleared),
    notRechecked: report.notRechecked && own(report.notRechecked),
    silenced: report.silenced && own(report.silenced),
  };
}
