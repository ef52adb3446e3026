import signer from 'ali-oss/lib/common/signUtils.js';
import { createHash } from 'node:crypto';
import type { LinkSettings } from './link';

export interface OssRequest {
  method: 'GET' | 'POST' | 'DELETE';
  bucket?: string;
  key?: string;
  /** The query parameter that names the operation, and its value if it has one. */
  subresource?: readonly [string, string?];
  query?: Readonly<Record<string, string>>;
  body?: string;
}

/** OSS signs an empty value as the bare name. The signer does so only for null. */
function parametersOf({ subresource, query = {} }: OssRequest): [string, string | null][] {
  return [...(subresource ? [subresource] : []), ...Object.entries(query)].map(([name, value]) => [
    name,
    value || null,
  ]);
}

export function queryText(request: OssRequest): string {
  const parameters = parametersOf(request).map(([name, value]) =>
    value === null ? name : `${name}=${encodeURIComponent(value)}`,
  );
  return parameters.length > 0 ? `?${parameters.join('&')}` : '';
}

/** Signature V4, which covers the region and the whole query. The body is covered through its MD5. */
export function signedHeaders(
  request: OssRequest,
  { credentials, region }: Pick<LinkSettings, 'credentials' | 'region'>,
  now = new Date(),
): Record<string, string> {
  const { method, bucket, key, body } = request;
  const { accessKeyId, accessKeySecret, securityToken } = credentials;
  const headers = {
    'x-oss-date': now.toISOString().replaceAll(/[-:]|\.\d+/g, ''),
    'x-oss-content-sha256': 'UNSIGNED-PAYLOAD',
    ...(body && { 'content-md5': createHash('md5').update(body).digest('base64'), 'content-type': 'application/xml' }),
    ...(securityToken && { 'x-oss-security-token': securityToken }),
  };
  const signed = { headers, queries: Object.fromEntries(parametersOf(request)) };
  const authorization = signer.authorizationV4(accessKeyId, accessKeySecret, region, method, signed, bucket, key);
  return { ...headers, authorization };
}
