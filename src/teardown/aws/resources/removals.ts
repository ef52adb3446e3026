import type { ResourceRecordSet } from '@aws-sdk/client-route-53';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../model/driver';
import { flagAt, isFields, textAt, textsAt, type Fields } from '../../../model/field';
import { refKey, refLabel } from '../../../model/ref';
import { requireSameMarks } from '../../policy/marks';
import { needsAmong } from '../../policy/needs';
import type { Api } from '../api';
import { argument, observed, type AwsOperation } from '../operation';
import { deleteRecord, findRecord, targetsOf } from '../records';
import { hasCode, namingBlockers, unlessGone } from '../refusal';
import { interfacesNamed } from '../security-groups';
import { cloudItem, findItem, isLive, type Item, type ResourceType } from './item';
import { NETWORK_TYPES, typeOf } from './types';

function typeOfStep(args: Fields): ResourceType {
  const type = typeOf(argument(args, 'kind'));
  if (!type) throw new Refusal('invalid', `Refloat cannot delete a ${argument(args, 'kind')}.`);
  return type;
}

function itemOfStep(api: Api, args: Fields): Promise<Item | undefined> {
  return findItem(api, typeOfStep(args), argument(args, 'id'));
}

async function stillOwned(api: Api, args: Fields): Promise<Item | undefined> {
  const item = await itemOfStep(api, args);
  if (item) requireSameMarks(item.ref, item.tags, args);
  return item;
}

async function blockersOf(api: Api, type: ResourceType, blocked: Item): Promise<string[]> {
  const { kind, name } = blocked.ref;
  if (!NETWORK_TYPES.includes(type))
    return (await type.describe?.(api, cloudItem(type, blocked), ''))?.usedBy?.map(refLabel) ?? [];
  const lists = NETWORK_TYPES.map(async (each) =>
    (await each.list(api).catch(() => []))
      .filter((item) => isLive(item) && !item.implied)
      .map((item) => cloudItem(each, item)),
  );
  const items = (await Promise.all(lists)).flat();
  const needsOf = needsAmong(items);
  const users = items
    .filter((item) => item.state !== 'main' && needsOf(item).some(({ ref }) => refKey(ref) === refKey(blocked.ref)))
    .map(({ ref, label }) => `${refLabel(ref)}${label ? ` (${label})` : ''}`);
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
      if (!item?.remove || flagAt(args, 'waitOnly')) return;
      if (flagAt(args, 'lift') && item.liftProtection) await unlessGone(item.liftProtection());
      if (flagAt(args, 'withContents') && item.empty) await unlessGone(item.empty());
      try {
        await namingBlockers(item.remove(), () => blockersOf(api, typeOfStep(args), item));
      } catch (error) {
        if (flagAt(args, 'withContents') || !hasCode(error, /BucketNotEmpty/)) throw error;
        throw new Refusal('changed', `${refLabel(item.ref)} has been given objects since the plan was made.`);
      }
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
