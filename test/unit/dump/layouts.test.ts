import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openDump } from '../../../src/dump/open';
import type { Source } from '../../../src/model/source';
import { KINDS } from '../../../src/packs';
import {
  ERROR_LINE,
  INSPECTION,
  json,
  listOf,
  LOG_FOLDER,
  namesOf,
  open,
  openPaths,
  pod,
  POD,
  tar,
  thing,
  under,
  write,
  yaml,
  zip,
  type Files,
} from './samples';

const capturedAt = ({ origin }: Source) => origin.type === 'dump' && new Date(origin.capturedAt!).toISOString();
const logsOf = ({ snapshot }: Source) =>
  snapshot.logs().map(({ pod: name, container, previous, records }) => [name, container, previous, records[0]?.error]);

async function assertIsTheInspection(source: Source) {
  assert.deepEqual(source.snapshot.gaps(), []);
  assert.deepEqual(namesOf(source), ['db', 'ns', 'web']);
  assert.deepEqual(logsOf(source), [['web', 'app', false, 'no route']]);
  assert.equal(source.snapshot.coverage(POD, 'ns'), 'complete');
  assert.equal(capturedAt(source), '2026-01-02T11:00:00.500Z');
  assert.deepEqual(await source.logText(source.snapshot.logs()[0]!.path, 1), {
    firstLine: 1,
    lines: [ERROR_LINE.trim()],
  });
}

describe('an archive', () => {
  const gathered = under('./must-gather.local.1/quay-io-image-sha256-ab', INSPECTION);
  const forms: Record<string, () => Promise<Buffer>> = {
    tar: () => tar(gathered),
    'tar.gz': async () => gzipSync(await tar(gathered)),
    zip: async () => zip({ ...gathered, '__MACOSX/._pods.yaml': '\0\u0005' }),
    'zip with backslashes': async () =>
      zip(Object.fromEntries(Object.entries(gathered).map(([path, text]) => [path.replaceAll('/', '\\'), text]))),
    'tar.gz in a zip': async () => zip({ 'case 1/é.tgz': gzipSync(await tar(gathered)) }),
    'zip in a tar': () => tar({ 'inner.zip': zip(gathered) }),
    'tar with paths that lead out of it': () => tar(under('/../..', INSPECTION)),
  };
  for (const [form, make] of Object.entries(forms)) {
    it(`gives the folder's answer, and is not unpacked: ${form}`, async () => {
      const folder = write({ upload: await make() });
      await assertIsTheInspection((await openPaths([join(folder, 'upload')]))[0]!);
      assert.deepEqual(readdirSync(folder), ['upload']);
    });
  }

  it('keeps the files before a cut, and says that it is cut', async () => {
    const whole = await tar({ ...INSPECTION, 'large.db': randomBytes(100_000), 'late.yaml': yaml(pod('late')) });
    for (const bytes of [whole, gzipSync(whole)]) {
      const source = await open({ 'a.tgz': bytes.subarray(0, -50_000) });
      assert.deepEqual([namesOf(source), logsOf(source).length], [['db', 'ns', 'web'], 1]);
      assert.deepEqual(
        source.snapshot.gaps().map((gap) => [gap.reason, gap.hidesClusters]),
        [['cut-short', true]],
      );
    }
  });

  it('streams a large file of a zip, on disk or inside another archive', async () => {
    const names = Array.from({ length: 5000 }, (_, index) => `pod-${index}`).toSorted();
    const large = zip({ 'pods.json': json(listOf(names.map((name) => pod(name)))) });
    for (const upload of [large, await tar({ 'inner.zip': large })])
      assert.deepEqual(namesOf(await open({ upload })), names);
  });

  it('says that a zip with no end is cut', async () => {
    await assert.rejects(open({ 'a.zip': zip(INSPECTION).subarray(0, -40) }), /a\.zip: it is cut short/);
  });
});

