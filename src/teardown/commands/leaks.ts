import { UserError } from '../../model/error';
import type { ClusterIdentity, InfraIds, Leak, LeakReport } from '../../model/inventory';
import { couldBeInfraIdOf, plainDnsName } from '../policy/ownership';
import type { Leftover } from '../../model/plan';
import { refKey } from '../../model/ref';
import { defaultStateDir } from '../../plans/journal/journal';
import { recall } from '../../plans/journal/past-runs';
import { ownerTagsOf, type Cloud, type CloudCluster } from '../planner/identity';
import { leaksIn } from '../planner/leaks';
import { remembering } from '../planner/plan';
import { openCloud, subjectFor, takeInventories, type Account } from './accounts';
import { readInstallDir } from './install-dir';

/** An install directory, an infra ID, or a name and base domain. */
export interface LeakRequest {
  installDir?: string;
  infraId?: string;
  name?: string;
  baseDomain?: string;
  /** By default, the one whose credentials are in the environment, or else AWS. */
  cloud?: Cloud;
  region?: string;
  awsProfiles?: readonly string[];
  stateDir?: string;
}

const SUREST_FIRST: readonly Leak['certainty'][] = ['proven', 'likely', 'possible'];

function cloudFor({ cloud, awsProfiles, region = '' }: LeakRequest): Cloud {
  const { ALIBABA_CLOUD_ACCESS_KEY_ID, ALIBABA_CLOUD_PROFILE, AWS_ACCESS_KEY_ID, AWS_PROFILE } = process.env;
  if (cloud) return cloud;
  // Every AWS region ends in a number.
  if (/^cn-[a-z]+$/.test(region)) return 'alibaba';
  if (awsProfiles?.length || !(ALIBABA_CLOUD_ACCESS_KEY_ID || ALIBABA_CLOUD_PROFILE)) return 'aws';
  if (AWS_ACCESS_KEY_ID || AWS_PROFILE)
    throw new UserError('The environment has credentials for both clouds. Add --cloud aws or --cloud alibaba.');
  return 'alibaba';
}

async function clusterFor(request: LeakRequest): Promise<CloudCluster> {
  const { installDir, infraId, region } = request;
  if (installDir !== undefined) return readInstallDir(installDir);
  if (!infraId && !(request.name && request.baseDomain))
    throw new UserError('Say which cluster: --infra-id ID, or --name NAME --base-domain DOMAIN, or --install-dir DIR.');
  const cloud = cloudFor(request);
  const name = request.name ?? infraId?.replace(/-[a-z0-9]{5}$/, '');
  const baseDomain = request.baseDomain && plainDnsName(request.baseDomain);
  const domain = baseDomain && `${name}.${baseDomain}`;
  const ownerTags = infraId ? ownerTagsOf(cloud, infraId) : [];
  return {
    cloud,
    identity: {
      name,
      infraId,
      baseDomain,
      domain,
      region,
      ownerTags,
      brought: [],
      broughtKnown: false,
      knownAddresses: [],
    },
    warnings: request.name ? [] : [`DNS records were sought under the name ${name}. If that is not it, add --name.`],
  };
}

async function infraIdsFitting(name: string, accounts: readonly Account[], signal: AbortSignal): Promise<InfraIds> {
  const found = await Promise.all(accounts.map((account) => account.infraIds(signal)));
  const ids = [...new Set(found.flatMap((each) => each.ids))];
  return {
    ids: ids.filter((id) => id === name || couldBeInfraIdOf(name, id)).toSorted(),
    unread: found.flatMap(({ unread }) => unread),
  };
}

function firstOfEach<Item extends Leftover>(items: readonly Item[], except: readonly Leftover[] = []): Item[] {
  const seen = new Set(except.map(({ resource }) => refKey(resource)));
  return items.filter(({ resource }) => !seen.has(refKey(resource)) && seen.add(refKey(resource)));
}

/** What a cluster left in the cloud. It only reads. */
export async function findLeaks(request: LeakRequest, signal = new AbortController().signal): Promise<LeakReport> {
  const { cloud, identity, warnings } = await clusterFor(request);
  const { name, baseDomain, region } = identity;
  const { accounts, unread } = await openCloud(cloud, { region, profiles: request.awsProfiles, signal });
  const guessed = identity.infraId ? undefined : await infraIdsFitting(name ?? '', accounts, signal);
  const candidates: ClusterIdentity[] = guessed?.ids.length
    ? guessed.ids.map((infraId) => ({ ...identity, infraId, ownerTags: ownerTagsOf(cloud, infraId) }))
    : [identity];

  const looks = await Promise.all(
    candidates.map(async (cluster) => {
      const { memory } = await recall(request.stateDir ?? defaultStateDir(), subjectFor(cloud, cluster.infraId));
      const inventories = await takeInventories(accounts, remembering(cluster, memory), signal);
      return inventories.map((inventory) => ({ inventory, ...leaksIn(inventory, guessed && cluster.infraId) }));
    }),
  ).then((all) => all.flat());
  const leaked = firstOfEach(
    SUREST_FIRST.flatMap((level) =>
      looks.flatMap((look) => look.leaked).filter(({ certainty }) => certainty === level),
    ),
  );
  const failed = firstOfEach([
    ...unread,
    ...(guessed?.unread ?? []),
    ...looks.flatMap((look) => look.inventory.unread),
  ]);
  const isRunning = leaked.some(({ resource }) => resource.kind === 'Instance');

  return {
    version: 1,
    outcome: leaked.length > 0 ? 'leaked' : failed.length > 0 ? 'unknown' : 'clean',
    cluster: { name, baseDomain, infraIds: candidates.flatMap(({ infraId }) => infraId ?? []) },
    scopes: accounts.map(({ scope }) => scope),
    leaked,
    unknown: firstOfEach(
      looks.flatMap((look) => look.unknown),
      leaked,
    ),
    unread: failed,
    warnings: [
      ...warnings,
      ...new Set(looks.flatMap((look) => look.inventory.warnings ?? [])),
      ...(isRunning ? ['There are instances among these, so they may belong to a cluster that still runs.'] : []),
    ],
  };
}
