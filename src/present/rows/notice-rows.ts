// Rows about the source itself: a dead link, and what could not be read.
import type { Gap } from '../../model/report';
import type { GapView, Overview } from '../view/report';
import { joined, paged, type RowNode } from './node';
import { counted } from '../../text/plural';

export function staleRows({ stale, source, asOf }: Overview): RowNode[] {
  if (!stale) return [];
  const advice = `These rows are as of ${asOf}. Refloat keeps trying; click to connect again now.`;
  return [
    {
      key: 'stale',
      label: `Stale: no connection to ${source}`,
      description: stale.reason,
      tooltip: `${stale.reason}\n\n${advice}`,
      icon: 'warning',
      action: { type: 'retry' },
    },
  ];
}

function gapNode({ reason, message, path, line, kind, namespace, site }: Gap): RowNode {
  return {
    key: joined(' ', site, reason, kind, namespace, path),
    label: message,
    tooltip: joined('\n\n', message, path && joined(':', path, line?.toString())),
    icon: 'gap',
  };
}

function foldNode({ text, more, gaps }: GapView): RowNode[] {
  if (!more) return gaps.map(gapNode);
  const tooltip = `${text}\n\n${more}`;
  return [{ key: text, label: text, description: more, tooltip, icon: 'gap', children: () => paged(gaps, gapNode) }];
}

export function gapRows({ gaps, counts }: Overview): RowNode[] {
  if (gaps.length === 0) return [];
  const hidesClusters = gaps.some((gap) => gap.hidesClusters);
  return [
    {
      key: 'gaps',
      label: `${counted(counts.gaps, 'gap')} in what was read`,
      description: hidesClusters ? 'trouble may be hidden' : undefined,
      icon: hidesClusters ? 'warning' : 'gap',
      open: hidesClusters,
      children: () => gaps.flatMap(foldNode),
    },
  ];
}