describe('a must-gather', () => {
  it('is read across its images, past what is not objects', async () => {
    const { 'namespaces/ns/core/pods.yaml': pods, ...rest } = INSPECTION;
    const noise = {
      'etcd_info/members.json': '{broken',
      'event-filter.html': '<p>',
      version: '4.20\n',
      'host_service_logs/kubelet.log': ERROR_LINE,
    };
    await assertIsTheInspection(
      await open({ ...under('mg/one', { ...rest, ...noise }), 'mg/two/nested/namespaces/ns/core/pods.yaml': pods! }),
    );
  });

  it('is read in a group whose name looks like a script', async () => {
    const claim = thing('NodeClaim', 'a', undefined, {}, 'karpenter.sh/v1');
    const source = await open({ 'cluster-scoped-resources/karpenter.sh/nodeclaims/a.yaml': yaml(claim) });
    assert.deepEqual(source.kindNames(), [
      { group: 'karpenter.sh', kind: 'NodeClaim', plural: 'nodeclaims', namespaced: false },
    ]);
  });

  it('keeps the newer of two copies of an object', async () => {
    const at = (resourceVersion: string) =>
      yaml({ ...pod('a'), metadata: { name: 'a', namespace: 'ns', resourceVersion } });
    const { snapshot } = await open({ '1.yaml': at('9'), '2.yaml': at('10'), '3.yaml': at('8') });
    assert.equal(snapshot.get(POD, 'ns', 'a')!.metadata.resourceVersion, '10');
  });

  it('has previous, rotated and gzipped logs, and a gap for a cut one', async () => {
    const logs = {
      'previous.log': ERROR_LINE,
      'rotated/0.log.20260101-120000.gz': gzipSync(ERROR_LINE),
      'rotated/0.log.20260102-010000.gz': gzipSync(ERROR_LINE).subarray(0, -8),
    };
    const source = await open({ ...INSPECTION, ...under(LOG_FOLDER, logs) });
    assert.deepEqual(
      logsOf(source).map(([, , previous, error]) => [previous, error]),
      [
        [false, 'no route'],
        [true, 'no route'],
        [false, 'no route'],
        [false, 'no route'],
      ],
    );
    assert.deepEqual(
      source.snapshot.gaps().map((gap) => [gap.reason, gap.hidesClusters]),
      [['cut-short', false]],
    );
  });

  it("reads a Pod's log only when it is needed, and a log with no Pod at once", async () => {
    const folder = write({ ...INSPECTION, 'namespaces/ns/pods/gone/app/app/logs/current.log': ERROR_LINE });
    const [source] = await openDump([folder], { kinds: KINDS });
    assert.deepEqual(
      logsOf(source!).map(([name]) => name),
      ['gone'],
    );
    await source!.satisfy([{ type: 'logs', namespace: 'ns', pod: 'web' }]);
    assert.deepEqual(
      logsOf(source!).map(([name]) => name),
      ['gone', 'web'],
    );
  });

  it('stops when it is cancelled', async () => {
    await assert.rejects(open(INSPECTION, { signal: AbortSignal.abort() }), { name: 'AbortError' });
  });
});

describe('a HyperShift dump', () => {
  const management: Files = {
    'namespaces/ns/core/pods.yaml': yaml(listOf([pod('etcd'), pod('etcd-0')], 'PodList')),
    'namespaces/ns/core/pods/logs/etcd-0-etcd-metrics-previous.log': ERROR_LINE,
  };

  it('keeps the guest apart, and reads the copy of itself once', async () => {
    const files = { ...management, ...under('hostedcluster-demo', INSPECTION) };
    const [first, guest, ...others] = await openPaths([
      write({ ...files, 'hypershift-dump.tar.gz': gzipSync(await tar(files)) }),
    ]);
    assert.deepEqual(
      [namesOf(first!), logsOf(first!)],
      [['etcd', 'etcd-0'], [['etcd-0', 'etcd-metrics', true, 'no route']]],
    );
    assert.deepEqual([guest!.name, others], ['hostedcluster-demo', []]);
    await assertIsTheInspection(guest!);
  });
});

describe('two clusters in one folder', () => {
  it('are kept apart, since their objects have the same names', async () => {
    const gather = (uid: string, name: string): Files => ({
      'cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml': yaml({
        apiVersion: 'config.openshift.io/v1',
        kind: 'ClusterVersion',
        metadata: { name: 'version', uid },
      }),
      'namespaces/ns/core/pods.yaml': yaml(listOf([pod(name)], 'PodList')),
    });
    const sources = await openPaths([
      write({
        ...under('east', gather('1', 'a')),
        ...under('east-again', gather('1', 'b')),
        ...under('west', gather('2', 'c')),
      }),
    ]);
    assert.deepEqual(sources.map(namesOf), [
      ['a', 'b', 'version'],
      ['c', 'version'],
    ]);
  });
});

describe('kubectl cluster-info dump', () => {
  const pods = json({ kind: 'PodList', apiVersion: 'v1', items: [{ metadata: pod('web').metadata }] });
  const section = (container: string) =>
    `==== START logs for container ${container} of pod ns/web ====\n${ERROR_LINE}==== END logs for container ${container} of pod ns/web ====\n`;
  const logs = section('app') + section('proxy');

  it("gives each container its own log, at the file's own lines, in a folder and on one stream", async () => {
    for (const files of [
      { 'ns/pods.json': pods, 'ns/web/logs.txt': logs },
      { 'all.txt': pods + logs + pods },
    ] as Files[]) {
      const source = await open(files);
      assert.deepEqual(
        [logsOf(source), source.snapshot.gaps()],
        [
          [
            ['web', 'app', false, 'no route'],
            ['web', 'proxy', false, 'no route'],
          ],
          [],
        ],
      );
      const { path, records } = source.snapshot.logs()[1]!;
      assert.equal((await source.logText(path)).lines[records[0]!.line - 1], ERROR_LINE.trim());
    }
  });
});

