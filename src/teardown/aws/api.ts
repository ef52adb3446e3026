import { AutoScalingClient } from '@aws-sdk/client-auto-scaling';
import { EC2Client } from '@aws-sdk/client-ec2';
import { EFSClient } from '@aws-sdk/client-efs';
import { ElasticLoadBalancingClient } from '@aws-sdk/client-elastic-load-balancing';
import { ElasticLoadBalancingV2Client } from '@aws-sdk/client-elastic-load-balancing-v2';
import { IAMClient } from '@aws-sdk/client-iam';
import { ResourceGroupsTaggingAPIClient } from '@aws-sdk/client-resource-groups-tagging-api';
import { Route53Client } from '@aws-sdk/client-route-53';
import { S3Client } from '@aws-sdk/client-s3';
import { STSClient } from '@aws-sdk/client-sts';
import { fromTemporaryCredentials } from '@aws-sdk/credential-providers';
import type { Client, SmithyResolvedConfiguration } from '@smithy/core/client';
import type { Command, HttpHandlerOptions, MetadataBearer } from '@smithy/types';
import { setMaxListeners } from 'node:events';
import { textAt } from '../../model/field';
import { caBundle } from './ca-bundle';
import { credentialsFor, type Credentials } from './credentials';
import { refusalOf } from './refusal';
import { customEndpoint } from './settings';
import { Transport } from './transport';

// Below AWS's default quotas, which the cluster's own controllers draw on too. Route 53 allows 5 a second.
const RATES = {
  usual: { perSecond: 20, burst: 100 },
  modest: { perSecond: 10, burst: 40 },
  route53: { perSecond: 4, burst: 5 },
};

type Config = SmithyResolvedConfiguration<HttpHandlerOptions>;

/** One account's services, under one signal. Each sends a command, and throws a `Refusal`. */
export type Api = ReturnType<typeof bind>;

export interface Connection {
  api: (signal: AbortSignal) => Api;
  /** Set when the calls do not go to AWS's own EC2 endpoint. */
  endpointUrl?: string;
  assume: (roleArn: string) => Promise<Connection>;
  /** With the credentials that this one has already fetched. */
  inRegion: (region: string) => Promise<Connection>;
}

export interface Settings {
  profile?: string;
  region: string;
  /** Multiplies every wait: between requests, and before a list is tried again. */
  slowness: number;
}

export async function connect(settings: Settings, given?: Credentials): Promise<Connection> {
  const { profile } = settings;
  const credentials =
    given ?? credentialsFor(profile, { requestHandler: new Transport(RATES.usual, await caBundle(profile)) });
  const clients = await createClients(settings, credentials);
  return {
    api: (signal) => bind(clients, settings, signal),
    endpointUrl: await customEndpoint('EC2', profile),
    inRegion: (region) => connect({ ...settings, region }, clients.sts.config.credentials),
    async assume(RoleArn) {
      const role = fromTemporaryCredentials({
        masterCredentials: clients.sts.config.credentials,
        params: { RoleArn, RoleSessionName: 'refloat' },
        clientConfig: await clientConfig(settings, 'STS', 'usual'),
      });
      return connect(settings, role);
    },
  };
}

async function clientConfig({ profile, region, slowness }: Settings, serviceId: string, rate: keyof typeof RATES) {
  const { perSecond, burst } = RATES[rate];
  return {
    profile,
    region,
    // The mode `auto` would ask the instance metadata address.
    defaultsMode: 'standard' as const,
    endpoint: await customEndpoint(serviceId, profile),
    ignoreConfiguredEndpointUrls: true,
    requestHandler: new Transport({ perSecond: perSecond / slowness, burst }, await caBundle(profile)),
  };
}

async function createClients(settings: Settings, source: Credentials) {
  // The SDK is pinned and bundled, so its notice about future Node versions gives the user nothing to act on.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const sts = new STSClient({ ...(await clientConfig(settings, 'STS', 'usual')), credentials: source });
  // Every service signs with the very credentials whose account STS confirms.
  const { credentials } = sts.config;
  const signed = async (serviceId: string, rate: keyof typeof RATES) => ({
    ...(await clientConfig(settings, serviceId, rate)),
    credentials,
  });
  const s3 = await signed('S3', 'usual');
  return {
    sts,
    autoscaling: new AutoScalingClient(await signed('Auto Scaling', 'modest')),
    ec2: new EC2Client(await signed('EC2', 'usual')),
    efs: new EFSClient(await signed('EFS', 'modest')),
    elb: new ElasticLoadBalancingClient(await signed('Elastic Load Balancing', 'modest')),
    elbv2: new ElasticLoadBalancingV2Client(await signed('Elastic Load Balancing v2', 'modest')),
    iam: new IAMClient(await signed('IAM', 'modest')),
    route53: new Route53Client(await signed('Route 53', 'route53')),
    // A custom endpoint, such as an IP address, has no host name for each bucket.
    s3: new S3Client({ ...s3, forcePathStyle: s3.endpoint !== undefined, followRegionRedirects: true }),
    tagging: new ResourceGroupsTaggingAPIClient(await signed('Resource Groups Tagging API', 'modest')),
  };
}

function bind(clients: Awaited<ReturnType<typeof createClients>>, { region, slowness }: Settings, signal: AbortSignal) {
  // Every request in flight listens to it.
  setMaxListeners(0, signal);
  return {
    region,
    slowness,
    signal,
    sts: sender(clients.sts, signal),
    autoscaling: sender(clients.autoscaling, signal),
    ec2: sender(clients.ec2, signal),
    efs: sender(clients.efs, signal),
    elb: sender(clients.elb, signal),
    elbv2: sender(clients.elbv2, signal),
    iam: sender(clients.iam, signal),
    route53: sender(clients.route53, signal),
    s3: sender(clients.s3, signal),
    tagging: sender(clients.tagging, signal),
  };
}

function sender<Input extends object, Output extends MetadataBearer>(
  client: Client<HttpHandlerOptions, Input, Output, Config>,
  abortSignal: AbortSignal,
) {
  return async <In extends Input, Out extends Output>(
    command: Command<Input, In, Output, Out, Config>,
  ): Promise<Out> => {
    try {
      return await client.send(command, { abortSignal });
    } catch (error) {
      abortSignal.throwIfAborted();
      // A command's schema holds the name of its action, which survives minifying as the class's name does not.
      throw refusalOf(textAt(command, 'schema', 2) ?? 'An AWS call', error);
    }
  };
}
