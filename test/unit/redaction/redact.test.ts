import assert from 'node:assert/strict';
import { redactObject, redactText } from '../../../src/redaction/redact';
import { writersOf } from '../../../src/model/writers';

const PLANTED = 'pl4nted-Value';
const object = (kind: string, rest: object, metadata = {}) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name: 'a', ...metadata },
  ...rest,
});

describe('redacting text', () => {
  const leaks = [
    `proxyconnect tcp: http://alice:${PLANTED}@proxy.example:3128`,
    `http://alice:p@ss/${PLANTED}@proxy.example:3128`,
    `HTTP_PROXY=alice:${PLANTED}@proxy.example:3128`,
    `Authorization: Bearer ${PLANTED}`,
    `sent bearer ${PLANTED} to the server`,
    `"Authorization":["Basic ${PLANTED}"]`,
    `{"password":"${PLANTED}","user":"a"}`,
    `{"msg":"body {\\"client_secret\\":\\"${PLANTED}\\"}"}`,
    `{"auths":{"quay.io":{"auth":"${PLANTED}"}}}`,
    `err="login failed" token="${PLANTED}"`,
    `msg="ran with password=\\"${PLANTED}\\""`,
    `GET /path?access_token=${PLANTED}&x=1`,
    `login failed: secret=${PLANTED}`,
    `--client-secret ${PLANTED} --v 2`,
    `aws_secret_access_key = ${PLANTED}`,
    `  password: ${PLANTED}`,
    `invalid token: ${PLANTED}`,
    `SecretAccessKey:${PLANTED}`,
    `-----BEGIN RSA PRIVATE KEY-----\n${PLANTED}\n-----END RSA PRIVATE KEY-----`,
    `eyJhbGciOiJSUzI1.eyJ${PLANTED}.signature`,
    `sha256~${PLANTED}${PLANTED}`,
  ];
  for (const leak of leaks) {
    it(`hides the credential in ${JSON.stringify(leak)}, and changes nothing the second time`, () => {
      const hidden = redactText(leak);
      assert.ok(!hidden.includes(PLANTED), hidden);
      assert.equal(redactText(hidden), hidden);
    });
  }

  it('keeps the user and the host of a proxy', () => {
    assert.equal(redactText('http://alice:hunter2@proxy.example:3128/'), 'http://alice:REDACTED@proxy.example:3128/');
  });

  it('keeps what tells of the cause', () => {
    for (const text of [
      'secrets "cloud-config" not found',
      'failed to get secret: secrets "pull-secret" not found',
      'failed to get token: connection refused',
      'failed to refresh token: oauth2: cannot fetch token: 401 Unauthorized',
      'failed to fetch token: Post "https://sts.example/": dial tcp 10.0.0.1:443: i/o timeout',
      'InvalidIdentityToken: No OpenIDConnect provider found',
      'ExpiredToken: The security token included in the request is expired',
      'docker://registry.example:5000/ocp/release@sha256:14a3f72da97fec9d',
      'Basic authentication is not supported; Bearer token is missing',
      '"Reconciling" Secret="clusters/pull-secret" secret="clusters/pull-secret" key="a/b"',
      '--token-file=/var/run/token --secret=serving-cert --pull-secret=quay',
      '{"url":"https://api.example:6443","user":"admin@example.com"}',
      'Get "https://api.example:6443": User admin@example.com is forbidden',
    ])
      assert.equal(redactText(text), text);
  });
});

describe('redacting an object', () => {
  it('keeps the keys of a Secret and none of its data, also inside another object', () => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': `{"data":{"a":"${PLANTED}"}}` };
    const secret = object('Secret', { data: { a: PLANTED }, stringData: { b: PLANTED } }, { annotations });
    assert.deepEqual(redactObject(secret).data, { a: 'REDACTED' });
    for (const holder of [secret, object('ManifestWork', { spec: { workload: { manifests: [secret] } } })])
      assert.ok(!JSON.stringify(redactObject(holder)).includes(PLANTED));
    assert.equal((secret as any).data.a, PLANTED);
  });

  it('hides sensitive variables and arguments, and keeps those that name something', () => {
    const kept = [
      { name: 'NO_PROXY', value: '.svc,10.0.0.0/16' },
      { name: 'AWS_SHARED_CREDENTIALS_FILE', value: '/etc/provider/credentials' },
      { name: 'PULL_SECRET_NAME', value: 'pull-secret' },
      { name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'a', key: 'token' } } },
    ];
    const hidden = ['DB_PASSWORD', 'AWS_SECRET_ACCESS_KEY', 'apiToken'].map((name) => ({ name, value: PLANTED }));
    const args = ['--token', PLANTED, `--password=${PLANTED}`, '--v', '2'];
    const { spec }: any = redactObject(object('Pod', { spec: { env: [...kept, ...hidden], args } }));
    assert.ok(!JSON.stringify(spec).includes(PLANTED));
    assert.deepEqual(spec.env.slice(0, kept.length), kept);
    assert.deepEqual(spec.args.slice(-2), ['--v', '2']);
  });

  it("hides a ConfigMap's credentials by their keys", () => {
    const data = { 'db.password': PLANTED, secret: PLANTED, credentials: PLANTED, region: 'eu-west-1' };
    const hidden: any = redactObject(object('ConfigMap', { data }));
    assert.ok(!JSON.stringify(hidden).includes(PLANTED));
    assert.equal(hidden.data.region, 'eu-west-1');
  });

  it('keeps of managedFields who added a finalizer and who wrote the spec', () => {
    const fieldsV1 = { 'f:metadata': { 'f:finalizers': { '.': {}, 'v:"a.io/duty"': {} } }, 'f:spec': {} };
    const managedFields = [{ manager: 'operator', time: '2026-01-01T00:00:00Z', fieldsV1 }];
    const hidden = redactObject(redactObject(object('Thing', {}, { managedFields })));
    assert.equal(hidden.metadata.managedFields, undefined);
    assert.deepEqual(writersOf(hidden), [
      { manager: 'operator', time: '2026-01-01T00:00:00Z', spec: true, status: undefined, finalizers: ['a.io/duty'] },
    ]);
  });
});
