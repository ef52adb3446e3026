import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { ContextSummary } from '../../kube/kubeconfig';
import { readSilences } from '../../app/config/user-config';
import { contextsNamed } from '../../app/context-names';
import type { readingTurns } from '../../app/contexts';
import { openSession } from '../../app/open';
import type { Session, SessionOptions, SourceRequest } from '../../model/session';
import { requireNamespace } from '../../app/target';
import { withSilences } from '../../present/silences';
import type { Engine } from './engine';
import type { InWorkspace } from './packs';
import type { Call } from './protocol';

interface InEnvironment {
  /** The editor's, which may have changed since this process was forked. */
  environment: NodeJS.ProcessEnv;
}

export interface OpenInput extends InEnvironment, InWorkspace {
  entry: string;
  name: string;
  request: SourceRequest;
  limits?: SessionOptions['limits'];
  /** The servers on which the user lets this context's search enter guests. */
  guestServers: string[];
}

export interface SourceService {
  contexts(input: InEnvironment & { kubeconfig?: string }): Promise<ContextSummary[]>;
  /** As `--context` takes them, with `*` and `?`. */
  contextsNamed(input: InEnvironment & { kubeconfig?: string; patterns: string[] }): Promise<string[]>;
  /** Whether that kubeconfig has the context, on that server. Runs no program and makes no request. */
  leadsTo(input: InEnvironment & { kubeconfig?: string; context: string; server: string }): Promise<boolean>;
  /**
   * Holds a source as soon as it has rows to show, and resolves once it is all diagnosed. One that is open already
   * stays, and keeps trying, until its new reading is whole.
   */
  open(input: OpenInput, call: Call): Promise<void>;
  close(entry: string): void;
}

function adopt(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);
}

export function sourceService(engine: Engine): SourceService {
  /** By entry, until it is diagnosed. Aborting one closes the session that it opened. */
  const opening = new Map<string, AbortController>();
  const diagnosed = new Map<string, SourceRequest>();
  let turns: ReturnType<typeof readingTurns> | undefined;

  const review: SessionOptions['review'] = (session, report) =>
    engine.silences ? withSilences(session, report, engine.silences) : report;

  function close(entry: string): void {
    opening.get(entry)?.abort();
    opening.delete(entry);
    diagnosed.delete(entry);
    engine.release(entry);
  }

  async function start(
    { request, guestServers }: OpenInput,
    options: SessionOptions,
    ended: AbortSignal,
  ): Promise<Session> {
    if (request.type !== 'cluster') return openSession(request, options);
    const { openInTurn, readingTurns } = await import('../../app/contexts');
    const guestsOn = (server: string): boolean => guestServers.includes(server);
    return openInTurn(request, { ...options, guestsOn }, { turns: (turns ??= readingTurns()), ended });
  }

  async function load(input: OpenInput, { signal, progress }: Call, ended: AbortSignal): Promise<void> {
    const { entry, name, request, limits, packFolders } = input;
    void engine.packs.forget();
    const { packs } = await engine.packs.get({ packFolders });
    engine.silences = await readSilences();
    const session = await start(input, { follow: true, limits, packs, review, signal, onProgress: progress }, ended);
    if (signal.aborted) return session.close();
    signal.addEventListener('abort', () => session.close());
    const { origin } = session;
    const followsGuests = origin.type === 'cluster' && input.guestServers.includes(origin.server);
    if (!diagnosed.has(entry)) engine.hold(entry, name, session, followsGuests);
    await session.settled;
    await requireNamespace(session);
    if (signal.aborted) return;
    engine.hold(entry, name, session, followsGuests);
    diagnosed.set(entry, request);
    opening.delete(entry);
  }

  return {
    async contexts({ kubeconfig, environment }) {
      adopt(environment);
      const { listContexts } = await import('../../kube/kubeconfig');
      return listContexts(kubeconfig);
    },

    contextsNamed({ patterns, kubeconfig, environment }) {
      adopt(environment);
      return contextsNamed(patterns, kubeconfig);
    },

    async leadsTo({ kubeconfig, context, server, environment }) {
      adopt(environment);
      const { contextsAt, listContexts } = await import('../../kube/kubeconfig');
      return contextsAt(await listContexts(kubeconfig).catch(() => []), server).includes(context);
    },

    async open(input, call) {
      const { entry, request, environment } = input;
      const isAgain = isDeepStrictEqual(diagnosed.get(entry), request);
      const giveUp = (): void => (isAgain ? opening.get(entry)?.abort() : close(entry));
      giveUp();
      adopt(environment);
      const [attempt, ended] = [new AbortController(), new AbortController()];
      opening.set(entry, attempt);
      call.signal.addEventListener('abort', () => opening.get(entry) === attempt && giveUp());
      try {
        // A login that hangs must not hold up the user who has moved on.
        const loading = load(input, { ...call, signal: attempt.signal }, ended.signal);
        await Promise.race([loading, once(attempt.signal, 'abort')]);
      } catch (error) {
        if (attempt.signal.aborted) return;
        giveUp();
        throw error;
      } finally {
        ended.abort();
      }
    },

    close,
  };
}
