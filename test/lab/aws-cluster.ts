// What the OpenShift installer, and then the cluster's own controllers, make in an account.
import * as ec2 from '@aws-sdk/client-ec2';
import * as elb from '@aws-sdk/client-elastic-load-balancing';
import * as elbv2 from '@aws-sdk/client-elastic-load-balancing-v2';
import * as iam from '@aws-sdk/client-iam';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { REGION, type AwsClients } from './aws';
import { cloudControllerTags } from './aws-tags';
import * as make from './aws-resources';
import { tagged, tagList, type Tags } from './aws-resources';
import { scratchDir } from './process';

export const BASE_DOMAIN = 'example.com';

export interface ClusterShape {
  name: string;
  infraId?: string;
  /** The user's public zone. Without it, the cluster is published only internally. */
  publicZone?: string;
  /** The user's subnet, which `seedNetwork` makes. A zone may be brought only with it. */
  network?: { vpc: string; subnet: string };
  zone?: string;
  role?: string;
}
export type SeededCluster = Awaited<ReturnType<typeof seedCluster>>;

/** A VPC with one subnet, routed through a NAT gateway and an internet gateway. */
export async function seedNetwork(aws: AwsClients, tags: Tags = {}) {
  const VpcId = await make.createVpc(aws, tags);
  const SubnetId = await make.createSubnet(aws, VpcId, tags);
  const { InternetGateway } = await aws.ec2.send(
    new ec2.CreateInternetGatewayCommand(tagged('internet-gateway', tags)),
  );
  const gateway = InternetGateway!.InternetGatewayId!;
  await aws.ec2.send(new ec2.AttachInternetGatewayCommand({ VpcId, InternetGatewayId: gateway }));
  const { AllocationId } = await aws.ec2.send(
    new ec2.AllocateAddressCommand({ Domain: 'vpc', ...tagged('elastic-ip', tags) }),
  );
  const { NatGateway } = await aws.ec2.send(
    new ec2.CreateNatGatewayCommand({ SubnetId, AllocationId, ...tagged('natgateway', tags) }),
  );
  const { RouteTable } = await aws.ec2.send(new ec2.CreateRouteTableCommand({ VpcId, ...tagged('route-table', tags) }));
  const [nat, table] = [NatGateway!.NatGatewayId!, RouteTable!.RouteTableId!];
  await aws.ec2.send(
    new ec2.CreateRouteCommand({ RouteTableId: table, DestinationCidrBlock: '0.0.0.0/0', NatGatewayId: nat }),
  );
  await aws.ec2.send(new ec2.AssociateRouteTableCommand({ RouteTableId: table, SubnetId }));
  return { vpc: VpcId, subnet: SubnetId, gateway, address: AllocationId!, nat, table };
}

async function seedBalancers(
  aws: AwsClients,
  infraId: string,
  { vpc, subnet }: { vpc: string; subnet: string },
  group: string,
) {
  const tags = make.ownedBy(infraId);
  const Tags = tagList(tags);
  const api = await make.createBalancer(aws, `${infraId}-int`, subnet, tags);
  const listener = { Protocol: 'TCP' as const, Port: 6443 };
  const { TargetGroups } = await aws.elbv2.send(
    new elbv2.CreateTargetGroupCommand({ Name: `${infraId}-aint`, VpcId: vpc, Tags, ...listener }),
  );
  const targetGroup = TargetGroups![0]!.TargetGroupArn!;
  const DefaultActions = [{ Type: 'forward' as const, TargetGroupArn: targetGroup }];
  await aws.elbv2.send(new elbv2.CreateListenerCommand({ LoadBalancerArn: api.arn, DefaultActions, ...listener }));
  const name = `${infraId}-router`;
  const Listeners = [{ Protocol: 'TCP', LoadBalancerPort: 443, InstancePort: 30443 }];
  const { DNSName } = await aws.elb.send(
    new elb.CreateLoadBalancerCommand({
      LoadBalancerName: name,
      Listeners,
      Subnets: [subnet],
      SecurityGroups: [group],
      Tags: tagList(cloudControllerTags(infraId)),
    }),
  );
  return { api, targetGroup, router: { name, dnsName: DNSName! } };
}

/** In mint mode each operator gets a user of its own. */
async function seedUser(aws: AwsClients, UserName: string, tags: Tags) {
  await aws.iam.send(new iam.CreateUserCommand({ UserName, Tags: tagList(tags) }));
  await aws.iam.send(new iam.CreateAccessKeyCommand({ UserName }));
  await aws.iam.send(new iam.PutUserPolicyCommand({ UserName, PolicyName: 'inline', PolicyDocument: make.POLICY }));
  return UserName;
}

