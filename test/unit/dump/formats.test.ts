import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Source } from '../../../src/model/source';
import { HOUR, MINUTE } from '../../../src/model/time';
import { ROOT } from '../../lab/process';
import {
  ERROR_LINE,
  json,
  listOf,
  objectsOf,
  open,
  openPaths,
  pod,
  POD,
  tar,
  thing,
  under,
  write,
  type Files,
} from './samples';

const NODE = { group: '', kind: 'Node' };
const bare = (name: string, namespace?: string) => ({ metadata: { name, namespace }, status: {} });
const kindsOf = (source: Source) =>
  objectsOf(source)
    .map(({ kind, metadata }) => `${kind}/${metadata.name}`)
    .toSorted();
const logsOf = ({ snapshot }: Source) =>
  snapshot.logs().map(({ pod: name, container, previous }) => [name, container, previous]);
const gapsOf = ({ snapshot }: Source) =>
  snapshot.gaps().map(({ reason, kind, hidesClusters }) => [reason, kind, hidesClusters]);

describe('an Insights archive', () => {
  const message = 'Back-off restarting failed container app in pod web_ns(0a1b2c3d-0000-4000-8000-0a1b2c3d4e5f)';
  const archive: Files = {
    'config/id': 'abc',
    'config/version.json': json(bare('version')),
    'config/node/n.json': json(bare('n')),
    'config/pod/ns/web.json': json(bare('web', 'ns')),
    'config/pod/ns/logs/web/app_previous.log': ERROR_LINE,
    'conditional/namespaces/ns/pods/web/containers/proxy/logs/last-100-lines.log': ERROR_LINE,
    'config/clusteroperator/operator.openshift.io/config/cluster.json': json({
      apiVersion: 'operator.openshift.io/v1',
      kind: 'Config',
      name: 'cluster',
      spec: {},
    }),
    'config/certificatesigningrequests/csr.json': json({ TypeMeta: {}, ObjectMeta: { name: 'csr' } }),
    'events/ns.json': json({
      items: [{ namespace: 'ns', lastTimestamp: '2026-01-02T10:00:00Z', reason: 'BackOff', message, type: 'Warning' }],
    }),
    'config/configmaps/ns/settings/config.yaml': 'apiVersion: [',
    'config/clusteroperator/imageregistry.operator.openshift.io/imagepruner/cluster.json': json(bare('cluster')),
    'config/olm_operators.json': json([{ name: 'a' }]),
  };
  const report = (entry: object) => ({
    ...archive,
    'insights-operator/gathers.json': json({ status_reports: [{ name: 'clusterconfig/nodes', ...entry }] }),
  });

  it('gives each object the kind of its place, with or without `.json`', async () => {
    const older = Object.fromEntries(Object.entries(archive).map(([path, text]) => [path.replace('.json', ''), text]));
    for (const files of [archive, older]) {
      const source = await open(files);
      assert.deepEqual(kindsOf(source), [
        'CertificateSigningRequest/csr',
        'ClusterVersion/version',
        'Config/cluster',
        'Event/insights.0',
        'ImagePruner/cluster',
        'Node/n',
        'Pod/web',
      ]);
      assert.deepEqual(gapsOf(source), []);
    }
  });

  it('gives its logs, and the events that name a Pod, to that Pod', async () => {
    const source = await open(archive);
    assert.deepEqual(logsOf(source), [
      ['web', 'proxy', false],
      ['web', 'app', true],
    ]);
    assert.equal((objectsOf(source).find(({ kind }) => kind === 'Event') as any).involvedObject.name, 'web');
  });

  it('has its time from its name, or from its metrics', async () => {
    for (const files of [
      { 'insights-2026-01-02-110000.tar.gz': gzipSync(await tar(archive)) },
      { ...archive, 'config/metrics': `up{job="a"} 1 ${Date.parse('2026-01-02T11:00:00Z')}\n` },
    ]) {
      const { now, source } = (await open(files)).clock();
      assert.deepEqual([now, source], [Date.parse('2026-01-02T11:00:00Z'), 'recorded']);
    }
  });

  it('proves a kind whole only where it holds as many as its gatherer counted', async () => {
    const coverage = async (files: Files) => (await open(files)).snapshot.coverage(NODE);
    assert.equal(await coverage(archive), 'not-collected');
    assert.equal(await coverage(report({ records_count: 2 })), 'not-collected');
    assert.equal(await coverage(report({ records_count: 1 })), 'complete');
    assert.deepEqual(gapsOf(await open(report({ errors: ['timed out'] }))), [['not-collected', 'Node', true]]);
  });
});

