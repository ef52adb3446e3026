import { once } from 'node:events';
import type { ContextSummary } from '../../kube/kubeconfig';
import { openSession } from '../../app/open';
import type { SessionOptions, SourceRequest } from '../../model/session';
import { requireNamespace } from '../../app/target';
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
  /** Selects a source as soon as it has rows to show, and resolves once it is all diagnosed. */
  open(input: OpenInput, call: Call): Promise<void>;
  close(): void;
}

function adopt(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);
}

export function sourceService(engine: Engine): SourceService {
  let opening = new AbortController();

  function close(): void {
    opening.abort();
    engine.select(undefined);
  }

  async function load({ request, limits, packFolders }: OpenInput, { signal, progress }: Call): Promise<void> {
    void engine.packs.forget();
    const { packs } = await engine.packs.get({ packFolders });
    const session = await openSession(request, { follow: true, limits, packs, signal, onProgress: progress });
    if (signal.aborted) return session.close();
    engine.select(session);
    await session.settled;
    await requireNamespace(session);
  }

  return {
    async contexts({ kubeconfig, environment }) {
      adopt(environment);
      const { listContexts } = await import('../../kube/kubeconfig');
      return listContexts(kubeconfig);
    },

    async open(input, call) {
      close();
      adopt(input.environment);
      const attempt = (opening = new AbortController());
      call.signal.addEventListener('abort', () => opening === attempt && close());
      try {
        // A login that hangs must not hold up the user who has moved on.
        await Promise.race([load(input, { ...call, signal: attempt.signal }), once(attempt.signal, 'abort')]);
      } catch (error) {
        if (attempt.signal.aborted) return;
        close();
        throw error;
      }
    },

    close,
  };
}