export async function seedCluster(aws: AwsClients, shape: ClusterShape) {
  const { name, infraId = `${name}-x7k2p`, publicZone } = shape;
  const [owned, shared] = [make.ownedBy(infraId), make.sharedWith(infraId)];
  const domain = `${name}.${BASE_DOMAIN}`;

  const network = shape.network ?? (await seedNetwork(aws, owned));
  if (shape.network) await make.tagEc2(aws, network.subnet, shared);
  const masters = await make.createGroup(aws, network.vpc, `${infraId}-master-sg`, owned);
  const workers = await make.createGroup(aws, network.vpc, `${infraId}-worker-sg`, owned);
  await make.allowGroup(aws, masters, workers);
  await make.allowGroup(aws, workers, masters);

  const role = shape.role ?? (await make.createRole(aws, `${infraId}-master-role`, owned));
  if (shape.role) await aws.iam.send(new iam.TagRoleCommand({ RoleName: role, Tags: tagList(shared) }));
  const profile = await make.createProfile(aws, `${infraId}-master-profile`, role, owned);
  const instance = await make.runInstance(
    aws,
    network.subnet,
    { ...owned, Name: `${infraId}-master-0` },
    { SecurityGroupIds: [masters], IamInstanceProfile: { Name: profile } },
  );
  const balancers = await seedBalancers(aws, infraId, network, workers);
  const bucket = await make.createBucket(aws, `${infraId}-image-registry-${REGION}`, owned);
  const user = await seedUser(aws, `${infraId}-openshift-ingress`, owned);

  const zone = shape.zone ?? (await make.createZone(aws, domain, network.vpc, owned));
  if (shape.zone) await make.tagZone(aws, zone, shared);
  const published = { [`api.${domain}`]: balancers.api, [`*.apps.${domain}`]: balancers.router };
  const internal = { ...published, [`api-int.${domain}`]: balancers.api };
  await make.putRecords(aws, zone, internal);
  if (publicZone) await make.putRecords(aws, publicZone, published);

  const own = { masters, workers, profile, instance, bucket, user };
  return {
    ...own,
    ...balancers,
    name,
    infraId,
    domain,
    network,
    zone,
    role,
    installDir: writeInstallDir({ ...shape, infraId }),
    /** Everything that a teardown must delete, as `census` names it. */
    owned: [
      ...Object.values(own),
      balancers.api.arn,
      balancers.targetGroup,
      balancers.router.name,
      ...(shape.network ? [] : Object.values(network)),
      ...(shape.zone ? [] : [zone]),
      ...(shape.role ? [] : [role]),
      ...Object.keys(internal).map((record) => `${zone} ${record}`),
      ...(publicZone ? Object.keys(published).map((record) => `${publicZone} ${record}`) : []),
    ],
  };
}

export function writeInstallDir({ name, infraId, publicZone, network, zone, role }: ClusterShape, more: object = {}) {
  const dir = scratchDir('install');
  const clusterID = '5f0c1d52-8a55-4d0e-9a43-6e1b7c2f9d10';
  const identifier = [
    make.ownedBy(infraId!),
    { openshiftClusterID: clusterID },
    { [`sigs.k8s.io/cluster-api-provider-aws/cluster/${infraId}`]: 'owned' },
  ];
  const aws = { region: REGION, clusterDomain: `${name}.${BASE_DOMAIN}`, identifier, ...more };
  writeFileSync(join(dir, 'metadata.json'), JSON.stringify({ clusterName: name, clusterID, infraID: infraId, aws }));
  const config = {
    apiVersion: 'v1',
    baseDomain: BASE_DOMAIN,
    metadata: { name },
    publish: publicZone ? 'External' : 'Internal',
    controlPlane: { name: 'master', platform: { aws: { iamRole: role } } },
    platform: { aws: { region: REGION, subnets: network && [network.subnet], hostedZone: zone } },
  };
  writeFileSync(join(dir, 'install-config.yaml'), stringify(config));
  return dir;
}

/**
 * `dev` was installed into the user's network, zone and role, and has neighbours that a careless match would take:
 * `dev-2` with a VPC of its own, and the user's records below and beside its domain.
 */
export async function seedTeardownIncident(aws: AwsClients) {
  const publicZone = await make.createZone(aws, BASE_DOMAIN);
  const network = await seedNetwork(aws);
  const zone = await make.createZone(aws, `dev.${BASE_DOMAIN}`, network.vpc);
  await make.putRecords(aws, zone, { [`db.dev.${BASE_DOMAIN}`]: '10.0.0.20' });
  const cluster = await seedCluster(aws, {
    name: 'dev',
    publicZone,
    network,
    zone,
    role: await make.createRole(aws, 'platform-nodes'),
  });
  await make.putRecords(aws, publicZone, {
    [`api.mydev.${BASE_DOMAIN}`]: cluster.api,
    [`docs.dev.${BASE_DOMAIN}`]: 'pages.example.net',
  });
  return { publicZone, network, cluster, neighbour: await seedCluster(aws, { name: 'dev-2', publicZone }) };
}
