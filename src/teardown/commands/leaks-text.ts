import type { Leak, LeakReport } from '../../model/inventory';
import { plainLine } from '../../text/plain-text';
import type { Leftover } from '../../model/plan';
import { refLabel } from '../../model/ref';

const HEADINGS: readonly (readonly [Leak['certainty'], string])[] = [
  ['proven', 'Leaked'],
  ['likely', 'Likely leaked'],
  ['possible', 'Possibly leaked'],
];

function line({ resource, label, reason }: Leftover & { label?: string }): string {
  return `${refLabel(resource)}${label && label !== resource.name ? ` (${label})` : ''}: ${reason}`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((text) => `  - ${plainLine(text)}`)] : [];
}

function verdict({ outcome, leaked, unread }: LeakReport): string {
  if (outcome === 'clean') return 'Nothing was found there. Another account or region would look the same.';
  if (outcome === 'unknown') return 'Nothing was found, but some lists failed, so what is left is unknown.';
  return `${leaked.length} left${unread.length > 0 ? ', and some lists failed' : ''}. Nothing was changed.`;
}

export function leaksText(report: LeakReport): string {
  const { name, baseDomain, infraIds } = report.cluster;
  const ids = infraIds.length > 0 ? `infra ID ${infraIds.join(' or ')}` : 'no infra ID fits the name';
  return [
    plainLine(`Find Leaks: ${[name, baseDomain].filter(Boolean).join('.')} (${ids})`),
    ...section(
      'Searched',
      report.scopes.map(({ type, id, region, via }) => `${type} account ${id} in ${region}${via ? ` (${via})` : ''}`),
    ),
    ...section('Warnings', report.warnings),
    ...HEADINGS.flatMap(([level, title]) =>
      section(title, report.leaked.filter(({ certainty }) => certainty === level).map(line)),
    ),
    ...section('Unknown', report.unknown.map(line)),
    ...section('Not read', report.unread.map(line)),
    '',
    verdict(report),
  ].join('\n');
}
