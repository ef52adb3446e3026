// `oc adm inspect`, which also writes most of a must-gather and of a `hypershift dump`.
import type { Place, Shelf } from './place';

const ROOT = /^(.*)\/(?:namespaces\/[^/]+|cluster-scoped-resources)\/(.*)$/;
const OBJECTS =
  /(?:^|\/)(?:namespaces\/([^/]+)|cluster-scoped-resources)\/([^/]+)\/([^/]+?)(\/[^/]+)?\.(?:ya?ml|json)$/;
/** Other images of a must-gather keep folders of their own beside the groups. */
const API_GROUP = /^(?:core|apps|batch|policy|autoscaling|extensions)$|\./;
const LOG =
  /(?:^|\/)namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<container>[^/]+)\/(?:[^/]+\/)?logs\/(?:rotated\/|(?<previous>previous))?[^/]*$/;

function shelfOf(path: string): Shelf | undefined {
  const [, namespace = '', group, plural, single] = OBJECTS.exec(path) ?? [];
  if (!group || !plural) return undefined;
  if (group === 'pods') return { holds: 'one', namespace, group: '', plural: 'pods' };
  if (!API_GROUP.test(group)) return undefined;
  return { holds: single ? 'one' : 'list', namespace, group: group === 'core' ? '' : group, plural };
}

export function inspectPlace(path: string): Place | undefined {
  const root = ROOT.exec(path)?.[1];
  const shelf = shelfOf(path);
  if (shelf) return { root, collection: root, shelf };
  const log = /\.(?:ya?ml|json)$/.test(path) ? undefined : LOG.exec(path)?.groups;
  if (log) return { root, log: { ...log, previous: log.previous !== undefined } };
  // A namespace's own object lies beside its groups.
  return root !== undefined && /\/namespaces\/([^/]+)\/\1\.yaml$/.test(path) ? { root } : undefined;
}

/** Reads `2026-01-02 02:43:11.921088025 +0000 UTC m=+0.27`. The last line is when the collection ended. */
export function parseTimestampFile(text: string): number | undefined {
  const [, day, time, hours, minutes] =
    [...text.matchAll(/^(\d{4}-\d\d-\d\d) ([\d:.]+) ([+-]\d\d)(\d\d)/gm)].at(-1) ?? [];
  if (!day && !/\d{4}.*\d:\d\d|\d:\d\d.*\d{4}/.test(text.slice(0, 100))) return undefined;
  const parsed = Date.parse(day ? `${day}T${time}${hours}:${minutes}` : text.trim());
  return Number.isNaN(parsed) ? undefined : parsed;
}
