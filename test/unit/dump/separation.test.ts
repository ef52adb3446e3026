import assert from 'node:assert/strict';
import { join } from 'node:path';
import { saveCapture } from '../../../src/app/capture';
import { openSession } from '../../../src/app/open';
import type { Source } from '../../../src/model/source';
import { scratchDir } from '../../lab/process';
import { ERROR_LINE, listOf, namesOf, openPaths, under, write, yaml, type Files } from './samples';

function object(kind: string, name: string, uid: string, version = 1, time = '09:00', rest: object = {}) {
  const conditions = [{ lastTransitionTime: `2026-01-02T${time}:00Z`, status: 'True', type: 'Ready' }];
  return {
    apiVersion: 'v1',
    kind,
    metadata: { name, uid, resourceVersion: `${version}`, ...rest },
    status: { conditions },
  };
}

const list = (...items: object[]) => yaml(listOf(items));
const timestamp = (time: string) => `2026-01-02 ${time}:00 +0000 UTC m=+0.2\n`;
const gapsOf = ({ snapshot }: Source) => snapshot.gaps().map(({ reason, hidesClusters }) => [reason, hidesClusters]);
const read = (files: Files) => openPaths([write(files)]);
const contents = async (files: Files) => (await read(files)).map((source) => namesOf(source).join());

async function capture(files: Files) {
  const folder = join(scratchDir('capture'), 'saved');
  await saveCapture(await openSession({ type: 'dump', paths: [write(files)] }), folder);
  return folder;
}

describe('two clusters', () => {
  const version = (id: string) => list(object('ClusterVersion', 'version', id));
  const node = (name: string) => list(object('Node', name, name));

  it('stay apart as two files, in either order, each under its name', async () => {
    const folder = write({ 'prod.yaml': version('p'), 'stage.yaml': version('s') });
    for (const names of [
      ['prod.yaml', 'stage.yaml'],
      ['stage.yaml', 'prod.yaml'],
    ])
      assert.deepEqual(
        (await openPaths(names.map((name) => join(folder, name)))).map(({ name }) => name),
        names,
      );
  });

  it('stay apart with no ClusterVersion, and inside one file', async () => {
    const [a, b] = ['a', 'b'].map((id) => list(object('Cluster', 'demo', id)) + node(id));
    assert.deepEqual(await contents({ 'a.yaml': a!, 'b.yaml': b! }), ['a,demo', 'b,demo']);
    assert.deepEqual(await contents({ 'all.yaml': a! + b! }), ['a,demo', 'b,demo']);
  });

  it("keep the other files of their folders, or those that share their files' names", async () => {
    for (const joint of ['/', '-']) {
      const filesOf = (id: string) => ({
        [`${id}${joint}cv.yaml`]: version(id),
        [`${id}${joint}nodes.yaml`]: node(id),
      });
      assert.deepEqual(await contents({ ...filesOf('east'), ...filesOf('west') }), ['east,version', 'version,west']);
    }
  });

  it('keep what their objects own', async () => {
    const owned = object('ClusterOperator', 'dns', 'd', 1, '09:00', {
      ownerReferences: [{ apiVersion: 'v1', kind: 'ClusterVersion', name: 'version', uid: 's' }],
    });
    const files = { 'a.yaml': version('p'), 'b.yaml': version('s'), 'c.yaml': list(owned) };
    assert.deepEqual(await contents(files), ['version', 'dns,version']);
  });

  it('get nothing that could be of either', async () => {
    const files = { 'a.yaml': version('p'), 'b.yaml': version('s') };
    assert.deepEqual(await contents({ ...files, 'c.yaml': node('n') }), ['version', 'version', 'n']);
    const sources = await read({ ...files, 'c.log': ERROR_LINE });
    assert.deepEqual(
      sources.flatMap(({ snapshot }) => snapshot.logs()),
      [],
    );
    assert.deepEqual(sources.flatMap(gapsOf), [['passed-over', false]]);
  });

  it('stay apart as captures, even with no name in common', async () => {
    const sources = await openPaths([await capture({ 'a.yaml': node('a') }), await capture({ 'b.yaml': node('b') })]);
    assert.deepEqual(sources.map(namesOf), [['a'], ['b']]);
    assert.notEqual(sources[0]!.name, sources[1]!.name);
  });

  it('keep their guests apart, though both have one name', async () => {
    const dump = (id: string) => ({
      'cv.yaml': version(id),
      'hostedcluster-demo/cluster-scoped-resources/core/nodes.yaml': list(object('Node', 'n', id)),
    });
    const sources = await read({ ...under('a', dump('a')), ...under('b', dump('b')) });
    assert.deepEqual(sources.map(namesOf), [['version'], ['version'], ['n'], ['n']]);
    assert.equal(new Set(sources.map(({ name }) => name)).size, 4);
  });
});

