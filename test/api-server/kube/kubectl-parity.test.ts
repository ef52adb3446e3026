import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, copyFileSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { connect, type ConnectOptions } from '../../../src/kube/connection';
import { loginPrompts } from '../../../src/kube/login-prompts';
import { textAt } from '../../../src/model/field';
import { addressedCommand } from '../../../src/present/pasted-commands';
import { LAB_HOST, labCertificates } from '../../lab/certificates';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { startForwardProxy } from '../../lab/forward-proxy';
import { EXPIRED_ID_TOKEN, startOidcIssuer } from '../../lab/oidc-issuer';
import { requireTool, ROOT, runCli, scratchDir } from '../../lab/process';
import { startTlsFront } from '../../lab/tls-front';

const REVIEWS = '/apis/authentication.k8s.io/v1/selfsubjectreviews';
const REVIEW = { apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' };
const ROBOT = 'system:serviceaccount:default:sweep';
const DEVICE_CODE = 'Open https://login.lab.test/device and enter WDJB-MJHT';

type Parts = Parameters<ControlPlane['writeKubeconfig']>[0];

describe('connecting wherever kubectl does', () => {
  const dir = scratchDir('parity');
  const { env } = process;
  let program: string;
  let plane: ControlPlane;
  let robotToken: string;
  let issuer: Awaited<ReturnType<typeof startOidcIssuer>>;
  let front: Awaited<ReturnType<typeof startTlsFront>>;
  let proxy: Awaited<ReturnType<typeof startForwardProxy>>;
  let intermediate: string;
  let count = 0;

  before(async () => {
    program = requireTool('kubectl');
    plane = await sharedControlPlane();
    const accounts = '/api/v1/namespaces/default/serviceaccounts';
    await plane.api.must('POST', accounts, { metadata: { name: 'sweep' } });
    robotToken = (await plane.api.must('POST', `${accounts}/sweep/token`, { spec: {} })).status.token;
    issuer = await startOidcIssuer(robotToken);
    const files = labCertificates().behindIntermediate('issuing');
    intermediate = files.ca;
    front = await startTlsFront(plane.server, files);
    proxy = await startForwardProxy(plane.port);
  });
  beforeEach(() => void (process.env = { PATH: env.PATH, HOME: dir }));
  afterEach(() => void (process.env = env));
  after(() => [issuer, front, proxy].forEach((server) => server.stop()));

  function file(content: string | Buffer) {
    const path = join(dir, `file-${count++}`);
    writeFileSync(path, content);
    return path;
  }
  const authority = (path?: string) => ({ 'certificate-authority-data': undefined, 'certificate-authority': path });

  /** Runs `script`, and then answers with alice's token. */
  function plugin(script: string) {
    const apiVersion = 'client.authentication.k8s.io/v1';
    const answer = file(
      JSON.stringify({ apiVersion, kind: 'ExecCredential', status: { token: plane.tokenOf('alice') } }),
    );
    return { exec: { apiVersion, interactiveMode: 'Never', command: 'sh', args: ['-c', `${script}\ncat ${answer}`] } };
  }
  /** Stays until the tests' folder goes, as a browser outlasts the login. */
  const browser = () => `(for second in $(seq 120); do [ -d ${dir} ] && sleep 1; done) >/dev/null &`;

  async function kubectl(kubeconfig: string) {
    const [out, err] = [file(''), file('')];
    // Files, since a pipe would stay open for as long as the plugin's child does.
    const outputs = [openSync(out, 'w'), openSync(err, 'w')];
    const args = ['--kubeconfig', kubeconfig, 'create', '--raw', REVIEWS, '-f', file(JSON.stringify(REVIEW))];
    const [code] = await once(spawn(program, args, { stdio: ['ignore', ...outputs] }), 'exit');
    outputs.forEach((each) => closeSync(each));
    const name = code === 0 ? JSON.parse(readFileSync(out, 'utf8')).status.userInfo.username : undefined;
    return { name, stderr: readFileSync(err, 'utf8') };
  }

  async function refloat(options: ConnectOptions = {}) {
    const connection = await connect(options);
    const review = connection.request({ method: 'POST', path: REVIEWS, body: REVIEW });
    return textAt(await review.finally(() => connection.close()), 'status', 'userInfo', 'username');
  }

  /** Whom the server sees, or Refloat's words where both are to fail. */
  const TABLE: Record<string, [parts: () => Parts, outcome: string | RegExp]> = {
    'a token': [() => ({}), 'admin'],
    'a wrong token': [() => ({ user: { token: 'wrong' } }), /401/],
    'a client certificate': [
      () => {
        const { cert, key } = labCertificates().client('erin', 'sre');
        return { user: { 'client-certificate': cert, 'client-key': key } };
      },
      'erin',
    ],
    impersonation: [() => ({ user: { token: plane.token, as: 'frank' } }), 'frank'],
    'a proxy-url': [() => ({ cluster: { 'proxy-url': proxy.url } }), 'admin'],
    'a tls-server-name': [() => ({ cluster: { 'tls-server-name': LAB_HOST } }), 'admin'],
    'an intermediate authority': [() => ({ cluster: { server: front.url, ...authority(intermediate) } }), 'admin'],
    'an intermediate authority that did not sign the server': [
      () => ({ cluster: authority(intermediate) }),
      /certificate-authority/,
    ],
    'a token beside a missing tokenFile': [() => ({ user: { token: plane.token, tokenFile: 'missing' } }), 'admin'],
    'a token beside an empty tokenFile': [() => ({ user: { token: plane.token, tokenFile: file('\n') } }), 'admin'],
    'a token beside a tokenFile': [
      () => ({ user: { token: plane.token, tokenFile: file(plane.tokenOf('bob')) } }),
      'bob',
    ],
    'a missing tokenFile alone': [() => ({ user: { tokenFile: 'missing' } }), /Cannot read the tokenFile/],
    'a plugin whose child keeps stderr open': [() => ({ user: plugin(browser()) }), 'alice'],
    'a plugin that fails while its child keeps stderr open': [
      () => ({ user: plugin(`${browser()}\nexit 3`) }),
      /failed with status 3/,
    ],
    'a valid oidc token': [
      () => ({ user: issuer.user({}, { 'id-token': robotToken, 'refresh-token': 'dead' }) }),
      ROBOT,
    ],
    'an expired oidc token': [() => ({ user: issuer.user() }), ROBOT],
    'an oidc refresh token alone': [() => ({ user: issuer.user({}, { 'id-token': undefined }) }), ROBOT],
    'an oidc issuer that wants the client in the form': [() => ({ user: issuer.user({ wantsForm: true }) }), ROBOT],
    'an oidc issuer that is not trusted': [
      () => ({ user: issuer.user({}, { 'idp-certificate-authority': intermediate }) }),
      /OIDC issuer.*certificate/,
    ],
    'a revoked oidc refresh token': [() => ({ user: issuer.user({}, { 'refresh-token': 'dead' }) }), /invalid_grant/],
    'an expired oidc token alone': [() => ({ user: issuer.user({}, { 'refresh-token': undefined }) }), /log in again/],
  };
  for (const [name, [parts, outcome]] of Object.entries(TABLE)) {
    it(`${typeof outcome === 'string' ? 'connects' : 'fails'} with ${name}, as kubectl does`, async () => {
      const [theirs, ours] = await Promise.all([
        kubectl(plane.writeKubeconfig(parts())),
        refloat({ kubeconfig: plane.writeKubeconfig(parts()) }).catch(String),
      ]);
      if (typeof outcome === 'string') return assert.deepEqual([theirs.name, ours], [outcome, outcome], theirs.stderr);
      assert.equal(theirs.name, undefined);
      assert.match(ours!, outcome);
    });
  }

  describe('a device code under interactiveMode: Never', () => {
    it('reaches standard error, as with kubectl, and the CLI ends while the browser stays', async () => {
      const kubeconfig = plane.writeKubeconfig({ user: plugin(`echo ${DEVICE_CODE} >&2\n${browser()}`) });
      const [theirs, ours] = await Promise.all([
        kubectl(kubeconfig),
        runCli(['diagnose', '-o', 'json', '--kubeconfig', kubeconfig]),
      ]);
      for (const { stderr } of [theirs, ours]) assert.ok(stderr.includes(DEVICE_CODE), stderr);
      assert.doesNotMatch(ours.stderr, /login program/);
    });

    it('is announced while the plugin waits, which it may do past the usual limit', async () => {
      const entered = join(dir, 'entered');
      const user = plugin(`echo ${DEVICE_CODE} >&2; until [ -e ${entered} ]; do sleep 0.1; done`);
      const name = refloat({ kubeconfig: plane.writeKubeconfig({ user }), timing: { login: 3000 } });
      const [prompt] = await Promise.race([once(loginPrompts, 'prompt'), name.then(() => [])]);
      assert.deepEqual(prompt, { context: 'lab', text: DEVICE_CODE, link: 'https://login.lab.test/device' });
      setTimeout(() => writeFileSync(entered, ''), 2200);
      assert.equal(await name, 'alice');
    });
  });

  describe('an OIDC refresh', () => {
    const FORMS: Record<string, [write: (config: object) => string, encoding: BufferEncoding]> = {
      JSON: [JSON.stringify, 'utf8'],
      'YAML with a comment and CRLF': [(config) => `# größe\n${stringify(config)}`.replaceAll('\n', '\r\n'), 'utf8'],
      'UTF-16': [(config) => `\uFEFF${stringify(config)}`, 'utf16le'],
    };
    for (const [form, [write, encoding]] of Object.entries(FORMS)) {
      it(`happens once for many connections, and changes only the tokens in ${form}`, async () => {
        const user = issuer.user();
        const before = write(JSON.parse(readFileSync(plane.writeKubeconfig({ user }), 'utf8')));
        const kubeconfig = file(Buffer.from(before, encoding));
        const granted = issuer.granted();
        assert.deepEqual(await Promise.all([refloat({ kubeconfig }), refloat({ kubeconfig })]), [ROBOT, ROBOT]);
        assert.equal((await kubectl(kubeconfig)).name, ROBOT);
        assert.equal(issuer.granted(), granted + 1);
        const saved = readFileSync(kubeconfig, encoding);
        const successor = /refresh-token"?: ?"(.+?)"/.exec(saved)![1]!;
        assert.ok(issuer.accepts(successor));
        const spent = user['auth-provider'].config['refresh-token'];
        const undone = saved.replace(successor, spent).replace(robotToken, EXPIRED_ID_TOKEN);
        assert.equal(undone.replaceAll('"', ''), before.replaceAll('"', ''));
        assert.ok(!existsSync(`${kubeconfig}.lock`));
      });
    }

    it('writes nothing when the refresh token stays valid', async () => {
      const kubeconfig = plane.writeKubeconfig({ user: issuer.user({ keepsToken: true }) });
      const before = readFileSync(kubeconfig, 'utf8');
      assert.equal(await refloat({ kubeconfig }), ROBOT);
      assert.equal(readFileSync(kubeconfig, 'utf8'), before);
    });

    it('spends no token whose successor it could not save', async () => {
      const user = issuer.user();
      const kubeconfig = plane.writeKubeconfig({ user });
      writeFileSync(`${kubeconfig}.lock`, '');
      await assert.rejects(refloat({ kubeconfig }), /it is locked/);
      assert.ok(issuer.accepts(user['auth-provider'].config['refresh-token']));
      assert.ok(existsSync(`${kubeconfig}.lock`));
    });
  });

  // kubectl has the mount's path built in, so it cannot take part without root.
  describe('inside a Pod', () => {
    let pod: NodeJS.ProcessEnv;
    beforeEach(() => {
      const mount = scratchDir('service-account');
      writeFileSync(join(mount, 'token'), robotToken);
      writeFileSync(join(mount, 'namespace'), 'default');
      copyFileSync(labCertificates().ca, join(mount, 'ca.crt'));
      pod = {
        KUBERNETES_SERVICE_HOST: '127.0.0.1',
        KUBERNETES_SERVICE_PORT: String(plane.port),
        REFLOAT_SERVICE_ACCOUNT_DIR: mount,
      };
      Object.assign(process.env, pod);
    });

    it("sweeps as its service account, with the docs' role", async () => {
      const page = readFileSync(join(ROOT, 'docs', 'connecting.md'), 'utf8');
      const role = parse(/generated: role -->\s+```yaml\n([^`]+)/.exec(page)![1]!);
      assert.doesNotMatch(JSON.stringify(role.rules), /refloat/);
      await plane.api.create(role);
      await plane.api.create({
        apiVersion: role.apiVersion,
        kind: 'ClusterRoleBinding',
        metadata: { name: 'sweep' },
        roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: role.metadata.name },
        subjects: [{ kind: 'ServiceAccount', namespace: 'default', name: 'sweep' }],
      });
      assert.equal(await refloat(), ROBOT);
      const { code, stdout, stderr } = await runCli(['diagnose', '-o', 'json'], { env: pod });
      assert.equal(code, 0, stderr + stdout);
      assert.deepEqual(JSON.parse(stdout).gaps, []);
    });

    it('prefers a kubeconfig, and does not stand in for a file or a context that was asked for', async () => {
      await assert.rejects(refloat({ kubeconfig: join(dir, 'missing') }), /No kubeconfig at/);
      await assert.rejects(refloat({ context: 'prod' }), /This Pod.* has no context "prod"/);
      process.env.KUBECONFIG = plane.kubeconfig;
      assert.equal(await refloat(), 'admin');
    });

    it('needs a token', async () => {
      process.env.REFLOAT_SERVICE_ACCOUNT_DIR = dir;
      await assert.rejects(refloat(), /No kubeconfig at/);
    });

    it('prints commands that reach no other cluster when they are pasted elsewhere', async () => {
      const { context, server, user, kubeconfig, namespace } = await connect();
      assert.equal(namespace, 'default');
      const origin = { type: 'cluster', context, server, user, kubeconfig } as const;
      for (const command of ['kubectl get pods', 'refloat diagnose'])
        assert.equal(
          addressedCommand({ origin, request: { type: 'cluster' } }, command),
          `${command} --context PUT_CONTEXT_HERE`,
        );
    });
  });
});
