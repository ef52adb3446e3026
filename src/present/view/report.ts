// What a report as a whole may claim, in the words and numbers that every surface uses.
import type { Gap, Health, PreflightScope, Report } from '../../model/report';
import { refLabel, type Ref } from '../../model/ref';
import type { Session } from '../../model/session';
import { formatAge, formatTime, SECOND } from '../../model/time';
import { counted, listed } from '../../text/plural';
import { verdictOf, type Verdict } from '../report-scope';
import { findingView, waitingView, type FindingView, type WaitingView } from './finding';
import { changeNote, newsLines, type NewsLine } from './news';

const MOST_KINDS = 8;

/** A finding is an error or a warning. One of severity `info` is a notice. */
export interface Counts {
  findings: number;
  notices: number;
  waiting: number;
  gaps: number;
  clusters: number;
}

/** The gaps that have one reason. */
export interface GapView {
  /** The first one's message, which may end in a command. */
  text: string;
  /** Counts and names the others. */
  more?: string;
  hidesClusters: boolean;
  gaps: Gap[];
}

/** All but the findings and waits themselves, which a tree words one page at a time. */
export interface Overview {
  source: string;
  /** Never `healthy` while stale. */
  verdict: Verdict;
  headline: string;
  counts: Counts;
  /** `7 clusters: 2 stuck, 5 healthy`. */
  tally: string;
  /** Of a preflight, which counts no clusters. `note` says what goes and what stays. */
  preflight?: { note?: string };
  /** When it was true: the last good read, while stale. Absent if the files hold no date. */
  asOf?: string;
  /** The connection is lost. It belongs at the top, and nothing beside it is green. */
  stale?: { reason: string; text: string };
  timeNote?: string;
  isTimeGuessed: boolean;
  otherTroubleNote?: string;
  gaps: GapView[];
  news: NewsLine[];
  changeNote?: string;
}

export interface ReportView extends Overview {
  findings: FindingView[];
  waiting: WaitingView[];
}

export function countsOf({ findings, waiting, gaps, clusters }: Report): Counts {
  const notices = findings.filter(({ severity }) => severity === 'info').length;
  const others = { waiting: waiting.length, gaps: gaps.length, clusters: clusters.length };
  return { findings: findings.length - notices, notices, ...others };
}

function preflightHeadline(report: Report, { operation, target }: PreflightScope): string {
  const what = `the ${operation === 'delete' ? 'deletion' : 'upgrade'} of ${refLabel(target)}`;
  const { length } = report.findings;
  if (length > 0) return `${counted(length, 'thing')} ${length > 1 ? 'stand' : 'stands'} in the way of ${what}`;
  return verdictOf(report) === 'healthy'
    ? `Nothing is in the way of ${what}`
    : `Nothing was found in the way of ${what}, but not every check could be made`;
}

function byKind(refs: readonly Ref[]): string {
  const counts = new Map<string, number>();
  for (const { kind } of refs) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return listed(
    [...counts].map(([kind, count]) => counted(count, kind)),
    MOST_KINDS,
  );
}

function scopeNote({ goes, stays }: PreflightScope): string | undefined {
  if (goes.length === 0) return undefined;
  return `What goes: ${byKind(goes)}.${stays.length > 0 ? ` What stays: ${listed(stays.map(refLabel), MOST_KINDS)}.` : ''}`;
}

function unsilencedHeadline(report: Report): string {
  if (report.preflight) return preflightHeadline(report, report.preflight);
  const { waiting, gaps } = report;
  const { findings, notices } = countsOf(report);
  const verdict = verdictOf(report);
  if (findings > 0) return `${counted(findings, 'finding')}${notices > 0 ? ` and ${counted(notices, 'notice')}` : ''}`;
  if (verdict === 'trouble') return 'No finding names it, but its cluster is stuck';
  if (waiting.some(({ mayBeOverdue }) => mayBeOverdue))
    return 'Work is under way, and nothing shows whether it is overdue';
  if (verdict === 'unknown') return 'Nothing wrong was found, but not everything could be judged';
  const passedOver = gaps.length > 0 ? ` in what was read, which has ${counted(gaps.length, 'gap')}` : '';
  if (report.silenced?.length) return `No other trouble shows${passedOver}`;
  if (gaps.some(({ reason }) => reason === 'forbidden')) return `No trouble shows${passedOver}`;
  if (notices + report.otherTrouble.length > 0) return `No cluster is stuck${passedOver}`;
  // What was not read might have shown that the work will never end.
  return `Nothing is ${waiting.some(({ notChecked }) => notChecked) ? 'overdue' : 'stuck'}${passedOver}`;
}