describe('the time of a dump with no timestamp', () => {
  it('is the newest past time in it, never a deadline', async () => {
    const terminating = {
      ...pod('a'),
      metadata: { name: 'a', deletionTimestamp: '2026-01-02T10:30:00Z', deletionGracePeriodSeconds: 3600 },
      spec: { pausedUntil: '2027-01-01T00:00:00Z' },
    };
    assert.equal(capturedAt(await open({ 'a.yaml': yaml(terminating) })), '2026-01-02T09:30:00.000Z');
    assert.equal(
      capturedAt(await open({ 'a.yaml': yaml(terminating), 'a.log': ERROR_LINE })),
      '2026-01-02T10:00:00.000Z',
    );
  });
});

describe('what a dump proves complete', () => {
  const SECRET = { group: '', kind: 'Secret' };
  const DEPLOYMENT = { group: 'apps', kind: 'Deployment' };
  const coverage = async (files: Files, kind = POD) => {
    const { snapshot } = await open({ 'node.yaml': yaml(thing('Node', 'n')), ...files });
    return ['ns', 'other', undefined].map((namespace) => snapshot.coverage(kind, namespace) === 'complete');
  };

  it('is the namespace of a list file, even an empty one', async () => {
    const empty = listOf([], 'DeploymentList', 'apps/v1');
    assert.deepEqual(
      await coverage({ 'namespaces/ns/apps/deployments.yaml': yaml({ ...empty, items: null }) }, DEPLOYMENT),
      [true, false, false],
    );
    assert.deepEqual(await coverage({ 'ns/deployments.json': json(empty) }, DEPLOYMENT), [true, false, false]);
  });

  it('is nothing for a list from kubectl, which may have been a choice of names or labels', async () => {
    for (const items of [[pod('a')], [pod('a'), pod('b', 'third')]])
      for (const path of ['a.yaml', 'ns/pods.yaml'])
        assert.deepEqual(await coverage({ [path]: yaml(listOf(items)) }), [false, false, false]);
  });

  it("is not a namespace's Pods because one has a folder", async () => {
    assert.deepEqual(await coverage({ 'namespaces/ns/pods/a/a.yaml': yaml(pod('a')) }), [false, false, false]);
  });

  it('is what `hypershift dump` asks for by kind, and never what was asked for by name', async () => {
    const group = 'hypershift.openshift.io';
    const filed = (kind: string, namespace = 'ns') => ({
      [`namespaces/${namespace}/${group}/${kind.toLowerCase()}s/a.yaml`]: yaml(
        thing(kind, 'a', namespace, {}, `${group}/v1beta1`),
      ),
    });
    const [service, pool] = [
      { group, kind: 'AWSEndpointService' },
      { group, kind: 'NodePool' },
    ];
    const swept = { ...filed(service.kind), ...filed('HostedControlPlane'), ...filed(pool.kind) };
    assert.deepEqual(await coverage(filed(service.kind), service), [false, false, false]);
    assert.deepEqual(await coverage(swept, service), [true, false, false]);
    assert.deepEqual(await coverage(swept, pool), [false, false, false]);

    const pods = { 'namespaces/ns/core/pods/a.yaml': yaml(pod('a')) };
    assert.deepEqual(await coverage(pods), [false, false, false]);
    assert.deepEqual(await coverage({ ...pods, 'namespaces/ns/core/pods/logs/a-app.log': '' }), [true, false, false]);
  });

  it('is nothing for single objects, one page of a list, or Secrets among other kinds', async () => {
    const secret = thing('Secret', 's', 'ns');
    assert.deepEqual(await coverage({ 'a.yaml': yaml(pod('a')) }), [false, false, false]);
    assert.deepEqual(await coverage({ 'a.json': json({ ...listOf([pod('a')]), metadata: { continue: 'x' } }) }), [
      false,
      false,
      false,
    ]);
    assert.deepEqual(await coverage({ 'a.yaml': yaml(listOf([pod('a'), secret])) }, SECRET), [false, false, false]);
    assert.deepEqual(await coverage({ 'namespaces/ns/core/secrets/s.yaml': yaml(secret) }, SECRET), [
      false,
      false,
      false,
    ]);
  });

  it('is not Namespaces, when an object lies in one that is not listed', async () => {
    const files = { 'a.yaml': yaml(listOf([thing('Namespace', 'other'), pod('a')])) };
    assert.deepEqual(await coverage(files, { group: '', kind: 'Namespace' }), [false, false, false]);
  });
});
