import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { Engine } from '../../../src/editor/engine/engine';
import { manifestService } from '../../../src/editor/engine/manifests';
import { openSession } from '../../../src/app/open';
import { OpenSession } from '../../../src/app/open-session';
import type { Session } from '../../../src/model/session';
import { Lines } from '../../../src/manifests/lines';
import { groupKindOf } from '../../../src/model/ref';
import type { LinkState, Need, Source } from '../../../src/model/source';
import { Store } from '../../../src/model/store';
import { eventually } from '../../lab/eventually';
import { snapshotFolder } from '../../lab/case-files';
import { alibaba, curator, hostedCluster } from './samples';

const NOW = Date.parse('2030-01-02T00:00:00Z');
const HYPERSHIFT = 'hypershift.openshift.io/v1beta1';
const yaml = (apiVersion: string, kind: string, metadata: object, rest = {}) =>
  stringify({ apiVersion, kind, metadata, ...rest });

/** The service as the editor calls it. A position is given by the text that stands there. */
function editorOn(session?: Session) {
  const engine = new Engine(() => {});
  if (session) engine.hold('only', session.name, session);
  const service = manifestService(engine);
  const file = (text: string) => ({ uri: 'file', text, path: 'a.yaml', isOnDisk: false });
  const at = (text: string, word: string) => ({
    ...file(text),
    position: new Lines(text).position(text.indexOf(word) + 1),
  });
  return {
    service,
    file,
    annotate: (text: string) => service.annotate(file(text)),
    titles: async (text: string) => (await service.annotate(file(text))).lenses.map(({ title }) => title),
    definitions: (text: string, word: string) => service.definitions(at(text, word)),
    hover: async (text: string, word: string) => {
      const hover = await service.hover(at(text, word));
      return hover
        ? [hover.title, hover.text ?? [], hover.facts.map((fact) => `${fact.label}: ${fact.text}`)].flat().join('\n')
        : '';
    },
  };
}

async function editorOnCase(name: string) {
  const session = await openSession({
    type: 'dump',
    paths: [snapshotFolder(name)],
  });
  await session.settled;
  return editorOn(session);
}

async function editorOnStore(...objects: any[]) {
  const store = new Store();
  for (const object of objects) store.put(object);
  const cluster = { link: { state: 'current' } as LinkState, needs: [] as readonly Need[] };
  const source: Source = {
    name: 'prod-1',
    origin: { type: 'cluster', context: 'prod-1', server: 'https://127.0.0.1', user: 'me' },
    snapshot: store,
    loaded: Promise.resolve(),
    link: () => cluster.link,
    satisfy: async (needs) => void (cluster.needs = needs),
    kindNames: () => [],
    logText: async () => ({ firstLine: 1, lines: [] }),
    onChange: () => () => {},
    close() {},
  };
  const session = new OpenSession('prod-1', { type: 'cluster' }, [source], { now: NOW });
  await session.settled;
  return { ...editorOn(session), store, cluster };
}

