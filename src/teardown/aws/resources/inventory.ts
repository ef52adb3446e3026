import { Refusal } from '../../../model/driver';
import type { CloudResource, ClusterIdentity, InfraIds, Inventory } from '../../../model/inventory';
import { guestsIn, ownersIn, plainDnsName } from '../../policy/ownership';
import type { Scope } from '../../../model/plan';
import { refKey, refLabel } from '../../../model/ref';
import type { Api } from '../api';
import { isRejectable, listConnections } from '../private-link';
import { unlessGone } from '../refusal';
import { dnsResources, type Balancers } from './dns';
import { awsRef, isLive, type Item } from './item';
import { nearCluster } from './resources';
import { Survey } from './survey';
import { searchTags, unsupportedResources } from './tag-search';
import { BALANCER_TYPES, RESOURCE_TYPES } from './types';
import { failedReads, unseenOccupants } from './unread';
import { infraIdsNaming, isOwned, judgeAll, type Judged } from './verdicts';
import { HOSTED_ZONE } from './zones';

export interface Reach {
  api: Api;
  scope: Scope;
}

async function listItems(survey: Survey, cluster: ClusterIdentity): Promise<Item[]> {
  // With no tag to look for, only the records lead anywhere, and they are judged by the load balancers.
  const types = cluster.ownerTags.length > 0 ? RESOURCE_TYPES.filter((type) => type !== HOSTED_ZONE) : BALANCER_TYPES;
  const items = (await Promise.all(types.map((type) => survey.list(type)))).flat();
  // An interface lingers for a while after its NAT gateway or endpoint, and is no stranger for that.
  const implied = new Set(
    items.flatMap(({ parts = [] }) => parts.filter(({ kind }) => kind === 'NetworkInterface').map(refKey)),
  );
  return items.filter((item) => isLive(item) && !implied.has(refKey(item.ref)));
}

/** For a check whose failure hides no resource: AWS itself refuses what it would have shown. */
async function orWarn<Value>(call: Promise<Value>, warnings: string[], what: string): Promise<Value | undefined> {
  try {
    return await unlessGone(call);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warnings.push(`${what} could not be read, so its deletion may be refused. ${error.message}`);
    return undefined;
  }
}

async function inspected(item: Judged, warnings: string[]): Promise<Judged> {
  if (!item.inspect || !isOwned(item)) return item;
  return { ...item, ...(await orWarn(item.inspect(), warnings, `The settings of ${refLabel(item.ref)}`)) };
}

async function connectionsTo({ api, scope }: Reach, { ref }: Item, warnings: string[]): Promise<CloudResource[]> {
  const connections = await orWarn(listConnections(api, ref.name), warnings, `The connections of ${refLabel(ref)}`);
  return (connections ?? []).filter(isRejectable).map(({ endpointId, owner }) => {
    const whose = `endpoint ${endpointId} of ${owner === scope.id ? 'this account' : `another account, ${owner}`}`;
    return {
      ref: awsRef('VpcEndpointConnection', `${ref.name}/${endpointId}`),
      ownership: 'unknown',
      proof: `It connects ${whose}.`,
      partOf: ref,
      dependsOn: [ref],
      removal: {
        description: `Reject the connection to ${ref.name} from ${whose}`,
        operation: 'reject-endpoint-connection',
        args: { serviceId: ref.name, endpointId },
        irreversible: true,
      },
    };
  });
}

function balancersAmong(items: readonly Judged[], survey: Survey): Balancers {
  const refs = new Map(
    items.flatMap((item) => (item.address && isOwned(item) ? [[plainDnsName(item.address), item.ref]] : [])),
  );
  const others = items.flatMap((item) => (item.address && !isOwned(item) ? item.address : []));
  return { refs, owned: [...refs.keys()], others: survey.hasRead(BALANCER_TYPES) ? others : undefined };
}

/** `assume` reaches the account of a private zone that is not in the cluster's own. */
export async function takeInventory(
  home: Reach,
  cluster: ClusterIdentity,
  assume: (role: string) => Promise<Reach>,
): Promise<Inventory> {
  const survey = new Survey(home.api);
  const warnings: string[] = [];
  const [listed, tagged] = await Promise.all([listItems(survey, cluster), searchTags(survey, cluster.ownerTags)]);
  const items = await Promise.all(judgeAll(cluster, listed).map((item) => inspected(item, warnings)));
  const ownedOf = (kind: string): Judged[] => items.filter((item) => item.ref.kind === kind && isOwned(item));
  const balancers = balancersAmong(items, survey);

  async function zonesElsewhere(role: string): Promise<CloudResource[]> {
    const away = await survey.read(awsRef('HostedZone', '*'), `The zones behind ${role}`, () => assume(role));
    if (!away || away.scope.id === home.scope.id) return [];
    const resources = await dnsResources(new Survey(away.api, survey.unread), cluster, balancers);
    return resources.map((resource) => ({ ...resource, scope: away.scope }));
  }

  const found = await Promise.all([
    dnsResources(survey, cluster, balancers),
    cluster.hostedZoneRole ? zonesElsewhere(cluster.hostedZoneRole) : [],
    ...ownedOf('VpcEndpointService').map((service) => connectionsTo(home, service, warnings)),
  ]);
  // A cluster that still runs makes again what is deleted, so its instances go first.
  const instances = ownedOf('Instance').map(({ ref }) => ref);
  const resources = [
    ...nearCluster(cluster, items),
    ...unseenOccupants(items, survey, tagged ?? []),
    ...found.flat(),
    ...unsupportedResources(cluster, tagged ?? []),
  ];
  return {
    scope: home.scope,
    resources: resources.map((resource) =>
      resource.ref.kind === 'Instance' ? resource : { ...resource, after: [...instances, ...(resource.after ?? [])] },
    ),
    addresses: [...balancers.owned],
    unread: failedReads(survey, tagged, cluster.infraId),
    warnings: warnings.toSorted(),
  };
}

export async function findInfraIds(api: Api): Promise<InfraIds> {
  const survey = new Survey(api);
  const [tagged, lists] = await Promise.all([
    searchTags(survey, [{}]),
    Promise.all(RESOURCE_TYPES.map((type) => survey.list(type))),
  ]);
  const ids = [...lists.flat().filter(isLive), ...(tagged ?? [])].flatMap(({ ref, tags }) => [
    ...ownersIn(tags),
    ...guestsIn(tags),
    ...infraIdsNaming(ref),
  ]);
  return {
    ids: [...new Set([...ids, ...survey.unread.flatMap(({ resource }) => infraIdsNaming(resource))])],
    // The search has given every tag, so it hides nothing more here.
    unread: failedReads(survey, tagged && []),
  };
}
