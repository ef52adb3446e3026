// Several contexts in a terminal.
import type { ContextReading } from '../model/contexts';
import { refLabel } from '../model/ref';
import type { ClusterSummary, Finding, Report } from '../model/report';
import type { Session } from '../model/session';
import { shellCommand } from '../model/shell';
import { partIn } from '../present/contexts-report';
import { gist } from '../present/gist';
import { addressedCommand } from '../present/pasted-commands';
import { verdictOf } from '../present/report-scope';
import { contextsView, type ContextsView, type SharedCause } from '../present/view/contexts';
import { findingView } from '../present/view/finding';
import { changeNote, newsLines, unusedSilenceLines } from '../present/view/news';
import { clusterTally, gapViews, headline } from '../present/view/report';
import { keyFactsOf } from '../present/wording';
import { plainLine } from '../text/plain-text';
import { counted, listed } from '../text/plural';
import { headline as clusterHeadline } from './clusters-text';
import { briefFinding } from './finding-text';
import { findingsText, gapText, newsText, paragraph, VERDICT_STYLE, type TextOptions } from './findings-text';
import { styled } from './terminal';

const LONGEST_CAUSE = 120;
const MOST_NAMED = 6;

function closingLine(readings: readonly ContextReading[], report: Report): string[] {
  const unread = readings.filter(({ state }) => state === 'unread').length;
  const contexts = `${unread > 0 ? `${readings.length - unread} of ` : ''}${counted(readings.length, 'context')}`;
  const text = `${headline(report)}. Read ${contexts}, with ${clusterTally(report)}.`;
  return [...paragraph(changeNote(report)), ...paragraph(text, VERDICT_STYLE[verdictOf(report)])];
}

function causeText(finding: Finding, { shared, sharedCauseOf }: ContextsView): string {
  const { change, quote, statement, title } = finding;
  const code = change ? `[${change}] ${finding.code}` : finding.code;
  const cause = sharedCauseOf.get(finding);
  if (cause) return `${code}: shared cause ${shared.indexOf(cause) + 1}`;
  return `${code}: ${gist(quote ?? statement ?? title, LONGEST_CAUSE, quote ? keyFactsOf(finding) : undefined)}`;
}

function sharedText({ finding, clusters }: SharedCause, number: number, session: Session): string[] {
  const view = findingView(session, finding);
  const names = clusters.map(({ ref, context }) => `${ref.name} (${context})`);
  return [
    ...paragraph(
      `Shared cause ${number} hits ${clusters.length} clusters: ${listed(names, MOST_NAMED)}. In the first:`,
    ),
    ...briefFinding({ ...view, where: [...view.where, `context ${session.name}`] }),
    '',
  ];
}

function detailCommand(session: Session, { ref }: ClusterSummary, findings: readonly Finding[]): string {
  const namespace = ref.namespace ? ['-n', ref.namespace] : [];
  const guest = findings.some((finding) => finding.guest?.state === 'read') ? ['--guest'] : [];
  return addressedCommand(session, shellCommand('refloat', 'diagnose', ref.name, ...namespace, ...guest));
}

/** One line for each troubled cluster, or for each cluster, and each shared cause once. */
export function contextsSummary(readings: readonly ContextReading[], report: Report, listsAll: boolean): string[] {
  const view = contextsView(report);
  const sessions = new Map(readings.flatMap((each) => (each.state === 'read' ? [[each.context, each.session]] : [])));
  const inSession = ({ context = '' }: { context?: string }, text: (session: Session) => string[]): string[] => {
    const session = sessions.get(context);
    return session ? text(session) : [];
  };
  const width = Math.max(...readings.map(({ context }) => plainLine(context).length));
  const row = (context = '', ...cells: string[]): string =>
    [styled(plainLine(context).padEnd(width), 'cyan'), ...cells].filter(Boolean).join('  ');
  const clusterRow = ({ cluster, findings: [first, ...rest] }: ContextsView['clusters'][number]): string[] =>
    inSession(cluster, (session) => [
      row(
        cluster.context,
        clusterHeadline(session.site(cluster.site), cluster),
        first ? plainLine(causeText(first, view)) : '',
        rest.length > 0 ? styled(`and ${counted(rest.length, 'more finding')}`, 'dim') : '',
      ),
    ]);
  const troubled = view.clusters.filter(({ isTroubled }) => isTroubled);
  const rows = [
    ...troubled.flatMap(clusterRow),
    ...view.others.map((finding) => {
      const mark = styled(`✗ ${finding.severity}`, finding.severity === 'error' ? 'red' : 'yellow');
      const subject = styled(plainLine(refLabel(finding.stuck?.ref ?? finding.cause)), 'bold');
      return row(finding.context, `${mark} ${subject}`, plainLine(causeText(finding, view)));
    }),
    ...readings.flatMap(({ context, state }) =>
      state === 'unread' ? row(context, styled('? unread', 'magenta')) : [],
    ),
    ...view.clusters.filter(({ isTroubled }) => listsAll && !isTroubled).flatMap(clusterRow),
  ];
  const gaps = readings.flatMap((reading) =>
    gapViews(partIn(report, reading).gaps).flatMap(({ text, more }) => gapText(`${reading.context}: ${text}`, more)),
  );
  const hint = troubled
    .slice(0, 1)
    .flatMap(({ cluster, findings }) =>
      inSession(cluster, (session) => [
        styled('For the cause and the fix of one cluster, name it:', 'dim'),
        styled(`  ${detailCommand(session, cluster, findings)}`, 'cyan'),
      ]),
    );
  return [
    ...(rows.length > 0 ? [...rows, ''] : []),
    ...view.shared.flatMap((cause, index) =>
      inSession(cause.finding, (session) => sharedText(cause, index + 1, session)),
    ),
    ...newsText(newsLines(report)),
    ...(gaps.length > 0 ? [...gaps, ''] : []),
    ...hint,
    ...closingLine(readings, report),
  ];
}

/** Each context as it reads alone. */
export function contextsInFull(readings: readonly ContextReading[], report: Report, options: TextOptions): string[] {
  const sections = readings.flatMap((reading) => {
    if (reading.state === 'absent') return [];
    const text =
      reading.state === 'read'
        ? findingsText(reading.session, partIn(report, reading), options)
        : gapText(reading.reason);
    return [styled(`Context ${plainLine(reading.context)}`, 'bold', 'cyan'), ...text, ''];
  });
  return [...sections, ...newsText(unusedSilenceLines(report), options.verbose), ...closingLine(readings, report)];
}
