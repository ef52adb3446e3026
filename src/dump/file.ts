import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { OverLimit, type Limits } from './limits';

/** A file on disk, in memory or in an archive. */
export interface DumpFile {
  /** As evidence shows it. In an archive: the archive's path, a slash, and the path inside. */
  readonly path: string;
  /** Unknown for what is being decompressed. */
  readonly size?: number;
  readonly onDisk?: boolean;
  /** It is in a tar, so getting it again takes another pass over all of that. */
  readonly isPassing?: boolean;
  /** Inside an archive, this works once, and only until the next file comes. */
  chunks(): AsyncIterable<Buffer> | Iterable<Buffer>;
}

const SMALL = 256 * 1024;
const scratch = Buffer.allocUnsafe(SMALL);

/** Reads into memory that the next call overwrites. A dump has thousands of small files, and this is the cheap way. */
export function borrowBytes(path: string, position = 0): { bytes: Buffer; isAll: boolean } {
  const descriptor = openSync(path, 'r');
  try {
    const length = readSync(descriptor, scratch, 0, SMALL, position);
    return { bytes: scratch.subarray(0, length), isAll: length < SMALL };
  } finally {
    closeSync(descriptor);
  }
}

/** A file's bytes, each chunk valid until the next is asked for. */
export function* borrowedChunks(path: string): Generator<Buffer> {
  for (let position = 0; ; position += SMALL) {
    const { bytes, isAll } = borrowBytes(path, position);
    yield bytes;
    if (isAll) return;
  }
}

export function* slicesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += SMALL) yield bytes.subarray(start, start + SMALL);
}

export class DiskFile implements DumpFile {
  readonly onDisk = true;

  constructor(readonly path: string) {}

  get size(): number {
    return statSync(this.path).size;
  }

  chunks(): AsyncIterable<Buffer> | Buffer[] {
    const { bytes, isAll } = borrowBytes(this.path);
    return isAll ? [Buffer.from(bytes)] : createReadStream(this.path, { highWaterMark: SMALL });
  }
}

export function memoryFile(path: string, bytes: Buffer): DumpFile {
  return { path, size: bytes.length, chunks: () => slicesOf(bytes) };
}

/** The bytes of a file that is to be held in some form. An error after the first of them goes to `onCut`, if there is one. */
export async function* limitedChunks(
  file: DumpFile,
  limits: Limits,
  onCut?: (error: unknown) => void,
): AsyncGenerator<Buffer> {
  if ((file.size ?? 0) > limits.fileSize) throw new OverLimit('fileSize', limits);
  let size = 0;
  try {
    for await (const chunk of file.chunks()) {
      size += chunk.length;
      if (size > limits.fileSize) throw new OverLimit('fileSize', limits);
      yield chunk;
    }
  } catch (error) {
    if (!onCut || error instanceof OverLimit || size === 0) throw error;
    onCut(error);
  }
}

/** A copy, so that it keeps no larger buffer alive. */
export async function wholeOf(file: DumpFile, limits: Limits, onCut?: (error: unknown) => void): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of limitedChunks(file, limits, onCut)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

const HEAD_LENGTH = 16 * 1024;

/** Lends a file's first bytes, with a file that still gives all of its bytes. */
export async function withHead(file: DumpFile, use: (head: Buffer, file: DumpFile) => Promise<void>): Promise<void> {
  const source = (async function* () {
    yield* file.chunks();
  })();
  const taken: Buffer[] = [];
  let failure: { error: unknown } | undefined;
  try {
    for (let length = 0; length < HEAD_LENGTH;) {
      const { done, value } = await source.next();
      if (done) break;
      taken.push(value);
      length += value.length;
    }
  } catch (error) {
    if (taken.length === 0) throw error;
    failure = { error };
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield* taken;
    if (failure) throw failure.error;
    yield* source;
  }
  try {
    const head = Buffer.concat(
      taken,
      Math.min(
        HEAD_LENGTH,
        taken.reduce((sum, chunk) => sum + chunk.length, 0),
      ),
    );
    await use(head, { path: file.path, size: file.size, onDisk: file.onDisk, isPassing: file.isPassing, chunks });
  } finally {
    await source.return();
  }
}
