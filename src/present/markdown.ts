import { plainLine, plainText } from '../text/plain-text';
import { listed } from '../text/plural';
import { refLabel } from '../model/ref';
import type { Report } from '../model/report';
import type { Session } from '../model/session';
import { timeText } from './printed-text';
import { headlineOf, type ActionView, type FindingView } from './view/finding';
import { ownerText } from './view/owner';
import { passageText } from './view/passage';
import { reportView } from './view/report';

const MOST_AFFECTED = 10;
const MOST_CLUSTERS = 50;

/** Keeps a cluster's text from becoming markup, a mention or a link in a ticket. */
export function inline(text: string): string {
  return plainLine(text).replace(/[\\`*_[\]<>|~&#@$]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/g, '\\$&');
}

function fenced(text: string, language: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language}\n${plainText(text)}\n${fence}`;
}

function section(heading: string, blocks: string[], separator = '\n'): string[] {
  return blocks.length > 0 ? [heading, blocks.join(separator)] : [];
}

function actionBlock({ type, text, cost, command, url }: ActionView): string {
  const words = { fix: `${text} (a preview)`, step: text, 'last-resort': `Last resort: ${text} (a preview). ${cost}` };
  // Only a pack gives a URL, so it may be a link.
  const link = url && /^https?:\/\/[^\s<>]+$/.test(url) ? ` <${plainLine(url)}>` : '';
  return `${inline(words[type])}${link}${command ? `\n\n${fenced(command, 'sh')}` : ''}`;
}

function bullets(texts: string[]): string[] {
  return texts.map((text) => `- ${inline(text)}`);
}

function findingBlocks(view: FindingView, rank: number, explain: boolean): string[] {
  const facts = {
    Cause: view.cause && passageText(view.cause),
    Code: view.code,
    'Since the baseline': view.change,
    Chain: view.chain.map(refLabel).join(' → '),
    Owner: view.owners.map(ownerText).join('; '),
    'Also affected': listed(view.alsoAffected.map(refLabel), MOST_AFFECTED),
  };
  const evidence = view.evidence.map((item) => {
    const source = [item.inferred && 'inferred', item.place, timeText(item)].filter(Boolean).join(', ');
    return `${source ? `${inline(source)}:\n\n` : ''}${fenced(item.once, 'text')}`;
  });
  const ranking = view.ranking.map(({ cause, code, reason }) => `${refLabel(cause)} (${code}). ${reason}`);
  return [
    `## ${rank}. ${view.severity}: ${inline(headlineOf(view))}`,
    Object.entries(facts)
      .flatMap(([name, value]) => (value ? `- **${name}:** ${inline(value)}` : []))
      .join('\n'),
    ...section('### What to do', view.actions.map(actionBlock), '\n\n'),
    ...section('### Evidence', evidence, '\n\n'),
    ...section('### Not checked', bullets(view.notChecked)),
    ...section('### Why this cause', bullets(explain ? ranking : [])),
  ];
}

function clusterTable({ clusters }: Report): string[] {
  const rows = clusters.slice(0, MOST_CLUSTERS).map(({ ref, health, phase, conditions }) => {
    const bad = conditions.filter(({ ok }) => !ok).map(({ type, status }) => `${type}=${status}`);
    return `| ${[refLabel(ref), health, phase, bad.join(', ')].map(inline).join(' | ')} |`;
  });
  if (clusters.length > MOST_CLUSTERS) rows.push(`| ${clusters.length - MOST_CLUSTERS} more, none worse | | | |`);
  return rows.length > 0 ? ['| Cluster | Health | Phase | Conditions not met |', '|-|-|-|-|', ...rows] : [];
}

export function markdownUnread(context: string, reason: string): string {
  return `# Refloat report: ${inline(context)}\n\n**It could not be read.** ${inline(reason)}`;
}

/** A report to paste into a ticket. The source has already redacted all that it quotes. */
export function markdownReport(
  session: Session,
  report: Report,
  { explain = false, scope }: { explain?: boolean; /** Says that it is only a part. */ scope?: string } = {},
): string {
  const view = reportView(session, report);
  return [
    `# Refloat report: ${inline(view.source)}`,
    ...(view.stale ? [`**${inline(view.stale.text)}** ${inline(view.stale.reason)}`] : []),
    ...(scope ? [inline(scope)] : []),
    ...(view.preflight ? [] : [`${view.asOf ? `As of ${view.asOf},` : 'It has'} ${view.tally}.`]),
    inline(
      [`${view.headline}.`, view.preflight?.note, view.changeNote, view.timeNote, view.otherTroubleNote]
        .filter(Boolean)
        .join(' '),
    ),
    ...view.findings.flatMap((finding, index) => findingBlocks(finding, index + 1, explain)),
    ...section('## Waiting', bullets(view.waiting.map(({ summary }) => summary))),
    ...section('## Cleared and silenced', bullets(view.news.map(({ type, text }) => `${type}: ${text}`))),
    ...section('## Clusters', clusterTable(report)),
    ...section('## Gaps', bullets(view.gaps.flatMap(({ text, more }) => (more ? [text, more] : text)))),
  ].join('\n\n');
}
