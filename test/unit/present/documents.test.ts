import assert from 'node:assert/strict';
import { logDocument } from '../../../src/present/documents/log-document';
import { lineOfField, objectYaml } from '../../../src/present/documents/object-text';
import { readExcerpt, readLog } from '../../../src/logs/read';
import type { Source } from '../../../src/model/source';
import { Store } from '../../../src/model/store';

const ROUTER = { apiVersion: 'example.com/v1', kind: 'Route', namespace: 'team-a', name: 'router' };
const entry = (namespace: string, name: string, msg: string, level = 'info') =>
  JSON.stringify({ level, msg, controllerKind: 'Route', namespace, name });

async function open(lines: string[], line: number, diagnosed = lines) {
  const snapshot = new Store();
  const records = await readLog([diagnosed.join('\n')], { now: 0 });
  snapshot.putLog({ namespace: 'system', pod: 'p', container: 'c', previous: false, path: 'c.log', records });
  const logText = (_path: string, around?: number) => readExcerpt([lines.join('\n')], around);
  const log = await logDocument({ name: 'dump', snapshot, logText } as unknown as Source, {
    path: 'c.log',
    line,
    ref: ROUTER,
  });
  const shown = log.text.trimEnd().split('\n');
  return { entries: shown.slice(2), telling: shown[log.line], text: log.text };
}

describe("a controller's log as a document", () => {
  const failure = entry('team-a', 'router', 'denied', 'error');

  it('leaves out a longer name, and the same name in another namespace', async () => {
    const mine = entry('team-a', 'router', 'started');
    const log = await open([mine, entry('team-b', 'router', 'x'), entry('team-a', 'router-2', 'x'), failure], 4);
    assert.deepEqual(log.entries, [mine, failure]);
    assert.equal(log.telling, failure);
  });

  it('keeps every line of an entry', async () => {
    const block = ['E0312 10:15:01.1 1 a.go:1] "Failed" err=<', '\tquota', ' > Route="team-a/router"'];
    const log = await open([entry('team-b', 'other', 'x'), ...block, failure], 5);
    assert.deepEqual(log.entries, [...block, failure]);
    assert.equal(log.telling, failure);
  });

  it('is not filtered when the telling entry names no object', async () => {
    const lines = [entry('team-b', 'other', 'x'), 'panic: nil map'];
    const log = await open(lines, 2);
    assert.deepEqual([log.entries, log.telling], [lines, 'panic: nil map']);
  });

  it('is filtered to the object that the telling entry names, if that is another', async () => {
    const other = entry('team-b', 'other', 'denied', 'error');
    assert.deepEqual((await open([failure, other], 2)).entries, [other]);
  });

  it('finds the telling entry after the log has moved on', async () => {
    const later = entry('team-a', 'router', 'retrying');
    assert.equal((await open([failure, later], 2, ['dropped since', failure])).telling, failure);
  });

  it('reaches back to errors that lie far before the telling line', async () => {
    const early = entry('team-a', 'router', 'first refusal', 'error');
    const noise = Array.from({ length: 5000 }, () => entry('team-b', 'other', 'x'));
    assert.deepEqual((await open([early, ...noise, failure], 5002)).entries, [early, failure]);
  });

  it('stays small around the telling line when entries are huge', async () => {
    const huge = Array.from({ length: 300 }, () => entry('team-a', 'router', 'word '.repeat(2000)));
    const log = await open([...huge, failure, ...huge], 301);
    assert.ok(log.text.length < 1_100_000);
    assert.equal(log.telling, failure);
  });
});

describe('an object as a document', () => {
  const yaml = objectYaml({
    status: { conditions: [{ type: 'Ready' }, { status: 'False', type: 'Available' }] },
    metadata: { name: 'a', finalizers: ['x/one', 'x/two'], writers: [{ manager: 'm' }], managedFields: [{}] },
    kind: 'Route',
    apiVersion: 'example.com/v1',
  });
  const lineAt = (...field: (string | number)[]) => yaml.split('\n')[lineOfField(yaml, field)]!.trim();

  it('begins with its identity, and has no managedFields', () => {
    assert.match(yaml, /^apiVersion: .*\nkind: Route\nmetadata:/);
    assert.doesNotMatch(yaml, /managedFields|writers/);
  });

  it('opens at a key, a finalizer or a condition; or as near as there is', () => {
    assert.equal(lineAt('metadata', 'finalizers', 'x/two'), '- x/two');
    assert.equal(lineAt('status', 'conditions', 'Available'), '- status: "False"');
    assert.equal(lineAt('status', 'conditions', 0, 'type'), '- type: Ready');
    assert.equal(lineAt('status', 'missing', 3), 'status:');
  });
});
