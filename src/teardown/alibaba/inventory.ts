import { at, textAt } from '../../model/field';
import type { CloudResource, ClusterIdentity, Inventory } from '../../model/inventory';
import { refKey, type Ref } from '../../model/ref';
import { MACHINE_ROLES, ramResources, resourceGroup } from './ram';
import { regionalResources } from './regional';
import * as kinds from './regional-kinds';
import { alibabaRef, homesOf, hostOf, listItems, REGIONAL_KINDS, vpcOf, type Item } from './regional-kinds';
import { Survey, type Services } from './survey';
import { bucketResources, searchTags, unsupportedResources } from './tagged';
import { dnsResources, type Surroundings } from './zones';

function surroundings(
  cluster: ClusterIdentity,
  items: readonly Item[],
  resources: readonly CloudResource[],
): Omit<Surroundings, 'balancersListed' | 'group'> {
  const idsOf = (ownership: string): Set<string> =>
    new Set(resources.flatMap((resource) => (resource.ownership === ownership ? resource.ref.name : [])));
  const owned = idsOf('owned');
  const ofType = (type: kinds.RegionalKind): Item[] => items.filter((item) => item.type === type);
  const vpcAround = (item: Item): string | undefined =>
    vpcOf(item) ?? ofType(kinds.VSWITCH).flatMap((home) => (homesOf(item).includes(home.id) && vpcOf(home)) || [])[0];
  const vpcs = ofType(kinds.VPC).map(({ id }) => id);
  const clusterVpcs = new Set([
    ...vpcs.filter((id) => cluster.brought.includes(id)),
    ...items.flatMap((item) => (owned.has(item.id) && vpcAround(item)) || []),
  ]);
  const isPlaced =
    clusterVpcs.size > 0 || cluster.broughtKnown || cluster.knownOwned?.some((id) => id.startsWith('vpc-'));

  return {
    balancers: ofType(kinds.LOAD_BALANCER).map((item) => {
      const bound = ofType(kinds.EIP).filter((address) => hostOf(address) === item.id);
      const addresses = [textAt(item.fields, 'Address'), ...bound.map(({ fields }) => textAt(fields, 'IpAddress'))];
      return {
        ref: alibabaRef(item.type.kind, item.id),
        owned: owned.has(item.id),
        addresses: addresses.filter((address) => address !== undefined),
        vpc: bound.length > 0 ? undefined : vpcAround(item),
      };
    }),
    ownedVpcs: new Set(vpcs.filter((id) => owned.has(id))),
    clusterVpcs,
    otherVpcs: new Set(isPlaced ? vpcs.filter((id) => !clusterVpcs.has(id)) : []),
  };
}

/** Of a whole region: the cluster's resources, what they use, and what uses them. */
function nearCluster(cluster: ClusterIdentity, resources: readonly CloudResource[]): CloudResource[] {
  const ours = resources.filter(({ ownership, suspected }) => ownership === 'owned' || suspected);
  const ourKeys = new Set(ours.map(({ ref }) => refKey(ref)));
  const used = new Set(ours.flatMap(({ dependsOn }) => dependsOn.map(refKey)));
  return resources.flatMap((resource) => {
    const { ref, dependsOn, ownership } = resource;
    if (ourKeys.has(refKey(ref)) || cluster.brought.includes(ref.name)) return resource;
    if (used.has(refKey(ref)) && ownership === 'stranger' && !cluster.broughtKnown)
      return { ...resource, ownership: 'unknown', proof: `The cluster uses it. ${resource.proof}` };
    return used.has(refKey(ref)) || dependsOn.some((needed) => ourKeys.has(refKey(needed))) ? resource : [];
  });
}

/** A cluster that still runs makes again what is deleted, so its instances go first. Each needs its role. */
function behindInstances(cluster: ClusterIdentity, resources: readonly CloudResource[]): CloudResource[] {
  const isMachine = ({ ref, ownership }: CloudResource): boolean =>
    ref.kind === kinds.INSTANCE.kind && ownership === 'owned';
  const machines = resources.filter(isMachine).map(({ ref }) => ref);
  const rest = resources.filter(({ ref }) => ref.kind !== 'ResourceGroup').map(({ ref }) => ref);
  return resources.map((resource) => {
    if (!isMachine(resource)) return { ...resource, after: resource.ref.kind === 'ResourceGroup' ? rest : machines };
    const roles = MACHINE_ROLES.filter((role) => resource.label?.startsWith(`${cluster.infraId}-${role}`));
    const needed = roles.map((role) => alibabaRef('RamRole', `${cluster.infraId}-role-${role}`));
    return { ...resource, dependsOn: [...resource.dependsOn, ...needed] };
  });
}

