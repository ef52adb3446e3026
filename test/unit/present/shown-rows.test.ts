import assert from 'node:assert/strict';
import { paged, type RowNode } from '../../../src/present/rows/node';
import { ShownRows } from '../../../src/present/rows/shown-rows';

const node = (key: string, rest: Partial<RowNode> = {}): RowNode => ({ key, label: key, icon: 'healthy', ...rest });

function shown(first: RowNode[]) {
  const state = { nodes: first };
  const rows = new ShownRows('clusters', () => state.nodes);
  return { state, rows, top: rows.update()[0]!.changed };
}

describe('the rows that the editor is sent', () => {
  it('are only those that changed, and none if none did', () => {
    const { state, rows } = shown([node('a'), node('b')]);
    assert.deepEqual(rows.update(), []);
    state.nodes = [node('a'), node('b', { icon: 'stuck' })];
    const [patch] = rows.update();
    assert.deepEqual([patch!.order, patch!.changed.map(({ label }) => label)], [undefined, ['b']]);
  });

  it('are none when rows only move', () => {
    const { state, rows, top } = shown([node('a'), node('b')]);
    state.nodes = [node('b'), node('a')];
    const [patch] = rows.update();
    assert.deepEqual([patch!.order, patch!.changed], [[top[1]!.id, top[0]!.id], []]);
  });

  it('hold children only from when their parent is expanded until it goes', () => {
    let made = 0;
    const parent = node('a', { children: () => [node('child', { description: `made ${++made}` })] });
    const { state, rows, top } = shown([parent]);
    assert.equal(made, 0);
    assert.equal(rows.update(top[0]!.id)[0]!.changed[0]!.description, 'made 1');
    assert.equal(rows.update()[0]!.changed[0]!.description, 'made 2');
    state.nodes = [];
    rows.update();
    state.nodes = [parent];
    rows.update();
    assert.equal(made, 2);
  });

  it('have ids of their own even where their keys clash', () => {
    const { top } = shown([node('a'), node('a'), node('a')]);
    assert.equal(new Set(top.map(({ id }) => id)).size, 3);
  });

  it('are short and on one line, whatever the message', () => {
    const [row] = shown([node('a', { label: `first\nsecond ${'x'.repeat(100_000)}` })]).top;
    assert.match(row!.label, /^first second x+…$/);
    assert.ok(JSON.stringify(row).length < 3000);
  });

  it('come a page at a time, and lose none', () => {
    const names = Array.from({ length: 250 }, (_, index) => String(index));
    const all = (level: RowNode[]): string[] =>
      level.flatMap((each) => (each.children ? all(each.children()) : each.label));
    assert.equal(paged(names, node).at(-1)!.label, '150 more');
    assert.deepEqual(all(paged(names, node)), names);
  });
});
