import { loginPrompts, type LoginPrompt } from '../../kube/login-prompts';
import { messageOf, UserError } from '../../model/error';
import { at } from '../../model/field';
import { inEditorWords } from './editor-words';
import { Engine } from './engine';
import type { Call, FromEngine, ToEngine } from './protocol';

export interface Server {
  receive(message: ToEngine): void;
  /** Cancels every call, and resolves once they have ended. */
  close(): Promise<void>;
}

/** Answers the editor's calls with the given services. */
export function serve(
  factories: Readonly<Record<string, (engine: Engine) => object>>,
  send: (message: FromEngine) => void,
): Server {
  const engine = new Engine(send);
  const services = new Map(Object.entries(factories).map(([name, create]) => [name, create(engine)]));
  const running = new Map<number, AbortController>();
  const answers = new Set<Promise<void>>();
  const passOn = (payload: LoginPrompt) => send({ type: 'event', name: 'login', payload });
  loginPrompts.on('prompt', passOn);

  async function answer({ id, service, method, input }: ToEngine & { type: 'call' }): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    const call: Call<unknown> = {
      signal: controller.signal,
      progress: (update) => send({ type: 'progress', id, update }),
    };
    try {
      const target = services.get(service);
      const run = at(target, method);
      if (typeof run !== 'function') throw new Error(`The engine has no ${service}.${method}.`);
      send({ type: 'result', id, value: await run.call(target, input, call) });
    } catch (error) {
      const stack = error instanceof Error && !(error instanceof UserError) ? error.stack : undefined;
      send({ type: 'failure', id, message: inEditorWords(messageOf(error)), stack });
    } finally {
      running.delete(id);
    }
  }

  return {
    receive(message) {
      if (message.type === 'cancel') return running.get(message.id)?.abort();
      const answered: Promise<void> = answer(message).finally(() => answers.delete(answered));
      answers.add(answered);
    },
    async close() {
      loginPrompts.off('prompt', passOn);
      for (const controller of running.values()) controller.abort();
      engine.close();
      await Promise.all(answers);
    },
  };
}
