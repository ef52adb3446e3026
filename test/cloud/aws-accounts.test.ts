import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { openAccounts } from '../../src/teardown/aws';
import { tokenBucket } from '../../src/teardown/aws/transport';
import { ACCOUNTS, type AwsLab } from '../lab/aws';
import { labCertificates } from '../lab/certificates';
import { startForwardProxy } from '../lab/forward-proxy';
import { scratchDir } from '../lab/process';
import { startTlsFront } from '../lab/tls-front';
import { useAws } from './aws-lab';

describe('opening AWS accounts', () => {
  let aws: AwsLab;
  useAws((lab) => (aws = lab));
  const servers: Server[] = [];
  beforeEach(() => (process.env.AWS_MAX_ATTEMPTS = '1'));
  after(() => servers.forEach((server) => server.close().closeAllConnections()));

  async function listen(listener: RequestListener) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    servers.push(server);
    await once(server, 'listening');
    return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  function useFile(variable: 'AWS_CONFIG_FILE' | 'AWS_SHARED_CREDENTIALS_FILE', ...lines: string[]) {
    writeFileSync((process.env[variable] = join(scratchDir(), 'file')), lines.join('\n'));
  }

  const idsFor = async (...profiles: string[]) =>
    (await openAccounts({ profiles })).accounts.map(({ scope }) => scope.id);

  it('takes each account from STS, once, and says how it is reached', async () => {
    const { accounts, failures } = await openAccounts({
      profiles: ['guest', 'management', 'default'],
      region: 'eu-west-1',
    });
    assert.deepEqual(failures, []);
    assert.deepEqual(
      accounts.map(({ scope }) => [scope.id, scope.region]),
      [
        [ACCOUNTS.guest, 'eu-west-1'],
        [ACCOUNTS.management, 'eu-west-1'],
      ],
    );
    assert.match(accounts[0]!.scope.via!, new RegExp(`^profile guest, arn:aws:.*, at ${aws.url}$`));
  });

  it('follows the default chain: the profile in AWS_PROFILE, else the keys in the environment, else the files', async () => {
    assert.deepEqual(await idsFor(), [ACCOUNTS.management]);
    Object.assign(process.env, { AWS_ACCESS_KEY_ID: 'LABPARTNER', AWS_SECRET_ACCESS_KEY: 'lab' });
    assert.deepEqual(await idsFor(), [ACCOUNTS.partner]);
    process.env.AWS_PROFILE = 'guest';
    assert.deepEqual(await idsFor(), [ACCOUNTS.guest]);
  });

  it('reports a mistyped profile, and never falls back to other credentials for it', async () => {
    Object.assign(process.env, { AWS_ACCESS_KEY_ID: 'LABPARTNER', AWS_SECRET_ACCESS_KEY: 'lab' });
    const { accounts, failures } = await openAccounts({ profiles: ['geust', 'management'] });
    assert.deepEqual(
      accounts.map(({ profile }) => profile),
      ['management'],
    );
    assert.match(failures[0]!.message, /^Cannot use AWS profile geust/);
  });

  it('reports keys that AWS does not know, without showing them', async () => {
    Object.assign(process.env, { AWS_ACCESS_KEY_ID: 'LABREVOKED', AWS_SECRET_ACCESS_KEY: 'hunter2' });
    const [failure] = (await openAccounts({})).failures;
    assert.match(failure!.message, /InvalidClientTokenId/);
    assert.doesNotMatch(failure!.message, /hunter2/);
  });

  it('assumes the role that a profile names', async () => {
    useFile(
      'AWS_CONFIG_FILE',
      '[profile customer]',
      `role_arn = arn:aws:iam::${ACCOUNTS.guest}:role/sre`,
      'source_profile = management',
    );
    assert.deepEqual(await idsFor('customer'), [ACCOUNTS.guest]);
  });

  it('takes the region and the endpoint from the named profile', async () => {
    // Should the endpoint be missed, the request ends at this proxy and not at AWS.
    process.env.HTTPS_PROXY = (await listen((_request, response) => response.writeHead(403).end())).url;
    delete process.env.AWS_ENDPOINT_URL;
    delete process.env.AWS_REGION;
    useFile('AWS_CONFIG_FILE', '[profile guest]', 'region = eu-west-2', `endpoint_url = ${aws.url}`);
    const { accounts, failures } = await openAccounts({ profiles: ['guest', 'partner'] });
    assert.equal(accounts[0]?.scope.region, 'eu-west-2');
    assert.match(failures[0]!.message, /partner: no region/);
  });

  it('asks the instance metadata service only when the user has switched it on', async () => {
    let asked = 0;
    process.env.AWS_EC2_METADATA_SERVICE_ENDPOINT = (
      await listen((_request, response) => response.writeHead((asked++, 404)).end())
    ).url;
    process.env.AWS_DEFAULTS_MODE = 'auto';
    delete process.env.AWS_EC2_METADATA_DISABLED;
    useFile('AWS_SHARED_CREDENTIALS_FILE');
    assert.match((await openAccounts({})).failures[0]!.message, /no AWS credentials were found/);
    assert.equal(asked, 0);
    process.env.AWS_EC2_METADATA_DISABLED = 'false';
    await openAccounts({});
    assert.ok(asked > 0);
  });

  it('goes through the user’s proxy, unless NO_PROXY names the host', async () => {
    const seen: string[] = [];
    const proxy = await listen((incoming, response) => {
      seen.push(incoming.url!);
      const { method, headers } = incoming;
      incoming.pipe(
        request(aws.url, { method, headers }, (reply) => reply.pipe(response.writeHead(reply.statusCode!))),
      );
    });
    process.env.HTTP_PROXY = proxy.url;
    assert.deepEqual([await idsFor('guest'), seen], [[ACCOUNTS.guest], []]);
    delete process.env.NO_PROXY;
    assert.deepEqual([await idsFor('guest'), seen], [[ACCOUNTS.guest], [`${aws.url}/`]]);
  });

  it('tunnels HTTPS through HTTPS_PROXY, and reports a proxy that refuses', async () => {
    const tunnels: string[] = [];
    const proxy = await listen(() => {});
    proxy.server.on('connect', ({ url }, socket) => {
      tunnels.push(url!);
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n');
    });
    Object.assign(process.env, {
      HTTPS_PROXY: proxy.url,
      NO_PROXY: '',
      AWS_ENDPOINT_URL: aws.url.replace('http', 'https'),
    });
    const { failures } = await openAccounts({});
    assert.deepEqual(tunnels, [new URL(aws.url).host]);
    assert.match(failures[0]!.message, /HTTP 407/);
  });

  it('trusts AWS_CA_BUNDLE or a profile’s ca_bundle, also through a proxy and to assume a role', async () => {
    const files = labCertificates().behindIntermediate('inspection');
    const front = await startTlsFront(aws.url, files);
    const proxy = await startForwardProxy(front.port);
    const refusal = async () => (await openAccounts({ profiles: ['guest'] })).failures[0]!.message;
    try {
      process.env.AWS_ENDPOINT_URL = front.url;
      assert.match(await refusal(), /certificate/);
      const role = [`role_arn = arn:aws:iam::${ACCOUNTS.guest}:role/sre`, 'source_profile = management'];
      useFile('AWS_CONFIG_FILE', '[profile customer]', ...role, `ca_bundle = ${files.ca}`);
      assert.deepEqual(await idsFor('customer'), [ACCOUNTS.guest]);
      process.env.AWS_CA_BUNDLE = files.ca;
      assert.deepEqual(await idsFor('guest'), [ACCOUNTS.guest]);
      Object.assign(process.env, { HTTPS_PROXY: proxy.url, NO_PROXY: '' });
      assert.deepEqual([await idsFor('guest'), proxy.targets[0]], [[ACCOUNTS.guest], `127.0.0.1:${front.port}`]);
      process.env.AWS_CA_BUNDLE = files.key;
      assert.match(await refusal(), /AWS_CA_BUNDLE names .* holds no PEM certificate/);
      process.env.AWS_CA_BUNDLE = `${files.ca}.missing`;
      assert.match(await refusal(), /AWS_CA_BUNDLE names .* cannot be read/);
    } finally {
      front.stop();
      proxy.stop();
    }
  });

  it('names a proxy setting that is no URL, and does not go round it', async () => {
    Object.assign(process.env, { HTTP_PROXY: 'http://[', NO_PROXY: '' });
    assert.match((await openAccounts({})).failures[0]!.message, /HTTP_PROXY is not an http/);
    assert.deepEqual(aws.requests, []);
  });

  it('spaces requests out once the burst is spent, and earns it back when idle', () => {
    const waitAt = tokenBucket({ perSecond: 4, burst: 2 });
    assert.deepEqual([0, 0, 0, 0, 5000, 5000, 5000].map(waitAt), [0, 0, 250, 500, 0, 0, 250]);
  });
});
