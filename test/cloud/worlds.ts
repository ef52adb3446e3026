// One vocabulary for both doubles, so that one table of scenarios runs against each cloud.
import * as ec2 from '@aws-sdk/client-ec2';
import * as route53 from '@aws-sdk/client-route-53';
import * as s3 from '@aws-sdk/client-s3';
import type { Cloud } from '../../src/model/inventory';
import type { Ref } from '../../src/model/ref';
import type { AlibabaLab } from '../lab/alibaba';
import { REGION as ALIBABA_REGION, type Resource, type ResourceType } from '../lab/alibaba-account';
import { REGION, type AwsLab } from '../lab/aws';
import { census } from '../lab/aws-census';
import * as make from '../lab/aws-resources';
import type { Tags } from '../lab/aws-resources';
import { idOf } from './aws-runs';

export interface Network {
  vpc: string;
  subnet: string;
}
export type Target = string | { dnsName: string };
export type Read = 'instances' | 'interfaces' | 'tag search' | 'bucket tags';

/** Each maker gives the id by which `existing` and `idOf` know the resource. */
export interface World {
  cloud: Cloud;
  region: string;
  idOf(ref: Ref): string;
  existing(): Promise<string[]>;
  network(tags?: Tags): Promise<Network>;
  instance(network: Network, tags?: Tags, state?: 'stopped' | 'protected'): Promise<string>;
  volume(tags: Tags, attachedTo?: string): Promise<string>;
  snapshot(tags: Tags): Promise<string>;
  networkInterface(network: Network, tags?: Tags): Promise<string>;
  group(network: Network, name: string, tags?: Tags): Promise<string>;
  allow(group: string, from: string): Promise<void>;
  bucket(name: string, tags: Tags, contents: 'empty' | 'full'): Promise<string>;
  putObject(bucket: string): Promise<unknown>;
  balancer(network: Network, name: string, tags: Tags): Promise<{ id: string; target: Target }>;
  publicZone(name: string): Promise<string>;
  /** As the cloud's installer makes it. The VPC must be the cluster's. */
  ownZone(name: string, network: Network, tags: Tags): Promise<string>;
  bind(zone: string, vpc: string): Promise<void>;
  record(zone: string, name: string, target: Target): Promise<string>;
  tag(id: string, tags: Tags): Promise<void>;
  deny(read: Read): void;
  /** Runs once, just before the first write is served. */
  atFirstWrite(change: () => Promise<unknown>): void;
  writes(): number;
}

export function awsWorld(aws: AwsLab): World {
  const clients = aws.clients();
  const reads = {
    instances: 'DescribeInstances',
    interfaces: 'DescribeNetworkInterfaces',
    'tag search': 'GetResources',
    'bucket tags': /^GET \/[\w-]+\/?$/,
  };
  return {
    cloud: 'aws',
    region: REGION,
    idOf,
    existing: () => census(clients),
    async network(tags) {
      const vpc = await make.createVpc(clients, tags);
      return { vpc, subnet: await make.createSubnet(clients, vpc, tags) };
    },
    async instance({ subnet }, tags, state) {
      const InstanceId = await make.runInstance(clients, subnet, tags);
      if (state === 'stopped') await clients.ec2.send(new ec2.StopInstancesCommand({ InstanceIds: [InstanceId] }));
      if (state === 'protected')
        await clients.ec2.send(
          new ec2.ModifyInstanceAttributeCommand({ InstanceId, DisableApiTermination: { Value: true } }),
        );
      return InstanceId;
    },
    async volume(tags, attachedTo) {
      const volume = await make.createVolume(clients, tags);
      return attachedTo ? make.attachVolume(clients, volume, attachedTo) : volume;
    },
    snapshot: async (tags) => make.createSnapshot(clients, await make.createVolume(clients), tags),
    networkInterface: ({ subnet }, tags) => make.createInterface(clients, subnet, { Name: 'database', ...tags }),
    group: ({ vpc }, name, tags) => make.createGroup(clients, vpc, name, tags),
    allow: (group, from) => make.allowGroup(clients, group, from),
    bucket: (name, tags, contents) => make.createBucket(clients, name, tags, { isEmpty: contents === 'empty' }),
    putObject: (Bucket) => clients.s3.send(new s3.PutObjectCommand({ Bucket, Key: 'late', Body: 'x' })),
    async balancer({ subnet }, name, tags) {
      const balancer = await make.createBalancer(clients, name, subnet, tags);
      return { id: balancer.arn, target: balancer };
    },
    publicZone: (name) => make.createZone(clients, name),
    ownZone: (name, { vpc }, tags) => make.createZone(clients, name, vpc, tags),
    async bind(HostedZoneId, VPCId) {
      await clients.route53.send(
        new route53.AssociateVPCWithHostedZoneCommand({ HostedZoneId, VPC: { VPCId, VPCRegion: REGION } }),
      );
    },
    async record(zone, name, target) {
      await make.putRecords(clients, zone, { [name]: target });
      return `${zone} ${name}`;
    },
    tag: (id, tags) => make.tagEc2(clients, id, tags),
    deny: (read) => void aws.fail(reads[read], 'deny'),
    atFirstWrite(change) {
      let changed: Promise<unknown> | undefined;
      aws.intercept(async ({ write }) => {
        if (write) await (changed ??= change());
      });
    },
    writes: () => aws.writes().length,
  };
}

