// What the creators other than the installer leave in an account. `owned` is what a teardown deletes unasked.
import * as autoscaling from '@aws-sdk/client-auto-scaling';
import * as ec2 from '@aws-sdk/client-ec2';
import * as elbv2 from '@aws-sdk/client-elastic-load-balancing-v2';
import type { AwsClients } from './aws';
import { BASE_DOMAIN, seedNetwork } from './aws-cluster';
import * as make from './aws-resources';
import * as tags from './aws-tags';

interface Network {
  vpc: string;
  subnet: string;
}

export async function seedHostedIam(aws: AwsClients, infraId: string) {
  const marked = tags.hypershiftIamTags(infraId);
  const worker = await make.createRole(aws, `${infraId}-worker-ROSA-Worker-Role`, marked);
  return [
    worker,
    await make.createProfile(aws, `${infraId}-worker`, worker, marked),
    await make.createRole(aws, `${infraId}-node-pool`, marked),
    await make.createProvider(aws, `oidc.s3.us-east-1.amazonaws.com/${infraId}`, marked),
  ];
}

/** `hypershift create cluster aws`, with one node unless told otherwise. */
export async function seedHosted(aws: AwsClients, name: string, { infraId = `${name}-x7k2p`, hasNode = true } = {}) {
  const marked = tags.hypershiftTags(infraId);
  const network = await seedNetwork(aws, marked);
  const zone = await make.createZone(aws, `${name}.${BASE_DOMAIN}`, network.vpc, marked);
  const router = await make.createBalancer(aws, `${infraId}-router`, network.subnet, tags.cloudControllerTags(infraId));
  await make.putRecords(aws, zone, { [`*.apps.${name}.${BASE_DOMAIN}`]: router });
  const instances = hasNode ? [await make.runInstance(aws, network.subnet, tags.machineTags(infraId))] : [];
  const owned = [...Object.values(network), ...instances, ...(await seedHostedIam(aws, infraId)), router.arn, zone];
  return { infraId, network, zone, instance: instances[0], owned: [...owned, `${zone} *.apps.${name}.${BASE_DOMAIN}`] };
}

/** A MachinePool: a launch template, and a group that keeps one instance running. */
export async function seedMachinePool(aws: AwsClients, name: string, subnet: string) {
  const marked = { ...make.ownedBy(name), ...tags.capaTags(name, 'node') };
  const { LaunchTemplate } = await aws.ec2.send(
    new ec2.CreateLaunchTemplateCommand({
      LaunchTemplateName: `${name}-pool-0`,
      LaunchTemplateData: { ImageId: 'ami-12345678', InstanceType: 'm5.large' },
      ...make.tagged('launch-template', marked),
    }),
  );
  const [group, LaunchTemplateId] = [`${name}-pool-0`, LaunchTemplate!.LaunchTemplateId!];
  await aws.autoscaling.send(
    new autoscaling.CreateAutoScalingGroupCommand({
      AutoScalingGroupName: group,
      LaunchTemplate: { LaunchTemplateId, Version: '$Latest' },
      MinSize: 1,
      MaxSize: 1,
      VPCZoneIdentifier: subnet,
      Tags: make.tagList(marked)!.map((tag) => ({ ...tag, PropagateAtLaunch: false })),
    }),
  );
  const { AutoScalingGroups } = await aws.autoscaling.send(
    new autoscaling.DescribeAutoScalingGroupsCommand({ AutoScalingGroupNames: [group] }),
  );
  return { group, template: LaunchTemplateId, instance: AutoScalingGroups![0]!.Instances![0]!.InstanceId! };
}

/** Cluster API tags by the Cluster's bare name. */
export async function seedClusterApi(aws: AwsClients, name: string) {
  const network = await seedNetwork(aws, tags.capaTags(name));
  const balancer = await make.createBalancer(
    aws,
    `${name}-apiserver`,
    network.subnet,
    tags.capaTags(name, 'apiserver'),
  );
  const instance = await make.runInstance(aws, network.subnet, tags.machineTags(name));
  const pool = await seedMachinePool(aws, name, network.subnet);
  return {
    infraId: name,
    network,
    instance,
    owned: [...Object.values(network), ...Object.values(pool), balancer.arn, instance],
  };
}

/** `ccoctl aws create-all --name NAME`. */
export async function seedCcoctl(aws: AwsClients, name: string) {
  const marked = tags.ccoctlTags(name);
  return [
    await make.createBucket(aws, `${name}-oidc`, marked),
    await make.createProvider(aws, `${name}-oidc.s3.us-east-1.amazonaws.com`, marked),
    await make.createRole(aws, `${name}-openshift-machine-api-aws-cloud-credentials`, marked),
  ];
}

/** What the AWS Load Balancer Controller makes for one Service. */
export async function seedControllerBalancer(aws: AwsClients, name: string, { vpc, subnet }: Network) {
  const marked = tags.balancerControllerTags(name);
  const Name = `k8s-shop-front-${subnet.slice(-8)}`;
  const { TargetGroups } = await aws.elbv2.send(
    new elbv2.CreateTargetGroupCommand({ Name, VpcId: vpc, Protocol: 'TCP', Port: 443, Tags: make.tagList(marked) }),
  );
  return [
    (await make.createBalancer(aws, Name, subnet, marked)).arn,
    TargetGroups![0]!.TargetGroupArn!,
    await make.createGroup(aws, vpc, Name, marked),
  ];
}

/** What the user made, and Cluster API then tagged as the cluster's. */
export async function seedAdopted(aws: AwsClients, infraId: string, instance: string, subnet: string) {
  const bucket = await make.createBucket(aws, 'fleet-ignition', tags.capaTags(infraId, 'node'));
  const volume = await make.attachVolume(aws, await make.createVolume(aws, make.ownedBy(infraId)), instance);
  const NetworkInterfaceId = await make.createInterface(aws, subnet, tags.machineTags(infraId));
  await aws.ec2.send(
    new ec2.AttachNetworkInterfaceCommand({ NetworkInterfaceId, InstanceId: instance, DeviceIndex: 1 }),
  );
  return { bucket, volume, networkInterface: NetworkInterfaceId };
}

/** An installer's cluster whose instances were terminated by hand, and whose directory is lost. */
export async function seedDeadCluster(aws: AwsClients, infraId = 'attic-9fq2m') {
  const marked = make.ownedBy(infraId);
  await seedNetwork(aws, marked);
  await make.createBucket(aws, `${infraId}-image-registry-us-east-1`, marked);
  await make.createVolume(aws, tags.csiTags(infraId));
  await seedCcoctl(aws, infraId);
}
