import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { queryText, signedHeaders, type OssRequest } from '../../../src/teardown/alibaba/oss-signature';
import { KEY, startAlibaba } from '../../lab/alibaba';
import { REGION } from '../../lab/alibaba-account';
import { checkOssSignature } from '../../lab/alibaba-oss-signature';

const credentials = { accessKeyId: KEY.id, accessKeySecret: KEY.secret };

function received(request: OssRequest, settings = {}, now = new Date()) {
  const { method, bucket, key = '', body = '' } = request;
  const url = new URL(`http://lab/${bucket ? `${bucket}/` : ''}${encodeURIComponent(key)}${queryText(request)}`);
  return { method, url, body, headers: signedHeaders(request, { credentials, region: REGION, ...settings }, now) };
}

describe('OSS signatures', () => {
  // The inputs and signatures of TestV4AuthHeader and TestV4AuthHeaderToken in aliyun/alibabacloud-oss-go-sdk-v2.
  const PUBLISHED = [
    ['20231216T162057Z', 1702743657, {}, 'e21d18daa82167720f9b1047ae7e7f1ce7cb77a31e8203a7d5f4624fa0284afe'],
    [
      '20231217T034736Z',
      1702784856,
      { 'x-oss-security-token': 'token' },
      'b94a3f999cf85bcdc00d332fbd3734ba03e48382c36fa4d5af5df817395bd9ea',
    ],
  ] as const;

  it("the double accepts the vendor's published signatures, and no request that differs from them", () => {
    for (const [stamp, seconds, more, signature] of PUBLISHED) {
      const headers = {
        ...more,
        abc: 'value',
        'content-type': 'text/plain',
        'x-oss-head1': 'value',
        'x-oss-content-sha256': 'UNSIGNED-PAYLOAD',
        'x-oss-date': stamp,
        authorization: `OSS4-HMAC-SHA256 Credential=ak/${stamp.slice(0, 8)}/cn-hangzhou/oss/aliyun_v4_request,Signature=${signature}`,
      };
      const check = (query: string) => {
        const url = new URL(`http://lab/bucket/1234+-/123/1.txt?${query}`);
        const service = { region: 'cn-hangzhou', now: seconds * 1000 };
        checkOssSignature({ method: 'PUT', url, headers, body: '' }, { id: 'ak', secret: 'sk' }, service);
      };
      const query = 'param1=value1&%2Bparam1=value3&%7Cparam1=value4&%2Bparam2=&%7Cparam2=&param2=';
      check(query);
      assert.throws(() => check(`${query}&max-keys=1`), { code: 'SignatureDoesNotMatch' });
    }
  });

  it('are right for any key, marker and body, with or without a security token', () => {
    const text = fc.string({ unit: 'grapheme' });
    fc.assert(
      fc.property(text, text, text, fc.option(fc.base64String()), (name, marker, body, securityToken) => {
        const query = { 'max-keys': '1000', marker, prefix: name };
        const request = {
          method: 'POST',
          bucket: 'b',
          key: `a +!'(${name}`,
          subresource: ['uploads'],
          query,
          body,
        } as const;
        checkOssSignature(received(request, { credentials: { ...credentials, securityToken } }), KEY);
      }),
      { seed: 1 },
    );
  });

  it('are refused for another region, secret or body, and from a clock that is far off', () => {
    const request = { method: 'POST', bucket: 'b', subresource: ['delete'], body: '<Delete/>' } as const;
    const refusals = [
      [received(request, { region: 'elsewhere-1' }), 'InvalidArgument'],
      [received(request, { credentials: { ...credentials, accessKeySecret: 'other' } }), 'SignatureDoesNotMatch'],
      [{ ...received(request), body: '<Other/>' }, 'InvalidDigest'],
      [received(request, {}, new Date(Date.now() - 3_600_000)), 'RequestTimeTooSkewed'],
    ] as const;
    for (const [sent, code] of refusals) assert.throws(() => checkOssSignature(sent, KEY), { code });
  });

  it('the double refuses V1, however right', async () => {
    const lab = await startAlibaba();
    const date = new Date().toUTCString();
    const signature = createHmac('sha1', KEY.secret).update(`GET\n\n\n${date}\n/`).digest('base64');
    try {
      const v1 = await fetch(lab.url, { headers: { date, authorization: `OSS ${KEY.id}:${signature}` } });
      assert.deepEqual([v1.status, /V1 signature/.test(await v1.text())], [403, true]);
      assert.equal((await fetch(lab.url, { headers: received({ method: 'GET' }).headers })).status, 200);
    } finally {
      await lab.stop();
    }
  });
});
