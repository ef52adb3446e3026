import { Refusal } from '../../model/driver';
import type { ClusterIdentity } from '../../model/inventory';
import type { Leftover } from '../../model/plan';
import type { Oss } from './oss';
import { alibabaRef } from './regional-kinds';
import type { Rpc } from './rpc';

export interface Services {
  rpc: Rpc;
  oss: Oss;
}

/** One look at an account, with the lists that failed along the way. */
export class Look {
  readonly unread: Leftover[] = [];

  constructor(readonly services: Services) {}

  /** Gives nothing, and notes it, where the service refuses. `name` is the one resource meant, or all of the kind. */
  async read<Value>(kind: string, call: Promise<Value>, name = '*'): Promise<Value | undefined> {
    try {
      return await call;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const reason = `Could not be read, so what is left is unknown. ${error.message}`;
      this.unread.push({ resource: alibabaRef(kind, name), reason });
      return undefined;
    }
  }
}

/** A look for one cluster's resources. */
export class Survey extends Look {
  constructor(
    services: Services,
    readonly cluster: ClusterIdentity,
  ) {
    super(services);
  }
}
