// Connects to a guest: through a context of the user's own where there is one, and else through its Secret.
import { UserError } from '../model/error';
import { guestName, type GuestAccess, type GuestOrigin } from '../model/guest';
import { SECOND } from '../model/time';
import { connect, connectTo, type Connection } from './connection';
import { LinkError } from './errors';
import { readGuestKubeconfig, secretLabel, trustedPartOf } from './guest-kubeconfig';
import { addressOf, contextsAt, listContexts } from './kubeconfig';
import { unreachable } from './link';

/** A private guest drops packets, and the management cluster's answer should not wait long for it. */
const TIMING = { silence: 10 * SECOND };

async function answering(connection: Connection, signal?: AbortSignal): Promise<Connection> {
  try {
    await connection.discover(signal);
    return connection;
  } catch (error) {
    connection.close();
    throw unreachable(error, connection);
  }
}

/** Nothing if its login has lapsed or its entry is broken. A server that is down is down for the Secret too. */
async function tryOwn(
  kubeconfig: string | undefined,
  context?: string,
  signal?: AbortSignal,
): Promise<Connection | undefined> {
  try {
    return context === undefined
      ? undefined
      : await answering(await connect({ kubeconfig, context, timing: TIMING }), signal);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof LinkError && (error.failure === 'network' || error.failure === 'silent')) throw error;
    return undefined;
  }
}

export async function connectGuest(
  host: Connection,
  access: GuestAccess,
  { kubeconfig, signal }: { kubeconfig?: string; signal?: AbortSignal },
): Promise<Connection> {
  const asGuest = (
    connection: Connection,
    user: string,
    origin: Omit<GuestOrigin, 'access' | 'hostServer'>,
  ): Connection => ({
    ...connection,
    context: host.context,
    kubeconfig: host.kubeconfig,
    user,
    guest: { access, hostServer: host.server, ...origin },
  });
  const asOwn = (own: Connection, ownContexts: string[]): Connection =>
    asGuest(own, `${own.user} (of context ${own.context})`, {
      ownContexts,
      through: { context: own.context, kubeconfig: own.kubeconfig },
    });
  const refuseHost = (server: string | undefined): void => {
    if (addressOf(server) === addressOf(host.server))
      throw new UserError(`Cluster ${guestName(access.cluster)} is context ${host.context} itself, and no guest.`);
  };
  refuseHost(access.server);
  const contexts = await listContexts(kubeconfig);

  // Where the cluster's object names the server, the Secret may never have to be read.
  const named = contextsAt(contexts, access.server);
  const first = await tryOwn(kubeconfig, named[0], signal);
  if (first) return asOwn(first, named);

  const written = await readGuestKubeconfig(host, access, signal);
  refuseHost(written.endpoint.server);
  const ownContexts = contextsAt(contexts, access.server, written.endpoint.server);
  const second = await tryOwn(
    kubeconfig,
    ownContexts.find((name) => !named.includes(name)),
    signal,
  );
  if (second) return asOwn(second, ownContexts);

  const context = trustedPartOf(written, access);
  // A managed cluster's Secret holds a token that lasts minutes.
  const reread = async () => trustedPartOf(await readGuestKubeconfig(host, access), access);
  const connection = await answering(await connectTo(context, reread, TIMING), signal);
  return asGuest(connection, `${connection.user} (of ${secretLabel(access)})`, { ownContexts });
}
