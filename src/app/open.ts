import { basename, resolve } from 'node:path';
import type { Connection } from '../kube/connection';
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
  const source = openLive(connection, {
    kinds: kindsIn(packs),
    namespace: request.namespace,
    follow,
    signal,
    mayReadCache,
  });
  return new OpenSession(source.name, { ...request, context: connection.context }, [source], options, afterClose);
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
  const { connect } = await import('../kube/connection');
  const connection = await connect({ kubeconfig: request.kubeconfig, context: request.context });
  return sessionOn(connection, request, { ...options, mayReadCache: !options.needsLatest }, () => connection.close());
}
