import { verdictOf } from '../present/report-scope';
import { remedyCommand } from '../present/pasted-commands';
import { clusterTally, evidenceSource, leaksNote, siteName } from '../present/report-words';
import type { Session } from '../model/session';
import { headline, otherTroubleNote, timeNote } from '../present/verdict-words';
import { plainLine } from '../text/plain-text';
import { refLabel } from '../model/ref';
import type { Finding, Report, Severity, Waiting } from '../model/report';
import { styled, type Style } from './terminal';
import { counted } from '../text/plural';

const MOST_EVIDENCE = 5;
const MOST_WAITING = 20;
const MOST_GAPS = 20;
const LONGEST_QUOTE = 500;
const LABEL_WIDTH = 12;
const SEVERITY_STYLE: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'cyan' };

/** Folds prose to the terminal's width. Piped output keeps whole lines, for grep. */
function wrapped(text: string, indent: number): string[] {
  const width = process.stdout.isTTY ? Math.max(40, (process.stdout.columns || 100) - indent - 1) : Infinity;
  const lines: string[] = [];
  for (const word of plainLine(text).split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

function labelled(label: string, lines: string[]): string[] {
  return lines.map((line, index) => `  ${styled((index === 0 ? label : '').padEnd(LABEL_WIDTH), 'dim')}${line}`);
}

function findingText(session: Session, finding: Finding): string[] {
  const prose = (text: string): string[] => wrapped(text, LABEL_WIDTH + 2);
  const site = siteName(session, finding.site);
  const subject = `${refLabel(finding.cluster ?? finding.cause)}${site ? ` in ${site}` : ''}`;
  const evidence = finding.evidence.slice(0, MOST_EVIDENCE).flatMap((item) => {
    // Most evidence starts with its object's name, which need not stand twice.
    const source = plainLine(evidenceSource(item));
    return [
      ...prose(plainLine(item.text, LONGEST_QUOTE)),
      ...(source && !item.text.includes(source) ? [styled(`  ${source}`, 'dim')] : []),
    ];
  });
  const action = (text: string, command?: string): string[] => [
    ...prose(text),
    ...(command ? [styled(`  ${command}`, 'cyan')] : []),
  ];
  return [
    [
      styled(finding.severity.toUpperCase(), 'bold', SEVERITY_STYLE[finding.severity]),
      styled(plainLine(subject), 'bold'),
      styled(`[${finding.code}]`, 'dim'),
    ].join(' '),
    ...wrapped(finding.summary, 2).map((line) => `  ${line}`),
    '',
    ...labelled(
      'Chain',
      finding.chain.map((ref, index) => `${index > 0 ? '→ ' : ''}${plainLine(refLabel(ref))}`),
    ),
    ...labelled('Affects', finding.affected.length > 1 ? [counted(finding.affected.length, 'object')] : []),
    ...labelled('Evidence', evidence),
    ...labelled(
      'Fix',
      finding.remedies
        .filter(({ lastResort }) => !lastResort)
        .flatMap((offer) => action(offer.title, remedyCommand(session, offer))),
    ),
    ...labelled(
      'By hand',
      (finding.nextSteps ?? []).flatMap(({ text, command }) => action(text, command)),
    ),
    ...labelled(
      'Last resort',
      finding.remedies
        .filter(({ lastResort }) => lastResort)
        .flatMap((offer) => action(`${offer.title}. ${leaksNote(offer)}`, remedyCommand(session, offer))),
    ),
    ...labelled('Not checked', (finding.notChecked ?? []).flatMap(prose)),
    '',
  ];
}

/** The gaps, and one line that sums the report up. */
export function closingText(session: Session, report: Report): string[] {
  const gaps = report.gaps.slice(0, MOST_GAPS).map((gap) => `${styled('GAP', 'magenta')} ${plainLine(gap.message)}`);
  if (report.gaps.length > MOST_GAPS) gaps.push(`…and ${report.gaps.length - MOST_GAPS} more gaps; -o json lists all.`);
  const style = ({ trouble: 'bold', unknown: 'yellow', healthy: 'green' } as const)[verdictOf(report)];
  const advice = report.time.source === 'guessed' ? ' Give --now if you know when the files were taken.' : '';
  const time = timeNote(report);
  return [
    ...gaps,
    ...(gaps.length > 0 ? [''] : []),
    ...[otherTroubleNote(report), time && time + advice].flatMap((note) =>
      note ? styled(plainLine(note), 'dim') : [],
    ),
    `${styled(`${headline(report)}.`, style)} ${plainLine(session.name)} has ${clusterTally(report)}.`,
  ];
}

function waitingText(session: Session, { ref, site, text, notChecked = [] }: Waiting): string[] {
  const where = siteName(session, site);
  return [
    `${styled('WAITING', 'bold', 'cyan')} ${styled(plainLine(`${refLabel(ref)}${where ? ` in ${where}` : ''}`), 'bold')}`,
    ...wrapped(text, 2).map((line) => `  ${line}`),
    ...labelled(
      'Not checked',
      notChecked.flatMap((item) => wrapped(item, LABEL_WIDTH + 2)),
    ),
    '',
  ];
}

export function findingsText(session: Session, report: Report): string[] {
  const { findings, waiting } = report;
  const textOf = (isNotice: boolean): string[] =>
    findings
      .filter(({ severity }) => (severity === 'info') === isNotice)
      .flatMap((finding) => findingText(session, finding));
  return [
    ...textOf(false),
    ...waiting.slice(0, MOST_WAITING).flatMap((item) => waitingText(session, item)),
    ...(waiting.length > MOST_WAITING
      ? [`…and ${waiting.length - MOST_WAITING} more waiting; -o json lists all.`, '']
      : []),
    ...textOf(true),
    ...closingText(session, report),
  ];
}
