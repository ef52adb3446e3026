import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { startWalk, walkOn } from '../../../src/dump/folder';
import { folderBatches } from '../../../src/dump/read-ahead';
import { openPaths, pod, POD, write, yaml } from './samples';

describe('a folder so large that a thread reads it', () => {
  const PODS = 1500;
  let root: string;

  before(() => {
    const files = Array.from({ length: PODS }, (_, index) => {
      const [name, namespace] = [`p${index}`, `n${index % 30}`];
      return [`namespaces/${namespace}/core/pods/${name}.yaml`, yaml(pod(name, namespace))];
    });
    root = write({ ...Object.fromEntries(files), 'namespaces/z/core/pods/cut.yaml': 'apiVersion: v1\nkind: Po' });
    symlinkSync(join(root, 'nowhere'), join(root, 'namespaces/z/dangling.yaml'));
    symlinkSync(root, join(root, 'namespaces/z/loop'));
  });

  it('gives the same entries, in the same order, as one thread', async () => {
    const entries = [];
    for await (const batch of folderBatches(startWalk(root, 1e6))) entries.push(...batch);
    assert.deepEqual(entries, [...walkOn(startWalk(root, 1e6))]);
  });

  it('loses no object, and names each file that it could not read', async () => {
    const { snapshot } = (await openPaths([root]))[0]!;
    assert.equal(snapshot.list(POD).length, PODS);
    assert.deepEqual(
      snapshot.gaps().map(({ reason, path }) => [reason, path?.slice(root.length)]),
      [
        ['cut-short', '/namespaces/z/core/pods/cut.yaml'],
        ['unreadable', '/namespaces/z/dangling.yaml'],
      ],
    );
  });
});
