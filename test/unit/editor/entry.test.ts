import assert from 'node:assert/strict';
import { distinctName, entryId } from '../../../src/editor/sources/entry';

const dump = (path: string) => ({ type: 'dump' as const, paths: [path] });

describe("a source's entry in the tree", () => {
  it('gets a name that no other has', () => {
    const names: string[] = [];
    for (const path of ['/one/must-gather', '/two/must-gather', '/old/two/must-gather'])
      names.push(distinctName(dump(path), names));
    assert.deepEqual(names, ['must-gather', 'must-gather (two)', 'must-gather (2)']);
  });

  it('differs for a context of one name in two kubeconfigs, and holds no pasted text', () => {
    const [a, b] = ['/a', '/b'].map((kubeconfig) => entryId({ type: 'cluster', context: 'admin', kubeconfig }));
    assert.notEqual(a, b);
    assert.doesNotMatch(entryId({ ...dump('clipboard'), text: 'hunter2' }), /hunter2/);
  });
});
