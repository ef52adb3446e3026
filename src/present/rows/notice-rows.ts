// Rows about the source itself: a dead link, and what could not be read.
import type { Gap } from '../../model/report';
import { formatTime } from '../../model/time';
import type { Session } from '../../model/session';
import { joined, paged, type RowNode } from './node';
import { counted } from '../../text/plural';

export function staleRows(session: Session): RowNode[] {
  const link = session.link();
  if (link.state !== 'stale') return [];
  const advice = `These rows are as of ${formatTime(link.since)}. Refloat keeps trying; click to connect again now.`;
  return [
    {
      key: 'stale',
      label: `Stale: no connection to ${session.name}`,
      description: link.reason,
      tooltip: `${link.reason}\n\n${advice}`,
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

export function gapRows(gaps: readonly Gap[]): RowNode[] {
  if (gaps.length === 0) return [];
  const hidesClusters = gaps.some((gap) => gap.hidesClusters);
  return [
    {
      key: 'gaps',
      label: `${counted(gaps.length, 'gap')} in what was read`,
      description: hidesClusters ? 'trouble may be hidden' : undefined,
      icon: hidesClusters ? 'warning' : 'gap',
      open: hidesClusters,
      children: () => paged(gaps, gapNode),
    },
  ];
}
