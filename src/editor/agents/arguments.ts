import { delimiter } from 'node:path';
import type { SourceRequest } from '../../model/session';
import type { SourceOrigin } from '../../model/source';
import { listed } from '../../text/plural';

export interface Opened {
  name: string;
  request: SourceRequest;
  origin: SourceOrigin;
  followsGuests?: boolean;
}

export interface ServerSettings {
  packs: readonly string[];
  limits: Readonly<Record<string, number>>;
}

/** Sources with the same `shared` flags can be read by one server, which is also given each one's `own`. */
function sourceFlags({ request, origin, followsGuests }: Opened): { shared: string[]; own?: string } | undefined {
  if (request.type === 'demo') return { shared: ['--demo'] };
  const namespace = request.namespace ? [`--namespace=${request.namespace}`] : [];
  if (origin.type === 'cluster') {
    const kubeconfig = origin.kubeconfig ? [`--kubeconfig=${origin.kubeconfig.join(delimiter)}`] : [];
    return {
      shared: [...kubeconfig, ...namespace, ...(followsGuests ? ['--guest'] : [])],
      own: `--context=${origin.context}`,
    };
  }
  // Pasted text is never written to disk, so no other process can read it.
  if (request.type !== 'dump' || request.text !== undefined) return undefined;
  return { shared: [...request.paths.map((path) => `--from=${path}`), ...namespace] };
}

/** The CLI's servers that read what the user has open, and nothing else: one for each kubeconfig, and for each dump. */
export function mcpServers(opened: readonly Opened[], settings: ServerSettings): { label: string; args: string[] }[] {
  const servers = new Map<string, { names: string[]; flags: string[] }>();
  for (const source of opened) {
    const { shared, own } = sourceFlags(source) ?? {};
    if (!shared) continue;
    const key = JSON.stringify(shared);
    const { names = [], flags = shared } = servers.get(key) ?? {};
    servers.set(key, { names: [...names, source.name], flags: own ? [...flags, own] : flags });
  }
  if (servers.size === 0) return [{ label: 'Refloat', args: ['mcp', '--nothing-open'] }];
  const packs = settings.packs.map((path) => `--pack=${path}`);
  const limits = Object.entries(settings.limits).map(([name, value]) => `--limit=${name}=${value}`);
  return [...servers.values()].map(({ names, flags }) => ({
    label: servers.size > 1 ? `Refloat: ${listed(names)}` : 'Refloat',
    args: ['mcp', ...flags, ...packs, ...limits],
  }));
}