describe('a support bundle', () => {
  const [WIDGET, NAMESPACE] = [
    { group: 'example.com', kind: 'Widget' },
    { group: '', kind: 'Namespace' },
  ];
  const namespaces = [thing('Namespace', 'ns'), thing('Namespace', 'other')];
  const resources: Files = {
    'namespaces.json': json(listOf(namespaces, 'NamespaceList')),
    'pods/ns.json': json(listOf([pod('web')], 'PodList')),
    'pods/logs/ns/web/app-previous.log': ERROR_LINE,
    'pvcs/ns.json': json([bare('data', 'ns')]),
    'custom-resources/widgets.example.com/ns.json': json([thing('Widget', 'w', 'ns', {}, 'example.com/v1')]),
    'resources.json': json([{ kind: 'APIResourceList', groupVersion: 'v1' }]),
    'cronjobs-errors.json': json({ ns: 'the server could not find the requested resource' }),
  };
  const bundle = (more: Files = {}) => ({
    ...under('bundle/cluster-resources', { ...resources, ...more }),
    'bundle/secrets-errors/ns/a.json': json(['secrets "a" not found']),
    'bundle/http/result.json': '',
    'bundle/copied/node/archive.tar': Buffer.alloc(1024),
  });

  it('gives its objects, and each log once', async () => {
    const folder = write(bundle());
    symlinkSync('cluster-resources/pods/logs/ns/web/app-previous.log', join(folder, 'bundle/web.log'));
    const source = (await openPaths([folder]))[0]!;
    assert.deepEqual(kindsOf(source), [
      'Namespace/ns',
      'Namespace/other',
      'PersistentVolumeClaim/data',
      'Pod/web',
      'Widget/w',
    ]);
    assert.deepEqual([logsOf(source), gapsOf(source)], [[['web', 'app', true]], []]);
  });

  it('proves a kind whole in each namespace that has its file, and everywhere once all have', async () => {
    const { snapshot } = await open(bundle());
    assert.deepEqual(
      [snapshot.coverage(POD, 'ns'), snapshot.coverage(WIDGET, 'ns'), snapshot.coverage(POD)],
      ['complete', 'complete', 'not-collected'],
    );
    assert.equal((await open(bundle({ 'pods/other.json': '[]' }))).snapshot.coverage(POD), 'complete');
  });

  it('proves nothing of the namespaces that it was not told to take', async () => {
    const { snapshot } = await open(bundle({ 'namespaces.json': json(namespaces), 'pods/other.json': '[]' }));
    assert.deepEqual([snapshot.coverage(NAMESPACE), snapshot.coverage(POD)], ['not-collected', 'not-collected']);
  });

  it('proves nothing of what its collector failed to list, and says so', async () => {
    const source = await open(
      bundle({ 'pods/other.json': '[]', 'pods-errors.json': json({ other: 'pods is forbidden' }) }),
    );
    assert.deepEqual(
      ['ns', 'other', undefined].map((name) => source.snapshot.coverage(POD, name)),
      ['complete', 'forbidden', 'not-collected'],
    );
    assert.deepEqual(gapsOf(source), [['forbidden', 'Pod', true]]);
  });
});

const CAPTURED = join(ROOT, '..', 'shared', 'captured');

(existsSync(CAPTURED) ? describe : describe.skip)('dumps of real clusters, where they lie beside the project', () => {
  it('are each one cluster, with no gap, and never later than they were taken', async () => {
    for (const name of readdirSync(CAPTURED).filter((each) => existsSync(join(CAPTURED, each, 'case.json')))) {
      const taken = Date.parse(JSON.parse(readFileSync(join(CAPTURED, name, 'case.json'), 'utf8')).now);
      const sources = await openPaths([join(CAPTURED, name, 'snapshot')]);
      assert.deepEqual(sources.map(gapsOf), [[]], name);
      const { now, source } = sources[0]!.clock();
      assert.ok(now < taken + MINUTE && (source === 'guessed' || taken - now < HOUR), name);
    }
  });
});