export function alibabaWorld(lab: AlibabaLab): World {
  const { account } = lab;
  const add = async (type: ResourceType, name: string, fields: Partial<Resource>) =>
    account.add(type, name, { ...fields, tags: { ...fields.tags } }).id;
  const find = (id: string) => account.resources.find((resource) => resource.id === id)!;
  const place = ({ vpc, subnet }: Network) => ({ vpc, vswitch: subnet });
  const reads = {
    instances: /DescribeInstances/,
    interfaces: /DescribeNetworkInterfaces/,
    'tag search': /ListTagResources/,
    'bucket tags': /GetBucketTags/,
  };
  const object = { key: 'late', version: 'v1' };
  return {
    cloud: 'alibaba',
    region: ALIBABA_REGION,
    idOf: ({ name }) => name,
    existing: async () => account.resources.map(({ id }) => id),
    async network(tags) {
      const vpc = await add('vpc', 'network', { tags });
      return { vpc, subnet: await add('vswitch', 'zone-a', { vpc, tags }) };
    },
    instance: (network, tags, state) =>
      add('instance', 'node', {
        ...place(network),
        tags,
        stopped: state === 'stopped',
        protected: state === 'protected',
      }),
    volume: (tags, host) => add('disk', 'data', { tags, host }),
    snapshot: (tags) => add('snapshot', 'nightly', { tags }),
    networkInterface: (network, tags) => add('eni', 'database', { ...place(network), tags }),
    group: ({ vpc }, name, tags) => add('securitygroup', name, { vpc, tags, names: [] }),
    allow: async (group, from) => void find(group).names!.push(from),
    bucket: (name, tags, contents) => add('bucket', name, { tags, objects: contents === 'full' ? [object] : [] }),
    putObject: async (bucket) => void find(bucket).objects!.push(object),
    async balancer(_network, name, tags) {
      const address = `198.51.100.${account.all('slb').length + 1}`;
      return { id: await add('slb', name, { tags, address }), target: address };
    },
    publicZone: (name) => add('domain', name, {}),
    ownZone: (name, { vpc }) => add('zone', name, { boundTo: [vpc] }),
    bind: async (zone, vpc) => void find(zone).boundTo!.push(vpc),
    record(zone, name, target) {
      const { type, name: zoneName } = find(zone);
      const address = typeof target === 'string' ? target : target.dnsName;
      return add(type === 'zone' ? 'privaterecord' : 'publicrecord', name.slice(0, -zoneName.length - 1), {
        zone,
        address,
      });
    },
    tag: async (id, tags) => void Object.assign(find(id).tags, tags),
    deny: (read) => lab.fail(reads[read], 'deny'),
    atFirstWrite(change) {
      let changed: Promise<unknown> | undefined;
      lab.fault = ({ isWrite }) => void (isWrite && (changed ??= change()));
    },
    writes: () => lab.writes().length,
  };
}
