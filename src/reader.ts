// A thread that parses or decompresses for the reader of dumps.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import type { Task } from './dump/threads';

async function serve(port: MessagePort, task: Task): Promise<void> {
  if (task.type === 'parse') (await import('./dump/parsers')).serveParsing(port, task.limits);
  else await (await import('./dump/decompress')).serveDecompression(port, task.format);
}

if (parentPort) void serve(parentPort, workerData as Task);
