import { Refusal } from '../model/driver';
import type { Description, Unread } from '../model/inventory';

/** One look at an account, with the reads that failed along the way. */
export class Reading {
  readonly unread: Unread[] = [];
  readonly warnings: string[] = [];

  /** Gives nothing where the service refuses, and notes that what the read would have shown is unknown. */
  read<Value>(subject: Omit<Unread, 'reason'>, call: Promise<Value>): Promise<Value | undefined> {
    return unlessRefused(call, ({ message }) =>
      this.unread.push({ ...subject, reason: `Could not be read, so what is left is unknown. ${message}` }),
    );
  }

  /** For a detail whose lack hides no resource: the policy then takes the careful side, or the cloud refuses. */
  check<Value>(what: string, call: Promise<Value>): Promise<Value | undefined> {
    return unlessRefused(call, ({ message }) => this.warnings.push(`${what} could not be read. ${message}`));
  }

  with(items: Description['items']): Description {
    return { items, unread: this.unread, warnings: this.warnings };
  }
}

export async function unlessRefused<Value>(
  call: Promise<Value>,
  onRefusal?: (refusal: Refusal) => unknown,
): Promise<Value | undefined> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    onRefusal?.(error);
    return undefined;
  }
}