export function headline(report: Report): string {
  const silenced = report.silenced?.length;
  return `${unsilencedHeadline(report)}${silenced ? ` (${silenced} silenced)` : ''}`;
}

export function clusterTally({ clusters }: Report): string {
  const byHealth = new Map<Health, number>();
  for (const { health } of clusters) byHealth.set(health, (byHealth.get(health) ?? 0) + 1);
  const parts = [...byHealth].map(([health, count]) => `${count} ${health}`);
  return parts.length > 0 ? `${counted(clusters.length, 'cluster')}: ${parts.join(', ')}` : 'no clusters';
}

function timeNote({ time: { now, source, basis, skewSeconds } }: Report): string | undefined {
  if (source === 'recorded') return `Ages are as of ${now}, from ${basis}.`;
  if (source === 'relative') return 'The text gives no date. Ages are as it was printed.';
  if (source === 'guessed')
    return Date.parse(now) > 0
      ? `The time is a guess: ${now}, from ${basis}. Real ages may be greater.`
      : 'The files hold no date, so real ages may be greater.';
  if (!skewSeconds) return undefined;
  const how = `${formatAge(Math.abs(skewSeconds) * SECOND)} ${skewSeconds > 0 ? 'ahead of' : 'behind'}`;
  return `This machine's clock is ${how} the server's. Ages are by the server's.`;
}

function otherTroubleNote({ otherTrouble }: Report): string | undefined {
  if (otherTrouble.length === 0) return undefined;
  const kinds = listed([...new Set(otherTrouble.map(({ kind }) => kind))]);
  return `Nothing above waits on the trouble of ${counted(otherTrouble.length, 'other object')} (${kinds}).`;
}

/** One gap speaks for those of its reason. What may hide a cluster comes first. */
export function gapViews(all: readonly Gap[]): GapView[] {
  const byReason = new Map<string, Gap[]>();
  for (const gap of all.toSorted((a, b) => Number(b.hidesClusters ?? false) - Number(a.hidesClusters ?? false))) {
    const alike = byReason.get(gap.reason) ?? [];
    alike.push(gap);
    byReason.set(gap.reason, alike);
  }
  return [...byReason.values()].map((gaps) => {
    const [first, ...rest] = gaps;
    const names = new Set(
      rest.flatMap(({ kind, path, namespace }) => kind ?? path?.split(/[\\/]/).at(-1) ?? namespace ?? []),
    );
    const more = `And ${rest.length} more like it${names.size > 0 ? `: ${listed([...names], 4)}` : ''}.`;
    return {
      text: first?.message ?? '',
      more: rest.length > 0 ? more : undefined,
      hidesClusters: first?.hidesClusters === true,
      gaps,
    };
  });
}

export function overview(session: Session, report: Report): Overview {
  const link = session.link();
  const verdict = verdictOf(report);
  const lastRead = link.state === 'stale' ? formatTime(link.since) : undefined;
  const isOutdated = lastRead !== undefined && verdict !== 'trouble';
  return {
    source: session.name,
    verdict: isOutdated ? 'unknown' : verdict,
    headline: isOutdated ? 'Nothing was stuck at the last good read' : headline(report),
    counts: countsOf(report),
    tally: clusterTally(report),
    preflight: report.preflight && { note: scopeNote(report.preflight) },
    asOf: lastRead ?? (Date.parse(report.time.now) > 0 ? report.time.now : undefined),
    stale:
      link.state === 'stale'
        ? {
            reason: link.reason,
            text: `Stale: no connection to ${session.name}. The last good read was at ${lastRead}.`,
          }
        : undefined,
    timeNote: timeNote(report),
    isTimeGuessed: report.time.source === 'guessed',
    otherTroubleNote: otherTroubleNote(report),
    gaps: gapViews(report.gaps),
    news: newsLines(report),
    changeNote: changeNote(report),
  };
}

export function reportView(session: Session, report: Report): ReportView {
  return {
    ...overview(session, report),
    findings: report.findings.map((finding) => findingView(session, finding)),
    waiting: report.waiting.map((waiting) => waitingView(session, waiting)),
  };
}
