import type { RemedyOffer, Report } from '../model/report';
import type { Session } from '../model/session';
import { plainLine } from '../text/plain-text';
import { passageText } from './view/passage';
import { reportView } from './view/report';

export interface PreflightText {
  text: string;
  /** Each with the line of its finding, counted from 0. */
  offers: { line: number; offer: RemedyOffer }[];
}

/** A preflight for an editor's tab, where a remedy is a lens and not a command. */
export function preflightText(session: Session, report: Report): PreflightText {
  const view = reportView(session, report);
  const lines: string[] = [];
  const offers: PreflightText['offers'] = [];
  const add = (text: string | undefined, indent = ''): number => (text ? lines.push(indent + plainLine(text)) : 0);
  add(`${view.headline}, in ${view.source}.`);
  add(view.stale?.text);
  for (const [index, { severity, title, summary, proofs, actions }] of view.findings.entries()) {
    lines.push('');
    offers.push(...actions.flatMap(({ offer }) => (offer ? { line: lines.length, offer } : [])));
    add(`${index + 1}. ${title} (${severity})`);
    add(summary, '   ');
    for (const proof of proofs.slice(0, 1)) add(`Proof: ${passageText(proof)}`, '   ');
    for (const { text, command } of actions.filter(({ type }) => type === 'step')) {
      add(`Next: ${text}`, '   ');
      add(command, '     ');
    }
  }
  lines.push('');
  for (const { message } of report.gaps) add(message, '  ');
  add(view.preflight?.note, '  ');
  add(view.timeNote, '  ');
  return { text: lines.join('\n'), offers };
}
