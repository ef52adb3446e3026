import type { OutgoingHttpHeaders } from 'node:http';
import type { Clock } from '../model/source';
import { SECOND } from '../model/time';
import { ApiError, hasStatus, parseJson, refusal } from './errors';
import { impersonationHeaders } from './impersonation';
import type { Entry } from './kubeconfig';
import type { Login } from './login';
import { ServerClock } from './server-clock';
import { pause, type Timing } from './timing';
import type { Reply, Transport } from './transport';

export interface ApiRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  query?: Readonly<Record<string, string | number | boolean | undefined>>;
  /** Sent as JSON. */
  body?: unknown;
  contentType?: string;
  accept?: string;
  /** Asks for an empty 304 if the answer still has this tag. */
  etag?: string;
  /** How long the server may stay silent. */
  silence?: number;
  signal?: AbortSignal;
}

export interface Client {
  /**
   * The JSON answer. Fails with an `ApiError` when the server refuses, and a `LinkError` when it does not answer.
   * Sends again only what the server is known not to have acted on: after a 401, or a 429 with Retry-After.
   */
  request(request: ApiRequest): Promise<unknown>;
  /** The answer as it comes, for watches and logs. A 429 is the caller's to wait out. */
  open(request: ApiRequest): Promise<Reply>;
  clock(): Clock;
}

const THROTTLED_TRIES = 3;
const LONGEST_THROTTLE = 30 * SECOND;

function withQuery({ path, query = {} }: ApiRequest): string {
  const search = new URLSearchParams();
  for (const [key, value] of Object.entries(query)) if (value !== undefined) search.set(key, String(value));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

export async function readText({ body }: Reply): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of body) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

export async function readJson(reply: Reply): Promise<unknown> {
  const text = await readText(reply);
  const value = text === '' ? {} : parseJson(text);
  if (value !== undefined) return value;
  throw new ApiError(502, '', "the answer is not JSON, so it is not an API server's");
}

export function createClient(transport: Transport, login: Login, user: Entry, timing: Timing): Client {
  const identity = { 'user-agent': 'refloat', ...impersonationHeaders(user) };

  const clock = new ServerClock();

  async function open(request: ApiRequest, mayLogInAgain = true): Promise<Reply> {
    const { method = 'GET', accept = 'application/json', silence = timing.silence, signal, etag } = request;
    const headers: OutgoingHttpHeaders = { ...identity, accept, ...(etag && { 'if-none-match': etag }) };
    const body = request.body === undefined ? undefined : JSON.stringify(request.body);
    if (body !== undefined) {
      headers['content-type'] = request.contentType ?? 'application/json';
      // Without a length Node sends a DELETE's body unframed, and the server would miss its preconditions.
      headers['content-length'] = Buffer.byteLength(body);
    }
    const credential = await login.current();
    const sentAt = Date.now();
    const reply = await transport.send({
      method,
      path: withQuery(request),
      headers,
      body,
      credential,
      silence,
      signal,
    });
    if (reply.status !== 401) login.accepted(credential);
    // A failure may be a load balancer's answer, with a clock of its own.
    if (reply.status < 300 || reply.status === 304) {
      clock.observe(reply.headers, sentAt);
      return reply;
    }

    const text = await readText(reply);
    if (reply.status !== 401) throw refusal(reply.status, parseJson(text) ?? text, reply.headers['retry-after']);
    const refused = login.refused(credential);
    if (!mayLogInAgain) throw refused;
    return open(request, false);
  }

  async function request(asked: ApiRequest): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      try {
        return await readJson(await open(asked));
      } catch (error) {
        const wait = hasStatus(error, 429) ? error.retryAfter : undefined;
        if (wait === undefined || wait > LONGEST_THROTTLE || tries === THROTTLED_TRIES) throw error;
        await pause(wait, asked.signal);
      }
    }
  }

  return { request, open: (asked) => open(asked), clock: () => clock.read() };
}
