// xz, bzip2 and zstd. Their libraries work on the thread that calls them, so each archive gets a thread of its own,
// whose standard input and output are the streams.
import { once } from 'node:events';
import { pipeline, Readable } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';
import { messageOf } from '../model/error';
import { MEBIBYTE } from './limits';
import { startThread, type Compression } from './threads';

type Chunks = AsyncIterable<Uint8Array>;

const CUT_SHORT = 'unexpected end of file';
const XZ_START = '\xfd7zXZ\0';
/** How far the thread runs ahead of the reader. */
const AHEAD = 8 * MEBIBYTE;

/** These decoders expand all that they are given at once, and a few bytes can stand for a megabyte. */
async function* inSlices(input: Chunks): AsyncGenerator<Uint8Array> {
  const length = 512;
  for await (const chunk of input)
    for (let start = 0; start < chunk.length; start += length) yield chunk.subarray(start, start + length);
}

async function* unxz(input: Chunks): AsyncGenerator<Uint8Array> {
  const { XzReadableStream } = (await import('xz-decompress')).default;
  const source = input[Symbol.asyncIterator]();
  let [streams, tail, isEnded] = [0, '', false];
  async function next(): Promise<Uint8Array | undefined> {
    const chunk = await source.next();
    if (chunk.done) return void (isEnded = true);
    const text = tail + Buffer.from(chunk.value).toString('latin1');
    streams += text.split(`YZ${XZ_START}`).length - 1;
    tail = text.slice(-XZ_START.length - 1);
    return chunk.value;
  }
  const compressed = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const chunk = await next();
        if (chunk) controller.enqueue(chunk);
        else controller.close();
      },
    },
    { highWaterMark: 0 },
  );
  try {
    yield* new XzReadableStream(compressed);
  } catch (error) {
    throw isEnded ? new Error(CUT_SHORT) : error;
  }
  // The library stops after the first stream, and says nothing of the rest.
  while (await next());
  if (streams > 0) throw new Error('several xz files were joined. Unpack it, and open the result');
}

async function* unbzip2(input: Chunks): AsyncGenerator<Uint8Array> {
  const decoder = (await import('unbzip2-stream')).default();
  const ready: Uint8Array[] = [];
  let failure: Error | undefined;
  decoder.on('data', (chunk: Buffer) => ready.push(chunk)).on('error', (error: Error) => (failure ??= error));
  for await (const slice of inSlices(input)) {
    decoder.write(slice);
    yield* ready.splice(0);
    if (failure) throw failure;
  }
  decoder.end();
  yield* ready;
  // At the end of its input, the decoder cannot tell a cut from damage.
  if (failure) throw new Error(CUT_SHORT);
}

async function* unzstd(input: Chunks): AsyncGenerator<Uint8Array> {
  const { Decompress } = await import('fzstd');
  const ready: Uint8Array[] = [];
  const decoder = new Decompress((chunk) => ready.push(chunk));
  for await (const slice of inSlices(input)) {
    decoder.push(slice);
    yield* ready.splice(0);
  }
  decoder.push(new Uint8Array(), true);
  yield* ready;
}

const DECODERS = { xz: unxz, bzip2: unbzip2, zstd: unzstd };

/** The thread's side. Its one message follows the output, and is the error, if there was one. */
export async function serveDecompression(port: MessagePort, format: Compression): Promise<void> {
  let failure = '';
  try {
    for await (const chunk of DECODERS[format](process.stdin)) {
      process.stdout.write(chunk);
      if (process.stdout.writableLength > AHEAD) await once(process.stdout, 'drain');
    }
  } catch (error) {
    const message = messageOf(error);
    failure = /unexpected|joined/.test(message) ? message : `it is not valid ${format} (${message})`;
  }
  process.stdout.end();
  port.postMessage(failure);
}

export async function* decompress(format: Compression, input: Chunks): AsyncGenerator<Buffer> {
  const worker = startThread({ type: 'decompress', format }, { stdin: true, stdout: true });
  let failure: { error: unknown } | undefined;
  const outcome = once(worker, 'message').catch((error: unknown) => [messageOf(error)]);
  async function* untilFailure(): Chunks {
    try {
      yield* input;
    } catch (error) {
      failure = { error };
    }
  }
  try {
    if (worker.stdin) pipeline(Readable.from(untilFailure(), { objectMode: false }), worker.stdin, () => {});
    for await (const chunk of worker.stdout as Chunks) yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    const [message] = await outcome;
    if (failure) throw failure.error;
    if (message) throw new Error(String(message));
  } finally {
    worker.stdin?.destroy();
    void worker.terminate();
  }
}
