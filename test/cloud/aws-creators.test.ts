import * as autoscaling from '@aws-sdk/client-auto-scaling';
import * as ec2 from '@aws-sdk/client-ec2';
import * as efs from '@aws-sdk/client-efs';
import assert from 'node:assert/strict';
import { findLeaks } from '../../src/plans/leaks';
import type { PlanResult } from '../../src/model/plan';
import { ACCOUNTS, REGION, type AwsClients, type AwsLab } from '../lab/aws';
import { census } from '../lab/aws-census';
import { seedNetwork } from '../lab/aws-cluster';
import * as seed from '../lab/aws-creators';
import * as make from '../lab/aws-resources';
import * as tags from '../lab/aws-tags';
import { errorReply } from '../lab/aws-wire';
import { useAws } from './aws-lab';
import { idsOf, INFRA_ID, OWNED, reasonFor, teardownOf, unfinished, without } from './aws-runs';

describe('what each creator leaves on AWS', () => {
  let aws: AwsLab;
  let clients: AwsClients;
  useAws((lab) => ([aws, clients] = [lab, lab.clients()]));
  beforeEach(() => aws.reset());
  const byInfraId = (infraId = INFRA_ID) => teardownOf({ infraId });
  const left = async (ids: readonly string[]) => without(ids, without(ids, await census(clients))).toSorted();
  const assertClean = (result: PlanResult) =>
    assert.deepEqual([result.outcome, unfinished(result), result.leaked], ['done', [], []]);
  async function network(marks: make.Tags = {}) {
    const vpc = await make.createVpc(clients, marks);
    return { vpc, subnet: await make.createSubnet(clients, vpc, marks) };
  }

  describe('an owner tag on what the cluster did not make', () => {
    it('keeps the bucket, the volume and the interface that Cluster API adopted', async () => {
      const { subnet } = await network();
      const instance = await make.runInstance(clients, subnet, tags.machineTags('plover'));
      const adopted = await seed.seedAdopted(clients, 'plover', instance, subnet);
      const result = await byInfraId('plover').apply();
      assertClean(result);
      assert.deepEqual(await left([instance, ...Object.values(adopted)]), Object.values(adopted).toSorted());
      assert.match(reasonFor(result.unknown, adopted.networkInterface), /copies an instance's tags/);
      const { leaked } = await findLeaks({ cloud: 'aws', infraId: 'plover', stateDir: byInfraId().stateDir });
      assert.deepEqual(
        leaked.map(({ certainty }) => certainty),
        ['possible', 'possible', 'possible'],
      );
    });

    it('takes no name for proof of a bucket that Cluster API tagged', async () => {
      const bucket = await make.createBucket(clients, 'plover-bootstrap', tags.capaTags('plover', 'node'));
      assert.deepEqual(idsOf((await byInfraId('plover').preview()).kept), [bucket]);
    });

    it("keeps a subnet that the user tagged in the user's own VPC", async () => {
      const { subnet } = await network();
      await make.tagEc2(clients, subnet, OWNED);
      const instance = await make.runInstance(clients, subnet, OWNED);
      const { steps, unknown } = await byInfraId().preview();
      assert.deepEqual(idsOf(steps), [instance]);
      assert.match(reasonFor(unknown, subnet), /users tag their own network/);
    });

    it('keeps a whole network and a group that the user named and tagged, with the group’s rules', async () => {
      const brought = await seedNetwork(clients, { ...OWNED, Name: 'corp' });
      const group = await make.createGroup(clients, brought.vpc, 'platform-nodes', OWNED);
      const routers = await make.createGroup(clients, brought.vpc, 'k8s-elb-a1', tags.cloudControllerTags(INFRA_ID));
      await make.allowGroup(clients, group, await make.createGroup(clients, brought.vpc, 'bastion'));
      assert.deepEqual(idsOf((await byInfraId().preview()).steps), [routers]);
    });

    it('reports a tagged public zone that may be the base domain’s', async () => {
      const zone = await make.createZone(clients, 'dev.example.com', undefined, OWNED);
      const { leaked } = await findLeaks({ cloud: 'aws', infraId: INFRA_ID, stateDir: byInfraId().stateDir });
      assert.deepEqual([idsOf(leaked), leaked[0]!.certainty], [[zone], 'possible']);
    });

    it('never deletes a backup, which has its source’s tags', async () => {
      await make.createVpc(clients, OWNED);
      const marks = { ...OWNED, 'aws:backup:source-resource': 'vol-1' };
      const backup = await make.createSnapshot(clients, await make.createVolume(clients), marks);
      assert.deepEqual(idsOf((await teardownOf().preview({ optIns: ['snapshot'] })).unknown), [backup]);
    });

    it('keeps an OIDC provider that hosted clusters share, though it has the latest one’s tag', async () => {
      await make.createVpc(clients, OWNED);
      const provider = await make.createProvider(clients, 'oidc.example.com/fleet', tags.hypershiftIamTags(INFRA_ID));
      assert.deepEqual(idsOf((await byInfraId().preview()).unknown), [provider]);
    });

    it('will not tear down a bare name that two Cluster API clusters have', async () => {
      for (const _ of [1, 2]) await network(tags.capaTags('plover'));
      const { outcome, steps, blockers } = await byInfraId('plover').preview();
      assert.deepEqual([outcome, steps], ['blocked', []]);
      assert.match(blockers.join(), /more than one VPC/);
    });
  });

  describe('the cluster’s, with no cluster tag', () => {
    it('deletes all of a hosted cluster, its roles, profile and OIDC provider among it, and none of its neighbour', async () => {
      const [hosted, other] = [await seed.seedHosted(clients, 'dev'), await seed.seedHostedIam(clients, 'dev-2-x7k2p')];
      assertClean(await byInfraId().apply());
      assert.deepEqual(await left([...hosted.owned, ...other]), other.toSorted());
    });

    it('deletes ccoctl’s resources if it was given the infra ID, and reports them under the cluster’s name', async () => {
      const [proven, reusable] = [await seed.seedCcoctl(clients, INFRA_ID), await seed.seedCcoctl(clients, 'dev')];
      const others = await seed.seedCcoctl(clients, 'dev-2');
      const result = await teardownOf().apply();
      assertClean(result);
      assert.deepEqual(await left([...proven, ...reusable, ...others]), [...reusable, ...others].toSorted());
      assert.deepEqual(idsOf(result.unknown), reusable.toSorted());
      const byName = await findLeaks({
        cloud: 'aws',
        name: 'dev',
        baseDomain: 'example.com',
        stateDir: byInfraId().stateDir,
      });
      assert.deepEqual(idsOf(byName.leaked), reusable.toSorted());
    });

    it('deletes the load balancer controller’s resources by the infra ID, or by the name in the cluster’s own VPC', async () => {
      const own = await network(OWNED);
      const proven = [
        ...(await seed.seedControllerBalancer(clients, 'dev', own)),
        ...(await seed.seedControllerBalancer(clients, INFRA_ID, await network())),
      ];
      const namesakes = await seed.seedControllerBalancer(clients, 'dev', await network());
      const result = await teardownOf().apply();
      assertClean(result);
      assert.deepEqual(await left([own.vpc, ...proven, ...namesakes]), namesakes.toSorted());
      assert.deepEqual(without(namesakes, idsOf(result.unknown)), []);
    });

    it('reports a second router’s wildcard once its load balancer is gone', async () => {
      const zone = await make.createZone(clients, 'example.com');
      await make.putRecords(clients, zone, {
        '*.shard.dev.example.com': { dnsName: 'gone-1.elb.us-east-1.amazonaws.com' },
      });
      const { leaked } = await findLeaks({
        cloud: 'aws',
        name: 'dev',
        baseDomain: 'example.com',
        stateDir: byInfraId().stateDir,
      });
      assert.deepEqual(idsOf(leaked), [`${zone} *.shard.dev.example.com`]);
    });
  });

  describe('types', () => {
    it('deletes an Auto Scaling group before its instances, and the rest of a Cluster API cluster', async () => {
      const { owned } = await seed.seedClusterApi(clients, 'plover');
      const result = await byInfraId('plover').apply();
      assertClean(result);
      assert.deepEqual(await left(owned), []);
      const { Reservations } = await clients.ec2.send(new ec2.DescribeInstancesCommand({}));
      assert.deepEqual(
        Reservations!.flatMap(({ Instances }) => Instances!).map(({ State }) => State!.Name),
        ['terminated', 'terminated'],
      );
    });

    it('leaves an instance that the user’s Auto Scaling group would replace', async () => {
      const pool = await seed.seedMachinePool(clients, 'users', (await network()).subnet);
      const Tags = Object.keys({ ...make.ownedBy('users'), ...tags.capaTags('users') }).map((Key) => ({
        ResourceId: pool.group,
        ResourceType: 'auto-scaling-group',
        Key,
      }));
      await clients.autoscaling.send(new autoscaling.DeleteTagsCommand({ Tags }));
      await make.tagEc2(clients, pool.instance, OWNED);
      const { steps, leaked } = await teardownOf().preview();
      assert.deepEqual(steps, []);
      assert.match(reasonFor(leaked, pool.instance), /Blocked by AutoScalingGroup users-pool-0/);
    });

    it('deletes the rarer types that the installer’s destroy deletes', async () => {
      const [{ vpc: VpcId }, peer] = [await network(OWNED), await network()];
      const send = clients.ec2.send.bind(clients.ec2);
      const image = await send(
        new ec2.CreateImageCommand({
          Name: `${INFRA_ID}-master`,
          InstanceId: await make.runInstance(clients, peer.subnet),
        }),
      );
      const carrier = await send(
        new ec2.CreateCarrierGatewayCommand({ VpcId, ...make.tagged('carrier-gateway', OWNED) }),
      );
      const egress = await send(
        new ec2.CreateEgressOnlyInternetGatewayCommand({
          VpcId,
          ...make.tagged('egress-only-internet-gateway', OWNED),
        }),
      );
      const peering = await send(
        new ec2.CreateVpcPeeringConnectionCommand({
          VpcId,
          PeerVpcId: peer.vpc,
          ...make.tagged('vpc-peering-connection', OWNED),
        }),
      );
      const placement = await send(
        new ec2.CreatePlacementGroupCommand({ GroupName: 'masters', ...make.tagged('placement-group', OWNED) }),
      );
      const hosts = await send(
        new ec2.AllocateHostsCommand({
          AvailabilityZone: `${REGION}a`,
          InstanceType: 'm5.large',
          Quantity: 1,
          ...make.tagged('dedicated-host', OWNED),
        }),
      );
      await make.tagEc2(clients, image.ImageId!, OWNED);
      const ids = [
        image.ImageId!,
        carrier.CarrierGateway!.CarrierGatewayId!,
        egress.EgressOnlyInternetGateway!.EgressOnlyInternetGatewayId!,
        peering.VpcPeeringConnection!.VpcPeeringConnectionId!,
        placement.PlacementGroup!.GroupId!,
        hosts.HostIds![0]!,
      ];

      const teardown = teardownOf();
      const result = await teardown.apply();
      assertClean(result);
      assert.deepEqual(without([...ids, VpcId], idsOf(result.steps)), []);
      const snapshots = idsOf(result.kept.filter(({ resource }) => resource.kind === 'Snapshot'));
      assert.equal((await left(snapshots)).length, 1);
      assertClean(await teardown.apply({ optIns: ['snapshot'] }));
      assert.deepEqual(await left(snapshots), []);
    });

    it('keeps a file system, which holds its network, and deletes it with its mount targets on request', async () => {
      const { vpc, subnet: SubnetId } = await network(OWNED);
      const Tags = make.tagList(OWNED);
      const { FileSystemId } = await clients.efs.send(new efs.CreateFileSystemCommand({ Tags }));
      await clients.efs.send(new efs.CreateMountTargetCommand({ FileSystemId, SubnetId }));
      await clients.efs.send(new efs.CreateAccessPointCommand({ FileSystemId, Tags }));
      const teardown = teardownOf();
      const { steps, kept, leaked } = await teardown.preview();
      assert.deepEqual([steps, idsOf(leaked)], [[], [SubnetId, vpc]]);
      assert.match(reasonFor(kept, FileSystemId!), /--delete-file-systems/);
      assertClean(await teardown.apply({ optIns: ['file-system'] }));
      assert.deepEqual(await left([FileSystemId!, vpc]), []);
    });

    const HOLDERS: Record<string, (VpcId: string) => Promise<unknown>> = {
      NetworkAcl: (VpcId) => clients.ec2.send(new ec2.CreateNetworkAclCommand({ VpcId })),
      VpcPeering: async (PeerVpcId) =>
        clients.ec2.send(
          new ec2.CreateVpcPeeringConnectionCommand({ VpcId: await make.createVpc(clients), PeerVpcId }),
        ),
      async VpnGateway(VpcId) {
        const { VpnGateway } = await clients.ec2.send(new ec2.CreateVpnGatewayCommand({ Type: 'ipsec.1' }));
        await clients.ec2.send(new ec2.AttachVpnGatewayCommand({ VpcId, VpnGatewayId: VpnGateway!.VpnGatewayId }));
      },
      async TransitGatewayAttachment(VpcId) {
        const { TransitGateway } = await clients.ec2.send(new ec2.CreateTransitGatewayCommand({}));
        const SubnetIds = [await make.createSubnet(clients, VpcId, OWNED)];
        await clients.ec2.send(
          new ec2.CreateTransitGatewayVpcAttachmentCommand({
            VpcId,
            SubnetIds,
            TransitGatewayId: TransitGateway!.TransitGatewayId,
          }),
        );
      },
    };
    for (const [kind, hold] of Object.entries(HOLDERS))
      it(`does not promise a VPC that the user’s ${kind} holds`, async () => {
        const vpc = await make.createVpc(clients, OWNED);
        await hold(vpc);
        const { steps, leaked } = await teardownOf().preview();
        assert.deepEqual(steps, []);
        assert.match(reasonFor(leaked, vpc), new RegExp(`Blocked by ${kind}`));
      });

    it('does not promise a shared VPC in which another account has a load balancer', async () => {
      const { vpc, subnet: SubnetId } = await network(OWNED);
      await clients.ec2.send(new ec2.CreateNetworkInterfaceCommand({ SubnetId, Description: 'ELB net/shop/1' }));
      assert.deepEqual(idsOf((await teardownOf().preview()).steps), [SubnetId, vpc]);
      aws.intercept(async ({ action }, pass) => {
        if (action !== 'DescribeNetworkInterfaces') return undefined;
        const reply = await pass();
        return { ...reply, body: reply.body.replaceAll(ACCOUNTS.management, ACCOUNTS.partner) };
      });
      assert.deepEqual(idsOf((await teardownOf().preview()).leaked), [SubnetId, vpc]);
    });

    it('needs no list that a region lacks, or that the tag search shows to be empty', async () => {
      await make.createVpc(clients, OWNED);
      aws.fail(/DescribeHosts|file-systems/, 'deny');
      aws.intercept((request) =>
        request.action === 'DescribeCarrierGateways'
          ? errorReply(request, 'UnsupportedOperation', 'Not in this region.')
          : undefined,
      );
      assertClean(await teardownOf().apply());
    });

    it('asks EC2 for pages, without which a large account refuses its interfaces', async () => {
      const { subnet } = await network(OWNED);
      const ids = [];
      for (const _ of [1, 2, 3]) ids.push(await make.createInterface(clients, subnet, OWNED));
      aws.pageBy(2);
      const { steps, leaked } = await teardownOf().preview();
      assert.deepEqual([without(ids, idsOf(steps)), leaked], [[], []]);
      const unpaged = aws.requests.filter(({ service, params }) => service === 'ec2' && !params.has('MaxResults'));
      assert.deepEqual(unpaged.map(({ action }) => action).toSorted(), [
        'DescribeAddresses',
        'DescribePlacementGroups',
        'DescribeVpnGateways',
      ]);
    });
  });

  describe('write permissions', () => {
    const warnings = async () => (await teardownOf().preview()).warnings.join('\n');
    beforeEach(() => network(OWNED));

    it('are named in the preview where they are missing, and where a condition decides', async () => {
      aws.restrict('ec2:DeleteVpc', 'never');
      aws.restrict('ec2:DeleteSubnet', 'on a condition');
      aws.restrict('ec2:TerminateInstances', 'never');
      assert.match(
        await warnings(),
        /^IAM's policy simulation denies \S+ these: ec2:DeleteVpc\.\nIAM may deny .*: ec2:DeleteSubnet\.$/,
      );
      assert.deepEqual(aws.writes(), []);
    });

    it('are not called missing where a policy grants them by resource', async () => {
      aws.restrict('ec2:DeleteVpc', /^arn:aws:ec2:us-east-1:\d+:vpc\/vpc-/);
      assert.equal(await warnings(), '');
    });

    it('are said to be unchecked where IAM may not be asked', async () => {
      aws.fail('SimulatePrincipalPolicy', 'deny');
      assert.match(await warnings(), /write permissions in AWS account 111111111111 were not checked/);
    });
  });
});
