import { connect, type Connection } from '../kube/connection';
import type { GuestAccess } from '../model/guest';
import type { SourceRequest } from '../model/session';

type ClusterRequest = SourceRequest & { type: 'cluster' };

/** To the context, or with `guest` to that guest of it. */
export async function connectFor({ kubeconfig, context }: ClusterRequest, guest?: GuestAccess): Promise<Connection> {
  const host = await connect({ kubeconfig, context });
  if (!guest) return host;
  try {
    const inside = await (await import('../kube/guest')).connectGuest(host, guest, { kubeconfig });
    return { ...inside, close: () => [inside, host].forEach((connection) => connection.close()) };
  } catch (error) {
    host.close();
    throw error;
  }
}
