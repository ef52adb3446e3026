import { at, flagAt, listAt, numberAt, textAt, timeAt } from '../../model/field';
import type { KubeObject } from '../../model/object';

export interface Exit {
  code: number;
  reason?: string;
  message?: string;
  at?: number;
}

export interface ContainerState {
  name: string;
  /** Of its status in the Pod. */
  field: (string | number)[];
  image?: string;
  memoryLimit?: string;
  isReady: boolean;
  restarts: number;
  waiting?: { reason: string; message?: string };
  /** How it ended, or last ended. */
  exit?: Exit;
  hasEnded: boolean;
}

function exitOf(terminated: unknown): Exit | undefined {
  if (terminated === undefined) return undefined;
  return {
    code: numberAt(terminated, 'exitCode') ?? 0,
    reason: textAt(terminated, 'reason'),
    message: textAt(terminated, 'message'),
    at: timeAt(terminated, 'finishedAt'),
  };
}

/** Init containers first, as they run. */
export function containersOf(pod: KubeObject): ContainerState[] {
  const specs = [...listAt(pod, 'spec', 'initContainers'), ...listAt(pod, 'spec', 'containers')];
  return ['initContainerStatuses', 'containerStatuses'].flatMap((list) =>
    listAt(pod, 'status', list).map((status, index) => {
      const name = textAt(status, 'name') ?? '';
      const spec = specs.find((container) => textAt(container, 'name') === name);
      const reason = textAt(status, 'state', 'waiting', 'reason');
      const ended = at(status, 'state', 'terminated');
      return {
        name,
        field: ['status', list, index],
        image: textAt(spec, 'image') ?? textAt(status, 'image'),
        memoryLimit: textAt(spec, 'resources', 'limits', 'memory'),
        isReady: flagAt(status, 'ready') === true,
        restarts: numberAt(status, 'restartCount') ?? 0,
        waiting: reason ? { reason, message: textAt(status, 'state', 'waiting', 'message') } : undefined,
        exit: exitOf(ended ?? at(status, 'lastState', 'terminated')),
        hasEnded: ended !== undefined,
      };
    }),
  );
}

export function describeExit({ exit, memoryLimit }: ContainerState): string {
  if (exit?.reason !== 'OOMKilled') return exit ? `exits with code ${exit.code}` : 'exits';
  return `runs out of memory (OOMKilled, exit code ${exit.code}${memoryLimit ? `, limit ${memoryLimit}` : ''})`;
}
