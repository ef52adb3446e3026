// `leaks --all` on a synthetic AWS account, through the real SDK. The rate limits are Refloat's own, so they count.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { AllLeaks } from '../src/model/leaks';
import { ACCOUNTS, REGION, startAws } from '../test/lab/aws';
import { ec2Reply, element, listParam, type AwsReply, type AwsRequest } from '../test/lab/aws-wire';
import { ROOT } from '../test/lab/process';
import { measure, medianRuns, type Row } from './measure';

const CREATED = '2026-03-01T00:00:00Z';
/** Of each cluster: 50 in all. Every other one has no instance, and as many more volumes. */
const COUNTS = {
  instance: 6,
  volume: 14,
  snapshot: 6,
  group: 4,
  subnet: 6,
  table: 4,
  vpc: 1,
  balancer: 3,
  role: 5,
  bucket: 1,
};

interface Resource {
  id: string;
  key: string;
}

function account(clusters: number) {
  return (type: keyof typeof COUNTS): Resource[] =>
    Array.from({ length: clusters }, (_, cluster) => {
      const moved = cluster % 2 === 0 ? ({ instance: -1, volume: 1 }[type as string] ?? 0) * COUNTS.instance : 0;
      return Array.from({ length: COUNTS[type] + moved }, (_unused, index) => ({
        id: `${type}-${cluster}-${index}`,
        key: `kubernetes.io/cluster/c${cluster}-x7k2p`,
      }));
    }).flat();
}

const fields = (values: Record<string, string>) =>
  Object.entries(values)
    .map(([name, value]) => element(name, value))
    .join('');
const tags = ({ key }: Resource) => element('Tags', element('member', fields({ Key: key, Value: 'owned' })));
const arnOf = ({ id }: Resource) =>
  `arn:aws:elasticloadbalancing:${REGION}:${ACCOUNTS.management}:loadbalancer/net/${id}/1`;
const queryReply = ({ action }: AwsRequest, ...content: string[]): AwsReply => ({
  status: 200,
  body: element(`${action}Response`, element(`${action}Result`, ...content)),
});

function pageOf<Item>(all: Item[], token: string | null | undefined, size: number) {
  const from = Number(token || 0);
  return { page: all.slice(from, from + size), next: from + size < all.length ? String(from + size) : '' };
}

