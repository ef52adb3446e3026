import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connect, type Connection } from '../../../src/kube/connection';
import type { Timing } from '../../../src/kube/timing';
import { HOUR } from '../../../src/model/time';
import { LAB_HOST, labCertificates } from '../../lab/certificates';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { eventually } from '../../lab/eventually';
import { sendStatus, startFaultProxy } from '../../lab/fault-proxy';
import { startForwardProxy } from '../../lab/forward-proxy';
import { loginPlugin } from '../../lab/login-plugin';
import { freePort } from '../../lab/process';

describe('a connection', () => {
  let plane: ControlPlane;
  const undo: (() => unknown)[] = [];
  before(async () => void (plane = await sharedControlPlane()));
  afterEach(() => undo.splice(0).forEach((each) => each()));

  async function open(parts: Parameters<ControlPlane['writeKubeconfig']>[0] | string, timing?: Partial<Timing>) {
    const connection = await connect({
      kubeconfig: typeof parts === 'string' ? parts : plane.writeKubeconfig(parts),
      timing,
    });
    undo.push(() => connection.close());
    return connection;
  }
  async function whoAmI(connection: Connection) {
    const review: any = await connection.request({
      method: 'POST',
      path: '/apis/authentication.k8s.io/v1/selfsubjectreviews',
      body: {},
    });
    return review.status.userInfo;
  }
  const nameSeen = async (parts: Parameters<typeof open>[0]) => (await whoAmI(await open(parts))).username;
  function setEnvironment(variables: NodeJS.ProcessEnv) {
    const { env } = process;
    undo.push(() => (process.env = env));
    process.env = { PATH: env.PATH, ...variables };
  }
  async function stopped<Server extends { stop(): unknown }>(starting: Promise<Server>) {
    const server = await starting;
    undo.push(() => server.stop());
    return server;
  }

  describe('logs in', () => {
    it('with a client certificate, inline or by a path beside the kubeconfig', async () => {
      const { cert, key } = labCertificates().client('erin', 'sre');
      const inline = {
        'client-certificate-data': readFileSync(cert, 'base64'),
        'client-key-data': readFileSync(key, 'base64'),
      };
      assert.equal(await nameSeen({ user: inline }), 'erin');
      copyFileSync(cert, join(dirname(plane.kubeconfig), 'erin.crt'));
      assert.equal(await nameSeen({ user: { 'client-certificate': 'erin.crt', 'client-key': key } }), 'erin');
    });

    it('with a token file, and reads it again when the token is refused', async () => {
      const tokenFile = join(dirname(plane.kubeconfig), 'rotated');
      const proxy = await stopped(startFaultProxy(plane));
      const connection = await open(proxy.kubeconfig({ user: { tokenFile: 'rotated' } }));
      for (const token of ['first', 'second']) {
        writeFileSync(tokenFile, `${(proxy.settings.token = token)}\n`);
        assert.equal((await whoAmI(connection)).username, 'admin');
      }
    });

    it("with an OIDC provider's id-token", async () => {
      assert.equal(
        await nameSeen({ user: { 'auth-provider': { name: 'oidc', config: { 'id-token': plane.tokenOf('bob') } } } }),
        'bob',
      );
    });

    it('as the user and groups that the kubeconfig impersonates', async () => {
      const connection = await open({ user: { token: plane.token, as: 'frank', 'as-groups': ['a', 'b'] } });
      assert.deepEqual(await whoAmI(connection), { username: 'frank', groups: ['a', 'b', 'system:authenticated'] });
      assert.equal(connection.user, 'admin as frank');
    });

    it('as a user with a UID, extras, and names that are not ASCII', async () => {
      const extra = { 'example.com/team(s)': ['sre', 'größe'] };
      const user = { token: plane.token, as: '李雷', 'as-uid': '7', 'as-groups': ['équipe'], 'as-user-extra': extra };
      const review: any = await (
        await open({ user })
      ).request({
        method: 'POST',
        path: '/apis/authentication.k8s.io/v1/selfsubjectreviews',
        body: { apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' },
      });
      assert.deepEqual(review.status.userInfo, {
        username: '李雷',
        uid: '7',
        groups: ['équipe', 'system:authenticated'],
        extra,
      });
    });

    it('never as the real user, where the kubeconfig impersonates in a way that kubectl refuses', async () => {
      const refused = [
        [{ 'as-groups': ['viewers'] }, /sets "as-groups" without "as"/],
        [{ as: '', 'as-uid': '7' }, /sets "as-uid" without "as"/],
        [{ 'as-user-extra': { scopes: ['view'] } }, /sets "as-user-extra" without "as"/],
        [{ 'as-groups': 'viewers' }, /"as-groups" that is not a list of strings/],
        [{ as: ['frank'] }, /"as" that is not a string/],
        [{ as: 1001 }, /"as" that is not a string/],
        [{ as: 'frank', 'as-user-extra': { scopes: 'view' } }, /"as-user-extra" that is not a map of lists/],
      ] as const;
      for (const [fields, message] of refused)
        await assert.rejects(open({ user: { token: plane.token, ...fields } }), { name: 'UserError', message });
      const unset = await open({ user: { token: plane.token, as: null, 'as-groups': [], 'as-user-extra': {} } });
      assert.equal((await whoAmI(unset)).username, 'admin');
    });

    it('with one run of an exec plugin for many requests', async () => {
      const plugin = loginPlugin();
      plugin.answer({ token: plane.tokenOf('alice') });
      const connection = await open({ user: { exec: { ...plugin.exec, provideClusterInfo: true } } });
      await Promise.all(Array.from({ length: 10 }, () => whoAmI(connection)));
      assert.equal((await whoAmI(connection)).username, 'alice');
      assert.equal(plugin.runs().length, 1);
      assert.match(plugin.runs()[0]!, / hello .*"interactive":false.*"server":"https:\/\/127/);
    });

    it("with a plugin's certificate, and again once that has expired", async () => {
      const plugin = loginPlugin();
      const { cert, key } = labCertificates().client('grace', 'sre');
      const pem = { clientCertificateData: readFileSync(cert, 'utf8'), clientKeyData: readFileSync(key, 'utf8') };
      plugin.answer({ ...pem, expirationTimestamp: '2001-01-01T00:00:00Z' });
      const connection = await open({ user: { exec: plugin.exec } }, { loginPause: 1 });
      assert.equal((await whoAmI(connection)).username, 'grace');
      plugin.answer({ token: plane.tokenOf('bob') });
      await eventually(async () => assert.equal((await whoAmI(connection)).username, 'bob'));
    });

    it('with the new token after `oc login`, but never with one for another server', async () => {
      const kubeconfig = plane.writeKubeconfig({ user: { token: 'expired' } });
      const connection = await open(kubeconfig, { loginPause: 0 });
      await assert.rejects(whoAmI(connection), /401 Unauthorized.*log in again/);
      copyFileSync(plane.writeKubeconfig({ cluster: { server: 'https://127.0.0.1:1' } }), kubeconfig);
      await assert.rejects(whoAmI(connection), /401 Unauthorized/);
      copyFileSync(plane.kubeconfig, kubeconfig);
      assert.equal((await whoAmI(connection)).username, 'admin');
    });
  });

  describe('with a login that fails', () => {
    const patient = { loginPause: HOUR, loginPauseMax: HOUR };

    it('ends a plugin that hangs', async () => {
      const plugin = loginPlugin();
      const connection = await open({ user: { exec: plugin.exec } }, { login: 300, loginPause: 0 });
      await eventually(async () => {
        await assert.rejects(whoAmI(connection), /login program .* timed out/);
        assert.notEqual(plugin.runs().length, 0);
      });
      await eventually(() => plugin.runs().forEach((run) => assert.throws(() => process.kill(parseInt(run), 0))));
    });

    it("passes on the plugin's words, and does not run it for each request", async () => {
      const plugin = loginPlugin();
      plugin.fail();
      const connection = await open({ user: { exec: plugin.exec } }, patient);
      for (let tries = 0; tries < 5; tries++)
        await assert.rejects(whoAmI(connection), /status 1. It said: please run: sso login/);
      assert.equal(plugin.runs().length, 1);
    });

    it('tries a plugin twice, and no more, while its token is refused', async () => {
      const plugin = loginPlugin();
      plugin.answer({ token: 'wrong' });
      const connection = await open({ user: { exec: plugin.exec } }, patient);
      for (let tries = 0; tries < 5; tries++) await assert.rejects(whoAmI(connection), /401/);
      assert.equal(plugin.runs().length, 2);
    });

    it('gives the install hint of a plugin that is missing', async () => {
      const exec = { command: 'refloat-no-such-plugin', installHint: 'brew install it' };
      await assert.rejects(nameSeen({ user: { exec } }), /was not found. brew install it/);
    });
  });

  describe('reaches the server', () => {
    it('through proxy-url, with its password', async () => {
      const proxy = await stopped(startForwardProxy(plane.port, { password: 'hunter2' }));
      assert.equal(await nameSeen({ cluster: { 'proxy-url': proxy.url } }), 'admin');
      assert.deepEqual(proxy.targets, [`127.0.0.1:${plane.port}`]);
      const refused = await nameSeen({ cluster: { 'proxy-url': proxy.url.replace('hunter2', 'hunter3') } }).catch(
        String,
      );
      assert.match(refused, /through proxy 127.* answered 407/);
      assert.doesNotMatch(refused, /hunter/);
    });

    it('through a SOCKS proxy, which resolves the name', async () => {
      const proxy = await stopped(startForwardProxy(plane.port, { socks: true }));
      assert.equal(
        await nameSeen({ cluster: { server: `https://${LAB_HOST}:6443`, 'proxy-url': proxy.url } }),
        'admin',
      );
      assert.deepEqual(proxy.targets, [`${LAB_HOST}:6443`]);
    });

    it('through HTTPS_PROXY, with a client certificate and on one kept-alive tunnel', async () => {
      const proxy = await stopped(startForwardProxy(plane.port));
      setEnvironment({ HTTPS_PROXY: proxy.address });
      const { cert, key } = labCertificates().client('heidi', 'sre');
      const user = { 'client-certificate': cert, 'client-key': key };
      const connection = await open({ cluster: { server: `https://${LAB_HOST}` }, user });
      for (let tries = 0; tries < 3; tries++) assert.equal((await whoAmI(connection)).username, 'heidi');
      assert.deepEqual(proxy.targets, [`${LAB_HOST}:443`]);
    });

    it('only if its certificate is trusted and holds tls-server-name', async () => {
      assert.equal(await nameSeen({ cluster: { 'tls-server-name': LAB_HOST } }), 'admin');
      await assert.rejects(nameSeen({ cluster: { 'tls-server-name': 'other.test' } }), /set tls-server-name/);
      const untrusted = { 'certificate-authority-data': undefined };
      await assert.rejects(nameSeen({ cluster: untrusted }), /certificate-authority/);
      assert.equal(await nameSeen({ cluster: { ...untrusted, 'insecure-skip-tls-verify': true } }), 'admin');
    });

    it("by the system's authorities when the kubeconfig names none", async () => {
      setEnvironment({ SSL_CERT_FILE: labCertificates().ca });
      assert.equal(await nameSeen({ cluster: { 'certificate-authority-data': undefined } }), 'admin');
    });

    it('or says where it tried', async () => {
      const server = `https://127.0.0.1:${await freePort()}`;
      await assert.rejects(nameSeen({ cluster: { server } }), {
        name: 'UserError',
        message: /Cannot reach https:.*context lab.*ECONNREFUSED/,
      });
    });
  });

  it("gives a refusal's status, reason and message", async () => {
    const connection = await open({});
    const path = await connection.pathOf({
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      namespace: 'default',
      name: 'none',
    });
    await assert.rejects(connection.request({ path }), {
      status: 404,
      reason: 'NotFound',
      message: /"none" not found/,
    });
    await assert.rejects(connection.pathOf({ apiVersion: 'no.test/v1', kind: 'No', name: 'x' }), {
      reason: 'NotServed',
    });
  });

  it('sends the body of a DELETE, where its preconditions are', async () => {
    const map = await plane.api.create({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { namespace: 'default', name: 'kept' },
    });
    const request = {
      method: 'DELETE',
      path: await plane.api.pathOf(map),
      body: { preconditions: { uid: 'other' } },
    } as const;
    await assert.rejects((await open({})).request(request), { status: 409 });
  });

  it('tries again after a 429 with Retry-After, but never sends a cut write twice', async () => {
    const proxy = await stopped(startFaultProxy(plane));
    const connection = await open(proxy.kubeconfig());
    proxy.settings.intercept = (_, response) =>
      proxy.requests.length === 1 && sendStatus(response, 429, 'Busy', { 'retry-after': 1 });
    await whoAmI(connection);
    assert.equal(proxy.requests.length, 2);
    proxy.settings.intercept = (_, response) => Boolean(response.destroy());
    await assert.rejects(whoAmI(connection), { failure: 'network' });
    assert.equal(proxy.requests.length, 3);
  });

  it('discovers the same kinds on a server without aggregated discovery', async () => {
    const proxy = await stopped(startFaultProxy(plane));
    proxy.settings.legacyDiscovery = true;
    const [legacy, modern] = [await (await open(proxy.kubeconfig())).discover(), await (await open({})).discover()];
    for (const kind of [
      { group: '', kind: 'Node' },
      { group: 'autoscaling', kind: 'HorizontalPodAutoscaler' },
    ]) {
      assert.ok(modern.find(kind));
      assert.deepEqual(legacy.find(kind), modern.find(kind));
    }
  });
});
