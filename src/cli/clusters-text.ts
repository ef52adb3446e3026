import { siteName } from '../present/view/finding';
import { overview } from '../present/view/report';
import { gist } from '../present/gist';
import type { Session, Site } from '../model/session';
import type { ObjectStatus } from '../model/diagnosis';
import { plainLine } from '../text/plain-text';
import { refKey, refLabel, type Ref } from '../model/ref';
import type { ClusterSummary, Health, JudgedCondition, Report } from '../model/report';
import { formatAge } from '../model/time';
import { closingText, staleText } from './findings-text';
import { styled, type Style } from './terminal';

const LONGEST_NOTE = 160;
const MARKS: Record<Health, [mark: string, style: Style]> = {
  failed: ['✗', 'red'],
  stuck: ['✗', 'red'],
  unknown: ['?', 'magenta'],
  progressing: ['…', 'yellow'],
  healthy: ['✓', 'green'],
};

export function headline(site: Site, { ref, health, phase, since }: ClusterSummary | ObjectStatus): string {
  const [mark, style] = MARKS[health];
  const age = since ? ` ${formatAge(site.now() - Date.parse(since))}` : '';
  return `${styled(`${mark} ${health}`, style)} ${styled(plainLine(refLabel(ref)), 'bold')}  ${plainLine(phase)}${age}`;
}

function conditionLine({ type, status, computed, reason, message }: JudgedCondition): string {
  const detail = plainLine([reason, message && gist(message, LONGEST_NOTE)].filter(Boolean).join(': '));
  return `${styled(plainLine(`${type}=${status}`), 'yellow')}${computed ? ' (computed)' : ''} ${styled(detail, 'dim')}`;
}

/** The troubled children, each with its own; healthy siblings fold into one line. */
function branches(site: Site, parent: Ref, seen: Set<string>): string[] {
  const diagnosis = site.diagnosis();
  const children = diagnosis
    .children(parent)
    .flatMap((ref) => (seen.has(refKey(ref)) ? [] : (diagnosis.status(ref) ?? [])));
  for (const { ref } of children) seen.add(refKey(ref));
  const troubled = children.filter(({ health }) => health !== 'healthy');
  const blocks = troubled.map((child) => [
    `${headline(site, child)}${child.note ? styled(`  ${plainLine(child.note, LONGEST_NOTE)}`, 'dim') : ''}`,
    ...branches(site, child.ref, seen),
  ]);
  if (children.length > troubled.length)
    blocks.push([styled(`✓ ${children.length - troubled.length} healthy`, 'green')]);
  return blocks.flatMap((lines, index) => {
    const [first, rest] = index === blocks.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return lines.map((line, row) => `${row === 0 ? first : rest}${line}`);
  });
}

function clusterText(session: Session, cluster: ClusterSummary): string[] {
  const site = session.site(cluster.site);
  const where = siteName(session, cluster.site);
  const met = cluster.conditions.filter(({ ok }) => ok).length;
  const notes = [met > 0 && `${met} of ${cluster.conditions.length} conditions met`, where && `in ${plainLine(where)}`];
  const details = [
    ...cluster.conditions.filter(({ ok }) => !ok).map(conditionLine),
    ...(cluster.health === 'healthy' ? [] : branches(site, cluster.ref, new Set([refKey(cluster.ref)]))),
  ];
  return [
    `${headline(site, cluster)}  ${styled(notes.filter(Boolean).join(', '), 'dim')}`.trimEnd(),
    ...details.map((line) => `  ${line}`),
  ];
}

export function clustersText(session: Session, report: Report): string[] {
  const view = overview(session, report);
  return [
    ...staleText(view),
    ...report.clusters.flatMap((cluster) => clusterText(session, cluster)),
    '',
    ...closingText(view),
  ];
}
