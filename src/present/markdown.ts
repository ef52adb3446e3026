import { plainLine, plainText } from '../text/plain-text';
import { refLabel } from '../model/ref';
import type { Finding, Report } from '../model/report';
import { remedyCommand } from './pasted-commands';
import { timeText } from './printed-text';
import { clusterTally, evidenceSource, leaksNote, siteName } from './report-words';
import type { Session } from '../model/session';
import { headline, otherTroubleNote, timeNote } from './verdict-words';

const MOST_AFFECTED = 10;
const MOST_CLUSTERS = 50;

/** Keeps a cluster's text from becoming markup, a mention or a link in a ticket. */
function inline(text: string): string {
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

function findingBlocks(session: Session, finding: Finding, rank: number): string[] {
  const affected = finding.affected.slice(0, MOST_AFFECTED).map(refLabel);
  if (finding.affected.length > MOST_AFFECTED) affected.push(`${finding.affected.length - MOST_AFFECTED} more`);
  const facts = {
    Site: siteName(session, finding.site),
    Cluster: finding.cluster && refLabel(finding.cluster),
    Cause: refLabel(finding.cause),
    Chain: finding.chain.map(refLabel).join(' → '),
    Affected: affected.join(', '),
  };
  const evidence = finding.evidence.map((item) => {
    const source = [evidenceSource(item), timeText(item)].filter(Boolean).join(', ');
    return `${source ? `${inline(source)}:\n\n` : ''}${fenced(item.text, 'text')}`;
  });
  const actions = [
    ...finding.remedies
      .filter(({ lastResort }) => !lastResort)
      .map((offer) => ({
        text: `${offer.title} (a preview)`,
        command: remedyCommand(session, offer),
      })),
    ...(finding.nextSteps ?? []),
    ...finding.remedies
      .filter(({ lastResort }) => lastResort)
      .map((offer) => ({
        text: `Last resort: ${offer.title} (a preview). ${leaksNote(offer)}`,
        command: remedyCommand(session, offer),
      })),
  ].map(({ text, command }) => `${inline(text)}${command ? `\n\n${fenced(command, 'sh')}` : ''}`);
  return [
    `## ${rank}. ${finding.severity}: ${inline(finding.code)}`,
    inline(finding.summary),
    Object.entries(facts)
      .flatMap(([name, value]) => (value ? `- **${name}:** ${inline(value)}` : []))
      .join('\n'),
    ...section('### Evidence', evidence, '\n\n'),
    ...section('### What to do', actions, '\n\n'),
    ...section(
      '### Not checked',
      (finding.notChecked ?? []).map((text) => `- ${inline(text)}`),
    ),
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

/** A report to paste into a ticket. The source has already redacted all that it quotes. */
export function markdownReport(session: Session, report: Report): string {
  return [
    `# Refloat report: ${inline(session.name)}`,
    `${Date.parse(report.time.now) > 0 ? `As of ${report.time.now},` : 'It has'} ${clusterTally(report)}.`,
    inline([`${headline(report)}.`, timeNote(report), otherTroubleNote(report)].filter(Boolean).join(' ')),
    ...report.findings.flatMap((finding, index) => findingBlocks(session, finding, index + 1)),
    ...section(
      '## Waiting',
      report.waiting.map(({ text }) => `- ${inline(text)}`),
    ),
    ...section('## Clusters', clusterTable(report)),
    ...section(
      '## Gaps',
      report.gaps.map((gap) => `- ${inline(gap.message)}`),
    ),
  ].join('\n\n');
}
