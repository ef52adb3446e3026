import assert from 'node:assert/strict';
import { bypassesProxy, proxyFor } from '../../../src/net/proxy';

describe('the proxy variables', () => {
  const rules: [noProxy: string, host: string, bypasses: boolean][] = [
    ['*', 'api.example.com', true],
    ['example.com', 'example.com', true],
    ['other.org, EXAMPLE.com', 'api.example.com', true],
    ['example.com', 'badexample.com', false],
    ['.example.com', 'example.com', false],
    ['*.example.com', 'api.example.com', true],
    ['example.com:6443', 'example.com', true],
    ['example.com:443', 'example.com', false],
    ['10.0.0.0/16', '10.0.200.1', true],
    ['10.0.0.0/16', '10.1.0.1', false],
    ['[fd00::1]:6443', 'fd00::1', true],
    ['[fd00::1]:443', 'fd00::1', false],
    ['[fd00::1]', 'fd00::1', false],
    ['FD00:0:0::1', 'fd00::1', true],
    ['fd00::/48', 'fd00:0:0:7::1', true],
    ['fd00::/48', 'fd00:0:1::1', false],
    ['::/0', '10.0.0.1', false],
    ['0.0.0.0/0', 'fd00::1', false],
    ['10.0.0.0/8', '::ffff:10.0.0.1', true],
    ['10.0.0.0/33', '10.0.0.0', false],
    ['10.0.0.0/', '10.0.0.1', false],
    ['10.0.0.1:6443', '10.0.0.1', true],
    ['.0.0.1', '10.0.0.1', false],
    ['', 'example.com', false],
  ];
  for (const [noProxy, host, bypasses] of rules)
    it(`NO_PROXY="${noProxy}" ${bypasses ? 'matches' : 'does not match'} ${host}:6443`, () =>
      assert.equal(bypassesProxy(noProxy, host, '6443'), bypasses));

  it('picks the variable by the scheme, in either case, and never proxies loopback', () => {
    const env = { https_proxy: 'secure', HTTP_PROXY: 'plain' };
    const urls = ['https://a.test', 'http://a.test', 'https://localhost', 'https://127.0.0.9:6443', 'https://[::1]'];
    assert.deepEqual(
      urls.map((url) => proxyFor(url, env)),
      ['secure', 'plain', undefined, undefined, undefined],
    );
  });
});
