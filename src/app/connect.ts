import { connect, type Connection } from '../kube/connection';
import { UserError } from '../model/error';
import type { GuestAccess } from '../model/guest';
import type { SourceRequest } from '../model/session';

type ClusterRequest = SourceRequest & { type: 'cluster' };

/** To the context, or with `guest` to that guest of it. With `hostServer`, no other server is asked for its Secret. */
export async function connectFor(
  { kubeconfig, context }: ClusterRequest,
  guest?: GuestAccess,
  hostServer?: string,
): Promise<Connection> {
  const host = await connect({ kubeconfig, context });
  if (!guest) return host;
  try {
    if (hostServer !== undefined && host.server !== hostServer)
      throw new UserError(
        `Context ${host.context} now leads to ${host.server}, but the guest is one of ${hostServer}.`,
      );
    const inside = await (await import('../kube/guest')).connectGuest(host, guest, { kubeconfig });
    return { ...inside, close: () => [inside, host].forEach((connection) => connection.close()) };
  } catch (error) {
    host.close();
    throw error;
  }
}
