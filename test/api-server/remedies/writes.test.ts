import assert from 'node:assert/strict';
import { connect, type Connection } from '../../../src/kube/connection';
import { kubeDriver } from '../../../src/kube/writes/driver';
import { finalizerPatch, guardedPatch } from '../../../src/kube/writes/json-patch';
import type { Step } from '../../../src/model/plan';
import { deleteStep, goneStep, patchStep, releaseStep } from '../../../src/rules/remedies/kube-steps';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';

const SCOPE = { type: 'kubernetes', id: 'lab' } as const;
const WORDS = { name: 'edit', description: 'Edit it', reason: 'A test.' };
const signal = new AbortController().signal;

describe('guarded writes', () => {
  let plane: ControlPlane, connection: Connection;
  let count = 0;
  before(async () => {
    plane = await sharedControlPlane();
    connection = await connect({ kubeconfig: plane.kubeconfig });
  });
  after(() => connection.close());

  const create = (metadata: object = {}) =>
    plane.api.create({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { namespace: 'default', name: `guarded-${++count}`, ...metadata },
      data: { mode: 'old' },
    });
  const run = (call: 'check' | 'act' | 'observe', step: Step) =>
    kubeDriver(connection).operations[step.operation]![call]!(step, signal);
  const send = async (object: any, patch: unknown) =>
    (await plane.api.call('PATCH', await plane.api.pathOf(object), patch, 'application/json-patch+json')).status;

  it('dry-runs a delete without deleting', async () => {
    const object = await create();
    await run('check', deleteStep(SCOPE, object, ''));
    assert.ok(await plane.api.get(object));
    await run('act', deleteStep(SCOPE, object, ''));
    assert.equal((await run('observe', goneStep(SCOPE, object, '')))?.state, 'absent');
    assert.equal(await plane.api.get(object), undefined);
  });

  it('neither deletes nor patches a new object of the same name', async () => {
    const object = await create();
    await plane.api.delete(object);
    const successor = await create({ name: object.metadata.name });
    const changes = [{ path: ['data', 'mode'], from: 'old', to: 'new' }];
    await assert.rejects(run('act', deleteStep(SCOPE, object, '')), { why: 'changed' });
    await assert.rejects(run('act', patchStep(SCOPE, object, changes, WORDS)), { why: 'changed' });
    assert.equal(await send(object, guardedPatch(object, object.metadata.uid, changes)), 422);
    assert.deepEqual(await plane.api.get(object), successor);
  });

  it('does not overwrite a value that someone changed after the plan, or after the read', async () => {
    const object = await create();
    const changes = [{ path: ['data', 'mode'], from: 'old', to: 'new' }];
    await plane.api.patch(object, { data: { mode: 'theirs', extra: 'theirs' } });
    await assert.rejects(
      run('act', patchStep(SCOPE, object, changes, WORDS)),
      /data\.mode of ConfigMap .* has changed/,
    );
    assert.equal(await send(object, guardedPatch(object, object.metadata.uid, changes)), 422);
    assert.equal(
      await send(object, guardedPatch(object, object.metadata.uid, [{ path: ['data', 'extra'], to: 'ours' }])),
      422,
    );
  });

  it('sets a key with a slash in it, where its parent is missing', async () => {
    const object = await create();
    await run(
      'act',
      patchStep(SCOPE, object, [{ path: ['metadata', 'annotations', 'example.com/note'], to: 'x' }], WORDS),
    );
    assert.deepEqual((await plane.api.get(object)).metadata.annotations, { 'example.com/note': 'x' });
  });

  it('releases the named finalizer alone, wherever it has moved, and only from an object that is deleting', async () => {
    const object = await create({ finalizers: ['example.com/a', 'example.com/b', 'example.com/c'] });
    const step = releaseStep(SCOPE, object, 'example.com/b', '');
    await assert.rejects(run('act', step), /is not being deleted/);
    await plane.api.delete(object);
    await plane.api.patch(object, { metadata: { finalizers: ['example.com/b', 'example.com/c'] } });
    assert.equal(
      await send(object, finalizerPatch(object.metadata.uid, object.metadata.finalizers, 'example.com/b')),
      422,
    );
    await run('act', step);
    assert.deepEqual((await plane.api.get(object)).metadata.finalizers, ['example.com/c']);
  });
});
