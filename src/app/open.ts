import { setMaxListeners } from 'node:events';
import { basename, resolve } from 'node:path';
import type { Connection } from '../kube/connection';
import type { GuestAccess } from '../model/guest';
import type { Source } from '../model/source';
import { PACKS } from '../packs';
import { kindsIn } from '../rules/pack';
import { demoFolders } from './demo';
import { OpenSession } from './open-session';
import type { Session, SessionOptions, SourceRequest } from '../model/session';

async function readDump(
  paths: string[],
  { limits, now, signal, onProgress, packs = PACKS }: SessionOptions,
  text?: string,
): Promise<Source[]> {
  const { openDump } = await import('../dump/open');
  return openDump(paths, { kinds: kindsIn(packs), limits, now, signal, onProgress, text });
}

function dumpName(paths: readonly string[]): string {
  const [first = '', ...others] = paths.map((path) => (path === '-' ? 'standard input' : basename(resolve(path))));
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}

/** A session on a connection that stays the caller's to close. */
export async function sessionOn(
  connection: Connection,
  request: SourceRequest & { type: 'cluster' },
  options: SessionOptions & { mayReadCache?: boolean },
  afterClose?: () => void,
): Promise<Session> {
  const { openLive } = await import('../kube/live-source');
  const { follow, signal, mayReadCache, packs = PACKS } = options;
  const reading = { kinds: kindsIn(packs), follow, signal, mayReadCache };
  const source = openLive(connection, { ...reading, namespace: request.namespace });
  // A guest that is still being entered has no source yet that the session could close.
  const closed = new AbortController();
  const ofGuests = AbortSignal.any([closed.signal, ...(signal ? [signal] : [])]);
  setMaxListeners(0, ofGuests);

  async function openGuest(access: GuestAccess): Promise<Source> {
    const { connectGuest } = await import('../kube/guest');
    const inside = await connectGuest(connection, access, { kubeconfig: request.kubeconfig, signal: ofGuests });
    const guest = openLive(inside, { ...reading, signal: ofGuests, afterClose: () => inside.close() });
    await guest.loaded;
    return guest;
  }

  const { context, guest } = connection;
  const name = guest ? `${guest.access.cluster.name} (a guest of ${context})` : context;
  const asked = { ...request, context, ...(guest ? { inGuest: guest.access } : {}) };
  // A guest's own guests could not be named in a command.
  return new OpenSession(name, asked, [source], guest ? { ...options, guests: false } : options, {
    openGuest,
    afterClose() {
      closed.abort();
      afterClose?.();
    },
  });
}

async function guestOf(
  request: SourceRequest & { type: 'cluster' },
  { packs, signal }: SessionOptions,
): Promise<GuestAccess | undefined> {
  const { inGuest, kubeconfig, context } = request;
  if (typeof inGuest !== 'string') return inGuest;
  const { guestNamed } = await import('./guest-target');
  const host = await openSession({ type: 'cluster', kubeconfig, context }, { packs, signal });
  return guestNamed(host, inGuest).finally(() => host.close());
}

/** Resolves once the source answers. `Session.settled` tells when the diagnosis is whole. */
export async function openSession(request: SourceRequest, options: SessionOptions = {}): Promise<Session> {
  if (request.type === 'demo') {
    const dumps = await Promise.all((await demoFolders()).map((folder) => readDump([folder], options)));
    return new OpenSession('demo', request, dumps.flat(), options);
  }
  if (request.type === 'dump') {
    return new OpenSession(
      dumpName(request.paths),
      request,
      await readDump(request.paths, options, request.text),
      options,
    );
  }
  const { connectFor } = await import('./connect');
  const connection = await connectFor(request, await guestOf(request, options));
  return sessionOn(connection, request, { ...options, mayReadCache: !options.needsLatest }, () => connection.close());
}