describe('matching a manifest', () => {
  const widget = (namespace?: string, apiVersion = 'example.com/v1') => ({
    apiVersion,
    kind: 'Widget',
    metadata: { name: 'w', namespace, uid: namespace, creationTimestamp: '2030-01-01T21:00:00Z' },
  });

  it('goes by group, kind, namespace and name, in any version', async () => {
    const { titles } = await editorOnStore(widget('a'));
    assert.match((await titles(stringify(widget('a', 'example.com/v2')))).join(), /^prod-1: \w+ 3h$/);
    assert.deepEqual(await titles(stringify(widget('a', 'other.com/v1'))), ['prod-1: not read yet']);
    assert.deepEqual(await titles(stringify(widget('b'))), ['prod-1: not read yet']);
  });

  it('uses the only match for a missing namespace, and says which', async () => {
    const { titles } = await editorOnStore(widget('a'));
    assert.match((await titles(stringify(widget()))).join(), /^prod-1 \(a\): /);
  });

  it('offers the choices where several match, and keeps the answer', async () => {
    const { annotate, titles, service } = await editorOnStore(widget('b'), widget('a'));
    const { lenses } = await annotate(stringify(widget()));
    const action = lenses[0]?.action;
    assert.ok(lenses.length === 1 && action?.type === 'choose');
    assert.deepEqual(
      action.choices.map(({ ref }) => ref.namespace),
      ['a', 'b'],
    );
    service.choose({ uri: 'file', key: action.key, choice: action.choices[1]! });
    assert.match((await titles(`# edited\n${stringify(widget())}`)).join('|'), /^prod-1 \(b\): .*\|Choose another/);
  });

  it('tells not found, forbidden and stale apart', async () => {
    const { titles, store, cluster } = await editorOnStore(widget('a'));
    store.cover(groupKindOf(widget()), 'b', 'complete');
    store.cover(groupKindOf(widget()), 'c', 'forbidden');
    const text = ['a', 'b', 'c'].map((namespace) => stringify(widget(namespace))).join('---\n');
    assert.deepEqual((await titles(text)).slice(1), ['prod-1: not found', 'prod-1: forbidden']);
    cluster.link = { state: 'stale', since: Date.now() - 180_000, reason: 'no answer' };
    assert.match((await titles(text)).join('|'), /^prod-1: stale for 3m; last seen .*\|prod-1: stale\|prod-1: stale$/);
  });

  it("asks for a file's objects while it is open, and for a reference only on a hover", async () => {
    const { annotate, hover, service, cluster } = await editorOnStore();
    const text = stringify({ ...widget('a'), spec: { secretRef: { name: 'login' } } });
    const names = () => cluster.needs.flatMap((need) => (need.type === 'objects' && need.name) || []);
    await annotate(text);
    await eventually(() => assert.deepEqual(names(), ['w']));
    await hover(text, 'login');
    await eventually(() => assert.deepEqual(names(), ['w', 'login']));
    service.close('file');
    await eventually(() => assert.deepEqual(names(), []));
  });

  it("gives no lens to a kustomization, a placeholder, or another source's document", async () => {
    const { titles, service, file } = await editorOnStore(widget('a'));
    assert.deepEqual(await titles(yaml('kustomize.config.k8s.io/v1beta1', 'Kustomization', { name: 'k' })), []);
    assert.deepEqual(await titles(yaml('v1', 'Secret', { name: '${NAME}' })), []);
    assert.deepEqual(
      (
        await service.annotate({
          ...file(stringify(widget('a'))),
          shows: { source: { key: 'of another kubeconfig', name: 'prod-1' } },
        })
      ).lenses,
      [],
    );
  });
});

describe('a manifest of a stuck cluster', () => {
  const NAMESPACE = 'fleet-staging-7kq2m9x4';
  const FINALIZER = 'hypershift.openshift.io/hypershift-operator-finalizer';
  const cluster = yaml(HYPERSHIFT, 'HostedCluster', { name: 'saltmarsh', namespace: NAMESPACE });
  const service = yaml(HYPERSHIFT, 'AWSEndpointService', {
    name: 'private-router',
    namespace: `${NAMESPACE}-saltmarsh`,
    finalizers: ['example.com/audit', FINALIZER],
  });
  let editor: ReturnType<typeof editorOn>;
  before(async () => (editor = await editorOnCase('endpoint-service-active-connections')));

  it('has lenses for its state, Why?, its remedy and a finalizer that the file does not list', async () => {
    const { lenses } = await editor.annotate(cluster);
    assert.match(lenses[0]!.title, /^snapshot: Deleting \d+h, blocked by private-router/);
    assert.deepEqual(
      lenses.slice(0, 4).map(({ line, action }) => [line, action?.type]),
      [
        [0, 'open'],
        [0, 'why'],
        [0, 'remedy'],
        [0, 'reconcile'],
      ],
    );
    assert.ok(
      lenses.some(
        ({ line, title }) => line === 2 && title.startsWith('Blocked by finalizer hypershift.openshift.io/finalizer'),
      ),
    );
  });

  it('has the finding on the blocked finalizer, wherever the file lists it, with the chain', async () => {
    const { problems } = await editor.annotate(service);
    assert.deepEqual(
      problems.map(({ range }) =>
        service.split('\n')[range.start.line]!.slice(range.start.character, range.end.character),
      ),
      [FINALIZER],
    );
    assert.deepEqual(
      problems[0]!.related!.map(({ ref }) => ref.kind),
      ['HostedCluster', 'AWSEndpointService'],
    );
  });

  it("explains a finalizer's controller, duty, last error and leak", async () => {
    assert.match(
      await editor.hover(service, FINALIZER),
      /Controller: .*operator.*, running\nDuty: .*endpoint service.*\nLast error: .*connections.*\nLeaks if removed: /is,
    );
    assert.match(await editor.hover(service, 'example.com/audit'), /^Unknown finalizer example.com\/audit/);
  });

  it("shows a reference's health, and leads to it", async () => {
    const pool = yaml(
      HYPERSHIFT,
      'NodePool',
      { name: 'new', namespace: NAMESPACE },
      { spec: { clusterName: 'saltmarsh' } },
    );
    const owned = yaml('v1', 'ConfigMap', {
      name: 'c',
      namespace: NAMESPACE,
      ownerReferences: [{ apiVersion: HYPERSHIFT, kind: 'HostedCluster', name: 'saltmarsh' }],
    });
    const pointing = yaml('v1', 'ConfigMap', {
      name: 'c',
      annotations: { 'hypershift.openshift.io/cluster': `${NAMESPACE}/saltmarsh` },
    });
    const typed = yaml(
      'example.com/v1',
      'Widget',
      { name: 'w', namespace: NAMESPACE },
      { spec: { someRef: { apiGroup: 'hypershift.openshift.io', kind: 'HostedCluster', name: 'saltmarsh' } } },
    );
    for (const [text, word] of [
      [pool, 'clusterName'],
      [owned, 'HostedCluster'],
      [pointing, 'saltmarsh'],
      [typed, 'someRef'],
    ] as const) {
      assert.match(
        await editor.hover(text, word),
        /^HostedCluster \S+\/saltmarsh\nIn snapshot: Deleting.*\nHealth: stuck/,
        text,
      );
      assert.deepEqual(
        (await editor.definitions(text, word)).map((found) => 'target' in found && found.target.ref.name),
        ['saltmarsh'],
      );
    }
  });
});

