// A guest's kubeconfig is another party's text, and the only Secret data that Refloat reads. It stays in memory.
import { messageOf, UserError } from '../model/error';
import { at, textAt, type Fields } from '../model/field';
import { guestName, type GuestAccess } from '../model/guest';
import type { Connection } from './connection';
import { resourcePath } from './discovery';
import { hasStatus } from './errors';
import { contextInText, type Entry, type KubeContext } from './kubeconfig';

const RUNS_A_PROGRAM = ['exec', 'auth-provider'];
const NAMES_A_FILE = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile'];
const OF_CLUSTER = ['server', 'certificate-authority-data', 'tls-server-name', 'insecure-skip-tls-verify'];
const OF_USER = ['client-certificate-data', 'client-key-data', 'token'];

export function secretLabel({ cluster, secret }: GuestAccess): string {
  return `Secret ${cluster.namespace}/${secret}`;
}

export async function readGuestKubeconfig(
  host: Connection,
  access: GuestAccess,
  signal?: AbortSignal,
): Promise<KubeContext> {
  const label = secretLabel(access);
  const path = resourcePath('v1', 'secrets', access.cluster.namespace, access.secret);
  const secret = await host.request({ path, signal }).catch((error: unknown) => {
    if (hasStatus(error, 404)) throw new UserError(`${label}, which should hold its kubeconfig, does not exist.`);
    if (!hasStatus(error, 403)) throw new UserError(`Cannot read ${label}: ${messageOf(error)}`);
    throw new UserError(
      `${label} is forbidden for ${host.user}. Get the right to read it, or add a context of your own for the guest.`,
    );
  });
  const data = textAt(secret, 'data', access.key);
  if (!data) throw new UserError(`${label} has no key "${access.key}".`);
  return contextInText(label, Buffer.from(data, 'base64').toString());
}

function only(entry: Entry, keys: readonly string[]): Entry {
  const fields: Fields = Object.fromEntries(Object.entries(entry.fields).filter(([key]) => keys.includes(key)));
  return { ...entry, fields };
}

/** Keeps a server, a CA, a certificate and a token. With anything that runs a program or reads a file, it is refused. */
export function trustedPartOf(context: KubeContext, access: GuestAccess): KubeContext {
  const { endpoint, cluster, user } = context;
  const refuse = (fault: string): never => {
    throw new UserError(
      `The kubeconfig in ${secretLabel(access)} ${fault}, so it is not used. Add a context of your own for the guest.`,
    );
  };
  const [program, file] = [RUNS_A_PROGRAM, NAMES_A_FILE].map((keys) =>
    keys.find((key) => at(user.fields, key) || at(cluster.fields, key)),
  );
  if (program) refuse(`would run a login program (${program})`);
  if (file) refuse(`would read a file of this machine (${file})`);
  if (endpoint.server.includes('://') && !/^https:/i.test(endpoint.server)) refuse('names a server with no TLS');
  const { name, server, skipTLSVerify, tlsServerName } = endpoint;
  return {
    name: `guest ${guestName(access.cluster)}`,
    endpoint: { name, server, skipTLSVerify, tlsServerName },
    cluster: only(cluster, OF_CLUSTER),
    user: only(user, OF_USER),
    files: [],
  };
}
