// Reads several contexts side by side. What goes wrong with one stays with that one.
import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { connect, type Connection } from '../kube/connection';
import { LinkError } from '../kube/errors';
import { unreachable } from '../kube/link';
import { pause } from '../kube/timing';
import type { ContextReading } from '../model/contexts';
import { messageOf, UserError } from '../model/error';
import type { Report } from '../model/report';
import type { Session, SessionOptions, SourceRequest } from '../model/session';
import { formatAge, MINUTE, parseDuration, SECOND } from '../model/time';
import { sessionOn } from './open';
import { NotThere, requireNamespace, resolveTargetOrName } from './target';

export const READ_AT_ONCE = 6;
/** A context that takes longer reads on, but lets the next one start. */
const LONGEST_TURN = 5 * SECOND;
const DEADLINE = 2 * MINUTE;

export interface ContextsRequest {
  contexts: readonly string[];
  kubeconfig?: string;
  namespace?: string;
  target?: string;
}

export interface ContextsOptions extends SessionOptions {
  /** Called as each context ends, so that its rows need not wait for the others. */
  onReading?: (reading: ContextReading) => void;
}

function deadline(): number {
  const setting = process.env.REFLOAT_CONTEXT_TIMEOUT;
  const timeout = setting ? parseDuration(setting) : DEADLINE;
  if (timeout !== undefined && timeout > 0) return timeout;
  throw new UserError(`REFLOAT_CONTEXT_TIMEOUT is "${setting}". Give a duration such as 90s or 5m.`);
}

/** The login and the first answer take no turn, so that no number of dead contexts can hold up a live one. */
async function awaitAnswer(connection: Connection, signal?: AbortSignal): Promise<void> {
  try {
    await connection.discover(signal);
  } catch (error) {
    // The session knows which other failures are worth a second try.
    if (error instanceof LinkError && error.failure !== 'network') throw unreachable(error, connection);
  }
}

/** Resolves when it is the caller's turn, which lasts until the signal. */
function takeTurn(turns: LimitFunction, ended: AbortSignal): Promise<void> {
  return new Promise((start) => {
    void turns(() => {
      start();
      return pause(LONGEST_TURN, ended);
    });
  });
}

async function reportOf(session: Session, { target, namespace }: ContextsRequest): Promise<Report> {
  await session.settled;
  await requireNamespace(session);
  if (target === undefined) return session.report();
  const { site, ref } = await resolveTargetOrName(session, target, namespace);
  return session.reportOn(site, ref);
}

export const readingTurns = (): LimitFunction => pLimit(READ_AT_ONCE);

/** Opens a session once its server answers and its turn has come. The turn lasts until `ended`. */
export async function openInTurn(
  request: SourceRequest & { type: 'cluster' },
  { guestsOn, ...options }: SessionOptions & { /** In place of `guests`. */ guestsOn?: (server: string) => boolean },
  { turns, ended }: { turns: LimitFunction; ended: AbortSignal },
): Promise<Session> {
  const connection = await connect({ kubeconfig: request.kubeconfig, context: request.context });
  const disconnect = (): void => connection.close();
  // A login that is given up must not keep the next one waiting.
  options.signal?.addEventListener('abort', disconnect);
  try {
    options.signal?.throwIfAborted();
    await awaitAnswer(connection, options.signal);
    await takeTurn(turns, ended);
    const guests = guestsOn?.(connection.server) ?? options.guests;
    return await sessionOn(connection, request, { ...options, guests, mayReadCache: true }, disconnect);
  } catch (error) {
    disconnect();
    throw error;
  } finally {
    options.signal?.removeEventListener('abort', disconnect);
  }
}

async function readOne(
  context: string,
  request: ContextsRequest,
  options: SessionOptions,
  { turns, patience }: { turns: LimitFunction; patience: number },
): Promise<ContextReading> {
  const { kubeconfig, namespace } = request;
  const ended = new AbortController();
  let close: (() => void) | undefined;
  try {
    const asked = { type: 'cluster', kubeconfig, context, namespace } as const;
    const session = await openInTurn(asked, options, { turns, ended: ended.signal });
    close = () => session.close();
    const report = await Promise.race([reportOf(session, request), pause(patience, ended.signal)]);
    if (report) return { context, state: 'read', session, report };
    throw new UserError(
      `Context ${context} was not read within ${formatAge(patience)}. Read it alone, or raise REFLOAT_CONTEXT_TIMEOUT.`,
    );
  } catch (error) {
    close?.();
    return { context, state: error instanceof NotThere ? 'absent' : 'unread', reason: messageOf(error) };
  } finally {
    ended.abort();
  }
}

export function closeContexts(readings: readonly ContextReading[]): void {
  for (const reading of readings) if (reading.state === 'read') reading.session.close();
}

/** In the order of the request. The sessions are the caller's to close. */
export async function readContexts(request: ContextsRequest, options: ContextsOptions = {}): Promise<ContextReading[]> {
  // Each context listens, and Node would take more than ten for a leak.
  if (options.signal) setMaxListeners(0, options.signal);
  const bounds = { turns: readingTurns(), patience: deadline() };
  const readings = await Promise.all(
    request.contexts.map(async (context) => {
      const reading = await readOne(context, request, options, bounds);
      options.onReading?.(reading);
      return reading;
    }),
  );
  if (options.signal?.aborted) closeContexts(readings);
  options.signal?.throwIfAborted();
  const reasons = new Set(readings.map((reading) => (reading.state === 'read' ? undefined : reading.reason)));
  const [reason] = reasons;
  // One fault in all of them is the request's own, such as a target that is badly written.
  if (reason && reasons.size === 1) throw new UserError(reason);
  if (readings.every(({ state }) => state === 'absent'))
    throw new UserError(`None of the ${readings.length} contexts holds it. ${reason}`);
  return readings;
}
