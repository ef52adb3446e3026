import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGunzip, gzip } from 'node:zlib';
import { readExcerpt, readLog } from '../logs/read';
import { at, listAt, numberAt, textAt } from '../model/field';
import type { ContainerLog, LogId } from '../model/log';
import { redactText } from '../redaction/redact';
import { resourcePath } from './discovery';
import { hasStatus } from './errors';
import type { FeedContext } from './feed';
import { pause } from './timing';

const TAIL_LINES = 20_000;
const LIMIT_BYTES = 32 << 20;
/** A log is read again no faster than this many bytes per millisecond allow. */
const BYTE_RATE = 100;
const POD = { group: '', kind: 'Pod' };
/** The kubelet has sent its 200 before it opens the file, so its failure comes as the whole log, with no timestamp. */
const KUBELET_FAILURE =
  /^(?:unable to retrieve container logs for |failed to (?:try resolving symlinks|open log file|get container status)|rpc error: code = ).*\n?$/;

/** One container's log is lost. The Pod's others may not be. */
export class LostLog extends Error {}

interface Stream extends LogId {
  /** Set once the container has ended: while it stays the same, so does the log. */
  ended?: string;
}

interface Kept {
  log: ContainerLog;
  ended?: string;
  /** The text that the records' line numbers count in. */
  zipped: Buffer;
}

function streamsOf(object: unknown, namespace: string, pod: string): Stream[] {
  const statuses = ['initContainerStatuses', 'containerStatuses'].flatMap((field) => listAt(object, 'status', field));
  const containers = ['initContainers', 'containers'].flatMap((field) => listAt(object, 'spec', field));
  return containers.flatMap((spec) => {
    const container = textAt(spec, 'name') ?? '';
    const status = statuses.find((each) => textAt(each, 'name') === container);
    const restarts = numberAt(status, 'restartCount') ?? 0;
    const hasPrevious = restarts > 0 || at(status, 'lastState', 'terminated') !== undefined;
    if (at(status, 'state', 'waiting') && !hasPrevious) return [];
    const run = `${textAt(object, 'metadata', 'uid')}/${restarts}/${textAt(status, 'lastState', 'terminated', 'finishedAt')}`;
    const current = {
      namespace,
      pod,
      container,
      previous: false,
      ended: at(status, 'state', 'terminated') ? run : undefined,
    };
    return hasPrevious ? [current, { ...current, previous: true, ended: run }] : [current];
  });
}

function pathOf({ namespace, pod, container, previous }: LogId): string {
  return `${namespace}/${pod}/${container}${previous ? '.previous' : ''}.log`;
}

/** Keeps the end of each log of one Pod in the store. */
export class LogFeed {
  isLoading = true;
  /** Why the last read failed. */
  error?: unknown;
  private readonly kept = new Map<string, Kept>();
  private readonly stopped = new AbortController();

  constructor(
    readonly namespace: string,
    readonly pod: string,
    private readonly context: FeedContext,
  ) {
    void this.run();
  }

  excerpt(path: string, aroundLine?: number): ReturnType<typeof readExcerpt> | undefined {
    const zipped = this.kept.get(path)?.zipped;
    return zipped && readExcerpt(Readable.from([zipped]).pipe(createGunzip()), aroundLine);
  }

  stop(): void {
    this.stopped.abort();
  }

  withdraw(): void {
    this.stop();
    this.keepOnly([]);
  }

  private async run(): Promise<void> {
    const { link, follow, connection } = this.context;
    const { signal } = this.stopped;
    do {
      if (link.trouble) await link.verify();
      this.error = undefined;
      const bytes = await this.readAll(signal).catch((error: unknown) => this.note(error));
      this.isLoading = false;
      this.context.feedChanged();
      const interval = Math.max(connection.timing.poll * this.context.crowding('polling'), bytes / BYTE_RATE);
      if (follow && !link.trouble) await pause(interval, signal);
    } while (follow && !signal.aborted);
  }

  private note(error: unknown): number {
    // Where it is the Pod's node that is gone, the 404 names the node.
    const isPodGone = hasStatus(error, 404) && error.message.includes(`"${this.pod}"`);
    if (isPodGone || hasStatus(error, 403)) this.keepOnly([]);
    // 400 is a container that has not started, which has no log to miss.
    if (!isPodGone && !hasStatus(error, 400)) this.error = error;
    return 0;
  }

  private async readAll(signal: AbortSignal): Promise<number> {
    const { connection, store, throttle } = this.context;
    const path = resourcePath('v1', 'pods', this.namespace, this.pod);
    const pod =
      store.get(POD, this.namespace, this.pod) ?? (await throttle(() => connection.request({ path, signal })));
    const streams = streamsOf(pod, this.namespace, this.pod);
    this.keepOnly(streams.map(pathOf));
    let bytes = 0;
    for (const stream of streams) {
      if (stream.ended && this.kept.get(pathOf(stream))?.ended === stream.ended) continue;
      bytes += await throttle(() => this.read(`${path}/log`, stream, signal)).catch((error: unknown) =>
        this.note(error),
      );
      // What stops one container's log, a dead node or a missing right, stops them all.
      if (this.error && !(this.error instanceof LostLog)) break;
    }
    return bytes;
  }

  private async read(path: string, { ended, ...id }: Stream, signal: AbortSignal): Promise<number> {
    const query = {
      container: id.container,
      previous: id.previous || undefined,
      timestamps: true,
      tailLines: TAIL_LINES,
      limitBytes: LIMIT_BYTES,
    };
    const { connection } = this.context;
    // A dead node's log never comes, and is often what the diagnosis is about.
    const silence = connection.timing.silence / 2;
    const { status, body } = await connection.open({ path, query, accept: '*/*', silence, signal });
    const chunks: Buffer[] = [];
    async function* keeping() {
      for await (const chunk of body) {
        chunks.push(chunk);
        yield chunk;
      }
    }
    const log = { ...id, path: pathOf(id), records: await readLog(keeping(), { now: connection.clock().now }) };
    const text = Buffer.concat(chunks);
    // The answer for a Pod that has no node yet.
    if (status === 204) return 0;
    const [failure] = KUBELET_FAILURE.exec(text.toString('utf8', 0, 2000)) ?? [];
    if (failure) throw new LostLog(redactText(failure.trim()));
    const zipped = await promisify(gzip)(text, { level: 1 });
    signal.throwIfAborted();
    const known = this.kept.get(log.path);
    const isSame = known?.zipped.equals(zipped);
    this.kept.set(log.path, { log: isSame && known ? known.log : log, ended, zipped });
    if (!isSame) this.context.store.putLog(log);
    return text.length;
  }

  private keepOnly(paths: readonly string[]): void {
    for (const [path, { log }] of this.kept) {
      if (paths.includes(path)) continue;
      this.kept.delete(path);
      this.context.store.removeLog(log);
    }
  }
}
