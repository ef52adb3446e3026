// AWS on loopback: moto, behind a layer that keeps accounts apart, refuses what AWS refuses, logs and injects faults.
// It follows AWS's API reference and upstream's code. Nothing in it was recorded from a real account.
import { AutoScalingClient } from '@aws-sdk/client-auto-scaling';
import { EC2Client } from '@aws-sdk/client-ec2';
import { EFSClient } from '@aws-sdk/client-efs';
import { ElasticLoadBalancingClient } from '@aws-sdk/client-elastic-load-balancing';
import { ElasticLoadBalancingV2Client } from '@aws-sdk/client-elastic-load-balancing-v2';
import { IAMClient } from '@aws-sdk/client-iam';
import { Route53Client } from '@aws-sdk/client-route-53';
import { S3Client } from '@aws-sdk/client-s3';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request as httpRequest, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Allowance } from './aws-missing';
import { inPages } from './aws-paging';
import { answerAsAws, type Backend } from './aws-rules';
import { errorReply, textOf, type AwsReply, type AwsRequest } from './aws-wire';
import { eventually } from './eventually';
import { requireTool, scratchDir, startProcess } from './process';

export const REGION = 'us-east-1';
/** By profile. With no profile, the credentials are `management`'s. */
export const ACCOUNTS = { management: '111111111111', guest: '222222222222', partner: '333333333333' } as const;
export type Profile = keyof typeof ACCOUNTS;
export type AwsLab = Awaited<ReturnType<typeof startAws>>;
export type AwsClients = ReturnType<AwsLab['clients']>;

const FAULTS = {
  throttle: { status: 400, code: 'Throttling', ec2: 'RequestLimitExceeded' },
  deny: { status: 403, code: 'AccessDenied', ec2: 'UnauthorizedOperation' },
  unavailable: { status: 503, code: 'ServiceUnavailable', ec2: 'Unavailable' },
};
/** Sees each request first. It may answer in AWS's place, and `pass` gets it AWS's answer. */
type Interceptor = (request: AwsRequest, pass: () => Promise<AwsReply>) => Promise<AwsReply | void> | AwsReply | void;

const keyOf = (profile: string) => `LAB${profile.toUpperCase()}`;

export async function startAws() {
  const moto = await startMoto();
  const keys = new Map<string, string>(Object.entries(ACCOUNTS).map(([profile, id]) => [keyOf(profile), id]));
  const backend: Backend = {
    moto: moto.send,
    accounts: new Set(keys.values()),
    connectionStates: new Map(),
    deleting: new Set(),
    placementGroups: new Map(),
    policy: new Map(),
  };
  const requests: AwsRequest[] = [];
  const interceptors = new Set<Interceptor>();
  let pageSize: number | undefined;
  let plain = false;
  // moto is not safe under threads, and a rule must see the state that its request then changes.
  let queue: Promise<unknown> = Promise.resolve();

  function answer(request: AwsRequest) {
    const reply = queue.then(async () => {
      const answered = await (plain ? moto.send(request) : answerAsAws(request, backend));
      const assumed = request.action === 'AssumeRole' && textOf(answered.body, 'AccessKeyId');
      if (assumed) keys.set(assumed, request.params.get('RoleArn')!.split(':')[4]!);
      return answered;
    });
    queue = reply.catch(() => {});
    return reply;
  }

  async function serve(incoming: IncomingMessage) {
    const request = await readRequest(incoming, keys);
    if (!request.account) return errorReply(request, 'InvalidClientTokenId', 'The security token is invalid.', 403);
    if (request.headers['user-agent']?.includes('app/lab')) return answer(request);
    requests.push(request);
    const pass = () => (plain ? answer(request) : inPages(request, pageSize, answer));
    for (const interceptor of interceptors) {
      const reply = await interceptor(request, pass);
      if (reply) return reply;
    }
    return pass();
  }

  const server = createServer((incoming, response) => {
    void serve(incoming)
      .catch((error): AwsReply => ({ status: 502, body: String(error) }))
      .then(({ status, headers, body }) => response.writeHead(status, headers).end(body));
  }).listen(0, '127.0.0.1');
  // A busy client would otherwise now and then reuse a connection just as it is closed.
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    ...writeProfiles(),
    AWS_ENDPOINT_URL: url,
    AWS_REGION: REGION,
    AWS_EC2_METADATA_DISABLED: 'true',
    NO_PROXY: '127.0.0.1',
  };

  function intercept(interceptor: Interceptor) {
    interceptors.add(interceptor);
    return () => void interceptors.delete(interceptor);
  }

  function calm() {
    interceptors.clear();
    pageSize = undefined;
    plain = false;
    backend.policy.clear();
  }

  return {
    url,
    /** For the CLI or the editor. */
    env,
    /** Points this process at the lab alone. Returns the undo. */
    useEnv: () => replaceAwsEnv(env),
    /** What clients other than `clients()` have sent. */
    requests,
    writes: () => requests.filter((request) => request.write),
    /** For seeding and checking: they are not logged, and meet no faults. */
    clients: (profile: Profile = 'management', region = REGION) => clientsFor(url, profile, region),
    intercept,
    /** Fails the matching actions, `times` times or until the returned function is called. */
    fail(action: string | RegExp, fault: keyof typeof FAULTS, { times = Infinity, account = '' } = {}) {
      return intercept((request) => {
        const matches = typeof action === 'string' ? request.action === action : action.test(request.action);
        if (matches && [request.account, ''].includes(account) && times-- > 0) return faultReply(request, fault);
      });
    },
    pageBy: (size: number | undefined) => void (pageSize = size),
    /** What IAM's simulator says of an action: never, only on these resources, or on a condition. */
    restrict: (action: string, allowed: Allowance) => void backend.policy.set(action, allowed),
    /** Lets moto answer alone, until `calm`. */
    dropRules: () => void (plain = true),
    setConnectionState: (endpointId: string, state: string) => void backend.connectionStates.set(endpointId, state),
    /** Ends all faults and small pages. */
    calm,
    /** Also empties every account and the log. */
    async reset() {
      calm();
      await queue;
      await moto.reset();
      backend.placementGroups.clear();
      requests.length = 0;
    },
    async stop() {
      server.close().closeAllConnections();
      await moto.stop();
    },
  };
}

