// A stand-in for Alibaba Cloud, written from its API reference. It checks signatures, pages, and refuses a wrong order.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Account, ApiError, OTHER_REGION, REGION } from './alibaba-account';
import { READS, type Params } from './alibaba-lists';
import { ossAction, xml } from './alibaba-oss';
import { checkOssSignature, encode } from './alibaba-oss-signature';
import { WRITES } from './alibaba-writes';

export const KEY = { id: 'LTAI0000LAB0000KEY', secret: 'lab-secret' };
const REGIONAL_VERSIONS = ['2018-08-28', '2014-05-26', '2014-05-15', '2016-04-28'];

/** `lose` does the work and then cuts the line. `bare` is a 503 whose JSON has no code, and `html` a gateway's page. */
export type Fault = 'throttle' | 'deny' | 'unavailable' | 'bare' | 'html' | 'lose';

export interface Call {
  action: string;
  params: Params;
  isWrite: boolean;
  /** The code that the service itself refused it with. */
  refused?: string;
}

const sign = (key: string, content: string) => createHmac('sha1', key).update(content).digest('base64');

function checkRpcSignature(method: string, { Signature, ...params }: Params, nonces: Set<string>) {
  if (params.AccessKeyId !== KEY.id)
    throw new ApiError('InvalidAccessKeyId.NotFound', 404, 'Specified access key is not found.');
  const pairs = Object.keys(params)
    .toSorted()
    .map((key) => `${encode(key)}=${encode(params[key]!)}`);
  const content = `${method}&%2F&${encode(pairs.join('&'))}`;
  if (Signature !== sign(`${KEY.secret}&`, content))
    throw new ApiError(
      'SignatureDoesNotMatch',
      400,
      `Specified signature is not matched. server string to sign is:${content}`,
    );
  if (nonces.has(params.SignatureNonce!)) throw new ApiError('SignatureNonceUsed');
  nonces.add(params.SignatureNonce!);
  if (Object.values(params).includes('undefined')) throw new ApiError('InvalidParameter');
}

/** With 64-bit ids as bare numbers. */
const toJson = (reply: object) =>
  JSON.stringify({ RequestId: 'lab', ...reply }, (_key, value) =>
    typeof value === 'bigint' ? `#${value}#` : value,
  ).replaceAll(/"#(\d+)#"/g, '$1');

export async function startAlibaba() {
  const nonces = new Set<string>();
  const lab = {
    account: new Account(),
    calls: [] as Call[],
    largestPage: Infinity,
    /** Asked before each call. */
    fault: (_call: Call): Fault | undefined => undefined,
  };

  function route(request: IncomingMessage, body: string): [Call, () => string] {
    const { method = '', headers } = request;
    const url = new URL(request.url!, 'http://lab');
    if (headers.authorization) {
      // Any region's host lists all the buckets, and only a bucket's own serves it.
      const isElsewhere = url.pathname === '/' && headers.authorization.includes(`/${OTHER_REGION}/`);
      checkOssSignature({ method, url, headers, body }, KEY, { region: isElsewhere ? OTHER_REGION : REGION });
      const [action, answer] = ossAction(method, url, body);
      return [
        { action, params: { path: url.pathname }, isWrite: method !== 'GET' },
        () => answer(lab.account, lab.largestPage),
      ];
    }
    const params: Params = Object.fromEntries([...url.searchParams, ...new URLSearchParams(body)]);
    checkRpcSignature(method, params, nonces);
    const { Action: action = '', Version: version = '', RegionId } = params;
    const answer = READS[version]?.[action] ?? WRITES[version]?.[action];
    if (!answer) throw new ApiError('InvalidAction.NotFound', 404, 'Specified api is not found.');
    const isRegional = REGIONAL_VERSIONS.includes(version);
    if (isRegional && !RegionId) throw new ApiError('MissingParameter', 400, 'RegionId is mandatory for this action.');
    const account = isRegional && RegionId !== REGION ? new Account() : lab.account;
    return [
      { action, params, isWrite: !READS[version]?.[action] },
      () => toJson(answer(account, params, lab.largestPage) ?? {}),
    ];
  }

  function reply(request: IncomingMessage, body: string): [number, string] | undefined {
    const isOss = Boolean(request.headers.authorization);
    const refusal = ({ status, code: Code, message: Message }: ApiError): [number, string] => [
      status,
      isOss ? xml('Error', { Code, Message }) : toJson({ Code, Message }),
    ];
    let call: Call | undefined;
    try {
      const [routed, answer] = route(request, body);
      lab.calls.push((call = routed));
      const fault = lab.fault(call);
      if (fault === 'throttle') return refusal(new ApiError('Throttling.User'));
      if (fault === 'deny') return refusal(new ApiError(isOss ? 'AccessDenied' : 'Forbidden.RAM', 403));
      if (fault === 'unavailable') return refusal(new ApiError('ServiceUnavailable', 503));
      if (fault === 'bare') return [503, '{"RequestId":"lab"}'];
      if (fault === 'html') return [502, '<html><body>Bad Gateway</body></html>'];
      const content = answer();
      return fault === 'lose' ? undefined : [content ? 200 : 204, content];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (call) call.refused = error.code;
      return refusal(error);
    }
  }

  const server = createServer((request, response) => {
    text(request).then(
      (body) => {
        const answer = reply(request, body);
        if (answer) response.writeHead(answer[0]).end(answer[1]);
        else response.destroy();
      },
      () => response.destroy(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    REFLOAT_ALIBABA_ENDPOINT: url,
    ALIBABA_CLOUD_ACCESS_KEY_ID: KEY.id,
    ALIBABA_CLOUD_ACCESS_KEY_SECRET: KEY.secret,
  };

  return Object.assign(lab, {
    url,
    env,
    /** For code that runs in this process. Returns the way back. */
    useEnv() {
      const before = Object.keys(env).map((name) => [name, process.env[name]] as const);
      Object.assign(process.env, env);
      return () =>
        before.forEach(([name, value]) =>
          value === undefined ? delete process.env[name] : (process.env[name] = value),
        );
    },
    writes: () => lab.calls.filter(({ isWrite }) => isWrite),
    fail(action: RegExp, fault: Fault, times = Infinity) {
      lab.fault = (call) => (action.test(call.action) && times-- > 0 ? fault : undefined);
    },
    calm() {
      lab.fault = () => undefined;
    },
    reset() {
      Object.assign(lab, { account: new Account(), calls: [], largestPage: Infinity, fault: () => undefined });
      nonces.clear();
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  });
}

export type AlibabaLab = Awaited<ReturnType<typeof startAlibaba>>;
