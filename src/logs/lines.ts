import { encodingOf } from '../text/input';

export const DEFAULT_LINE_LENGTH = 1024 * 1024;
const NEWLINE = 10;
const NOTHING = Buffer.alloc(0);

/**
 * Cuts bytes into lines, and drops what a line has beyond a length. Each line is decoded alone,
 * since a slice of a longer string would keep all of that string in memory.
 */
export class LineSplitter {
  private rest: Buffer = NOTHING;
  private started = false;
  private wide: InstanceType<typeof TextDecoder> | undefined;

  constructor(
    private readonly onLine: (line: string, isCut: boolean) => void,
    private readonly maxLength = DEFAULT_LINE_LENGTH,
  ) {}

  write(chunk: Uint8Array | string): void {
    const bytes = this.asUtf8(Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk));
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      if (this.rest.length === 0) this.emit(bytes, start, end);
      else {
        this.hold(bytes.subarray(start, end));
        this.end();
      }
      start = end + 1;
    }
    this.hold(bytes.subarray(start));
  }

  end(): void {
    if (this.rest.length > 0) this.emit(this.rest, 0, this.rest.length);
    this.rest = NOTHING;
  }

  private asUtf8(chunk: Buffer): Buffer {
    let bytes = chunk;
    if (!this.started) {
      bytes = Buffer.concat([this.rest, chunk]);
      this.rest = NOTHING;
      // A lone first byte waits in `rest` for the other half of a byte order mark.
      this.started = bytes.length >= 2;
      const encoding = encodingOf(bytes);
      if (encoding !== 'utf-8') this.wide = new TextDecoder(encoding);
    }
    return this.wide ? Buffer.from(this.wide.decode(bytes, { stream: true })) : bytes;
  }

  private hold(bytes: Buffer): void {
    const room = this.maxLength + 1 - this.rest.length;
    if (room > 0 && bytes.length > 0) this.rest = Buffer.concat([this.rest, bytes.subarray(0, room)]);
  }

  private emit(bytes: Buffer, start: number, end: number): void {
    const line = bytes.toString('utf8', start, Math.min(end, start + this.maxLength));
    this.onLine(
      line.slice(line.startsWith('\uFEFF') ? 1 : 0, line.endsWith('\r') ? -1 : undefined),
      end - start > this.maxLength,
    );
  }
}
