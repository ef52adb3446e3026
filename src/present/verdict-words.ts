// What the report as a whole may claim, in the words that every surface uses.
import type { Report } from '../model/report';
import { formatAge, SECOND } from '../model/time';
import { verdictOf } from './report-scope';
import { counted } from '../text/plural';

export function headline(report: Report): string {
  const { findings, waiting, gaps } = report;
  const verdict = verdictOf(report);
  if (verdict === 'trouble')
    return findings.length > 0 ? counted(findings.length, 'finding') : 'No finding names it, but its cluster is stuck';
  if (waiting.some(({ mayBeOverdue }) => mayBeOverdue))
    return 'Work is under way, and nothing shows whether it is overdue';
  if (verdict === 'unknown') return 'Nothing wrong was found, but not everything could be judged';
  const passedOver = gaps.length > 0 ? ` in what was read, which has ${counted(gaps.length, 'gap')}` : '';
  if (gaps.some(({ reason }) => reason === 'forbidden')) return `No trouble shows${passedOver}`;
  // What was not read might have shown that the work will never end.
  return `Nothing is ${waiting.some(({ notChecked }) => notChecked) ? 'overdue' : 'stuck'}${passedOver}`;
}

export function timeNote({ time: { now, source, basis, skewSeconds } }: Report): string | undefined {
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

export function otherTroubleNote({ otherTrouble }: Report): string | undefined {
  if (otherTrouble.length === 0) return undefined;
  const kinds = [...new Set(otherTrouble.map(({ kind }) => kind))];
  const some = `${kinds.slice(0, 3).join(', ')}${kinds.length > 3 ? ', …' : ''}`;
  return `Nothing above waits on the trouble of ${counted(otherTrouble.length, 'other object')} (${some}).`;
}
