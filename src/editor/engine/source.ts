import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { ContextSummary } from '../../kube/kubeconfig';
import { readSilences } from '../../app/config/user-config';
import { openSession } from '../../app/open';
import type { SessionOptions, SourceRequest } from '../../model/session';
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
  request: SourceRequest;
  limits?: SessionOptions['limits'];
}

export interface SourceService {
  contexts(input: InEnvironment & { kubeconfig?: string }): Promise<ContextSummary[]>;
  /**
   * Selects a source as soon as it has rows to show, and resolves once it is all diagnosed. One that is open already
   * stays, and keeps trying, until its new reading is whole.
   */
  open(input: OpenInput, call: Call): Promise<void>;
  close(): void;
}

function adopt(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);
}

export function sourceService(engine: Engine): SourceService {
  /** Absent once the source is diagnosed. Aborting it closes the session that it opened. */
  let opening: AbortController | undefined;
  let diagnosed: SourceRequest | undefined;

  const review: SessionOptions['review'] = (session, report) =>
    engine.silences ? withSilences(session, report, engine.silences) : report;

  function close(): void {
    opening?.abort();
    diagnosed = undefined;
    engine.select(undefined);
  }

  async function load({ request, limits, packFolders }: OpenInput, { signal, progress }: Call): Promise<void> {
    void engine.packs.forget();
    const { packs } = await engine.packs.get({ packFolders });
    engine.silences = await readSilences();
    const session = await openSession(request, { follow: true, limits, packs, review, signal, onProgress: progress });
    if (signal.aborted) return session.close();
    if (!diagnosed) engine.select(session);
    await session.settled;
    await requireNamespace(session);
    if (signal.aborted) return;
    if (engine.selected !== session) engine.select(session);
    diagnosed = request;
    opening = undefined;
  }

  return {
    async contexts({ kubeconfig, environment }) {
      adopt(environment);
      const { listContexts } = await import('../../kube/kubeconfig');
      return listContexts(kubeconfig);
    },

    async open(input, call) {
      const giveUp = isDeepStrictEqual(diagnosed, input.request) ? () => opening?.abort() : close;
      giveUp();
      adopt(input.environment);
      const attempt = (opening = new AbortController());
      call.signal.addEventListener('abort', () => opening === attempt && giveUp());
      try {
        // A login that hangs must not hold up the user who has moved on.
        await Promise.race([load(input, { ...call, signal: attempt.signal }), once(attempt.signal, 'abort')]);
      } catch (error) {
        if (attempt.signal.aborted) return;
        giveUp();
        throw error;
      }
    },

    close,
  };
}
