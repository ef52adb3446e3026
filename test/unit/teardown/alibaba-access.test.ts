import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openAlibaba } from '../../../src/teardown/alibaba';
import { hostFor } from '../../../src/teardown/alibaba/rpc';
import { KEY } from '../../lab/alibaba';
import { ACCOUNT, REGION } from '../../lab/alibaba-account';
import { scratchDir } from '../../lab/process';
import { useAlibaba } from './alibaba-run';

describe('access to Alibaba Cloud', () => {
  const lab = useAlibaba();
  const { signal } = new AbortController();
  const TOKEN = 'CAIS-session-token';

  function open(env: NodeJS.ProcessEnv, files: Record<string, string> = {}, region = REGION) {
    const HOME = scratchDir('home');
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(HOME, path)), { recursive: true });
      writeFileSync(join(HOME, path), content);
    }
    return openAlibaba({
      region,
      signal,
      firstPause: 0,
      env: { HOME, REFLOAT_ALIBABA_ENDPOINT: lab.cloud.url, ...env },
    });
  }

  it("reads the installer's file, with the spaces that end its lines", async () => {
    const file = `[default] \ntype = access_key  \naccess_key_id = ${KEY.id}  \naccess_key_secret = ${KEY.secret}  \n`;
    assert.equal((await open({}, { '.alibabacloud/credentials': file })).scope.id, ACCOUNT);
  });

  it("reads the chosen profile of the CLI's file, and signs with its token", async () => {
    const profile = {
      name: 'lab',
      mode: 'StsToken',
      access_key_id: KEY.id,
      access_key_secret: KEY.secret,
      sts_token: TOKEN,
    };
    const file = JSON.stringify({
      current: 'role',
      profiles: [{ ...profile, name: 'role', mode: 'RamRoleArn' }, profile],
    });
    const account = await open({ ALIBABA_CLOUD_PROFILE: 'lab' }, { '.aliyun/config.json': file });
    assert.deepEqual((await account.list({}, signal)).unread, []);
    assert.equal(lab.cloud.calls[0]!.params.SecurityToken, TOKEN);
    await assert.rejects(open({}, { '.aliyun/config.json': file }), /uses mode RamRoleArn/);
  });

  it('says where it looked when there are no credentials, and asks nobody', async () => {
    await assert.rejects(open({}), /Found no Alibaba Cloud credentials.*ALIBABA_CLOUD_ACCESS_KEY_ID.*config\.json/);
    assert.deepEqual(lab.cloud.calls, []);
  });

  it('names a wrong secret without repeating the signed request', () =>
    assert.rejects(
      open({ ...lab.cloud.env, ALIBABA_CLOUD_ACCESS_KEY_SECRET: 'wrong', ALIBABA_CLOUD_SECURITY_TOKEN: TOKEN }),
      ({ message }: Error) => message.includes('SignatureDoesNotMatch') && !message.includes(TOKEN),
    ));

  it("calls the hosts that Alibaba's SDKs call", () =>
    assert.deepEqual(
      [
        hostFor('slb', 'cn-hangzhou'),
        hostFor('slb', 'eu-central-1'),
        hostFor('vpc', 'cn-hangzhou'),
        hostFor('pvtz', 'eu-central-1'),
      ],
      ['slb.aliyuncs.com', 'slb.eu-central-1.aliyuncs.com', 'vpc.cn-hangzhou.aliyuncs.com', 'pvtz.aliyuncs.com'],
    ));

  it('refuses a region that is not one', () =>
    assert.rejects(open(lab.cloud.env, {}, 'a.b/c'), /not an Alibaba Cloud region/));

  it("sends both protocols through the user's proxy", async () => {
    // The stand-in is the proxy here: it answers a request for any host itself.
    const env = { ...lab.cloud.env, REFLOAT_ALIBABA_ENDPOINT: 'http://alibaba.invalid', HTTP_PROXY: lab.cloud.url };
    await (await open(env)).list({}, signal);
    assert.ok(
      ['DescribeVpcs', 'ListBuckets'].every((action) => lab.cloud.calls.some((call) => call.action === action)),
    );
  });
});
