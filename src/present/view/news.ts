// What a baseline and the silences add to a report, in the words that every surface uses.
import { refLabel } from '../../model/ref';
import type { Finding, Report, Silence } from '../../model/report';

export interface NewsLine {
  type: 'cleared' | 'not rechecked' | 'silenced' | 'silence ended' | 'silence unmatched';
  text: string;
}

function named({ title, cause, cluster, context }: Finding): string {
  return `${cluster && cluster.name !== cause.name ? `${cluster.name}: ` : ''}${title}, ${refLabel(cause)}${context ? ` (${context})` : ''}`;
}

export function silenceText({ reason, until }: Silence): string {
  return `“${reason}”${until ? `, until ${until}` : ''}`;
}

export function unusedSilenceLines({ unusedSilences = [] }: Pick<Report, 'unusedSilences'>): NewsLine[] {
  return unusedSilences.map((silence) => ({
    type: `silence ${silence.state}`,
    text: `${silenceText(silence)} (${silence.path}:${silence.line})`,
  }));
}

export function newsLines(report: Report): NewsLine[] {
  const { cleared = [], notRechecked = [], silenced = [] } = report;
  return [
    ...cleared.map((finding): NewsLine => ({ type: 'cleared', text: named(finding) })),
    ...notRechecked.map((finding): NewsLine => ({
      type: 'not rechecked',
      text: `${named(finding)}. What was read does not show that it is over.`,
    })),
    ...silenced.map((finding): NewsLine => ({
      type: 'silenced',
      text: `${named(finding)}${finding.silencedBy ? `: ${silenceText(finding.silencedBy)}` : ''}`,
    })),
    ...unusedSilenceLines(report),
  ];
}

/** Absent without a baseline. */
export function changeNote({ findings, cleared, notRechecked = [] }: Report): string | undefined {
  if (!cleared) return undefined;
  const counts = ['new', 'changed', 'same'].map(
    (wanted) => `${findings.filter(({ change }) => change === wanted).length} ${wanted}`,
  );
  const unsure = notRechecked.length > 0 ? `, ${notRechecked.length} not rechecked` : '';
  return `Since the baseline: ${counts.join(', ')}, ${cleared.length} cleared${unsure}.`;
}
