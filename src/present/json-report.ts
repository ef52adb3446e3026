import type { Finding, Report } from '../model/report';

function unranked(findings: readonly Finding[]): Finding[] {
  return findings.map(({ ranking: _ranking, ...rest }) => rest);
}

/** A report as programs get it. The ranking is there only when it was asked for. */
export function jsonReport(report: Report, { explain }: { explain?: boolean } = {}): Report {
  if (explain) return report;
  const { findings, silenced } = report;
  return { ...report, findings: unranked(findings), ...(silenced && { silenced: unranked(silenced) }) };
}