describe('a condition', () => {
  it('shows what is reported against what is computed, and takes the finding', async () => {
    const editor = await editorOnCase('operator-hides-rollout');
    const conditions = [
      { type: 'Upgradeable', status: 'True' },
      { type: 'Progressing', status: 'True' },
    ];
    const text = yaml(
      'config.openshift.io/v1',
      'ClusterOperator',
      { name: 'openshift-controller-manager' },
      { status: { conditions } },
    );
    assert.match(
      await editor.hover(text, 'Progressing'),
      /^Condition Progressing\n.+\nHealthy value: False\nReported in snapshot: False.*\nSince: .* ago\nComputed by Refloat: True.*\nIn this file: True, which is out of date$/,
    );
    const { problems } = await editor.annotate(text);
    assert.deepEqual(
      problems.map(({ range }) => text.split('\n')[range.start.line]!.trim()),
      ['- type: Progressing'],
    );
  });
});

describe('a manifest with nothing selected', () => {
  const { hover, titles, definitions } = editorOn();

  it('has no lens', async () => assert.deepEqual(await titles(hostedCluster()), []));

  it('says what a lifecycle field will do with its value', async () => {
    assert.match(
      await hover(hostedCluster('  pausedUntil: "true"'), 'pausedUntil'),
      /Stops HyperShift.*\nWith this value: Paused until/,
    );
    assert.match(
      await hover(hostedCluster('  pausedUntil: "2001-01-01T00:00:00Z"'), '2001'),
      /Not paused: this time passed/,
    );
    assert.match(
      await hover(curator('  desiredCuration: delete-cluster-namespace'), 'desiredCuration'),
      /whole namespace/,
    );
    assert.match(await hover(alibaba('\n    privateZoneID: abc'), 'privateZoneID'), /Teardown keeps the zone/);
    assert.match(
      await hover(hostedCluster(undefined, '\n  annotations:\n    cluster.x-k8s.io/paused: "false"'), 'paused'),
      /"false" does the same/,
    );
    assert.equal(await hover(hostedCluster('  fips: true'), 'fips'), '');
  });

  it('still explains a finalizer and a condition', async () => {
    const text = `${hostedCluster(undefined, '\n  finalizers: [hypershift.openshift.io/finalizer]')}status:\n  conditions:\n  - { type: Degraded, status: True }\n`;
    assert.match(await hover(text, 'io/finalizer'), /Duty: .*\nLeaks if removed: .*\nLive state: connect/);
    assert.match(await hover(text, 'Degraded'), /Healthy value: False\nReported in this file: True/);
  });

  it('leads from a reference to its manifest in the same file', async () => {
    const text = `${hostedCluster()}---\n${yaml(HYPERSHIFT, 'NodePool', { name: 'p' }, { spec: { clusterName: 'demo' } })}`;
    assert.deepEqual(
      (await definitions(text, 'clusterName')).map((found) => 'range' in found && found.range.start.line),
      [3],
    );
  });
});
