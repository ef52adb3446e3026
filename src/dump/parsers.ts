// Parsing is most of a large dump's time, so threads share it. This one parses whatever they have no room for.
import { EventEmitter, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { MessagePort, Worker } from 'node:worker_threads';
import { collectOften, optimiseLightly } from '../runtime/v8-flags';
import { placeOf } from './layout';
import type { Limits } from './limits';
import { readOutputs, type Output } from './objects';
import { SharedStrings } from './shared-strings';
import { startThread } from './threads';

interface Job {
  path: string;
  text: string;
}

type OnParsed = (outputs: Output[]) => void;

/** Less text than this is parsed sooner than a thread starts and warms up. */
const WORTH_THREADS = 5_000_000;
/** What to tell V8 once so much text has come. */
const TUNINGS = [
  { length: 1_000_000, tune: optimiseLightly },
  { length: 60_000_000, tune: collectOften },
];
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

export class Parsers {
  private readonly strings = new SharedStrings();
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
    for (const { length, tune } of TUNINGS) if (this.total < length && this.total + job.text.length >= length) tune();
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
    this.deliver(
      jobs.map((job) => parse(job, this.limits)),
      callbacks,
    );
  }

  private deliver(parsed: Output[][], callbacks: readonly OnParsed[]): void {
    if (this.total >= WORTH_THREADS) this.strings.shareIn(parsed);
    for (const [index, outputs] of parsed.entries()) callbacks[index]?.(outputs);
  }

  private start(): { worker: Worker; waiting: OnParsed[][] }[] {
    return Array.from({ length: Math.min(MOST_THREADS, availableParallelism() - 1) }, () => {
      const worker = startThread({ type: 'parse', limits: this.limits });
      const waiting: OnParsed[][] = [];
      worker.on('message', (json: string) => {
        this.deliver(JSON.parse(json) as Output[][], waiting.shift() ?? []);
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
