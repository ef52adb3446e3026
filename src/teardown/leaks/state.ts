// Whether a cluster still exists. To find no instance is not enough: a control plane may run elsewhere, or sleep.
import type { Category, Listing } from '../../model/inventory';
import type { MarkedCluster } from '../../model/leaks';
import { scopeKey } from '../../model/plan';
import { formatAge, MINUTE } from '../../model/time';
import { HYPERSHIFT_TAG, ownerIdsIn } from '../policy/marks';
import { hasRandomSuffix, hostedClusterNaming } from '../policy/names';
import type { Sighted } from './grouping';
import { counted } from '../../text/plural';

export interface LiveClusters {
  /** Those that were asked. */
  contexts: readonly string[];
  /** By infra ID: which context knows it, and as what. */
  known: ReadonlyMap<string, string>;
  /** Every one of them listed every kind of cluster. */
  isComplete: boolean;
}

export interface Evidence {
  listings: readonly Listing[];
  /** Every enabled region of every account was searched. */
  isEverywhere: boolean;
  live: LiveClusters;
  now: number;
}

/** The installer starts its first instance within minutes of making the network. */
const INSTALL_START = 30 * MINUTE;
const COPIED_BETWEEN_REGIONS = new Set<Category>(['snapshot', 'image']);
const MADE_BY_A_RUNNING_CLUSTER = new Set<Category>(['volume', 'snapshot', 'bucket', 'user', 'file-system']);

function isHosted(id: string, items: readonly Sighted[]): boolean {
  return items.some(
    (item) =>
      item.tags[HYPERSHIFT_TAG] !== undefined ||
      hostedClusterNaming(item) === id ||
      (item.category === 'zone' && item.label?.endsWith('.hypershift.local')) ||
      (item.category === 'endpoint-service' && ownerIdsIn(item.tags).length > 1),
  );
}

/** EKS and Alibaba's ACK run the control plane themselves, and no context need know of it. */
function isProviders(items: readonly Sighted[]): boolean {
  return items.some(({ ref, tags }) => [ref.kind, ...Object.keys(tags)].some((key) => /^(aws:)?eks:|^cs:/.test(key)));
}

/** An ACK cluster's id is `c` and 32 hex digits. */
const isAckId = (id: string): boolean => /^c[\da-f]{32}$/.test(id);

function installUnderWay(own: readonly Sighted[], now: number): string | undefined {
  const dates = own.flatMap(({ createdAt }) => createdAt ?? []);
  const has = (category: Category): boolean => own.some((item) => item.category === category);
  const age = now - Math.min(...dates);
  const hasRun = own.some(({ category }) => MADE_BY_A_RUNNING_CLUSTER.has(category));
  return dates.length > 0 && age < INSTALL_START && has('nat-gateway') && !hasRun
    ? `Its network is ${formatAge(age)} old, so it may be an install that has not started its instances.`
    : undefined;
}

/** Why the lack of instances proves nothing. */
function doubtAbout(id: string, items: readonly Sighted[], evidence: Evidence): string | undefined {
  const { listings, isEverywhere, live, now } = evidence;
  // What two clusters tag, as they do a hosted cluster's endpoint service, says nothing of either.
  const own = items.filter(({ tags }) => ownerIdsIn(tags).join() === id);
  const placed = own.filter(({ isGlobal, category }) => !isGlobal && !COPIED_BETWEEN_REGIONS.has(category));
  const places = new Set(placed.map(({ scope }) => scopeKey(scope)));
  const blind = listings.find(
    ({ scope, unread }) =>
      (places.size === 0 || places.has(scopeKey(scope))) &&
      unread.some(({ category }) => category === 'instance' || category === 'scaling-group'),
  );
  const isAsked = live.contexts.length > 0;

  if (blind) return `The instances or their groups in ${blind.scope.region} could not be listed.`;
  if (isAsked && !live.isComplete) return 'A --live context could not list all of its clusters.';
  if (isProviders(items) || isAckId(id)) return 'Its control plane is run by the cloud, and needs no instance.';
  if (own.length === 0 && !(hasRandomSuffix(id) && items.every(({ isNeverTagged }) => isNeverTagged)))
    return "Nothing has its owner tag alone. A chosen name or a shared resource may be a running cluster's.";
  if (places.size === 0 && !isEverywhere) return 'Nothing places it in a region that was searched.';
  if (isHosted(id, items) && !isAsked)
    return 'It is a hosted cluster, which needs no instance. Name its management cluster with --live.';
  return installUnderWay(own, now);
}

export function stateOf(
  id: string,
  items: readonly Sighted[],
  evidence: Evidence,
): Pick<MarkedCluster, 'state' | 'evidence'> {
  const { contexts, known } = evidence.live;
  const instances = items.filter(({ category }) => category === 'instance');
  const running = instances.filter(({ state }) => state === 'running').length;
  const knower = known.get(id);
  if (running > 0) return { state: 'running', evidence: `It has ${counted(running, 'instance')} running.` };
  if (knower) return { state: 'running', evidence: knower };

  const doubt = instances.some(({ isUnread }) => !isUnread)
    ? `It has ${counted(instances.length, 'instance')} and none runs, so it may be hibernating.`
    : doubtAbout(id, items, evidence);
  if (doubt) return { state: 'unknown', evidence: doubt };
  const elsewhere =
    contexts.length > 0
      ? `it is not known to ${contexts.join(' or ')}`
      : 'nothing shows a control plane that runs elsewhere';
  return { state: 'gone', evidence: `It has no instance, running or stopped, and ${elsewhere}.` };
}
