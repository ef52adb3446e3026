import { DescribeNetworkAclsCommand, DescribeVpcPeeringConnectionsCommand } from '@aws-sdk/client-ec2';
import type { ResourceRecordSet } from '@aws-sdk/client-route-53';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../model/driver';
import { fieldsAt, isFields, textAt, textsAt, type Fields } from '../../../model/field';
import { refKey, refLabel } from '../../../model/ref';
import type { Api } from '../api';
import { ec2Pages } from '../listing';
import { argument, observed, type AwsOperation } from '../operation';
import { deleteRecord, findRecord, targetsOf } from '../records';
import { namingBlockers, unlessGone } from '../refusal';
import { interfacesNamed } from '../security-groups';
import { findItem, isLive, type Item } from './item';
import { needsAmong } from './needs';
import { labelOf } from './resources';
import { NETWORK_TYPES, typeOf } from './types';
import { ownershipTags } from './verdicts';

function itemOfStep(api: Api, args: Fields): Promise<Item | undefined> {
  const type = typeOf(argument(args, 'kind'));
  if (!type) throw new Refusal('invalid', `Refloat cannot delete a ${argument(args, 'kind')}.`);
  return findItem(api, type, argument(args, 'id'));
}

/** AWS has no delete with a precondition, so the proof is read again just before. */
async function stillOwned(api: Api, claim: Fields): Promise<Item | undefined> {
  const item = await itemOfStep(api, claim);
  const planned = fieldsAt(claim, 'tags');
  if (item && !isDeepStrictEqual(ownershipTags(item.tags, Object.keys(planned)), { ...planned }))
    throw new Refusal('changed', `The owner tags of ${refLabel(item.ref)} have changed since the plan was made.`);
  return item;
}

/** What blocks a VPC, of the types that the inventory does not list. */
async function vpcAttachments(api: Api, vpc: string): Promise<string[]> {
  const [acls, peerings] = await Promise.all([
    ec2Pages(
      (page) => api.ec2(new DescribeNetworkAclsCommand(page)),
      (page) => page.NetworkAcls,
    ),
    ec2Pages(
      (page) => api.ec2(new DescribeVpcPeeringConnectionsCommand(page)),
      (page) => page.VpcPeeringConnections,
    ),
  ]);
  return [
    ...acls.filter((acl) => acl.VpcId === vpc && !acl.IsDefault).map((acl) => `network ACL ${acl.NetworkAclId}`),
    ...peerings
      .filter(
        ({ AccepterVpcInfo: to, RequesterVpcInfo: from, Status }) =>
          Status?.Code === 'active' && [to?.VpcId, from?.VpcId].includes(vpc),
      )
      .map((peering) => `peering connection ${peering.VpcPeeringConnectionId}`),
  ];
}

async function blockersOf(api: Api, blocked: Item): Promise<string[]> {
  const { kind, name } = blocked.ref;
  if (!NETWORK_TYPES.some((type) => type.kind === kind))
    return (await blocked.inspect?.())?.usedBy?.map(refLabel) ?? [];
  const items = (await Promise.all(NETWORK_TYPES.map((type) => type.list(api).catch(() => [])))).flat().filter(isLive);
  const needsOf = needsAmong(items);
  const users = items
    .filter((item) => item.state !== 'main' && needsOf(item).some((needed) => refKey(needed) === refKey(blocked.ref)))
    .map((item) => `${refLabel(item.ref)}${labelOf(item) ? ` (${labelOf(item)})` : ''}`);
  if (kind === 'Vpc') return [...users, ...(await vpcAttachments(api, name).catch(() => []))];
  // A deleted load balancer's interfaces linger.
  return kind === 'Subnet' && users.length === 0 ? interfacesNamed(api, { Name: 'subnet-id', Values: [name] }) : users;
}

function recordOfStep(api: Api, args: Fields): Promise<ResourceRecordSet | undefined> {
  const wanted = { name: argument(args, 'name'), type: argument(args, 'type'), setId: textAt(args, 'setId') };
  return findRecord(api, argument(args, 'zoneId'), wanted);
}

export const TEARDOWN_OPERATIONS: Record<string, AwsOperation> = {
  'delete-resource': {
    async observe(api, args) {
      const item = await itemOfStep(api, args);
      return observed(item && { ...item.described, Tags: item.tags }, item?.state);
    },
    async act(api, args) {
      const item = await stillOwned(api, args);
      if (!item?.remove) return;
      if (item.guard && item.guard !== args.guard)
        throw new Refusal('changed', `${refLabel(item.ref)} has become a persistent volume since the plan was made.`);
      if (args.guard === 'deletion-protection' && item.liftProtection) await unlessGone(item.liftProtection());
      await namingBlockers(item.remove(), () => blockersOf(api, item));
    },
  },
  'remove-shared-tag': {
    async observe(api, args) {
      const item = await itemOfStep(api, args);
      return observed(item?.tags[argument(args, 'key')] === 'shared' ? { Tags: item.tags } : undefined);
    },
    async act(api, args) {
      const [item, key] = [await itemOfStep(api, args), argument(args, 'key')];
      if (item?.untag && item.tags[key] === 'shared') await unlessGone(item.untag(key));
    },
  },
  'delete-record': {
    observe: async (api, args) => observed(await recordOfStep(api, args)),
    async act(api, args) {
      if (isFields(args.zone)) await stillOwned(api, args.zone);
      const record = await recordOfStep(api, args);
      if (!record) return;
      const targets = targetsOf(record);
      if (!isDeepStrictEqual(targets.toSorted(), textsAt(args, 'targets').toSorted()))
        throw new Refusal(
          'changed',
          `${argument(args, 'name')} has been pointed at ${targets.join(', ')} since the plan was made.`,
        );
      await deleteRecord(api, argument(args, 'zoneId'), record);
    },
  },
};
