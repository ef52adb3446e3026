// Every cluster that has left a mark in an account: one listing for each type and region, however many clusters.
import { Refusal } from '../../model/driver';
import { UserError } from '../../model/error';
import type { Cloud, Listing } from '../../model/inventory';
import type { AllLeaks, AllLeaksRequest, MarkedCluster, MarkedResource } from '../../model/leaks';
import type { Leftover } from '../../model/plan';
import { shellCommand } from '../../model/shell';
import { formatAge, formatTime } from '../../model/time';
import { cloudMeant, openCloud, type Access, type Account } from '../accounts';
import { ownerTagsOf } from '../policy/marks';
import { GUARDS, guardOf } from '../policy/guards';
import { judgeItems } from '../policy/judge';
import { withoutSuffix } from '../policy/names';
import { isOwned } from '../policy/verdict';
import { groupByCluster, type Sighted } from './grouping';
import { stateOf, type Evidence, type LiveClusters } from './state';

const REGIONS_AT_ONCE = 4;
const ORDER: readonly MarkedCluster['state'][] = ['gone', 'unknown', 'running'];

type Progress = (message: string) => void;

async function regionsOf(account: Account, given: readonly string[], signal: AbortSignal): Promise<string[]> {
  if (given.length > 0) return [...new Set(given)];
  return account.regions(signal).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new UserError(
      `Cannot list the regions of account ${account.scope.id}. Name them with --region. ${error.message}`,
    );
  });
}

async function listEverywhere(
  accounts: readonly Account[],
  given: readonly string[],
  signal: AbortSignal,
  onProgress: Progress,
): Promise<Listing[]> {
  const perAccount = accounts.map(async (account) => {
    const regions = await regionsOf(account, given, signal);
    // What belongs to no region is listed from the one that is known to answer.
    const home = regions.find((region) => region === account.scope.region) ?? regions[0];
    return regions.map((region) => ({ account, region, regionalOnly: region !== home }));
  });
  const places = (await Promise.all(perAccount)).flat();
  const listings: Listing[] = [];
  const queue = places.entries();
  let [done, found] = [0, 0];
  async function work(): Promise<void> {
    for (const [index, { account, region, regionalOnly }] of queue) {
      const onListed = (kind: string, count: number): void =>
        onProgress(`${done} of ${places.length} regions, ${(found += count)} resources. Listed ${kind} in ${region}.`);
      listings[index] = await (await account.inRegion(region)).list({ regionalOnly, onListed }, signal);
      done += 1;
    }
  }
  await Promise.all(Array.from({ length: REGIONS_AT_ONCE }, work));
  return listings;
}

/** Each with what the policy says of it, so that a list never reads as "safe to delete" where a teardown would keep. */
function resourcesOf(cloud: Cloud, id: string, items: readonly Sighted[]): MarkedResource[] {
  const ownerTags = ownerTagsOf(cloud, id);
  const cluster = {
    infraId: id,
    name: withoutSuffix(id),
    ownerTags,
    brought: [],
    broughtKnown: false,
    knownAddresses: [],
  };
  return judgeItems(cluster, items).map((item) => {
    const { ref, label, verdict, scope, isGlobal } = item;
    const guard = isOwned(item) ? guardOf(cluster, item) : undefined;
    const more = verdict?.ownership === 'shared' ? "Only the tag is the cluster's." : guard && GUARDS[guard].why;
    const reason = [verdict?.proof ?? "It is named as the cluster's would be.", more].filter(Boolean).join(' ');
    return { resource: ref, label, reason, account: scope?.id ?? '', region: isGlobal ? undefined : scope?.region };
  });
}

function markedCluster(cloud: Cloud, id: string, items: Sighted[], evidence: Evidence, flags: string[]): MarkedCluster {
  const resources = resourcesOf(cloud, id, items);
  const regions = [...new Set(resources.flatMap(({ region }) => region ?? []))].toSorted();
  // What the cluster was only given is older than it.
  const made = items.filter(({ tags }) => !Object.values(tags).includes('shared'));
  const oldest = made.reduce((time, { createdAt = Infinity }) => Math.min(time, createdAt), Infinity);
  const counts: Record<string, number> = {};
  for (const kind of items.map(({ ref }) => ref.kind).toSorted()) counts[kind] = (counts[kind] ?? 0) + 1;
  const state = stateOf(id, items, evidence);
  const homes = regions.length > 0 ? regions : items.slice(0, 1).flatMap(({ scope }) => scope.region ?? []);
  return {
    id,
    ...state,
    ...(oldest < Infinity && { createdAt: formatTime(oldest), age: formatAge(evidence.now - oldest) }),
    regions,
    counts,
    resources,
    teardowns: (state.state === 'gone' ? homes : []).map((region) => ({
      cloud,
      region,
      command: shellCommand('refloat', 'teardown', '--infra-id', id, '--cloud', cloud, '--region', region, ...flags),
    })),
  };
}

/** It only reads. */
export async function leaksOfAll(
  request: AllLeaksRequest,
  live: LiveClusters & { unread: Leftover[] },
  access: Access & { onProgress: Progress },
): Promise<AllLeaks> {
  const { regions = [], now = Date.now() } = request;
  const { signal, profiles = [], onProgress } = access;
  const cloud = await cloudMeant({ cloud: request.cloud, region: regions[0], ...access });
  const opened = await openCloud(cloud, { ...access, region: regions[0], anyRegion: true });
  const accounts = [...new Map(opened.accounts.map((account) => [account.scope.id, account])).values()];
  const listings = await listEverywhere(accounts, regions, signal, onProgress);

  const evidence = { listings, live, now, isEverywhere: regions.length === 0 && opened.unread.length === 0 };
  const flags = (cloud === 'aws' ? profiles : []).flatMap((profile) => ['--aws-profile', profile]);
  const clusters = [...groupByCluster(listings, live.known.keys())]
    .map(([id, items]) => markedCluster(cloud, id, items, evidence, flags))
    .toSorted(
      (a, b) =>
        ORDER.indexOf(a.state) - ORDER.indexOf(b.state) ||
        (a.createdAt ?? 'later').localeCompare(b.createdAt ?? 'later', 'en') ||
        a.id.localeCompare(b.id, 'en'),
    );
  const unread = [
    ...opened.unread,
    ...live.unread,
    ...listings.flatMap(({ scope, unread: failed }) =>
      failed.map(({ resource, reason }) => ({ resource, reason: `In ${scope.region} of ${scope.id}: ${reason}` })),
    ),
  ];
  const has = (state: MarkedCluster['state']): boolean => clusters.some((cluster) => cluster.state === state);
  return {
    version: 1,
    outcome: has('gone') ? 'leaked' : has('unknown') || unread.length > 0 ? 'unknown' : 'clean',
    scopes: listings.map(({ scope }) => scope),
    clusters,
    unread,
    warnings: [...new Set(listings.flatMap(({ warnings }) => warnings))],
  };
}
