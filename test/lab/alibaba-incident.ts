import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REGION, type Account, type Resource, type ResourceType } from './alibaba-account';

export const BASE_DOMAIN = 'example.com';
export const PULL_SECRET = 'bGFiOm5vdC1hLXJlYWwtcHVsbC1zZWNyZXQ=';

export interface Install {
  name: string;
  infraId: string;
  /** The third byte of its load balancers' addresses. */
  subnet: number;
  workers?: number;
  /** What the user brought. */
  network?: { vpc: Resource; vswitches: Resource[] };
  zone?: Resource;
  group?: Resource;
}

export function seedNetwork(account: Account, name: string, fields: Partial<Resource> = {}) {
  const vpc = account.add('vpc', `${name}-vpc`, fields);
  const vswitches = ['h', 'i'].map((zone) =>
    account.add('vswitch', `${name}-vswitch-${zone}`, { ...fields, vpc: vpc.id }),
  );
  return { vpc, vswitches };
}

/** What openshift-install and the cluster's controllers make. `made` lists all of it. */
export function seedCluster(account: Account, install: Install) {
  const { name, infraId, subnet, workers = 2 } = install;
  const first = account.resources.length;
  const group = install.group ?? account.add('group', `${infraId}-rg`);
  const owned = { tags: { [`kubernetes.io/cluster/${infraId}`]: 'owned' }, group: group.id };
  const add = (type: ResourceType, part: string, fields: Partial<Resource> = {}) =>
    account.add(type, `${infraId}-${part}`, { ...owned, ...fields });
  const { vpc, vswitches } = install.network ?? seedNetwork(account, infraId, owned);
  const home = { vpc: vpc.id, vswitch: vswitches[0]!.id };
  if (!install.network) add('eip', 'eip', { address: `192.0.2.${subnet}`, host: add('natgateway', 'ngw', home).id });

  const securityGroups = ['master', 'worker'].map((role) => add('securitygroup', `sg-${role}`, { vpc: vpc.id }));
  for (const securityGroup of securityGroups) securityGroup.names = securityGroups.map(({ id }) => id);
  const instances = ['master-0', ...Array.from({ length: workers }, (_, index) => `worker-${index}`)].map((part) => {
    const instance = add('instance', part, {
      ...home,
      securityGroups: [securityGroups[part === 'master-0' ? 0 : 1]!.id],
    });
    account.add('disk', '', { host: instance.id, withHost: true, group: group.id });
    account.add('eni', '', { ...home, host: instance.id, withHost: true });
    return instance;
  });
  for (const role of ['master', 'worker'])
    account.add('policy', `${infraId}-policy-${role}`, {
      attachedTo: [
        account.add('role', `${infraId}-role-${role}`, { description: 'Created By OpenShift Installer' }).id,
      ],
    });
  const bucket = add('bucket', 'image-registry', {
    group: undefined,
    objects: [
      { key: 'blobs/a & <b>', version: 'v1' },
      { key: 'blobs/a & <b>', version: 'v2', marker: true },
      { key: '007', version: 'null' },
    ],
    uploads: [{ key: 'uploads/half a layer', id: 'upload-1' }],
  });

  const internal = add('slb', 'slb-internal', { ...home, address: `10.0.${subnet}.10` });
  const external = add('slb', 'slb-external', { address: `198.51.100.${subnet}` });
  const router = account.add('slb', `a${subnet}f0c6d1e2`, {
    tags: { 'ack.aliyun.com': infraId, 'kubernetes.do.not.delete': `a${subnet}f0c6d1e2` },
    address: `203.0.113.${subnet}`,
    locked: true,
  });
  const zone = install.zone ?? account.add('zone', `${name}.${BASE_DOMAIN}`, { boundTo: [vpc.id], group: group.id });
  const records = [
    ...Object.entries({ api: internal, 'api-int': internal, '*.apps': router }).map(([host, { address }]) =>
      account.add('privaterecord', host, { zone: zone.id, address }),
    ),
    ...Object.entries({ api: external, '*.apps': router }).map(([host, { address }]) =>
      account.add('publicrecord', `${host}.${name}`, { zone: BASE_DOMAIN, address }),
    ),
  ];
  const made = account.resources.slice(first);
  return {
    ...install,
    install,
    made,
    group,
    vpc,
    vswitches,
    zone,
    records,
    instances,
    securityGroups,
    bucket,
    internal,
    external,
    router,
  };
}

/** What `ccoctl alibabacloud create-ram-users --name NAME` makes for one of the operators, when run twice. */
export function seedCcoctl(account: Account, name: string) {
  const userName = `${name}-openshift-ingress-operator-cloud-credentials`;
  const user = account.add('user', userName, { description: `ccoctl user for ${userName}`, keys: ['LTAI1', 'LTAI2'] });
  const fields = { description: 'Created by OpenShift ccoctl', attachedTo: [user.id], keys: ['v1'] };
  return [user, account.add('policy', `${userName}-policy-policy`, fields)];
}

/** `zoneField: false` is the metadata.json of an installer from before it recorded the zone. */
export function writeInstallDir(dir: string, install: Install, { config = true, zoneField = true } = {}) {
  const { name, infraId, network, zone, group } = install;
  const alibabacloud = {
    region: REGION,
    clusterDomain: `${name}.${BASE_DOMAIN}`,
    privateZoneID: zoneField ? (zone?.id ?? '') : undefined,
  };
  const lines = [
    'apiVersion: v1',
    `baseDomain: ${BASE_DOMAIN}`,
    `metadata:\n  name: ${name}`,
    `platform:\n  alibabacloud:\n    region: ${REGION}`,
    network && `    vpcID: ${network.vpc.id}\n    vswitchIDs: [${network.vswitches.map(({ id }) => id).join(', ')}]`,
    zone && `    privateZoneID: ${zone.id}`,
    group && `    resourceGroupID: ${group.id}`,
    `pullSecret: '{"auths":{"registry.example.com":{"auth":"${PULL_SECRET}"}}}'`,
  ];
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'metadata.json'), JSON.stringify({ clusterName: name, infraID: infraId, alibabacloud }));
  if (config) writeFileSync(join(dir, 'install-config.yaml'), `${lines.filter(Boolean).join('\n')}\n`);
  return dir;
}

/** A cluster installed into the user's own VPC and private zone, which holds the user's records too. */
export function seedZoneIncident(account: Account) {
  account.add('domain', BASE_DOMAIN);
  const network = seedNetwork(account, 'corp');
  const zone = account.add('zone', `harbour.${BASE_DOMAIN}`, { boundTo: [network.vpc.id] });
  account.add('privaterecord', 'db', { zone: zone.id, address: '10.0.9.20' });
  account.add('privaterecord', 'vault', { zone: zone.id, address: '10.0.9.21' });
  account.add('publicrecord', 'www', { zone: BASE_DOMAIN, address: '192.0.2.200' });
  const users = [...account.resources];
  return { users, ...seedCluster(account, { name: 'harbour', infraId: 'harbour-x7k2p', subnet: 1, network, zone }) };
}
