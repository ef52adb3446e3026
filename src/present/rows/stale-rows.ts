import type { RowNode } from './node';

const withoutTicks = (text: string | undefined): string | undefined => text?.replace(/(?<=^|\s)✓ /g, 'was ');

/** Green and a tick are claims about now, which old data cannot make: not for a cluster, a condition or a step. */
export function asLastSeen(nodes: readonly RowNode[]): RowNode[] {
  return nodes.map(({ children, ...node }) => ({
    ...node,
    icon: node.icon === 'healthy' ? 'stale' : node.icon,
    description: withoutTicks(node.description),
    tooltip: withoutTicks(node.tooltip),
    children: children && (() => asLastSeen(children())),
  }));
}
