// `kubectl cluster-info dump`: the server's own lists, and each Pod's logs under headings.
import type { LogPlace, Place } from './place';

const LIST =
  /(?:^|\/)(?:nodes|([^/]+)\/(?:events|replication-controllers|services|daemonsets|deployments|replicasets|pods))\.(?:json|yaml)$/;
const POD_FOLDER = /(?:^|\/)([^/]+)\/([^/]+)\/logs\.txt$/;
const LOG_SECTION = /^==== START logs for container [\s\S]*?(?:^==== END logs for container .*|(?![\s\S]))/gm;

export const LOG_HEADING = '==== START logs for container ';

export function clusterInfoPlace(path: string): Place | undefined {
  const match = LIST.exec(path);
  return match ? { listed: match[1] ?? '' } : undefined;
}

export function joinedLogPlace(path: string): LogPlace {
  const [, namespace, pod] = POD_FOLDER.exec(path) ?? [];
  return { namespace, pod, joined: true };
}

/** The other lines keep their numbers. */
export function withoutLogs(text: string): string {
  return text.replace(LOG_SECTION, (section) => section.replace(/[^\n]+/g, ''));
}
