// Parsing is most of a large dump's time, so threads share it. This one parses whatever they have no room for.
import { EventEmitter, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { MessagePort, Worker } from 'node:worker_threads';
import { placeOf } from './layout';
import type { Limits } from './limits';
import { readOutputs, type Output } from './objects';
import { startThread } from './threads';

interface Job {
  path: string;
  text: string;
}

type OnParsed = (outputs: Output[]) => void;

/** Less text than this is parsed sooner than a thread starts and warms up. */
const WORTH_THREADS = 5_000_000;
/** Each costs about 40 MB, and past these the main thread cannot feed them. */
const MOST_THREADS = 3;
const BATCH_LENGTH = 200_000;
const BATCHES_AHEAD = 4;

function parse({ path, text }: Job, limits: Limits): Output[] {
  return readOutputs(text, limits, placeOf(path).repair);
}

/** The thread's side. JSON crosses between threads faster than objects do. */
export function serveParsing(port: MessagePort, limits: Limits): void {
  port.on('message', (jobs: Job[]) => port.postMessage(JSON.stringify(jobs.map((job) => parse(job, limits)))));
}

/** V8 already shares the shorter strings that it reads from JSON. */
const SHARED_LENGTHS = { least: 11, most: 400 };
const MOST_SHARED = 50_000;

/** Makes equal strings one string, which nearly halves what a fleet takes in memory. */
function shareStrings(value: object, known: Map<string, string>): void {
  const fields = value as Record<string, unknown>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const inner = fields[key];
    if (typeof inner === 'object' && inner !== null) shareStrings(inner, known);
    else if (typeof inner === 'string' && inner.length >= SHARED_LENGTHS.least && inner.length <= SHARED_LENGTHS.most) {
      const shared = known.get(inner);
      if (shared === undefined) known.set(inner, inner);
      else fields[key] = shared;
    }
  }
}

export class Parsers {
  private readonly strings = new Map<string, string>();
  private batch = { jobs: [] as Job[], callbacks: [] as OnParsed[], length: 0 };
  private total = 0;
  private threads: { worker: Worker; waiting: OnParsed[][] }[] | undefined;
  private readonly answers = new EventEmitter();
  private failure: { error: unknown } | undefined;

  constructor(private readonly limits: Limits) {}

  /** Answers come in any order, and the last by the end of `finish`. */
  add(job: Job, onParsed: OnParsed): Promise<void> | undefined {
    this.batch.jobs.push(job);
    this.batch.callbacks.push(onParsed);
    this.batch.length += job.text.length;
    this.total += job.text.length;
    if (this.batch.length < BATCH_LENGTH) return undefined;
    if (this.total >= WORTH_THREADS) this.threads ??= this.start();
    const { jobs, callbacks } = this.batch;
    const free = this.threads?.find(({ waiting }) => waiting.length < BATCHES_AHEAD);
    if (!free) this.parseHere();
    else {
      free.worker.postMessage(jobs);
      free.waiting.push(callbacks);
      this.batch = { jobs: [], callbacks: [], length: 0 };
    }
    // The threads' answers need a turn of the event loop.
    return this.threads && setImmediate();
  }

  async finish(): Promise<void> {
    this.parseHere();
    while (!this.failure && this.threads?.some(({ waiting }) => waiting.length > 0)) await once(this.answers, 'answer');
    if (this.failure) throw this.failure.error;
  }

  close(): void {
    for (const { worker } of this.threads ?? []) void worker.terminate();
  }

  private parseHere(): void {
    const { jobs, callbacks } = this.batch;
    this.batch = { jobs: [], callbacks: [], length: 0 };
    const parsed = jobs.map((job) => parse(job, this.limits));
    // A parsed string keeps the whole of its file in memory, and its copy does not.
    if (this.total >= WORTH_THREADS) this.deliver(JSON.stringify(parsed), callbacks);
    else for (const [index, outputs] of parsed.entries()) callbacks[index]?.(outputs);
  }

  private deliver(json: string, callbacks: readonly OnParsed[]): void {
    const parsed = JSON.parse(json) as Output[][];
    if (this.strings.size > MOST_SHARED) this.strings.clear();
    shareStrings(parsed, this.strings);
    for (const [index, outputs] of parsed.entries()) callbacks[index]?.(outputs);
  }

  private start(): { worker: Worker; waiting: OnParsed[][] }[] {
    return Array.from({ length: Math.min(MOST_THREADS, availableParallelism() - 1) }, () => {
      const worker = startThread({ type: 'parse', limits: this.limits });
      const waiting: OnParsed[][] = [];
      worker.on('message', (json: string) => {
        this.deliver(json, waiting.shift() ?? []);
        this.answers.emit('answer');
      });
      worker.on('error', (error) => {
        this.failure = { error };
        this.answers.emit('answer');
      });
      return { worker, waiting };
    });
  }
}