export function faultReply(request: AwsRequest, fault: keyof typeof FAULTS) {
  const { status, code, ec2 } = FAULTS[fault];
  return errorReply(request, request.service === 'ec2' ? ec2 : code, `The lab refuses ${request.action}.`, status);
}

async function startMoto() {
  const moto = startProcess(requireTool('moto_server'), ['-H', '127.0.0.1', '-p', '0'], {
    MOTO_EC2_LOAD_DEFAULT_AMIS: 'false',
    PYTHONUNBUFFERED: '1',
  });
  const url = await eventually(() => {
    const announced = /Running on (http:\/\/127\.0\.0\.1:\d+)/.exec(moto.output())?.[1];
    if (!announced) throw new Error(`moto has not started:\n${moto.output()}`);
    return announced;
  });
  async function send({
    method,
    url: path,
    headers,
    body,
    account,
  }: Pick<AwsRequest, 'method' | 'url' | 'headers' | 'body' | 'account'>): Promise<AwsReply> {
    const sent = { ...headers, 'x-moto-account-id': account, 'content-length': Buffer.byteLength(body) };
    const [reply] = await once(httpRequest(url + path, { method, headers: sent, agent: false }).end(body), 'response');
    const { 'content-length': _length, connection: _connection, ...kept } = reply.headers;
    return { status: reply.statusCode, headers: kept, body: await text(reply) };
  }
  const reset = () =>
    send({ method: 'POST', url: '/moto-api/reset', headers: {}, body: '', account: ACCOUNTS.management });
  return { send, reset, stop: () => moto.stop() };
}

async function readRequest(incoming: IncomingMessage, keys: Map<string, string>): Promise<AwsRequest> {
  const { expect: _expect, ...headers } = incoming.headers as Record<string, string>;
  const [key = '', , region = '', service = ''] =
    /Credential=([^,]+)/.exec(headers.authorization ?? '')?.[1]!.split('/') ?? [];
  const { method = 'GET' } = incoming;
  const { pathname, search } = new URL(incoming.url!, 'http://lab');
  const body = await text(incoming);
  const params = new URLSearchParams(headers['content-type']?.includes('urlencoded') ? body : search);
  const action = params.get('Action') ?? headers['x-amz-target']?.split('.')[1] ?? `${method} ${pathname}`;
  // Route 53 reads the tags of several zones with a POST.
  const write = !/^(Describe|List|Get|AssumeRole|Simulate|GET |HEAD |POST \S+\/tags\/hostedzone$)/.test(action);
  return {
    account: keys.get(key) ?? '',
    region,
    service,
    action,
    write,
    method,
    url: pathname + search,
    headers,
    body,
    params,
  };
}

function writeProfiles() {
  const dir = scratchDir('aws');
  const files = { AWS_CONFIG_FILE: join(dir, 'config'), AWS_SHARED_CREDENTIALS_FILE: join(dir, 'credentials') };
  const section = (name: string, profile = name) =>
    `[${name}]\naws_access_key_id = ${keyOf(profile)}\naws_secret_access_key = lab\n`;
  writeFileSync(files.AWS_CONFIG_FILE, `[default]\nregion = ${REGION}\n`);
  writeFileSync(
    files.AWS_SHARED_CREDENTIALS_FILE,
    [section('default', 'management'), ...Object.keys(ACCOUNTS).map((name) => section(name))].join('\n'),
  );
  return files;
}

function replaceAwsEnv(env: Record<string, string>) {
  const clear = () => {
    const entries = Object.entries(process.env).filter(([name]) => /^AWS_|_proxy$/i.test(name));
    for (const [name] of entries) delete process.env[name];
    return Object.fromEntries(entries);
  };
  const before = clear();
  Object.assign(process.env, env);
  return () => void (clear(), Object.assign(process.env, before));
}

function clientsFor(endpoint: string, profile: Profile, region: string) {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const config = {
    endpoint,
    region,
    credentials: { accessKeyId: keyOf(profile), secretAccessKey: 'lab' },
    userAgentAppId: 'lab',
    maxAttempts: 1,
  };
  return {
    autoscaling: new AutoScalingClient(config),
    ec2: new EC2Client(config),
    efs: new EFSClient(config),
    elb: new ElasticLoadBalancingClient(config),
    elbv2: new ElasticLoadBalancingV2Client(config),
    iam: new IAMClient(config),
    route53: new Route53Client(config),
    s3: new S3Client({ ...config, forcePathStyle: true, requestChecksumCalculation: 'WHEN_REQUIRED' }),
  };
}
