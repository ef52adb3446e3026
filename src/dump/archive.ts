// Opens tar, zip and compressed files as streams, by their first bytes. Nothing is written to disk, so no path inside can do harm.
import { posix } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { wholeOf, withHead, type DumpFile } from './file';
import { MEBIBYTE, OverLimit, type Limits } from './limits';
import { UnfollowedLink } from './problem';
import type { Compression } from './threads';

export interface Visitor {
  limits: Limits;
  /** Whether to open this file, or this archive. */
  wants(path: string): boolean;
  visit(file: DumpFile, head: Buffer): Promise<void>;
  onError(path: string, error: unknown): void;
}

/** Small files may compress as well as they like. */
const FREE_EXPANSION = 256 * MEBIBYTE;

const COMPRESSED: readonly (readonly [format: Compression | 'gzip', magic: RegExp])[] = [
  ['gzip', /^1f8b/],
  ['xz', /^fd377a585a00/],
  ['bzip2', /^425a683.314159/],
  // pzstd begins with a frame that decoders skip.
  ['zstd', /^(?:28b52ffd|5.2a4d18)/],
];
const UNSUPPORTED: readonly (readonly [name: string, magic: RegExp])[] = [
  ['7z', /^377abcaf271c/],
  ['rar', /^526172211a07/],
];

function gunzip(input: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  // The thread pool inflates one chunk for each turn of the event loop, and parsing leaves it few turns.
  const inflated = createGunzip({ chunkSize: MEBIBYTE });
  // Iterating it throws what the pipeline fails with.
  return pipeline(Readable.from(input, { objectMode: false }), inflated, () => {});
}

function pathIn(archive: DumpFile, name: string): string {
  return `${archive.path}/${name.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '')}`;
}

function leadsOut(link: string, target: string): boolean {
  return posix.isAbsolute(target) || /^\.\.(?:\/|$)/.test(posix.join(posix.dirname(link), target));
}

class Expansion {
  private expanded = 0;

  constructor(
    private readonly outermost: DumpFile,
    private readonly visitor: Visitor,
  ) {}

  /** An error in one file ends that file alone, but too much expansion ends all that came from the outermost one. */
  async enter(file: DumpFile, depth: number): Promise<void> {
    if (!this.visitor.wants(file.path)) return;
    try {
      await this.open(file, depth);
    } catch (error) {
      if (depth > 0 && error instanceof OverLimit && error.limit === 'expansion') throw error;
      this.visitor.onError(file.path, error);
    }
  }

  private open(unopened: DumpFile, depth: number): Promise<void> {
    return withHead(unopened, async (head, file) => {
      const magic = head.toString('hex', 0, 8);
      const [unsupported] = UNSUPPORTED.find(([, pattern]) => pattern.test(magic)) ?? [];
      if (unsupported) throw new Error(`${unsupported} archives are not supported. Unpack it, and open the folder`);
      const isTar = head.toString('latin1', 257, 262) === 'ustar' && head.subarray(0, 512).includes(0);
      const isZip = /^504b(?:0304|0506)/.test(magic);
      const [format] = COMPRESSED.find(([, pattern]) => pattern.test(magic)) ?? [];
      if (!isTar && !isZip && !format) return this.visitor.visit(file, head);
      const { limits } = this.visitor;
      if (depth >= limits.archiveNesting) throw new OverLimit('archiveNesting', limits);
      if (format)
        return this.open(
          { path: file.path, isPassing: file.isPassing, chunks: () => this.expand(format, file) },
          depth + 1,
        );
      return isTar ? this.untar(file, depth + 1) : this.unzip(file, depth + 1);
    });
  }

  private count(bytes: number, ofOne: { expanded: number; compressed: number }): void {
    const { limits } = this.visitor;
    const tooMuch = (expanded: number, compressed: number): boolean =>
      expanded > FREE_EXPANSION && expanded > compressed * limits.expansion;
    this.expanded += bytes;
    if (tooMuch(ofOne.expanded, ofOne.compressed) || tooMuch(this.expanded, this.outermost.size ?? Infinity))
      throw new OverLimit('expansion', limits);
  }

  private async *expand(format: Compression | 'gzip', file: DumpFile): AsyncGenerator<Buffer> {
    const sizes = { expanded: 0, compressed: 0 };
    async function* input(): AsyncGenerator<Buffer> {
      for await (const chunk of file.chunks()) {
        sizes.compressed += chunk.length;
        yield chunk;
      }
    }
    const chunks = format === 'gzip' ? gunzip(input()) : (await import('./decompress')).decompress(format, input());
    for await (const chunk of chunks) {
      sizes.expanded += chunk.length;
      this.count(chunk.length, sizes);
      yield chunk;
    }
  }

  private async untar(archive: DumpFile, depth: number): Promise<void> {
    const { default: tar } = await import('tar-stream');
    const entries = tar.extract();
    // A stream that fails drops what it has buffered. Ending it instead keeps every file before the cut.
    let failure: { error: unknown } | undefined;
    async function* untilFailure(): AsyncGenerator<Buffer> {
      try {
        yield* archive.chunks();
      } catch (error) {
        failure = { error };
      }
    }
    pipeline(Readable.from(untilFailure(), { objectMode: false }), entries, () => {});
    try {
      for await (const entry of entries) {
        const { name, type, size, linkname } = entry.header;
        entry.on('error', () => {});
        // Leaving an entry's own iterator early would end the whole archive.
        const source = entry[Symbol.asyncIterator]() as AsyncIterator<Buffer>;
        const chunks = (): AsyncIterable<Buffer> => ({ [Symbol.asyncIterator]: () => ({ next: () => source.next() }) });
        if (type === 'file') await this.enter({ path: pathIn(archive, name), size, isPassing: true, chunks }, depth);
        else if (type === 'symlink' && leadsOut(name, linkname ?? '') && this.visitor.wants(pathIn(archive, name)))
          this.visitor.onError(pathIn(archive, name), new UnfollowedLink('it is a link that leads out of the archive'));
        while (!(await source.next()).done);
      }
    } catch (error) {
      failure ??= { error };
    }
    if (failure) throw failure.error;
  }

  private async unzip(archive: DumpFile, depth: number): Promise<void> {
    const { zipEntries } = await import('./zip');
    const source = archive.onDisk ? archive.path : await wholeOf(archive, this.visitor.limits);
    for await (const { name, size, compressedSize, chunks } of zipEntries(source)) {
      this.count(size, { expanded: size, compressed: compressedSize });
      await this.enter({ path: pathIn(archive, name), size, chunks }, depth);
    }
  }
}

/** Visits the file, or if it is an archive, each file in it. */
export function eachFileIn(file: DumpFile, visitor: Visitor): Promise<void> {
  return new Expansion(file, visitor).enter(file, 0);
}
