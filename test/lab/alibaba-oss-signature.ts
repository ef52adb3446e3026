// The service's side of OSS signature V4. It shares no code with the signer that Refloat uses.
import { createHash, createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { ApiError, REGION } from './alibaba-account';

const AUTHORIZATION =
  /^OSS4-HMAC-SHA256 Credential=([^/]+)\/(\d{8})\/([^/]+)\/oss\/aliyun_v4_request, ?(?:AdditionalHeaders=([^,]+), ?)?Signature=([\da-f]{64})$/;
const LARGEST_SKEW = 15 * 60_000;

/** A request in path style. */
interface Received {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

/** As RFC 3986 has it. */
export const encode = (value: string) =>
  encodeURIComponent(value).replaceAll(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);

function canonicalRequest({ method, url, headers }: Received, additional: string) {
  const query = [...url.searchParams]
    .map(([name, value]) => [encode(name), encode(value)] as const)
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => (value ? `${name}=${value}` : name));
  const signed = Object.keys(headers)
    .filter((name) => /^x-oss-|^content-(?:type|md5)$/.test(name) || additional.split(';').includes(name))
    .toSorted();
  return [
    method,
    decodeURIComponent(url.pathname).split('/').map(encode).join('/'),
    query.join('&'),
    signed.map((name) => `${name}:${String(headers[name]).trim()}\n`).join(''),
    additional,
    headers['x-oss-content-sha256'],
  ].join('\n');
}

export function checkOssSignature(
  request: Received,
  key: { id: string; secret: string },
  { region = REGION, now = Date.now() } = {},
) {
  const { headers, body } = request;
  if (headers.authorization?.startsWith('OSS '))
    throw new ApiError('AccessDenied', 403, 'V1 signature is forbidden. Sign with V4.');
  const [, id, day, signedRegion, additional = '', signature] = AUTHORIZATION.exec(headers.authorization ?? '') ?? [];
  if (!day) throw new ApiError('InvalidArgument', 400, 'Authorization header is invalid.');
  if (id !== key.id) throw new ApiError('InvalidAccessKeyId', 403);
  if (signedRegion !== region) throw new ApiError('InvalidArgument', 400, 'Invalid signing region.');
  if (headers['x-oss-content-sha256'] !== 'UNSIGNED-PAYLOAD')
    throw new ApiError('InvalidArgument', 400, 'x-oss-content-sha256 must be UNSIGNED-PAYLOAD.');
  const stamp = String(headers['x-oss-date']);
  if (!new RegExp(`^${day}T\\d{6}Z$`).test(stamp)) throw new ApiError('InvalidArgument', 400, 'Invalid signing date.');
  const time = Date.parse(stamp.replace(/(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'));
  if (!(Math.abs(now - time) <= LARGEST_SKEW)) throw new ApiError('RequestTimeTooSkewed', 403);

  const scope = [day, region, 'oss', 'aliyun_v4_request'];
  const digest = createHash('sha256').update(canonicalRequest(request, additional)).digest('hex');
  const toSign = ['OSS4-HMAC-SHA256', stamp, scope.join('/'), digest].join('\n');
  const expected = [...scope, toSign].reduce<Buffer>(
    (secret, part) => createHmac('sha256', secret).update(part).digest(),
    Buffer.from(`aliyun_v4${key.secret}`),
  );
  if (signature !== expected.toString('hex')) throw new ApiError('SignatureDoesNotMatch', 403);
  if (body && headers['content-md5'] !== createHash('md5').update(body).digest('base64'))
    throw new ApiError('InvalidDigest');
}
