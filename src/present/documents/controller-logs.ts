import { refLabel, type Ref } from '../../model/ref';
import { POD } from '../../packs/kubernetes/kinds';
import type { LogPlace } from '../subject';
import type { Session, Site } from '../../model/session';
import { logsOf } from './log-document';
import { isAbout } from './log-filter';

const CALLER = 'controller log';
// From a controller's workload to its Pods, and from those to their logs.
const ROUNDS = 4;

/** The search reads a controller's log only for a troubled object. This reads it for any. */
async function readControllerLogs(session: Session, site: Site, ref: Ref): Promise<void> {
  const { kind, namespace = '', name } = ref;
  if (kind === POD.kind) return session.want(CALLER, [{ type: 'logs', namespace, pod: name }], site.id);
  for (let round = 0; round < ROUNDS; round += 1)
    await session.want(CALLER, site.diagnosis().status(ref)?.needs ?? [], site.id);
}

/** The logs that speak of an object, each at its last error about it; for a Pod, its own. Errors come first. */
export async function controllerLogs(
  session: Session,
  site: Site,
  ref: Ref,
): Promise<(LogPlace & { label: string })[]> {
  await readControllerLogs(session, site, ref);
  return logsOf(site.source.snapshot)
    .flatMap(({ path, namespace, pod, container, previous, records }) => {
      const isOwn = ref.kind === POD.kind && ref.name === pod && ref.namespace === namespace;
      const relevant = isOwn ? records : records.filter((record) => isAbout(record, ref));
      if (!isOwn && relevant.length === 0) return [];
      const error = relevant.findLast(({ level }) => level === 'error' || level === 'fatal');
      const label = pod ? `${refLabel({ ...ref, kind: POD.kind, namespace, name: pod })}, ${container}` : path;
      const place = { path, line: (error ?? relevant.at(-1))?.line, ref: isOwn ? undefined : ref, site: site.id };
      return { place: { ...place, label: previous ? `${label} (previous)` : label }, hasError: error !== undefined };
    })
    .toSorted((a, b) => Number(b.hasError) - Number(a.hasError))
    .map(({ place }) => place);
}
