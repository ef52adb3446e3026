import { delimiter } from 'node:path';
import type { SourceRequest } from '../../model/session';
import type { SourceOrigin } from '../../model/source';

export interface Opened {
  request: SourceRequest;
  origin: SourceOrigin;
  packs: readonly string[];
  limits: Readonly<Record<string, number>>;
}

function sourceFlags({ request, origin }: Opened): string[] | undefined {
  if (request.type === 'demo') return ['--demo'];
  const namespace = request.namespace ? [`--namespace=${request.namespace}`] : [];
  if (origin.type === 'cluster') {
    const kubeconfig = origin.kubeconfig ? [`--kubeconfig=${origin.kubeconfig.join(delimiter)}`] : [];
    return [...kubeconfig, `--context=${origin.context}`, ...namespace];
  }
  // Pasted text is never written to disk, so no other process can read it.
  if (request.type !== 'dump' || request.text !== undefined) return undefined;
  return [...request.paths.map((path) => `--from=${path}`), ...namespace];
}

/** The CLI's arguments for a server that reads what the user has open, and nothing else. */
export function mcpArguments(opened: Opened | undefined): string[] {
  const source = opened && sourceFlags(opened);
  if (!source) return ['mcp', '--nothing-open'];
  const limits = Object.entries(opened.limits).map(([name, value]) => `--limit=${name}=${value}`);
  return ['mcp', ...source, ...opened.packs.map((path) => `--pack=${path}`), ...limits];
}
