import assert from 'node:assert/strict';
import { findingId, findingIdOfRef, inSite, withDistinctIds } from '../../../src/model/finding-id';

const ref = (kind, name, namespace = 'a') => ({ apiVersion: 'v1', kind, namespace, name });
const idOf = (kind, name, namespace = 'a') => findingIdOfRef('crash-loop', ref(kind, name, namespace));

describe("a finding's id", () => {
  it('outlasts a generated name', () => {
    assert.equal(idOf('Pod', 'api-7d9f8b6c5d-x2k9z'), idOf('Pod', 'api-5c4b7f9d8-qq7wm'));
    assert.equal(idOf('Pod', 'backup-29301840-x2k9z'), idOf('Pod', 'backup-29301900-qq7wm'));
    assert.equal(idOf('AWSMachine', 'workers-x2k9z'), idOf('AWSMachine', 'workers-qq7wm'));
  });

  it("follows a Pod's owner, and agrees with what the name alone gives", () => {
    const ownerReferences = [{ apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'api-7d9f8b6c5d' }];
    const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'api-7d9x2k9z', namespace: 'a', ownerReferences } };
    assert.equal(findingId('crash-loop', pod), idOf('Pod', 'api-5c4b7f9d8-qq7wm'));
  });

  it('tells other troubles apart', () => {
    const ids = [
      idOf('Pod', 'etcd-0'),
      idOf('Pod', 'etcd-1'),
      idOf('Pod', 'etcd-0', 'b'),
      idOf('HostedCluster', 'ci-x2k9z'),
      idOf('HostedCluster', 'ci-qq7wm'),
      findingIdOfRef('pod-not-ready', ref('Pod', 'etcd-0')),
      inSite({ id: idOf('Pod', 'etcd-0'), code: 'crash-loop' }, 'guest').id,
    ];
    assert.equal(new Set(ids).size, ids.length);
  });

  it('is numbered by name where two would share it', () => {
    const twins = ['m-x2k9z', 'm-qq7wm'].map((name) => ({ id: 'x', cause: ref('Machine', name) }));
    assert.deepEqual(
      withDistinctIds(twins).map(({ id }) => id),
      ['x-2', 'x'],
    );
  });
});
