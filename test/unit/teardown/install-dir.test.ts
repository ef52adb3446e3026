import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readInstallDir } from '../../../src/teardown/identity/install-dir';
import { UserError } from '../../../src/model/error';
import { scratchDir } from '../../lab/process';

const SECRET = 'c2VjcmV0LXB1bGw=';
const aws = { region: 'us-east-1', identifier: [{ 'kubernetes.io/cluster/dev-ab123': 'owned' }] };
const metadata = (fields: object = { aws }) =>
  JSON.stringify({ clusterName: 'dev', infraID: 'dev-ab123', ...fields }, undefined, 2);
const CONFIG = `pullSecret: '${SECRET}'
baseDomain: example.com
metadata: {name: dev}
controlPlane: {platform: {aws: {iamRole: masters}}}
compute:
- platform: {aws: {additionalSecurityGroupIDs: [sg-1]}}
platform:
  aws:
    subnets: [subnet-1]
    vpc: {subnets: [{id: subnet-2}]}
    hostedZone: 0123
`;

function dirWith(files: Record<string, string | Buffer>) {
  const dir = scratchDir();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  return dir;
}

const read = async (files: Record<string, string | Buffer>) => (await readInstallDir(dirWith(files))).identity;

describe('an install directory', () => {
  const clean = { 'metadata.json': metadata(), 'install-config.yaml': CONFIG };

  it('gives what the user brought, and the domain that an old metadata.json lacks', async () => {
    const { brought, domain, baseDomain } = await read(clean);
    assert.deepEqual(brought.toSorted(), ['0123', 'masters', 'sg-1', 'subnet-1', 'subnet-2']);
    assert.deepEqual([domain, baseDomain], ['dev.example.com', 'example.com']);
  });

  it('reads the config from the state file once the installer has consumed it', async () => {
    const config = { metadata: { name: 'dev' }, pullSecret: SECRET, platform: { aws: { hostedZone: 'Z1' } } };
    const state = JSON.stringify({ '*installconfig.InstallConfig': { config } });
    const identity = await read({ 'metadata.json': metadata(), '.openshift_install_state.json': state });
    assert.deepEqual([identity.brought, identity.broughtKnown], [['Z1'], true]);
    assert.ok(!JSON.stringify(identity).includes(SECRET));
  });

  it('follows a merge key, and takes null for nothing', async () => {
    const config =
      'net: &net {subnets: [subnet-1]}\nmetadata: {name: dev}\nplatform: {aws: {<<: *net, hostedZone: null}}';
    assert.deepEqual((await read({ ...clean, 'install-config.yaml': config })).brought, ['subnet-1']);
  });

  it('tells an empty privateZoneID from a missing one', async () => {
    const withZone = (fields: object) =>
      read({ 'metadata.json': metadata({ alibabacloud: { region: 'cn-hangzhou', ...fields } }) });
    assert.equal((await withZone({ privateZoneID: '' })).noZoneBrought, true);
    assert.equal((await withZone({})).noZoneBrought, false);
    assert.deepEqual((await withZone({ privateZoneId: 'abc' })).brought, ['abc']);
  });

  const SENT_AS: Record<string, (text: string) => string | Buffer> = {
    'CRLF and a byte order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    "PowerShell's UTF-16": (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'a shell prompt above': (text) => `[me@bastion dev]$ cat file\n${text}`,
  };
  for (const [how, mangle] of Object.entries(SENT_AS))
    it(`reads the same with ${how}`, async () => {
      const files = Object.fromEntries(Object.entries(clean).map(([name, text]) => [name, mangle(text)]));
      assert.deepEqual(await read(files), await read(clean));
    });

  const REFUSED: [string, Record<string, string>, RegExp][] = [
    ['an empty metadata.json', { 'metadata.json': '' }, /metadata\.json is empty/],
    ['a cut metadata.json', { 'metadata.json': metadata().slice(0, 40) }, /metadata\.json is not valid JSON/],
    ['an empty infra ID', { 'metadata.json': metadata({ aws, infraID: '' }) }, /has no infraID/],
    ['another platform', { 'metadata.json': metadata({ gcp: {} }) }, /no "aws" or "alibabacloud"/],
    [
      'an identifier with no entry',
      { 'metadata.json': metadata({ aws: { ...aws, identifier: [] } }) },
      /match every resource/,
    ],
    [
      'an identifier with an empty entry',
      { 'metadata.json': metadata({ aws: { ...aws, identifier: [{}] } }) },
      /match every resource/,
    ],
    [
      "an identifier left from another cluster's file",
      { 'metadata.json': metadata({ aws, infraID: 'dev-zz999' }) },
      /infraID dev-zz999, but its aws\.identifier has the tag of dev-ab123/,
    ],
    [
      'a config cut inside its pull secret',
      { 'install-config.yaml': `a: b\npullSecret: '${SECRET}` },
      /not valid YAML at line/,
    ],
    ['a config cut before its platform', { 'install-config.yaml': 'metadata: {name: dev}' }, /no platform\.aws/],
    ["another cluster's config", { 'install-config.yaml': CONFIG.replace('dev', 'prod') }, /is for cluster prod/],
    [
      'a broken state file',
      { '.openshift_install_state.json': `{"pullSecret": ${SECRET}}` },
      /state\.json is not valid JSON/,
    ],
  ];
  for (const [what, files, message] of REFUSED)
    it(`refuses ${what}, and quotes no secret`, () =>
      assert.rejects(read({ ...clean, ...files }), (error: Error) => {
        assert.ok(error instanceof UserError && !error.message.includes(SECRET.slice(0, 6)));
        assert.match(error.message, message);
        return true;
      }));

  it('points to leaks when metadata.json is gone', () => assert.rejects(read({}), /refloat leaks --name/));
});
