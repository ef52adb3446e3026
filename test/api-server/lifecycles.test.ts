import assert from 'node:assert/strict';
import { openSession } from '../../src/app/open';
import { startControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadObjects } from '../lab/load-case';
import { deadWebhook, deployment, node, object, refTo } from '../lab/ordinary-incidents';
import { kubelet } from '../lab/ordinary-stand-ins';

describe('with the real controller manager', () => {
  let plane: ControlPlane;
  const open = async (follow = false) => {
    const session = await openSession({ type: 'cluster', kubeconfig: plane.kubeconfig }, { follow });
    await session.settled;
    return session;
  };
  const fresh = ({ apiVersion, kind, metadata: { name, namespace }, spec }) => ({
    apiVersion,
    kind,
    metadata: { name, namespace },
    spec,
  });

  before(async () => {
    plane = await startControlPlane({ controllers: true });
    await loadObjects(plane, { objects: [node('spare')] });
  });
  after(() => plane?.stop());

  it('no moment of a rollout, a scaling or a deletion raises an alarm', async () => {
    const session = await open(true);
    const alarms: string[] = [];
    let moments = 0;
    session.onChange(() => {
      moments += 1;
      for (const { severity, summary } of session.report().findings) if (severity !== 'info') alarms.push(summary);
    });
    const [web, shop] = [deployment('shop/web', 2), object('v1', 'Namespace', 'shop')];
    const until = (check: () => Promise<void>) =>
      eventually(
        () =>
          kubelet(plane)
            .catch(() => {})
            .then(check),
        90_000,
      );
    const rolledOut = (replicas: number) =>
      until(async () => {
        const { metadata, status } = await plane.api.get(web);
        const counts = [status.observedGeneration, status.replicas, status.updatedReplicas, status.readyReplicas];
        assert.deepEqual(counts, [metadata.generation, replicas, replicas, replicas]);
      });
    try {
      await plane.api.ensureNamespace('shop');
      await plane.api.create(fresh(web));
      await rolledOut(2);
      await plane.api.patch(refTo(web), { spec: { template: { metadata: { annotations: { release: '2' } } } } });
      await rolledOut(2);
      await plane.api.patch(refTo(web), { spec: { replicas: 3 } });
      await rolledOut(3);
      await plane.api.delete(shop);
      await until(async () => assert.equal(await plane.api.get(shop), undefined));
    } finally {
      session.close();
    }
    assert.ok(moments > 3, `only ${moments} moments were diagnosed`);
    assert.deepEqual(alarms, []);
  });

  it('a preflight names what then holds a namespace, and passes one that then goes', async () => {
    const held = object('berths.tidewater.dev/v1', 'Berth', 'harbour/north', {
      metadata: { finalizers: ['berths.tidewater.dev/release'] },
    });
    const hook = deadWebhook('guarded');
    const objects = [
      held,
      deployment('tide/tidewater-operator', 0),
      object('v1', 'ConfigMap', 'guarded/settings'),
      hook,
    ];
    await loadObjects(plane, { objects: [...objects, object('v1', 'ConfigMap', 'plain/settings')] });
    const session = await open();
    const blockersOf = async (name: string) => {
      const { findings, gaps } = await session.preflight(
        session.site(),
        { apiVersion: 'v1', kind: 'Namespace', name },
        'delete',
      );
      return [
        ...findings.map(({ code, remedies }) => `${code} ${remedies.map(({ id }) => id).join()}`),
        ...gaps.map(({ message }) => message),
      ];
    };
    try {
      assert.deepEqual(await blockersOf('harbour'), ['scaled-to-zero scale-up']);
      assert.deepEqual(await blockersOf('guarded'), ['webhook-failing remove-webhook']);
      assert.deepEqual(await blockersOf('plain'), []);
    } finally {
      session.close();
    }
    for (const name of ['harbour', 'plain']) await plane.api.delete(object('v1', 'Namespace', name));
    await eventually(
      async () => assert.equal(await plane.api.get(object('v1', 'Namespace', 'plain')), undefined),
      90_000,
    );
    assert.ok(await plane.api.get(held));
  });
});
