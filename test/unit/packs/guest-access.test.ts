import assert from 'node:assert/strict';
import { inSite } from '../../../src/model/finding-id';
import { guestSiteId } from '../../../src/model/guest';
import { refOf } from '../../../src/model/object';
import { Store } from '../../../src/model/store';
import { given, newDiagnoser } from '../diagnosis/world';

const cluster = (name: string, spec = {}) => ({
  apiVersion: 'cluster.x-k8s.io/v1beta2',
  kind: 'Cluster',
  metadata: { name, namespace: 'fleet' },
  spec,
});

describe('the guest of a Cluster API Cluster', () => {
  function serverAt(host: string, port: number) {
    const [snapshot, object] = [new Store(), cluster('reef', { controlPlaneEndpoint: { host, port } })];
    snapshot.put(object);
    const access = newDiagnoser()(snapshot, given(0)).guestAccess(refOf(object));
    assert.equal(access?.secret, 'reef-kubeconfig');
    return access.server;
  }

  it('is at the endpoint, with or without a scheme', () => {
    assert.equal(serverAt('api.example.com', 6443), 'https://api.example.com:6443');
    assert.equal(serverAt('https://eks.example.com', 443), 'https://eks.example.com:443');
  });

  it("is not whatever listens at Rancher's placeholder on this machine", () => {
    assert.equal(serverAt('localhost', 6443), undefined);
  });

  it("has other finding ids than another guest's namesakes", () => {
    const idIn = (name: string) =>
      inSite({ id: 'crash-loop-1', code: 'crash-loop' }, guestSiteId(refOf(cluster(name)))).id;
    assert.notEqual(idIn('reef'), idIn('cove'));
  });
});
