import type { Connection } from '../kube/connection';
import type { Driver } from '../model/driver';
import { UserError } from '../model/error';
import { listAt, textAt } from '../model/field';
import type { GroupKind } from '../model/ref';
import type { RemedyInput } from '../rules/remedies/remedy';
import type { Snapshot } from '../model/snapshot';
import type { Need } from '../model/source';
import { connectFor } from '../app/connect';
import { openSession, sessionOn } from '../app/open';
import { partsOf } from './cluster-parts';
import { readObjects } from './read-objects';
import type { Session } from '../model/session';

/** A plan's own connection, which no later change of context or kubeconfig can point elsewhere. */
export interface PlanConnection {
  /** The write port. It is added to the planner's drivers. */
  driver: Driver;
  /** A fresh diagnosis, for the caller to close. */
  diagnose(signal: AbortSignal): Promise<Session>;
  /** A session that stays current, for steps that wait. It is closed with the plan. */
  watch(): Promise<Session>;
  /** Just these objects and logs, read now. `needs` is asked again until it asks for nothing new. */
  read(needs: (snapshot: Snapshot) => Need[], signal: AbortSignal): Promise<Snapshot>;
  /** Pods are too many to read everywhere, so this tells where to read a node's. Nothing if it is refused. */
  namespacesOn(node: string, signal: AbortSignal): Promise<string[] | undefined>;
  /** Nothing unless it leads to a guest. */
  outside(kinds: readonly GroupKind[], signal: AbortSignal): Promise<RemedyInput['outside']>;
  close(): void;
}

export async function connectPlan(
  { request, origin, packs }: Pick<Session, 'request' | 'origin' | 'packs'>,
  driverOn: (connection: Connection) => Driver,
  now?: number,
): Promise<PlanConnection | undefined> {
  if (request.type !== 'cluster' || origin.type !== 'cluster') return undefined;
  const connection = await connectFor(
    { ...request, context: origin.context },
    origin.guest?.access,
    origin.guest?.hostServer,
  );
  if (connection.server !== origin.server || connection.user !== origin.user) {
    connection.close();
    throw new UserError(
      `Context ${origin.context} now means ${connection.user} at ${connection.server}, ` +
        `but the findings are from ${origin.user} at ${origin.server}. Select the context again.`,
    );
  }
  const closed = new AbortController();
  let watched: Promise<Session> | undefined;

  async function settled(follow: boolean, signal: AbortSignal): Promise<Session> {
    const session = await sessionOn(connection, { ...request, type: 'cluster' }, { follow, now, signal, packs });
    try {
      await session.settled;
      return session;
    } catch (error) {
      session.close();
      throw error;
    }
  }

  return {
    driver: driverOn(connection),
    diagnose: (signal) => settled(false, signal),
    watch: () => (watched ??= settled(true, closed.signal)),
    read: (needs, signal) => readObjects(connection, needs, signal),
    async namespacesOn(node, signal) {
      const query = { fieldSelector: `spec.nodeName=${node}` };
      const list = await connection.request({ path: '/api/v1/pods', query, signal }).catch(() => undefined);
      if (textAt(list, 'kind') !== 'PodList') return undefined;
      return [...new Set(listAt(list, 'items').flatMap((pod) => textAt(pod, 'metadata', 'namespace') ?? []))];
    },
    async outside(kinds, signal) {
      if (!origin.guest) return undefined;
      const { kubeconfig } = request;
      const host = await openSession(
        { type: 'cluster', kubeconfig, context: origin.context },
        { packs, signal, needsLatest: true },
      );
      return partsOf(host, origin.guest.access.cluster, kinds).finally(() => host.close());
    },
    close() {
      closed.abort();
      watched?.then((session) => session.close()).catch(() => undefined);
      connection.close();
    },
  };
}
