import assert from 'node:assert/strict';
import { openSession } from '../../src/app/open';
import { findAwaited } from '../../src/app/wait/find';
import { waitFor } from '../../src/app/wait/wait';
import type { Ref } from '../../src/model/ref';
import type { Session } from '../../src/model/session';
import type { Goal } from '../../src/model/wait';
import { sharedControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadCase } from '../lab/load-case';
import { runCli } from '../lab/process';

const HEALTHY: Ref = {
  apiVersion: 'hypershift.openshift.io/v1beta1',
  kind: 'HostedCluster',
  namespace: 'fleet-staging-3vd8r5tn',
  name: 'heathland',
};

describe('waiting on a real API server', () => {
  let plane: ControlPlane;
  const sessions: Session[] = [];
  const cli = (...args: string[]) => runCli(['wait', '--kubeconfig', plane.kubeconfig, ...args]);

  async function start(text: string, goal: Goal, { kubeconfig = plane.kubeconfig, namespace = '' } = {}) {
    const request = { type: 'cluster', kubeconfig, namespace: namespace || undefined } as const;
    const session = await openSession(request, { follow: true, needsLatest: true });
    sessions.push(session);
    const target = await findAwaited(session, text, goal, request.namespace);
    const lines: string[] = [];
    const ended = waitFor(session, target, goal, { timeout: 120_000, onLine: (line) => lines.push(line) });
    return { ended, lines, told: (line: RegExp) => eventually(() => assert.match(lines.join('\n'), line)) };
  }

  before(async () => {
    plane = await sharedControlPlane();
    await loadCase(plane, 'endpoint-service-active-connections');
  });
  afterEach(() => sessions.splice(0).forEach((session) => session.close()));

  it('ends a stuck deletion early with its cause, and exits with 1', async () => {
    const { code, stdout } = await cli('hc/saltmarsh', '--for', 'deleted', '--timeout', '1h');
    assert.equal(code, 1);
    assert.match(stdout, /\[waiting\] Delete the endpoint services: AWSEndpointService/);
    assert.match(stdout, /refloat fix force-endpoint-cleanup/);
  });

  it('exits with 4 when the time runs out, and with 0 for what is gone', async () => {
    const late = await cli('hc/heathland', '--for', 'deleted', '--timeout', '1s', '-o', 'json');
    assert.deepEqual([late.code, JSON.parse(late.stdout).wait.outcome], [4, 'timeout']);
    const gone = await cli('hc/long-gone', '-n', HEALTHY.namespace!, '--for', 'deleted', '-o', 'json');
    const { wait, findings } = JSON.parse(gone.stdout);
    assert.deepEqual([gone.code, wait.target, findings], [0, { ...HEALTHY, name: 'long-gone' }, []]);
  });

  it('never calls deleted what is misspelt, not served or forbidden', async () => {
    await assert.rejects(start('hostedclustr/x', 'deleted'), /no kind called/);
    await assert.rejects(start('hc/x', 'deleted', { namespace: 'flet' }), /no namespace flet/);
    await assert.rejects(start('clusterdeployment/x', 'deleted'), /does not serve/);
    const kubeconfig = await plane.grant('alice', []);
    await assert.rejects(start('hc/heathland', 'deleted', { kubeconfig }), /forbidden/);
  });

  it('finds it gone for a user who may read only its namespace', async () => {
    const { namespace } = HEALTHY;
    const kubeconfig = await plane.grant('bob', [{ namespace }]);
    const { ended } = await start('hc/long-gone', 'deleted', { kubeconfig, namespace });
    assert.equal((await ended).wait.outcome, 'reached');
  });

  it("follows an upgrade from the request, past the old release's Completed", async () => {
    const { version } = (await plane.api.get(HEALTHY)).status;
    const image = 'quay.io/openshift-release-dev/ocp-release:4.99.1-multi';
    const report = (entry: object) =>
      plane.api.patchStatus(HEALTHY, {
        version: {
          desired: { image, version: '4.99.1' },
          history: [
            { ...version.history[0], image, version: '4.99.1', startedTime: new Date().toISOString(), ...entry },
            ...version.history,
          ],
        },
      });
    await plane.api.patch(HEALTHY, { spec: { release: { image } } });
    const { ended, told } = await start('hc/heathland', 'upgraded');
    await told(/^\[waiting\] Accept the release$/);
    await report({ state: 'Partial' });
    await told(/\[done\] Accept the release\n\[waiting\] Roll out the release$/);
    await report({ state: 'Completed' });
    assert.equal((await ended).wait.outcome, 'reached');
  });

  it('waits through a restart of the server, and ends when the object goes', async () => {
    await plane.api.patch(HEALTHY, { metadata: { finalizers: ['hypershift.openshift.io/finalizer'] } });
    await plane.api.delete(HEALTHY);
    const { ended, told, lines } = await start('hc/heathland', 'deleted');
    await told(/\[waiting\]/);
    await plane.stopApiServer();
    await told(/Still waiting/);
    await plane.restart();
    await told(/can be read again/);
    assert.doesNotMatch(lines.join('\n'), /\[done\].*finalizers/);
    await plane.api.patch(HEALTHY, { metadata: { finalizers: null } });
    const { wait } = await ended;
    assert.deepEqual([wait.outcome, wait.steps.filter(({ state }) => state !== 'done')], ['reached', []]);
  });
});
