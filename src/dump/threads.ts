import { join } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import type { Limits } from './limits';

export type Compression = 'xz' | 'bzip2' | 'zstd';
export type Task = { type: 'parse'; limits: Limits } | { type: 'decompress'; format: Compression };

const READER = join(__dirname, '..', '..', 'dist', 'lib', 'reader.mjs');

/** `src/reader.ts` is the other side. */
export function startThread(task: Task, options?: WorkerOptions): Worker {
  return new Worker(READER, { ...options, workerData: task, execArgv: [] });
}
