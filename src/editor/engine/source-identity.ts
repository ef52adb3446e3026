import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { Session } from '../../model/session';

const keys = new WeakMap<Session, string>();

function identityOf({ request, origin }: Session): unknown[] {
  // Two values of the setting may lead to one file, and each is then a source of its own in the tree.
  const asked = request.type === 'cluster' ? request.kubeconfig : undefined;
  if (origin.type === 'cluster') return [origin.context, origin.server, origin.user, origin.kubeconfig, asked];
  if (request.type !== 'dump') return [request.type];
  return request.text === undefined ? request.paths.map((path) => resolve(path)) : [request.paths, request.text];
}

/**
 * The same whenever one source is opened, and different for two of one name: dumps in two folders called "must-gather",
 * a context called "admin" in two kubeconfigs, or two texts from the clipboard.
 */
export function keyOfSession(session: Session): string {
  const key =
    keys.get(session) ??
    createHash('sha256')
      .update(JSON.stringify([session.request.type, identityOf(session)]))
      .digest('hex')
      .slice(0, 16);
  keys.set(session, key);
  return key;
}
