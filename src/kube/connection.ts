import { UserError } from '../model/error';
import { textAt } from '../model/field';
import type { GuestOrigin } from '../model/guest';
import { groupKindOf, type Ref } from '../model/ref';
import { parseDuration } from '../model/time';
import { createClient, type Client } from './client';
import { discoveryReader, resourcePath, type Discovery } from './discovery';
import { ApiError } from './errors';
import { readContext, type KubeContext } from './kubeconfig';
import { Login } from './login';
import { TIMING, type Timing } from './timing';
import { createTransport } from './transport';

export interface ConnectOptions {
  /** A path, or a list as in `KUBECONFIG`. */
  kubeconfig?: string;
  context?: string;
  timing?: Partial<Timing>;
}

/** One context of a kubeconfig. It stays on that server whatever the file says later. */
export interface Connection extends Client {
  readonly context: string;
  /** The files that define the context. None for a Pod's service account. */
  readonly kubeconfig: readonly string[];
  readonly server: string;
  /** The kubeconfig's name for the user, and whom that user impersonates. */
  readonly user: string;
  /** The context's own. */
  readonly namespace?: string;
  /** It leads to a guest. `context` and `kubeconfig` are then those of the management cluster. */
  readonly guest?: GuestOrigin;
  readonly timing: Timing;
  /** Asks the server each time, which is cheap while nothing has changed. */
  discover(signal?: AbortSignal): Promise<Discovery>;
  /** At the ref's own version; with an empty name, its collection. A kind that is not served is a 404 `NotServed`. */
  pathOf(ref: Ref): Promise<string>;
  dropIdleSockets(): void;
  close(): void;
}

function loginTimeouts(): Partial<Timing> {
  const setting = process.env.REFLOAT_LOGIN_TIMEOUT;
  if (!setting) return {};
  const timeout = parseDuration(setting);
  if (timeout !== undefined && timeout > 0) return { login: timeout, loginInBrowser: timeout };
  throw new UserError(`REFLOAT_LOGIN_TIMEOUT is "${setting}". Give a duration such as 90s or 5m.`);
}

/** Reads the kubeconfig. The login and the first request come with the first use. */
export async function connect(options: ConnectOptions = {}): Promise<Connection> {
  const context = await readContext(options.kubeconfig, options.context);
  return connectTo(context, () => readContext(options.kubeconfig, context.name), options.timing);
}

/** `reread` gives the context again, for its newer credentials. */
export async function connectTo(
  context: KubeContext,
  reread: () => Promise<KubeContext>,
  ownTiming?: Partial<Timing>,
): Promise<Connection> {
  const timing = { ...TIMING, ...loginTimeouts(), ...ownTiming };
  const transport = await createTransport(context);
  const closed = new AbortController();
  const login = new Login(context, reread, timing, closed.signal);
  const client = createClient(transport, login, context.user, timing);
  const readDiscovery = discoveryReader(client);
  let latest: Discovery | undefined;
  const discover = async (signal?: AbortSignal) => (latest = await readDiscovery(signal));
  const impersonated = textAt(context.user.fields, 'as');

  return {
    ...client,
    context: context.name,
    kubeconfig: context.files,
    server: transport.server,
    user: impersonated ? `${context.user.name} as ${impersonated}` : context.user.name,
    namespace: context.namespace,
    timing,
    discover,
    async pathOf(ref) {
      const kind = groupKindOf(ref);
      const resource = latest?.find(kind) ?? (await discover()).find(kind);
      if (!resource && latest?.isUnavailable(kind.group))
        throw new ApiError(503, 'ServiceUnavailable', `the API of ${ref.apiVersion} does not answer`);
      if (!resource?.apiVersions.includes(ref.apiVersion))
        throw new ApiError(404, 'NotServed', `the server does not serve ${ref.kind} at ${ref.apiVersion}`);
      return resourcePath(ref.apiVersion, resource.plural, resource.namespaced ? ref.namespace : undefined, ref.name);
    },
    dropIdleSockets: () => transport.dropIdleSockets(),
    close() {
      closed.abort();
      transport.close();
    },
  };
}