describe('two moments of one cluster', () => {
  const before = list(object('Cluster', 'demo', 'c'), object('Machine', 'gone', 'g'));
  const after = (time: string) => list(object('Cluster', 'demo', 'c', 2, time));

  async function assertLaterStands(paths: string[]) {
    for (const given of [paths, paths.toReversed()]) {
      const sources = await openPaths(given);
      assert.deepEqual([sources.map(namesOf), sources.flatMap(gapsOf)], [[['demo']], [['set-aside', false]]]);
    }
  }

  it('leave the later one whole, hours or seconds apart', async () => {
    for (const time of ['12:00', '09:00']) {
      const folder = write({ 'a.yaml': before, 'b.yaml': after(time) });
      await assertLaterStands([join(folder, 'a.yaml'), join(folder, 'b.yaml')]);
    }
  });

  it('are told by their timestamps, as folders and as captures, where nothing else has changed', async () => {
    const moments = [
      { timestamp: timestamp('10:00'), 'a.yaml': before },
      { timestamp: timestamp('11:00'), 'a.yaml': list(object('Cluster', 'demo', 'c')) },
    ];
    await assertLaterStands(moments.map(write));
    await assertLaterStands(await Promise.all(moments.map(capture)));
  });

  it("take the earlier one's other files and logs with it", async () => {
    const [source, ...others] = await read({
      'before-all.yaml': before,
      'before-nodes.yaml': list(object('Node', 'old', 'o')),
      'before.log': ERROR_LINE,
      'after-all.yaml': after('12:00'),
      'after-nodes.yaml': list(object('Node', 'new', 'n')),
    });
    assert.deepEqual([namesOf(source!), source!.snapshot.logs(), others], [['demo', 'new'], [], []]);
  });

  it('are proven by a change long before the later one was taken, whatever else each holds', async () => {
    const later = list(object('Cluster', 'demo', 'c', 2, '12:00'), object('Node', 'n', 'n', 3, '15:00'));
    assert.deepEqual(await contents({ 'a.yaml': before, 'b.yaml': later }), ['demo,n']);
  });

  it('may hide trouble where the later one holds much less', async () => {
    const sources = await read({ 'a.yaml': before + list(object('Node', 'n', 'n')), 'b.yaml': after('12:00') });
    assert.deepEqual(sources.flatMap(gapsOf), [['set-aside', true]]);
  });
});

describe('files of one cluster and one moment', () => {
  const all = list(object('Cluster', 'demo', 'c'), object('Machine', 'm', 'm'));

  it('join, though an object changed between two commands', async () => {
    const changed = object('Cluster', 'demo', 'c', 2, '09:01');
    assert.deepEqual(await contents({ 'a.yaml': all, 'b.yaml': yaml(changed) }), ['demo,m']);
    assert.deepEqual(await contents({ 'a.yaml': all, 'b.yaml': list(changed, object('Node', 'n', 'n')) }), [
      'demo,m,n',
    ]);
  });

  it('join where each adds to the other, though the first was long quiet, or only one has managedFields', async () => {
    const node = object('Node', 'n', 'n');
    assert.deepEqual(
      await contents({ 'a.yaml': all, 'b.yaml': list(object('Cluster', 'demo', 'c', 2, '15:00'), node) }),
      ['demo,m,n'],
    );
    const managedFields = [{ manager: 'a', time: '2026-01-02T15:00:00Z' }];
    assert.deepEqual(
      await contents({ 'a.yaml': all, 'b.yaml': list(object('Cluster', 'demo', 'c', 1, '09:00', { managedFields })) }),
      ['demo,m'],
    );
  });

  it('join as the images of one must-gather, however long it took', async () => {
    const sources = await read({
      timestamp: timestamp('11:00'),
      ...under('one', { timestamp: timestamp('09:00'), 'a.yaml': all }),
      ...under('two', { timestamp: timestamp('11:00'), 'a.yaml': list(object('Cluster', 'demo', 'c', 2, '10:59')) }),
    });
    assert.deepEqual([sources.map(namesOf), sources.flatMap(gapsOf)], [[['demo', 'm']], []]);
  });
});

describe('any mix of clusters and moments, in folders', () => {
  it('gives each cluster its last moment, whatever the order of the folders', async () => {
    let seed = 7;
    const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
    for (let run = 0; run < 25; run++) {
      const files: Files = {};
      const expected = Array.from({ length: 1 + random(3) }, (_, cluster) => {
        const moments = 1 + random(3);
        for (let moment = 0; moment < moments; moment++) {
          const folder = `${random(1000)}-${cluster}${moment}`;
          files[`${folder}/cv.yaml`] = list(
            object('ClusterVersion', 'version', `v${cluster}`, moment + 1, `1${moment}:00`),
          );
          files[`${folder}/nodes.yaml`] = list(object('Node', `n${cluster}${moment}`, `n${cluster}${moment}`));
        }
        return `n${cluster}${moments - 1},version`;
      });
      assert.deepEqual((await contents(files)).toSorted(), expected, Object.keys(files).join());
    }
  });
});
