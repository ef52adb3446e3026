import type { Guard } from '../../model/inventory';
import type { Ref } from '../../model/ref';

export type TeardownSubject =
  /** A HostedCluster or a Cluster API Cluster. It needs a session. */
  | { target: Ref; site?: string }
  | { installDir: string }
  /** The bundled Alibaba Cloud incident, which can be read and not applied. */
  | { demo: true };

export type TeardownRequest = TeardownSubject & {
  type: 'teardown';
  /** Cloud resources to spare, with what they depend on: by id, or by a name that the plan shows. */
  keep?: string[];
  optIns?: Guard[];
  /** The Alibaba Cloud accounts that the user vouches for. */
  alibabaAccounts?: string[];
};
