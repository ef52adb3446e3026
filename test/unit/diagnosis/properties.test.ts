import fc from 'fast-check';
import assert from 'node:assert/strict';
import type { Diagnosis } from '../../../src/model/diagnosis';
import { isKubeObject, refOf } from '../../../src/model/object';
import { groupKindOf } from '../../../src/model/ref';
import { needKey } from '../../../src/model/source';
import { Store } from '../../../src/model/store';
import { CASE_NAMES, reportedCase } from './reported';
import { SCENARIOS } from './scenarios';
import { newDiagnoser, given, logsOf, type World } from './world';

const SEED = 8240;
type Path = string[];

function pathsIn(value: unknown, path: Path = []): Path[] {
  return typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])])
    : [];
}

function damaged(object: any, [key = '', ...rest]: Path, value: unknown): any {
  const copy = Array.isArray(object) ? [...object] : { ...object };
  copy[key] = rest.length > 0 ? damaged(object[key], rest, value) : value;
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

function filled(world: World) {
  const store = new Store();
  for (const object of world.objects) store.put(object);
  for (const log of logsOf(world)) store.putLog(log);
  return store;
}

function openEverything(diagnosis: Diagnosis, object: any) {
  const ref = refOf(object);
  return [
    diagnosis.report,
    diagnosis.status(ref),
    diagnosis.children(ref),
    diagnosis.clusterOf(ref),
    diagnosis.report.findings.map((finding) => diagnosis.timeline(finding)),
  ];
}

describe('diagnosis, whatever it is given', () => {
  let worlds: World[];
  before(() => {
    worlds = [
      ...CASE_NAMES.map((name) => reportedCase(name).world),
      ...Object.values(SCENARIOS).flatMap((all) => all.map(({ world }) => world)),
    ];
  });

  it('survives any field being removed, null, or of the wrong type', () => {
    const stores = worlds.map(filled);
    const diagnoser = newDiagnoser();
    const value = fc.constantFrom<unknown>(undefined, null, undefined, null, 7, 'constructor', [null], {});
    fc.assert(
      fc.property(
        fc.nat(worlds.length - 1),
        fc.array(fc.tuple(fc.nat(), fc.nat(), value), { minLength: 1, maxLength: 12 }),
        (index, blows) => {
          const [{ objects, now }, store] = [worlds[index]!, stores[index]!];
          const hit = blows
            .map(([which, where, replacement]) => {
              const object = objects[which % objects.length];
              const paths = pathsIn(object);
              return damaged(object, paths[where % paths.length]!, replacement);
            })
            .filter(isKubeObject);
          hit.forEach((object) => store.put(object));
          const diagnosis = diagnoser(store, given(Date.parse(now)));
          for (const object of hit) JSON.stringify(openEverything(diagnosis, object));
          for (const { summary } of diagnosis.report.findings) assert.doesNotMatch(summary, /\[object Object\]|NaN/);
          hit.forEach((object) => store.remove(refOf(object)));
          objects.forEach((object) => store.put(object));
        },
      ),
      { seed: SEED, numRuns: 800, endOnFailure: true },
    );
  });

  it('survives every object losing its spec, its status, or all but its name', () => {
    const strips = [
      (object: any) => ({ ...object, spec: null }),
      (object: any) => ({ ...object, status: null }),
      ({ metadata: { name, namespace }, ...rest }: any) => ({ ...rest, metadata: { name, namespace } }),
    ];
    for (const world of worlds)
      for (const strip of strips) {
        const objects = world.objects.map(strip);
        const diagnosis = newDiagnoser()(filled({ ...world, objects }), given(Date.parse(world.now)));
        for (const object of objects.slice(0, 12))
          assert.equal(diagnosis.status(refOf(object))?.ref.name, object.metadata.name);
      }
  });

  /** So many bystanders in each namespace that it is searched by index. */
  function crowded(world: (typeof worlds)[number]) {
    const namespaces = new Set(world.objects.flatMap(({ metadata }) => metadata.namespace ?? []));
    const bystanders = [...namespaces].flatMap((namespace) =>
      Array.from({ length: 200 }, (_, index) => ({
        apiVersion: 'v1',
        kind: 'LimitRange',
        metadata: { namespace, name: `bystander-${index}` },
      })),
    );
    return { ...world, objects: [...world.objects, ...bystanders] };
  }

  it('gives the same answer in crowded namespaces', () => {
    const reportOf = (world: (typeof worlds)[number]) =>
      newDiagnoser()(filled(world), given(Date.parse(world.now))).report;
    for (const world of worlds) assert.deepEqual(reportOf(crowded(world)), reportOf(world));
  });

  it('gives the same answer after any changes as a fresh look does', () => {
    const step = fc.record({
      action: fc.constantFrom('remove', 'restore', 'restore', 'delete', 'log', 'cover', 'wait'),
      which: fc.nat(),
    });
    fc.assert(
      fc.property(fc.nat(worlds.length - 1), fc.array(step, { minLength: 4, maxLength: 12 }), (index, steps) => {
        const world = worlds[index]!;
        const [store, logs] = [filled(index % 2 ? crowded(world) : world), logsOf(world)];
        const diagnoser = newDiagnoser();
        const touched: any[] = [];
        let now = Date.parse(world.now) - 20 * 60_000;
        diagnoser(store, given(now));
        for (const { action, which } of steps) {
          const object =
            action === 'restore' ? (touched.pop() ?? world.objects[0]) : world.objects[which % world.objects.length];
          const log = logs[which % logs.length];
          if (action === 'remove' || action === 'delete') touched.push(object);
          if (action === 'remove') store.remove(refOf(object));
          if (action === 'restore') store.put(object);
          if (action === 'delete')
            store.put(
              damaged(object, ['metadata', 'deletionTimestamp'], new Date(now - (which % 90) * 60_000).toISOString()),
            );
          if (action === 'log' && log) store[store.logs().includes(log) ? 'removeLog' : 'putLog'](log);
          const where = which % 4 < 2 ? undefined : object.metadata.namespace;
          if (action === 'cover') store.cover(groupKindOf(object), where, which % 2 ? 'complete' : 'forbidden');
          if (action === 'wait') now += (which % 3600) * 1000;
          const [kept, fresh] = [diagnoser(store, given(now)), newDiagnoser()(store, given(now))];
          assert.deepEqual(kept.report, fresh.report);
          assert.deepEqual(kept.needs.map(needKey).toSorted(), fresh.needs.map(needKey).toSorted());
        }
      }),
      { seed: SEED, numRuns: 150, endOnFailure: true },
    );
  });
});
