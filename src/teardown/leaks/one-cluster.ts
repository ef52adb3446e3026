// What one cluster left in the cloud.
import { guestsIn } from '../../cloud/cluster-tags';
import { UserError } from '../../model/error';
import type { Fields } from '../../model/field';
import type { Listing, Search } from '../../model/inventory';
import type { Leak, LeakReport, LeakRequest } from '../../model/leaks';
import type { Leftover } from '../../model/plan';
import { refKey } from '../../model/ref';
import { cloudMeant, openCloud, subjectFor, type Access } from '../accounts';
import type { CloudCluster, ClusterIdentity } from '../identity/identity';
import { readInstallDir } from '../identity/install-dir';
import { namedCluster } from '../identity/named';
import { describedFor, inventoriesOf, searchFor } from '../inventories';
import { remembering } from '../planner/memory';
import { isClusters } from '../planner/stays';
import { GUARDS } from '../policy/guards';
import { nameMarkOf, ownerIdsIn, ownerTagsOf } from '../policy/marks';
import { couldBeInfraIdOf, infraIdsNaming } from '../policy/names';
import type { CloudResource } from '../policy/verdict';

const SUREST_FIRST: readonly Leak['certainty'][] = ['proven', 'likely', 'possible'];

async function clusterFor(request: LeakRequest, access: Access): Promise<CloudCluster> {
  if (request.installDir !== undefined) return readInstallDir(request.installDir);
  if (!request.infraId && !(request.name && request.baseDomain))
    throw new UserError(
      'Say which cluster: --infra-id ID, or --name NAME --base-domain DOMAIN, or --install-dir DIR. Or use --all.',
    );
  return namedCluster(await cloudMeant({ ...request, ...access }), request);
}

/** The infra IDs in any mark or conventional name that a cluster of this name could have had. */
function infraIdsFitting(name: string, listings: readonly Listing[]): string[] {
  const ids = listings.flatMap(({ items, unread }) => [
    ...items.flatMap((item) => [...ownerIdsIn(item.tags), ...guestsIn(item.tags), ...infraIdsNaming(item)]),
    ...items.flatMap((item) => nameMarkOf(item)?.name ?? []).filter((chosen) => chosen !== name),
    ...unread.flatMap(({ resource }) => infraIdsNaming({ category: 'bucket', ref: resource })),
  ]);
  return [...new Set(ids)].filter((id) => id === name || couldBeInfraIdOf(name, id)).toSorted();
}

/** `guess` is the cluster's infra ID, if that was found by the name and not given. */
function leakOf(resource: CloudResource, guess: string | undefined): Leak | [] {
  const { ref, label, proof, ownership, guard, category } = resource;
  const leak = { resource: ref, label, reason: ownership === 'shared' ? `${proof} Only the tag is left over.` : proof };
  if (category === 'group-rules') return [];
  if (!isClusters(resource)) return resource.suspected ? { ...leak, certainty: 'possible' } : [];
  if (guard && !GUARDS[guard].isProven)
    return { ...leak, certainty: 'possible', reason: `${proof} ${GUARDS[guard].why}` };
  return guess
    ? { ...leak, certainty: 'likely', reason: `${leak.reason} The infra ID ${guess} fits the name.` }
    : { ...leak, certainty: 'proven' };
}

function firstOfEach<Item extends Leftover>(items: readonly Item[], except: readonly Leftover[] = []): Item[] {
  const seen = new Set(except.map(({ resource }) => refKey(resource)));
  return items.filter(({ resource }) => !seen.has(refKey(resource)) && seen.add(refKey(resource)));
}

/** It only reads. `recall` gives what earlier teardowns of a subject put in their memory. */
export async function leaksOfCluster(
  request: LeakRequest,
  access: Access & Pick<Search, 'onListed'>,
  recall: (subject: string) => Promise<Fields>,
): Promise<LeakReport> {
  const { cloud, identity, warnings } = await clusterFor(request, access);
  const { name = '', baseDomain, region } = identity;
  const { signal, onListed } = access;
  const { accounts, unread } = await openCloud(cloud, { ...access, region });
  const search = { ...searchFor(identity), onListed };
  const listed = await Promise.all(
    accounts.map(async (reader) => ({ reader, listing: await reader.list(search, signal) })),
  );
  const guesses = identity.infraId
    ? []
    : infraIdsFitting(
        name,
        listed.map(({ listing }) => listing),
      );
  const candidates: ClusterIdentity[] =
    guesses.length > 0
      ? guesses.map((infraId) => ({ ...identity, infraId, ownerTags: ownerTagsOf(cloud, infraId) }))
      : [identity];

  const looks = await Promise.all(
    candidates.map(async (candidate) => {
      const cluster = remembering(candidate, await recall(subjectFor(cloud, candidate.infraId)));
      const listings = listed.map(({ reader, listing }) => describedFor(cluster, reader, listing, signal));
      const guess = identity.infraId ? undefined : cluster.infraId;
      return inventoriesOf(cluster, await Promise.all(listings)).map((inventory) => ({ ...inventory, guess }));
    }),
  ).then((all) => all.flat());
  const found = looks.flatMap(({ resources, guess }) => resources.flatMap((resource) => leakOf(resource, guess)));
  const leaked = firstOfEach(SUREST_FIRST.flatMap((level) => found.filter(({ certainty }) => certainty === level)));
  const failed = firstOfEach([...unread, ...looks.flatMap((look) => [...look.unread, ...look.untold])]);
  const unproven = looks
    .flatMap(({ resources }) => resources)
    .filter(({ ownership, suspected, partOf }) => ownership === 'unknown' && !suspected && !partOf)
    .map(({ ref, label, proof }) => ({ resource: ref, label, reason: proof }));
  const isRunning = leaked.some(({ resource }) => resource.kind === 'Instance');

  return {
    version: 1,
    outcome: leaked.length > 0 ? 'leaked' : failed.length > 0 ? 'unknown' : 'clean',
    cluster: { name, baseDomain, infraIds: candidates.flatMap(({ infraId }) => infraId ?? []) },
    scopes: accounts.map(({ scope }) => scope),
    leaked,
    unknown: firstOfEach(unproven, leaked),
    unread: failed,
    warnings: [
      ...warnings,
      ...new Set(looks.flatMap((look) => look.warnings)),
      ...(isRunning ? ['There are instances among these, so they may belong to a cluster that still runs.'] : []),
    ],
  };
}
