import assert from 'node:assert/strict';
import { connect } from '../../../src/kube/connection';
import { openLive } from '../../../src/kube/live-source';
import type { Need, Source } from '../../../src/model/source';
import { CONFIG_MAP, POD, SECRET } from '../../../src/packs/kubernetes/kinds';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { installCrds } from '../../lab/crds';
import { etcdKey } from '../../lab/etcd';
import { eventually } from '../../lab/eventually';
import { startFaultProxy, type FaultProxy } from '../../lab/fault-proxy';
import { loadObjects } from '../../lab/load-case';
import { awaitInStep, GADGET, PART, sample, sourceOpener, WIDGET } from './widgets';

const PROVIDER = {
  group: 'infrastructure.cluster.x-k8s.io',
  apiVersion: 'infrastructure.cluster.x-k8s.io/v1',
  kind: 'LabMachine',
};
const need = (kind: { group: string; kind: string }, namespace?: string, name?: string): Need => ({
  type: 'objects',
  kind,
  namespace,
  name,
});
const names = (source: Source, kind: typeof POD, namespace?: string) =>
  source.snapshot
    .list(kind, namespace)
    .map(({ metadata }) => metadata.name)
    .toSorted();

describe('a live source', () => {
  let plane: ControlPlane;
  let proxy: FaultProxy;
  const open = sourceOpener();
  const place = { namespace: 'one', pod: 'operator', container: 'main' };
  const LOGS: Need = { type: 'logs', namespace: 'one', pod: 'operator' };

  before(async () => {
    plane = await sharedControlPlane();
    await installCrds(plane.api, [WIDGET, PART, PROVIDER]);
    const secret = {
      data: { password: btoa('hunter2') },
      metadata: { namespace: 'one', name: 'key', finalizers: ['lab.test/hold'] },
    };
    const containerStatuses = [
      { name: 'main', image: 'i', imageID: '', ready: true, restartCount: 1, state: { running: {} } },
    ];
    const objects = [
      sample(WIDGET, 'one', 'a', { proxy: 'http://user:hunter2@proxy.test' }),
      sample(WIDGET, 'two', 'b'),
      sample(PART, 'one', 'p'),
      sample(PART, 'two', 'q'),
      sample(PROVIDER, 'two', 'm'),
      { apiVersion: 'v1', kind: 'Secret', ...secret },
      ...['x', 'y'].map((name) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: 'one', name } })),
      {
        ...sample({ apiVersion: 'v1', kind: 'Pod' }, 'one', 'operator', { containers: [{ name: 'main', image: 'i' }] }),
        status: { containerStatuses },
      },
    ];
    await loadObjects(plane, { objects, logs: [{ ...place, previous: true, text: 'panic: boom\n' }] });
  });
  beforeEach(async () => void (proxy = await startFaultProxy(plane)));
  afterEach(() => proxy.stop());

  it('reads the watched kinds and those of providers, redacted, and nothing else', async () => {
    const source = await open(proxy.kubeconfig());
    assert.deepEqual(names(source, WIDGET), ['a', 'b']);
    assert.deepEqual(
      source.snapshot
        .kinds()
        .map(({ kind }) => kind)
        .toSorted(),
      ['LabMachine', 'Namespace', 'Widget'],
    );
    assert.doesNotMatch(JSON.stringify(source.snapshot.list(WIDGET)), /hunter2|managedFields/);
    assert.equal(source.snapshot.coverage(POD, 'one'), 'not-collected');
    assert.ok(proxy.requests.every(({ method, query }) => method === 'GET' && !query.has('watch')));
  });

  it('takes a kind that is not served for complete and empty', async () => {
    const source = await open(plane.kubeconfig);
    const unknown = { group: 'no.test', kind: 'Unknown' };
    await source.satisfy([need(unknown, 'one')]);
    assert.deepEqual(
      [GADGET, unknown].map((kind) => source.snapshot.coverage(kind, 'one')),
      ['complete', 'complete'],
    );
    assert.deepEqual(source.snapshot.gaps(), []);
  });

  it('shows the first page before the rest, and claims no coverage until the last', async () => {
    const many = Array.from({ length: 1100 }, (_, index) => sample(WIDGET, 'many', `w${index}`));
    await plane.etcd.put(many.map((widget) => [etcdKey(widget, 'widgets'), widget]));
    const connection = await connect({ kubeconfig: plane.kubeconfig });
    try {
      const source = openLive(connection, { kinds: [WIDGET] });
      const stages = new Set<string>();
      source.onChange(() => stages.add(`${source.snapshot.list(WIDGET).length} ${source.snapshot.coverage(WIDGET)}`));
      await source.loaded;
      assert.ok(stages.has('500 not-collected') && stages.has('1102 complete'), [...stages].join());
    } finally {
      connection.close();
      await plane.etcd.delete(many.map((widget) => etcdKey(widget, 'widgets')));
    }
  });

  it("takes a long list from the server's cache where it may, and is in step all the same", async () => {
    const many = Array.from({ length: 600 }, (_, index) => sample(WIDGET, 'many', `w${index}`));
    await plane.etcd.put(many.map((widget) => [etcdKey(widget, 'widgets'), widget]));
    try {
      for (const mayReadCache of [false, true]) {
        const source = await open(proxy.kubeconfig(), { mayReadCache });
        assert.equal(source.snapshot.list(WIDGET, 'many').length, 600);
        assert.equal(
          proxy.requests.some(({ query }) => query.has('resourceVersionMatch')),
          mayReadCache,
        );
      }
    } finally {
      await plane.etcd.delete(many.map((widget) => etcdKey(widget, 'widgets')));
    }
  });

  it('follows additions, changes and deletions', async () => {
    const source = await open(plane.kubeconfig, { follow: true });
    const widget = sample(WIDGET, 'one', 'passing');
    for (const change of [
      () => plane.api.apply(widget),
      () => plane.api.patchStatus(widget, { ready: true }),
      () => plane.api.delete(widget),
    ]) {
      await change();
      await awaitInStep(source, plane);
    }
  });

  it('keeps what is needed current, and drops it once it is not', async () => {
    const source = await open(plane.kubeconfig, { follow: true });
    await source.satisfy([need(PART, 'one', 'p')]);
    assert.deepEqual(names(source, PART), ['p']);
    await plane.api.apply(sample(PART, 'one', 'p', { size: 2 }));
    await eventually(() => assert.deepEqual(source.snapshot.get(PART, 'one', 'p')?.spec, { size: 2 }));
    await source.satisfy([{ type: 'resource', group: PART.group, plural: 'parts', namespace: 'two' }]);
    assert.deepEqual(names(source, PART), ['q']);
    assert.deepEqual(
      ['one', 'two'].map((each) => source.snapshot.coverage(PART, each)),
      ['not-collected', 'complete'],
    );
  });

  it('reads a kind that many namespaces need in one list, but never Pods', async () => {
    const source = await open(proxy.kubeconfig(), { follow: true, timing: { watch: 600_000 } });
    const namespaces = Array.from({ length: 80 }, (_, index) => `n${index}`);
    await source.satisfy([need(POD), ...namespaces.flatMap((each) => [need(PART, each), need(POD, each)])]);
    const paths = new Set(proxy.requests.map(({ path }) => path));
    assert.deepEqual(
      [...paths].filter((path) => path.endsWith('/parts')),
      ['/apis/lab.test/v1/parts'],
    );
    assert.ok(!paths.has('/api/v1/pods'));
    await eventually(() => assert.ok(namespaces.every((each) => source.snapshot.coverage(POD, each) === 'complete')));
    const watched = new Set(proxy.requests.filter(({ query }) => query.has('watch')).map(({ path }) => path));
    assert.ok(watched.size < namespaces.length);
  });

  it('asks for no more of a Secret than its metadata', async () => {
    const source = await open(proxy.kubeconfig(), { follow: true });
    await source.satisfy([need(SECRET, 'one', 'key')]);
    const secret = source.snapshot.get(SECRET, 'one', 'key');
    assert.deepEqual(
      [secret?.kind, secret?.metadata.finalizers, secret?.data],
      ['Secret', ['lab.test/hold'], undefined],
    );
    const asked = () => proxy.requests.filter(({ path }) => path.includes('/secrets'));
    await eventually(() => assert.ok(asked().some(({ query }) => query.has('watch'))));
    assert.ok(asked().every(({ accept }) => /^application\/json;as=PartialObjectMetadata[^,]*$/.test(accept)));
  });

  it('reads a ConfigMap by its name alone, and knows when that one is missing', async () => {
    const source = await open(plane.kubeconfig);
    await source.satisfy([
      need(CONFIG_MAP, 'one', 'x'),
      need(CONFIG_MAP, 'one', 'none'),
      need(CONFIG_MAP, 'one', '../a,b=c'),
    ]);
    assert.deepEqual(names(source, CONFIG_MAP), ['x']);
    assert.deepEqual(
      ['none', 'y'].map((name) => source.snapshot.coverage(CONFIG_MAP, 'one', name)),
      ['complete', 'not-collected'],
    );
    assert.deepEqual(source.snapshot.gaps(), []);
  });

  it('reads current and previous logs, redacted, and only the current one again', async () => {
    plane.kubelet.setLog(place, 'starting with token=hunter2hunter2\n');
    const source = await open(proxy.kubeconfig(), { follow: true });
    await source.satisfy([LOGS]);
    const log = (previous: boolean) =>
      source.snapshot.logs('one', 'operator').find((each) => each.previous === previous)!;
    assert.match(log(true).records[0]!.raw, /panic: boom/);
    assert.doesNotMatch(JSON.stringify([log(false), await source.logText(log(false).path)]), /hunter2/);

    plane.kubelet.setLog(place, 'starting\n{"level":"error","msg":"failed","error":"no quota"}\n');
    const record = await eventually(
      () => log(false).records.find(({ error }) => error === 'no quota') ?? assert.fail(),
    );
    const { firstLine, lines } = await source.logText(log(false).path, record.line);
    assert.match(lines[record.line - firstLine]!, /no quota/);
    assert.equal(proxy.requests.filter(({ query }) => query.has('previous')).length, 1);
  });

  describe('telling the time', () => {
    const DAY = 86_400_000;

    it("takes the server's, and names no skew where the two agree", async () => {
      const source = await open(plane.kubeconfig);
      const [before, clock, after] = [Date.now(), source.clock(), Date.now()];
      assert.deepEqual([clock.source, clock.skew], ['server', undefined]);
      assert.ok(before <= clock.now && clock.now <= after);
    });

    for (const days of [-400, 3]) {
      it(`says that this machine is ${days} days ahead, and follows when the server's clock is set right`, async () => {
        proxy.settings.date = (stated) => stated - days * DAY;
        const source = await open(proxy.kubeconfig(), { follow: true });
        const { now, skew = 0 } = source.clock();
        assert.deepEqual([Math.round(skew / DAY), Math.round((Date.now() - now) / DAY)], [days, days]);
        proxy.settings.date = undefined;
        await eventually(() => assert.equal(source.clock().skew, undefined));
      });
    }

    it("gives a klog line the server's year", async () => {
      proxy.settings.date = () => Date.parse('2021-06-01T00:00:00Z');
      plane.kubelet.setLog(place, 'E0531 10:00:00.000000       1 main.go:1] failed\n');
      const source = await open(proxy.kubeconfig());
      await source.satisfy([LOGS]);
      const log = source.snapshot.logs('one', 'operator').find(({ previous }) => !previous);
      assert.equal(log?.records[0]?.time, Date.parse('2021-05-31T10:00:00Z'));
    });

    it('calls its own clock a guess where no answer has a date', async () => {
      proxy.settings.date = () => undefined;
      assert.equal((await open(proxy.kubeconfig())).clock().source, 'guessed');
    });
  });

  it('stops on its signal', async () => {
    const cancel = new AbortController();
    proxy.settings.intercept = ({ path }) => path.endsWith('/widgets') && (cancel.abort(), true);
    await assert.rejects(open(proxy.kubeconfig(), { follow: true, signal: cancel.signal }), { name: 'AbortError' });
  });

  describe('with a log that cannot be read', () => {
    const current = (source: Source) => source.snapshot.logs('one', 'operator').filter(({ previous }) => !previous);
    const logGaps = (source: Source) => source.snapshot.gaps().filter(({ message }) => /\blogs?\b/.test(message));

    for (const excuse of [
      'unable to retrieve container logs for containerd://0a1b',
      'failed to try resolving symlinks in path "/var/log/pods/a/0.log": lstat: no such file or directory',
    ]) {
      it(`takes the kubelet's "${excuse.slice(0, 30)}…" for a gap, though it comes with a 200`, async () => {
        plane.kubelet.setLog(place, excuse);
        const source = await open(plane.kubeconfig);
        await source.satisfy([LOGS]);
        assert.deepEqual(current(source), []);
        assert.ok(logGaps(source)[0]?.message.includes(excuse));
        assert.equal(source.snapshot.logs('one', 'operator').length, 1, 'the previous log is still read');
      });
    }

    for (const [name, nodeName, gaps] of [
      ['unscheduled', undefined, 0],
      ['stranded', 'gone', 1],
    ] as const) {
      it(`holds no log of a Pod that is ${name}`, async () => {
        const spec = { nodeName, containers: [{ name: 'main', image: 'i' }] };
        const pod = sample({ apiVersion: 'v1', kind: 'Pod' }, 'two', name, spec);
        await plane.etcd.put([[etcdKey(pod, 'pods'), pod]]);
        const source = await open(plane.kubeconfig);
        await source.satisfy([{ type: 'logs', namespace: 'two', pod: name }]);
        assert.deepEqual([source.snapshot.logs(), logGaps(source).length], [[], gaps]);
      });
    }

    it('drops a log once the right to it is taken away', async () => {
      plane.kubelet.setLog(place, 'starting\n');
      const source = await open(await plane.grant('alice', [{}]), { follow: true });
      await source.satisfy([LOGS]);
      assert.equal(current(source).length, 1);
      await plane.grant('alice', [{ resources: ['pods', 'widgets', 'namespaces', 'labmachines'] }]);
      await eventually(() => assert.deepEqual([source.snapshot.logs(), logGaps(source)[0]?.reason], [[], 'forbidden']));
    });
  });

  describe('with partial rights', () => {
    const hiding = (source: Source) => source.snapshot.gaps().filter((gap) => gap.hidesClusters);

    it("shows the context's namespace, and says that clusters may be hidden", async () => {
      await plane.grant('alice', [{ namespace: 'one' }]);
      const source = await open(plane.writeKubeconfig({ userName: 'alice', context: { namespace: 'one' } }));
      assert.deepEqual(names(source, WIDGET), ['a']);
      assert.deepEqual(
        ['one', 'two'].map((each) => source.snapshot.coverage(WIDGET, each)),
        ['complete', 'forbidden'],
      );
      assert.match(
        hiding(source)[0]!.message,
        /^Cannot list widgets.lab.test in all namespaces: forbidden for alice in context lab/,
      );
    });

    it('hides nothing when asked about a namespace that it may read, and follows needs into others', async () => {
      const source = await open(await plane.grant('bob', [{ namespace: 'one' }, { namespace: 'two' }]), {
        namespace: 'one',
      });
      await source.satisfy([need(WIDGET, 'two'), need(WIDGET, 'three')]);
      assert.deepEqual(names(source, WIDGET), ['a', 'b']);
      assert.deepEqual(hiding(source), []);
      assert.ok(source.snapshot.gaps().some(({ kind, namespace }) => kind === 'Widget' && namespace === 'three'));
    });

    it('gets an object that it may not list, and names the right that a log takes', async () => {
      const source = await open(
        await plane.grant('carol', [{ namespace: 'one', resources: ['parts', 'pods'], verbs: ['get'] }]),
      );
      await source.satisfy([need(PART, 'one', 'p'), LOGS]);
      assert.deepEqual(names(source, PART), ['p']);
      assert.ok(!source.snapshot.gaps().some(({ kind }) => kind === 'Part'));
      assert.ok(source.snapshot.gaps().some(({ message }) => message.includes('get on pods/log')));
    });

    it('lists again at intervals what it may not watch', async () => {
      const source = await open(await plane.grant('dave', [{ verbs: ['get', 'list'] }]), { follow: true });
      await plane.api.patchStatus(sample(WIDGET, 'two', 'b'), { polled: true });
      await awaitInStep(source, plane);
    });
  });
});