/** Answers the lists that hold the fleet, in AWS's largest pages. moto, which takes minutes to seed, answers the rest. */
function serving(clusters: number) {
  const all = account(clusters);
  const ec2 = (type: keyof typeof COUNTS, set: string, idField: string, more = '', wrap = (item: string) => item) => {
    const items = all(type).map(({ id, key }) =>
      wrap(
        element(
          'item',
          element(idField, id),
          more,
          element('tagSet', element('item', fields({ key, value: 'owned' }))),
        ),
      ),
    );
    return (request: AwsRequest) => {
      const { page, next } = pageOf(items, request.params.get('NextToken'), Number(request.params.get('MaxResults')));
      return ec2Reply(request, element(set, ...page), next && element('nextToken', next));
    };
  };
  const roles = (list: string, withTags: boolean) => (request: AwsRequest) => {
    const { page, next } = pageOf(all('role'), request.params.get('Marker'), 1000);
    const members = page.map((role) =>
      element('member', fields({ RoleName: role.id, Path: '/', CreateDate: CREATED }), withTags ? tags(role) : ''),
    );
    return queryReply(request, element(list, ...members), fields({ IsTruncated: String(next !== ''), Marker: next }));
  };
  const balancers = new Map(all('balancer').map((balancer) => [arnOf(balancer), balancer]));
  const ec2Types = {
    instance: 'instance',
    volume: 'volume',
    snapshot: 'snapshot',
    group: 'security-group',
    subnet: 'subnet',
    table: 'route-table',
    vpc: 'vpc',
  } as const;
  const searchable = [
    ...Object.entries(ec2Types).flatMap(([type, path]) =>
      all(type as keyof typeof COUNTS).map(({ id, key }) => [
        `arn:aws:ec2:${REGION}:${ACCOUNTS.management}:${path}/${id}`,
        key,
      ]),
    ),
    ...[...balancers].map(([arn, { key }]) => [arn, key]),
    ...all('bucket').map(({ id, key }) => [`arn:aws:s3:::${id}`, key]),
  ].map(([ResourceARN, Key]) => ({ ResourceARN, Tags: [{ Key, Value: 'owned' }] }));

  const lists: Record<string, (request: AwsRequest) => AwsReply | undefined> = {
    DescribeInstances: ec2(
      'instance',
      'reservationSet',
      'instanceId',
      element('instanceState', element('name', 'running')),
      (item) => element('item', element('instancesSet', item)),
    ),
    DescribeVolumes: ec2('volume', 'volumeSet', 'volumeId', element('createTime', CREATED)),
    DescribeSnapshots: ec2('snapshot', 'snapshotSet', 'snapshotId'),
    DescribeSecurityGroups: ec2('group', 'securityGroupInfo', 'groupId'),
    DescribeSubnets: ec2('subnet', 'subnetSet', 'subnetId'),
    DescribeRouteTables: ec2('table', 'routeTableSet', 'routeTableId'),
    DescribeVpcs: ec2('vpc', 'vpcSet', 'vpcId'),
    ListRoles: roles('Roles', false),
    GetAccountAuthorizationDetails: roles('RoleDetailList', true),
    DescribeLoadBalancers(request) {
      if (request.params.get('Version') !== '2015-12-01') return undefined;
      const { page, next } = pageOf([...balancers.keys()], request.params.get('Marker'), 400);
      const members = page.map((arn) => element('member', element('LoadBalancerArn', arn)));
      return queryReply(request, element('LoadBalancers', ...members), next && element('NextMarker', next));
    },
    DescribeTags(request) {
      const members = listParam(request, 'ResourceArns.member').map((arn) =>
        element('member', element('ResourceArn', arn), tags(balancers.get(arn)!)),
      );
      return queryReply(request, element('TagDescriptions', ...members));
    },
    'GET /': () => ({
      status: 200,
      body: element(
        'ListAllMyBucketsResult',
        element('Buckets', ...all('bucket').map(({ id }) => element('Bucket', element('Name', id)))),
      ),
    }),
    GetResources({ body }) {
      const { page, next } = pageOf(searchable, JSON.parse(body).PaginationToken, 100);
      return { status: 200, body: JSON.stringify({ ResourceTagMappingList: page, PaginationToken: next }) };
    },
  };
  return (request: AwsRequest) => lists[request.action]?.(request);
}

export const leaks: Row = async ({ clusters = 200, runs }) => {
  const aws = await startAws();
  aws.intercept(serving(clusters));
  const resources = clusters * Object.values(COUNTS).reduce((sum, count) => sum + count);
  const cli = ['--require', join(ROOT, 'bench', 'peak-memory.cjs'), join(ROOT, 'dist', 'cli.js')];
  const restore = aws.useEnv();
  const [run] = await medianRuns(runs, async () => {
    aws.requests.length = 0;
    const once = await measure(process.execPath, [
      ...cli,
      'leaks',
      '--all',
      '--cloud',
      'aws',
      '--region',
      REGION,
      '-o',
      'json',
    ]);
    const report: AllLeaks = JSON.parse(once.stdout);
    assert.deepEqual(report.unread, []);
    assert.equal(report.clusters.flatMap((cluster) => cluster.resources).length, resources);
    assert.equal(report.clusters.filter(({ state }) => state === 'gone').length, Math.ceil(clusters / 2));
    return once;
  });
  restore();
  await aws.stop();
  const what = `${clusters} clusters, ${resources} resources`;
  return [
    { what: `${what}: calls`, value: aws.requests.length, unit: '', atMost: 50 + resources / 50 },
    { what: `${what}: time`, value: run.wallSeconds, unit: 's' },
    { what: `${what}: memory`, value: run.peakMegabytes, unit: 'MB' },
  ];
};
