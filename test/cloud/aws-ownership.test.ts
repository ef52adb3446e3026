import * as ec2 from '@aws-sdk/client-ec2';
import * as elb from '@aws-sdk/client-elastic-load-balancing';
import * as elbv2 from '@aws-sdk/client-elastic-load-balancing-v2';
import * as iam from '@aws-sdk/client-iam';
import assert from 'node:assert/strict';
import { findLeaks } from '../../src/plans/leaks';
import { ACCOUNTS, type AwsClients, type AwsLab } from '../lab/aws';
import { census } from '../lab/aws-census';
import { seedNetwork } from '../lab/aws-cluster';
import * as make from '../lab/aws-resources';
import { useAws } from './aws-lab';
import { idsOf, INFRA_ID, inventoryOf, OWNED, reasonFor, teardownOf, unfinished } from './aws-runs';

describe('what is a cluster’s on AWS', () => {
  let aws: AwsLab;
  let clients: AwsClients;
  useAws((lab) => ([aws, clients] = [lab, lab.clients()]));
  beforeEach(async () => {
    await aws.reset();
    process.env.AWS_MAX_ATTEMPTS = '1';
  });
  const anySubnet = async () => make.createSubnet(clients, await make.createVpc(clients));

  it('takes any of the installer’s identifiers as proof, and no tag that only looks like one', async () => {
    const own = [
      await make.createVpc(clients, { openshiftClusterID: '5f0c1d52-8a55-4d0e-9a43-6e1b7c2f9d10' }),
      await make.createVpc(clients, { [`sigs.k8s.io/cluster-api-provider-aws/cluster/${INFRA_ID}`]: 'owned' }),
    ];
    for (const tags of [
      make.ownedBy(`${INFRA_ID}-2`),
      make.ownedBy('dev'),
      { Name: `${INFRA_ID}-data` },
      { [`kubernetes.io/cluster/${INFRA_ID}`]: '' },
    ])
      await make.createVpc(clients, tags);
    assert.deepEqual(idsOf((await teardownOf().preview()).steps), own.toSorted());
  });

  it('keeps an untagged private zone of the cluster’s name, though it serves only the cluster’s VPC', async () => {
    const vpc = await make.createVpc(clients, OWNED);
    const zone = await make.createZone(clients, 'dev.example.com', vpc);
    const result = await teardownOf().apply();
    assert.deepEqual([idsOf(result.steps), idsOf(result.unknown), result.leaked], [[vpc], [zone], []]);
  });

  it('keeps the public zone of the base domain even if it is tagged as owned', async () => {
    const zone = await make.createZone(clients, 'example.com', undefined, OWNED);
    const preview = await teardownOf().preview({ awsAccounts: [ACCOUNTS.management] });
    assert.deepEqual([preview.steps, idsOf(preview.kept)], [[], [zone]]);
  });

  it('leaves a reinstall’s zone and records alone when it is given the old metadata', async () => {
    const subnet = await anySubnet();
    const live = make.ownedBy('dev-9zz9z');
    const records = { 'api.dev.example.com': await make.createBalancer(clients, 'dev-9zz9z-ext', subnet, live) };
    await make.putRecords(clients, await make.createZone(clients, 'example.com'), records);
    await make.putRecords(
      clients,
      await make.createZone(clients, 'dev.example.com', await make.createVpc(clients), live),
      records,
    );
    const leftover = await make.createVpc(clients, OWNED);
    const preview = await teardownOf().preview();
    assert.deepEqual([idsOf(preview.steps), preview.unknown], [[leftover], []]);
  });

  it('gives an endpoint service with two owner tags to the hosted cluster, and not to its management cluster', async () => {
    const management = make.ownedBy('hub-4hq8z');
    const balancer = await make.createBalancer(clients, 'router', await anySubnet());
    const { id } = await make.createService(clients, balancer.arn, { ...OWNED, ...management });
    assert.equal((await inventoryOf({ creator: 'hypershift' })).resource(id)?.ownership, 'owned');
    const hub = await inventoryOf({ creator: 'installer', infraId: 'hub-4hq8z', ownerTags: [management] });
    assert.deepEqual([hub.resource(id)?.ownership, hub.resource(id)?.removal], ['unknown', undefined]);
  });

  it('keeps its own subnet once another cluster has been installed into it', async () => {
    const vpc = await make.createVpc(clients, OWNED);
    const subnet = await make.createSubnet(clients, vpc, { ...OWNED, ...make.sharedWith('other-9zz9z') });
    const preview = await teardownOf().preview();
    assert.deepEqual([preview.steps, idsOf(preview.unknown), idsOf(preview.leaked)], [[], [subnet], [vpc]]);
  });

  it('is blocked by a user’s group that names the cluster’s, and does not edit it', async () => {
    const vpc = await make.createVpc(clients);
    const [own, users] = [
      await make.createGroup(clients, vpc, 'nodes', OWNED),
      await make.createGroup(clients, vpc, 'db'),
    ];
    await make.allowGroup(clients, users, own);
    const preview = await teardownOf().preview();
    assert.deepEqual(preview.steps, []);
    assert.match(reasonFor(preview.leaked, own), new RegExp(`Blocked by SecurityGroup ${users}`));
  });

  it('deletes the route table that came with the VPC, once the cluster has made its own the main one', async () => {
    const VpcId = await make.createVpc(clients, OWNED);
    const [original] = (
      await clients.ec2.send(new ec2.DescribeRouteTablesCommand({ Filters: [{ Name: 'vpc-id', Values: [VpcId] }] }))
    ).RouteTables!;
    const { RouteTable } = await clients.ec2.send(
      new ec2.CreateRouteTableCommand({ VpcId, ...make.tagged('route-table', OWNED) }),
    );
    const AssociationId = original!.Associations![0]!.RouteTableAssociationId;
    await clients.ec2.send(
      new ec2.ReplaceRouteTableAssociationCommand({ AssociationId, RouteTableId: RouteTable!.RouteTableId }),
    );
    const result = await teardownOf().apply();
    assert.deepEqual(
      [idsOf(result.steps), unfinished(result), result.leaked],
      [[original!.RouteTableId, VpcId], [], []],
    );
  });

  it('deletes tagged IAM of every type, and only suspects a role that has the name alone', async () => {
    const Tags = make.tagList(OWNED);
    const role = await make.createRole(clients, `${INFRA_ID}-worker-role`, OWNED);
    const profile = await make.createProfile(clients, `${INFRA_ID}-worker`, role);
    const PolicyArn = (
      await clients.iam.send(new iam.CreatePolicyCommand({ PolicyName: 'nodes', PolicyDocument: make.POLICY, Tags }))
    ).Policy!.Arn!;
    await clients.iam.send(
      new iam.CreatePolicyVersionCommand({ PolicyArn, PolicyDocument: make.POLICY, SetAsDefault: true }),
    );
    await clients.iam.send(new iam.AttachRolePolicyCommand({ RoleName: role, PolicyArn }));
    const provider = await clients.iam.send(
      new iam.CreateOpenIDConnectProviderCommand({
        Url: `https://oidc.example.com/${INFRA_ID}`,
        ThumbprintList: ['a'.repeat(40)],
        Tags,
      }),
    );
    const untagged = await make.createRole(clients, `${INFRA_ID}-node-pool`);
    await make.createRole(clients, `${INFRA_ID}-2-node-pool`);

    const result = await teardownOf().apply();
    assert.deepEqual(idsOf(result.steps), [role, profile, PolicyArn, provider.OpenIDConnectProviderArn!].toSorted());
    assert.deepEqual([unfinished(result), idsOf(result.unknown), result.leaked], [[], [untagged], []]);
  });

  it('deletes a free network interface and DHCP options', async () => {
    const vpc = await make.createVpc(clients, OWNED);
    const SubnetId = await make.createSubnet(clients, vpc, OWNED);
    await clients.ec2.send(
      new ec2.CreateNetworkInterfaceCommand({ SubnetId, ...make.tagged('network-interface', OWNED) }),
    );
    const DhcpConfigurations = [{ Key: 'domain-name', Values: ['ec2.internal'] }];
    const { DhcpOptions } = await clients.ec2.send(new ec2.CreateDhcpOptionsCommand({ DhcpConfigurations }));
    await make.tagEc2(clients, DhcpOptions!.DhcpOptionsId!, OWNED);
    await clients.ec2.send(
      new ec2.AssociateDhcpOptionsCommand({ VpcId: vpc, DhcpOptionsId: DhcpOptions!.DhcpOptionsId }),
    );
    const result = await teardownOf().apply();
    assert.deepEqual(
      result.steps.map(({ resource }) => resource.kind),
      ['NetworkInterface', 'Subnet', 'Vpc', 'DhcpOptions'],
    );
    assert.deepEqual([unfinished(result), result.leaked], [[], []]);
  });

  it('deletes the primary interface that the installer made apart from a master, and so its subnet', async () => {
    const SubnetId = await make.createSubnet(clients, await make.createVpc(clients), OWNED);
    const { NetworkInterface } = await clients.ec2.send(
      new ec2.CreateNetworkInterfaceCommand({ SubnetId, ...make.tagged('network-interface', OWNED) }),
    );
    const { NetworkInterfaceId } = NetworkInterface!;
    const NetworkInterfaces = [{ NetworkInterfaceId, DeviceIndex: 0 }];
    const master = await make.runInstance(clients, SubnetId, OWNED, { SubnetId: undefined, NetworkInterfaces });
    const result = await teardownOf().apply();
    assert.deepEqual(
      result.steps.map(({ resource }) => resource.name),
      [master, NetworkInterfaceId, SubnetId],
    );
    assert.deepEqual([unfinished(result), result.leaked], [[], []]);
  });

  it('deletes a subnet that Cluster API made and tagged as shared too', async () => {
    const made = { [`sigs.k8s.io/cluster-api-provider-aws/cluster/${INFRA_ID}`]: 'owned' };
    const vpc = await make.createVpc(clients, made);
    await make.createSubnet(clients, vpc, { ...made, ...make.sharedWith(INFRA_ID) });
    const result = await teardownOf().apply();
    assert.deepEqual([result.leaked, (await census(clients)).includes(vpc)], [[], false]);
  });

  it('deletes the group that AWS made for a classic load balancer, but only with the cluster’s own VPC', async () => {
    const vpcs = [await make.createVpc(clients, OWNED), await make.createVpc(clients)];
    for (const [index, vpc] of vpcs.entries())
      await clients.elb.send(
        new elb.CreateLoadBalancerCommand({
          LoadBalancerName: `router-${index}`,
          Listeners: [{ Protocol: 'TCP', LoadBalancerPort: 443, InstancePort: 30443 }],
          Subnets: [await make.createSubnet(clients, vpc, OWNED)],
          Tags: make.tagList(OWNED),
        }),
      );
    const result = await teardownOf().apply();
    const { SecurityGroups } = await clients.ec2.send(new ec2.DescribeSecurityGroupsCommand({}));
    const left = SecurityGroups!.filter(({ GroupName }) => GroupName!.startsWith('default_elb_'));
    assert.deepEqual([unfinished(result), result.leaked, left.map(({ VpcId }) => VpcId)], [[], [], [vpcs[1]]]);
  });

  it('deletes the installer’s untagged profile around a role that the user brought, and keeps the role', async () => {
    const role = await make.createRole(clients, 'platform-nodes', make.sharedWith(INFRA_ID));
    const profile = await make.createProfile(clients, `${INFRA_ID}-master-profile`, role);
    const users = await make.createProfile(clients, `${INFRA_ID}-worker-profile`, await make.createRole(clients, 'ci'));
    await teardownOf().apply();
    const left = await census(clients);
    assert.deepEqual(
      [role, users, profile].map((id) => left.includes(id)),
      [true, true, false],
    );
  });

  it('leaves an instance that would take another cluster’s volume along', async () => {
    const instance = await make.runInstance(clients, await anySubnet(), OWNED);
    const { Volumes } = await clients.ec2.send(new ec2.DescribeVolumesCommand({}));
    await make.tagEc2(clients, Volumes![0]!.VolumeId!, make.ownedBy('prod-9zz9z'));
    const preview = await teardownOf().preview();
    assert.deepEqual([preview.steps, idsOf(preview.leaked)], [[], [instance]]);
  });

  it('ends clean though a stranger’s bucket hides its tags, and not if its own does', async () => {
    await make.createVolume(clients, OWNED);
    await make.createBucket(clients, 'audit-logs');
    const own = await make.createBucket(clients, 'backups', OWNED);
    aws.fail(/^GET \/(audit-logs|backups)/, 'deny');
    assert.deepEqual(idsOf((await teardownOf().preview()).leaked), [own]);
  });

  it('names the instances that it may not list, and does not wait on their subnet', async () => {
    const subnet = await make.createSubnet(clients, await make.createVpc(clients), OWNED);
    const instance = await make.runInstance(clients, subnet, OWNED);
    const role = await make.createRole(clients, 'nodes', OWNED);
    aws.fail('DescribeInstances', 'deny');
    const { steps, leaked } = await teardownOf().preview();
    assert.deepEqual([idsOf(steps), idsOf(leaked)], [[role], ['*', instance, subnet]]);
  });

  it('finds by name a leftover snapshot, shared tag or untagged role, though another list fails', async () => {
    const { SnapshotId } = await clients.ec2.send(
      new ec2.CreateSnapshotCommand({ VolumeId: await make.createVolume(clients), ...make.tagged('snapshot', OWNED) }),
    );
    const subnet = await anySubnet();
    await make.tagEc2(clients, subnet, make.sharedWith('dev-22222'));
    const role = await make.createRole(clients, 'dev-33333-worker-role');
    aws.fail('ListUsers', 'deny');
    const request = { name: 'dev', baseDomain: 'example.com', stateDir: teardownOf().stateDir };
    const { leaked, unread } = await findLeaks({ cloud: 'aws', ...request });
    assert.deepEqual([idsOf(leaked), idsOf(unread)], [[role, SnapshotId, subnet], ['*']]);
  });

  it('needs an opt-in for a persistent volume, and another for deletion protection', async () => {
    const subnet = await anySubnet();
    const volume = await make.createVolume(clients, { ...OWNED, 'kubernetes.io/created-for/pv/name': 'pvc-1' });
    const instance = await make.runInstance(clients, subnet, OWNED);
    await clients.ec2.send(
      new ec2.ModifyInstanceAttributeCommand({ InstanceId: instance, DisableApiTermination: { Value: true } }),
    );
    const { arn } = await make.createBalancer(clients, 'dev-ext', subnet, OWNED);
    const Attributes = [{ Key: 'deletion_protection.enabled', Value: 'true' }];
    await clients.elbv2.send(new elbv2.ModifyLoadBalancerAttributesCommand({ LoadBalancerArn: arn, Attributes }));

    const teardown = teardownOf();
    const guarded = await teardown.preview();
    assert.deepEqual(guarded.steps, []);
    assert.match(reasonFor(guarded.kept, volume), /--delete-retained-volumes/);
    for (const id of [instance, arn]) assert.match(reasonFor(guarded.leaked, id), /--lift-deletion-protection/);
    const lifted = await teardown.apply({ optIns: ['deletion-protection'] });
    assert.deepEqual([idsOf(lifted.steps), unfinished(lifted)], [[arn, instance], []]);
    await teardown.apply({ optIns: ['retained-volume'] });
    assert.ok(!(await census(clients)).includes(volume));
  });

  it('reports an owned resource of a type that it cannot delete', async () => {
    const { VpnGateway } = await clients.ec2.send(
      new ec2.CreateVpnGatewayCommand({ Type: 'ipsec.1', ...make.tagged('vpn-gateway', OWNED) }),
    );
    assert.match(
      reasonFor((await teardownOf().preview()).leaked, VpnGateway!.VpnGatewayId!),
      /cannot delete this type/,
    );
  });

  it('reports a list that it may not read, and meanwhile keeps the shared tags and unproven records', async () => {
    const subnet = await anySubnet();
    await make.tagEc2(clients, subnet, make.sharedWith(INFRA_ID));
    const zone = await make.createZone(clients, 'example.com');
    await make.putRecords(clients, zone, {
      'api.dev.example.com': await make.createBalancer(clients, 'dev-ext', subnet, OWNED),
    });
    aws.fail('DescribeLoadBalancers', 'deny');
    aws.fail('DescribeSubnets', 'throttle', { times: 2 });
    const preview = await teardownOf().preview();
    assert.deepEqual(preview.steps, []);
    assert.deepEqual(
      preview.leaked.map(({ resource }) => resource.kind),
      ['ClassicLoadBalancer', 'LoadBalancer', 'LoadBalancer'],
    );
    assert.match(preview.leaked[0]!.reason, /AccessDenied/);
    assert.ok(idsOf(preview.unknown).includes(`${zone} api.dev.example.com`));
  });

  it('keeps the routes and gateways while it cannot see which instances use them', async () => {
    const network = await seedNetwork(clients, OWNED);
    aws.fail('DescribeInstances', 'deny');
    const preview = await teardownOf().preview();
    assert.deepEqual([preview.steps, idsOf(preview.leaked)], [[], ['*', ...Object.values(network)].toSorted()]);
  });

  it('sees a tagged root volume out with its instance, and leaves one that a stranger runs on', async () => {
    const subnet = await anySubnet();
    const [own, strangers] = [await make.runInstance(clients, subnet, OWNED), await make.runInstance(clients, subnet)];
    const { Volumes } = await clients.ec2.send(new ec2.DescribeVolumesCommand({}));
    const rootOf = (id: string) => Volumes!.find(({ Attachments }) => Attachments![0]!.InstanceId === id)!.VolumeId!;
    for (const id of [own, strangers]) await make.tagEc2(clients, rootOf(id), OWNED);
    const result = await teardownOf().apply();
    assert.deepEqual([idsOf(result.steps), unfinished(result)], [[own, rootOf(own)], []]);
    assert.deepEqual(idsOf(result.leaked), [rootOf(strangers)]);
  });

  it('does not take the wrong account for a clean one, though it holds the public zone', async () => {
    await make.createZone(clients, 'example.com');
    const preview = await teardownOf().preview();
    assert.equal(preview.outcome, 'blocked');
    assert.match(preview.blockers.join(), new RegExp(ACCOUNTS.management));
  });

  it('finds leaks from an infra ID alone, or from a name and domain alone, and writes nothing', async () => {
    const zone = await make.createZone(clients, 'example.com');
    const gone = { dnsName: 'gone-1.elb.us-east-1.amazonaws.com' };
    await make.putRecords(clients, zone, {
      '*.apps.dev.example.com': gone,
      'api.mydev.example.com': gone,
      'db.dev.example.com': gone,
    });
    const vpc = await make.createVpc(clients, OWNED);
    await make.createVpc(clients, make.ownedBy('dev-2-x7k2p'));
    for (const [request, certainty] of [
      [{ infraId: INFRA_ID }, 'proven'],
      [{ name: 'dev', baseDomain: 'example.com' }, 'likely'],
    ] as const) {
      const { leaked } = await findLeaks({ cloud: 'aws', stateDir: teardownOf().stateDir, ...request });
      assert.deepEqual(
        leaked.map((leak) => [idsOf([leak])[0], leak.certainty]),
        [
          [vpc, certainty],
          [`${zone} *.apps.dev.example.com`, 'possible'],
        ],
      );
    }
    assert.deepEqual(aws.writes(), []);
  });
});
