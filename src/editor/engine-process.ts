import { fork, type ChildProcess } from 'node:child_process';
import type { CallOptions, EngineEvent, FromEngine, ToEngine } from './engine/protocol';
import type { EngineApi } from './engine/services';
import { UserError } from '../model/error';

export interface EngineListener {
  onEvent(event: EngineEvent): void;
  /** The process ended by itself. The next call starts another. */
  onCrash(reason: string): void;
  onOutput(text: string): void;
}

interface PendingCall {
  resolve(value: unknown): void;
  reject(error: Error): void;
  onProgress?: (update: unknown) => void;
}

function byName<Value>(create: (name: string) => Value): object {
  return new Proxy({}, { get: (_, name) => (typeof name === 'string' && name !== 'then' ? create(name) : undefined) });
}

/**
 * The engine's process, which starts with the first call. A worker thread would share the extension host's garbage
 * collection, and VS Code's patched HTTP.
 */
export class EngineProcess {
  readonly api = byName((service) =>
    byName((method) => (input: unknown, options?: CallOptions<unknown>) => this.call(service, method, input, options)),
  ) as EngineApi;

  private child?: ChildProcess;
  private lastId = 0;
  private readonly pending = new Map<number, PendingCall>();

  constructor(
    private readonly script: string,
    private readonly listener: EngineListener,
  ) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  dispose(): void {
    const { child } = this;
    this.child = undefined;
    if (child?.connected) child.disconnect();
  }

  /** A cancelled call still ends as its method ends it, so that a plan can say how far it got. */
  private async call(
    service: string,
    method: string,
    input: unknown,
    { signal, onProgress }: CallOptions<unknown> = {},
  ): Promise<unknown> {
    signal?.throwIfAborted();
    const child = (this.child ??= this.start());
    // A send fails only when the process is gone, and its end rejects the call.
    const send = (message: ToEngine): void => void child.send(message, () => {});
    const id = ++this.lastId;
    const cancel = (): void => send({ type: 'cancel', id });
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.pending.set(id, { resolve, reject, onProgress });
        send({ type: 'call', id, service, method, input });
      });
    } finally {
      this.pending.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  }

  private start(): ChildProcess {
    const child = fork(this.script, {
      // The extension host's own flags, such as its debug port, are not for the child.
      execArgv: [],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => this.listener.onOutput(text));
    child.on('message', (message: FromEngine) => this.child === child && this.receive(message));
    child.on('error', (error) => this.ended(child, error.message));
    child.on('exit', (code, signal) => this.ended(child, signal ?? `exit code ${code}`));
    return child;
  }

  private receive(message: FromEngine): void {
    if (message.type === 'event') return this.listener.onEvent(message);
    const call = this.pending.get(message.id);
    if (message.type === 'progress') call?.onProgress?.(message.update);
    else if (message.type === 'result') call?.resolve(message.value);
    else if (message.stack) call?.reject(Object.assign(new Error(message.message), { stack: message.stack }));
    else call?.reject(new UserError(message.message));
  }

  private ended(child: ChildProcess, how: string): void {
    if (this.child !== child) return;
    this.child = undefined;
    const reason = `Refloat's engine stopped (${how}). The Refloat output channel has its last words.`;
    for (const call of this.pending.values()) call.reject(new UserError(reason));
    this.listener.onCrash(reason);
  }
}
