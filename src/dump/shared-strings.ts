import { detached } from '../model/remember';

/** V8 copies the shorter strings out of their text, and already shares those that it reads from JSON. */
const SHARED_LENGTHS = { least: 11, most: 400 };
const MOST_SHARED = 50_000;

/**
 * Makes equal strings one string, which nearly halves what a fleet takes in memory. It is a copy, since a string
 * parsed from YAML keeps the whole of its file in memory.
 */
export class SharedStrings {
  private readonly known = new Map<string, string>();

  shareIn(value: object): void {
    if (Array.isArray(value)) for (let index = 0; index < value.length; index++) this.share(value, index, value[index]);
    else for (const key in value) this.share(value, key, (value as Record<string, unknown>)[key]);
  }

  private share(owner: object, key: string | number, value: unknown): void {
    if (typeof value === 'object' && value !== null) this.shareIn(value);
    else if (typeof value === 'string' && value.length >= SHARED_LENGTHS.least)
      (owner as Record<string | number, unknown>)[key] = this.known.get(value) ?? this.copy(value);
  }

  private copy(text: string): string {
    const copy = detached(text);
    if (this.known.size >= MOST_SHARED) this.known.clear();
    if (text.length <= SHARED_LENGTHS.most) this.known.set(copy, copy);
    return copy;
  }
}
