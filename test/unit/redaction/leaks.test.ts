import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dump, loadAll } from 'js-yaml';
import { objectYaml } from '../../../src/present/documents/object-text';
import { withKeptFields } from '../../../src/plans/journal/kept-fields';
import { refOf, type KubeObject } from '../../../src/model/object';
import { redactObject, redactText } from '../../../src/redaction/redact';
import { keepFields } from '../../../src/packs';
import { createStep, patchStep } from '../../../src/rules/remedies/kube-steps';
import { runCli, scratchDir } from '../../lab/process';
import { failing, MESSAGES, OBJECTS, PLANTED } from './planted';

const beside = (name: string) => readFileSync(join(__dirname, name), 'utf8');
const objects = [...OBJECTS, ...MESSAGES.map(failing), ...loadAll(beside('planted-objects.yaml'))] as KubeObject[];
const values = [...PLANTED, ...Object.values<string>(JSON.parse(beside('planted-values.json')))];
const assertClean = (text: string) =>
  assert.deepEqual(
    values.filter((value) => text.includes(value)),
    [],
  );
const NOW = ['--now', '2026-03-03T00:00:00Z'];

function saved(files: Record<string, string>) {
  const root = scratchDir('files');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

async function capture(...paths: string[]) {
  const folder = scratchDir('capture');
  const { code, stderr } = await runCli(['capture', folder, ...paths.flatMap((path) => ['--from', path]), ...NOW]);
  assert.equal(code, 0, stderr);
  return readFileSync(join(folder, 'refloat-capture.json'), 'utf8');
}

describe('no planted credential', () => {
  const log = MESSAGES.map((error, index) =>
    JSON.stringify({ level: 'error', msg: 'failed', Machine: { name: `m${index}`, namespace: 'fleet' }, error }),
  );
  const files = { 'all.yaml': objects.map((each) => dump(each)).join('---\n'), 'manager.log': `${log.join('\n')}\n` };

  it('is in a capture', async () => {
    const text = await capture(saved(files));
    const [site] = JSON.parse(text).sites;
    assert.deepEqual([site.objects.length, site.logs[0].records.length], [objects.length, log.length]);
    assertClean(text);
  });

  it('is in a gap, when the file that holds it is damaged', async () => {
    const [value] = PLANTED;
    const damaged = {
      'a.json': `{"apiVersion":"v1","kind":"Secret","data":{"a":${value}}}\n`,
      'b.yaml': `apiVersion: v1\nkind: Secret\ndata:\n  a: *${value}\n`,
      'c.yaml': `apiVersion: v1\nkind: Secret\ndata:\n  a: !${value}\n`,
    };
    const text = await capture(saved({ ...damaged, 'ok.yaml': dump(failing('x', 0)) }));
    assert.ok(JSON.parse(text).sites[0].gaps.length > 1);
    assert.ok(!text.includes(value!.slice(0, 8)), text);
  });

  for (const format of ['text', 'markdown', 'json']) {
    it(`is in a report as ${format}`, async () => {
      const { stdout } = await runCli(['diagnose', '--from', saved(files), '-o', format, ...NOW]);
      assert.match(stdout, /cannot patch/);
      assertClean(stdout);
    });
  }

  it("is in the editor's view of an object", () =>
    assertClean(objects.map((object) => objectYaml(redactObject(object))).join()));

  it("is in the journal, or in a plan's diff of what it creates", () => {
    const lines: string[] = [];
    const append = (entry: unknown) => void lines.push(JSON.stringify(entry));
    const journal = withKeptFields({ runId: '', broken: new AbortController().signal, append });
    const scope = { type: 'kubernetes', id: 'server' } as const;
    for (const object of objects.map(redactObject)) {
      const guard = patchStep(scope, object, [], { name: '', description: '', reason: '' });
      const requires = Object.keys(object).map((key) => ({ path: [key], from: object[key] }));
      const steps = [createStep(scope, object, ''), { ...guard, args: { requires } }];
      journal.append({ type: 'run', version: 1, subject: '', plan: { target: refOf(object) } as any, steps });
      journal.append({ type: 'intent', step: '', before: object });
    }
    assert.match(lines.join(), /quay\.io\/a\/b:1/);
    assertClean(lines.join());
  });
});

describe('what is kept', () => {
  it('is the same the second time', () => {
    for (const kept of objects.map((each) => keepFields(redactObject(each))))
      assert.deepEqual(keepFields(redactObject(kept)), kept);
    for (const hidden of MESSAGES.map(redactText)) assert.equal(redactText(hidden), hidden);
  });

  it('is all that the conventions read of an unknown kind', () => {
    const selector = {
      matchLabels: { 'a.io/tier': 'web' },
      matchExpressions: [{ key: 'zone', operator: 'In', values: ['a'] }],
    };
    const object = {
      apiVersion: 'example.com/v1',
      kind: 'Island',
      metadata: {
        name: 'a',
        uid: '1111-22',
        labels: { app: 'Island_1' },
        finalizers: ['example.com/berth'],
        annotations: {
          'example.com/managed-by': 'island-operator',
          'example.com/paused': 'true',
          'x-k8s.io/revision': '7',
        },
        ownerReferences: [{ apiVersion: 'v1', kind: 'Sea', name: 'north', uid: '33', controller: true }],
      },
      spec: {
        replicas: 3,
        paused: false,
        harbourName: 'east',
        timeout: '1h30m',
        providerID: 'aws:///us-east-1a/i-0a1b',
        selector,
        credentialsRef: { kind: 'Secret', name: 'cloud', key: 'config' },
        pullSecret: { name: 'pull' },
        values: { dnsRef: { apiVersion: 'a.io/v1', kind: 'Zone', name: 'z' } },
      },
      status: {
        phase: 'Sunk',
        tide: 'GoingOut',
        lastSeen: '2026-01-01T00:00:00Z',
        lastErrors: [{ description: 'no berth is free\n  at: quay 7', codes: ['ERR_QUOTA'] }],
        conditions: [
          { type: 'example.com/Adrift', status: 'True', reason: 'No anchor', message: 'It "drifts": 100%.' },
        ],
      },
    };
    assert.deepEqual(keepFields(object), object);
  });

  it('puts a deleted APIService or webhook configuration back as it was', () => {
    const service = { namespace: 'a', name: 'b', port: 443 };
    const caBundle = btoa('-----BEGIN CERTIFICATE-----\nMIIBszCCAVmgAwIBAgIU\n-----END CERTIFICATE-----\n');
    const webhook = {
      name: 'a.example.com',
      admissionReviewVersions: ['v1'],
      clientConfig: { service: { ...service, path: '/Validate' }, caBundle },
      failurePolicy: 'Fail',
      matchPolicy: 'Equivalent',
      reinvocationPolicy: 'IfNeeded',
      sideEffects: 'NoneOnDryRun',
      timeoutSeconds: 10,
      namespaceSelector: { matchExpressions: [{ key: 'a', operator: 'NotIn', values: ['b'] }] },
      matchConditions: [{ name: 'a', expression: 'request.user != "b"' }],
      rules: [{ apiGroups: [''], apiVersions: ['*'], operations: ['CREATE'], resources: ['secrets'], scope: '*' }],
    };
    const metadata = { name: 'v1.example.com' };
    for (const object of [
      {
        apiVersion: 'apiregistration.k8s.io/v1',
        kind: 'APIService',
        metadata,
        spec: { service, caBundle, group: 'a' },
      },
      {
        apiVersion: 'admissionregistration.k8s.io/v1',
        kind: 'MutatingWebhookConfiguration',
        metadata,
        webhooks: [webhook],
      },
    ])
      assert.deepEqual(keepFields(redactObject(object)), object);
  });

  it('is never altered: a message that quotes an object, an id or harmless encoded text', async () => {
    const messages = [
      'rejected:\napiVersion: v1\nkind: Pod\nmetadata:\n  name: x\n  managedFields:\n  - manager: a\n    fieldsV1:\n      f:spec:\n        f:x: {}\n',
      `unexpected ${btoa('hello there, world')} from /v2/a%2Fb%20c/manifests`,
      'Encoded authorization failure message: 4GIOHlTkIaWHQD0Q0m6XSnuUMCm-abcdefghijklmnopqrstuvwxyz',
      'lookup master.internalcluster01.example.com: no such host; secret: "cloud-credentials-2" not found',
      'the API answered {"data":{"reason":"quota"}}; InvalidParameterCombination, metadata: {}',
      'Event master.16a4a6c3bf3a6d5e has {"name":"ETCDCTL_KEY","value":"/etc/etcd/peer.key"}',
      'mkdir -p /etc/x failed for user admin@example.com at https://api.example:6443/apis?limit=500',
    ];
    const text = await capture(
      saved({ 'a.yaml': messages.map((each, index) => dump(failing(each, index))).join('---\n') }),
    );
    const kept = JSON.parse(text).sites[0].objects.map(({ object }: any) => object.status.conditions[0].message);
    assert.deepEqual(kept, messages);
  });
});

describe('a capture', () => {
  it('holds no folder name of whoever made it', async () => {
    const version = (uid: string) =>
      dump({
        apiVersion: 'config.openshift.io/v1',
        kind: 'ClusterVersion',
        metadata: { name: 'version', uid },
        spec: { clusterID: uid },
      });
    const gather = (folder: string, uid: string) => ({
      [`${folder}/cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml`]: version(uid),
      [`${folder}/namespaces/fleet/cluster.x-k8s.io/machines/m0.yaml`]: dump(failing('x', 0)),
      [`${folder}/namespaces/fleet/core/pods.yaml`]: 'apiVersion: [',
      [`${folder}/timestamp`]: '2026-03-03 00:00:00 +0000 UTC\n',
    });
    const root = saved({
      ...gather('private-alice/namespaces/private-acme', '1'),
      ...gather('private-alice/private-globex', '2'),
      'private-alice/private-notes/manager.log': 'E0302 10:00:00.000000       1 main.go:1] failed\n',
      'private-alice/private-notes/cut.yaml': 'apiVersion: [',
      'private-bob/more.yaml': dump(failing('x', 1)),
    });
    symlinkSync(join(root, 'private-gone'), join(root, 'private-alice', 'private-link'));
    const text = await capture(join(root, 'private-alice'), join(root, 'private-bob', 'more.yaml'));
    assert.ok(JSON.parse(text).sites.length > 1);
    assert.deepEqual(
      text.split('\n').filter((line) => line.includes('private-') || line.includes(root)),
      [],
    );
    assert.match(text, /Cannot read [^"]*namespaces\/fleet\/core\/pods\.yaml/);
  });
});
