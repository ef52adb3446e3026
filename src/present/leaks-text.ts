import type { AllLeaks, Leak, LeakReport, MarkedCluster } from '../model/leaks';
import { plainLine } from '../text/plain-text';
import { resourceText, type Leftover, type Scope } from '../model/plan';
import { counted } from '../text/plural';

const HEADINGS: readonly (readonly [Leak['certainty'], string])[] = [
  ['proven', 'Leaked'],
  ['likely', 'Likely leaked'],
  ['possible', 'Possibly leaked'],
];

function line(leftover: Leftover): string {
  return `${resourceText(leftover)}: ${leftover.reason}`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((text) => `  - ${plainLine(text)}`)] : [];
}

function searched(scopes: readonly Scope[]): string[] {
  const accounts = new Map(scopes.map((scope) => [scope.id, scope]));
  const lines = [...accounts.values()].map(({ type, id, via }) => {
    const regions = scopes.flatMap((scope) => (scope.id === id ? scope.region : []));
    return `${type} account ${id} in ${regions.join(', ')}${via ? ` (${via})` : ''}`;
  });
  return section('Searched', lines);
}

function verdict({ outcome, leaked, unread }: LeakReport): string {
  if (outcome === 'clean') return 'Nothing was found there. Another account or region would look the same.';
  if (outcome === 'unknown') return 'Nothing was found, but some reads failed, so what is left is unknown.';
  return `${leaked.length} left${unread.length > 0 ? ', and some reads failed' : ''}. Nothing was changed.`;
}

export function leaksText(report: LeakReport): string {
  const { name, baseDomain, infraIds } = report.cluster;
  const ids = infraIds.length > 0 ? `infra ID ${infraIds.join(' or ')}` : 'no infra ID fits the name';
  return [
    plainLine(`Find Leaks: ${[name, baseDomain].filter(Boolean).join('.')} (${ids})`),
    ...searched(report.scopes),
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

const STATES: readonly (readonly [MarkedCluster['state'], string])[] = [
  ['gone', 'Gone'],
  ['unknown', 'Not known to be gone'],
  ['running', 'Running'],
];

function clusterLines({ id, age, regions, counts, resources, evidence, teardowns }: MarkedCluster): string[] {
  const total = counted(resources.length, 'resource');
  const facts = [
    `${total}${regions.length > 0 ? ` in ${regions.join(', ')}` : ''}`,
    age ? `${age} old` : 'age unknown',
  ];
  const byKind = Object.entries(counts).map(([kind, count]) => `${count} ${kind}`);
  return [
    `  - ${plainLine(`${id}: ${facts.join(', ')}`)}`,
    ...[byKind.join(', '), evidence, ...teardowns.map(({ command }) => command)].map(
      (text) => `      ${plainLine(text)}`,
    ),
  ];
}

function verdictOnAll({ clusters, unread }: AllLeaks): string {
  const count = (state: MarkedCluster['state']): number => clusters.filter((each) => each.state === state).length;
  const found =
    clusters.length > 0
      ? `${count('gone')} gone, ${count('unknown')} unknown, ${count('running')} running.`
      : "Nothing that was read has a cluster's mark.";
  return `${found}${unread.length > 0 ? ' Some reads failed, so there may be more.' : ''} Nothing was changed.`;
}

export function allLeaksText(report: AllLeaks): string {
  return [
    'Find Leaks: every cluster',
    ...searched(report.scopes),
    ...section('Warnings', report.warnings),
    ...STATES.flatMap(([state, title]) => {
      const lines = report.clusters.filter((cluster) => cluster.state === state).flatMap(clusterLines);
      return lines.length > 0 ? ['', title, ...lines] : [];
    }),
    ...section('Not read', report.unread.map(line)),
    '',
    verdictOnAll(report),
  ].join('\n');
}
