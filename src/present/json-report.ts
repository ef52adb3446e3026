import type { Report } from '../model/report';

/** A report as programs get it. The ranking is there only when it was asked for. */
export function jsonReport(report: Report, { explain }: { explain?: boolean } = {}): Report {
  return explain ? report : { ...report, findings: report.findings.map(({ ranking: _ranking, ...rest }) => rest) };
}