/** What a resource of each kind may live in, besides the resource group. */
const HOMES: Readonly<Record<string, readonly kinds.RegionalKind[]>> = {
  [kinds.INSTANCE.kind]: [kinds.SECURITY_GROUP, kinds.DISK, kinds.VSWITCH, kinds.VPC],
  [kinds.LOAD_BALANCER.kind]: [kinds.VSWITCH, kinds.VPC],
  [kinds.NAT_GATEWAY.kind]: [kinds.EIP, kinds.VSWITCH, kinds.VPC],
  [kinds.SECURITY_GROUP.kind]: [kinds.VPC],
  [kinds.VSWITCH.kind]: [kinds.VPC],
};

/** The service would refuse to delete what holds a resource that could not be read, and the run would wait in vain. */
function unseenOccupants(hidden: readonly Ref[], resources: readonly CloudResource[]): CloudResource[] {
  const homes = new Set(
    hidden.flatMap(({ kind }) => ['ResourceGroup', ...(HOMES[kind] ?? []).map((home) => home.kind)]),
  );
  const dependsOn = resources.flatMap(({ ref, ownership }) =>
    ownership === 'owned' && homes.has(ref.kind) ? ref : [],
  );
  const proof = "A list failed, so it is unknown where some of the cluster's resources are.";
  return dependsOn.length > 0
    ? [{ ref: alibabaRef('UnreadResource', '*'), ownership: 'unknown', proof, dependsOn }]
    : [];
}

export async function takeInventory(services: Services, cluster: ClusterIdentity): Promise<Omit<Inventory, 'scope'>> {
  const survey = new Survey(services, cluster);
  const [tagged, group, ram, lists] = await Promise.all([
    searchTags(survey, cluster.ownerTags),
    resourceGroup(survey),
    ramResources(survey),
    Promise.all(REGIONAL_KINDS.map((type) => survey.read(type.kind, listItems(services.rpc, type)))),
  ]);
  // The tag service lags, so it speaks only for an item that is listed without its tags.
  const searched = new Map(tagged.map(({ id, tags }) => [id, tags]));
  // A resource that moves between two pages while they are read is listed twice.
  const items = [...new Map(lists.flatMap((list) => list ?? []).map((item) => [item.id, item])).values()].map((item) =>
    at(item.fields, 'Tags') ? item : { ...item, tags: searched.get(item.id) ?? {} },
  );
  const failed = REGIONAL_KINDS.filter((_type, index) => !lists[index]);
  const hidden = failed.flatMap(({ kind, arn }) =>
    tagged.filter((each) => each.arn === arn).map(({ id }) => alibabaRef(kind, id)),
  );
  for (const resource of hidden)
    survey.unread.push({ resource, reason: "Tagged as the cluster's, and could not be read." });

  const regional = await regionalResources(survey, items, new Map(group && [[group.ref.name, group.ref]]));
  const balancersListed = !failed.includes(kinds.LOAD_BALANCER);
  const around = { ...surroundings(cluster, items, regional), balancersListed, group };
  const [dns, buckets] = await Promise.all([dnsResources(survey, around), bucketResources(survey, tagged)]);
  const near = nearCluster(cluster, [...regional, ...(group ? [group] : [])]);
  const resources = [
    ...near,
    ...unseenOccupants(hidden, near),
    ...dns,
    ...buckets,
    ...ram,
    ...unsupportedResources(survey, tagged),
  ];
  return {
    resources: behindInstances(cluster, resources),
    addresses: around.balancers.flatMap(({ owned, addresses }) => (owned ? addresses : [])),
    unread: survey.unread.toSorted((a, b) => refKey(a.resource).localeCompare(refKey(b.resource), 'en')),
  };
}
