import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { judge } from '../../../src/app/wait/judge';
import type { Goal } from '../../../src/model/wait';
import { isReleaseOf } from '../../../src/packs/openshift/release-history';
import { readCase } from '../../lab/case-files';

async function judged(name: string, kind: string, goal: Goal, change = (_object: any) => {}) {
  const { objects, now } = readCase(name);
  const copies: any[] = structuredClone([...objects]);
  const [wanted, only] = kind.split('/');
  const target = copies.find((object) => object.kind === wanted && (!only || object.metadata.name === only));
  change(target);
  const text = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: copies });
  const session = await openSession({ type: 'dump', paths: ['case'], text }, { now: Date.parse(now) });
  await session.settled;
  const { name: named, namespace, uid } = target.metadata;
  const ref = { apiVersion: target.apiVersion, kind: target.kind, name: named, namespace };
  try {
    return judge(session, { site: session.site(), ref, goal, uid });
  } finally {
    session.close();
  }
}

describe('judging a wait', () => {
  const EXPECTED = [
    ['healthy-hosted-aws', 'HostedCluster', 'ready', 'reached'],
    ['healthy-hosted-aws', 'HostedCluster', 'upgraded', 'reached'],
    ['healthy-hosted-aws', 'HostedCluster', 'deleted', 'moving'],
    ['healthy-hosted-installing', 'HostedCluster', 'ready', 'moving'],
    ['healthy-hcp-delete-just-started', 'HostedCluster', 'deleted', 'moving'],
    ['healthy-hcp-delete-just-started', 'HostedCluster', 'ready', 'stuck'],
    ['healthy-openshift', 'ClusterVersion', 'upgraded', 'reached'],
    ['healthy-openshift-upgrading', 'ClusterVersion', 'upgraded', 'moving'],
    ['healthy-capi-v1beta2', 'Cluster', 'ready', 'reached'],
    ['healthy-capi-v1beta2', 'Cluster', 'upgraded', 'reached'],
    ['ocp-upgrade-worker-pool-halted', 'ClusterVersion', 'upgraded', 'stuck'],
    ['hcp-aws-create-no-api-server', 'HostedCluster/plover', 'ready', 'stuck'],
    ['hcp-aws-create-no-api-server', 'HostedCluster/plover', 'deleted', 'moving'],
    ['aws-security-group-dependency', 'Cluster/sandbox-07', 'deleted', 'stuck'],
    ['operator-hides-rollout', 'ClusterVersion', 'ready', 'moving'],
  ] as const;
  for (const [name, kind, goal, state] of EXPECTED)
    it(`finds the ${kind} of ${name} ${state} on its way to ${goal}`, async () => {
      const judgement = await judged(name, kind, goal);
      assert.equal(judgement.state, state, JSON.stringify(judgement.steps));
    });

  const REQUESTS: [string, string, (object: any) => void][] = [
    ['healthy-openshift', 'ClusterVersion', ({ spec }) => (spec.desiredUpdate = { version: '4.99.1' })],
    ['healthy-openshift', 'ClusterVersion', ({ spec }) => (spec.desiredUpdate = { image: 'quay.io/r@sha256:99' })],
    ['healthy-hosted-aws', 'HostedCluster', ({ spec }) => (spec.release.image = 'quay.io/r:4.99.1-multi')],
    ['healthy-hosted-aws', 'NodePool', ({ spec }) => (spec.release.image = 'quay.io/r:4.99.1-multi')],
    ['healthy-capi-v1beta2', 'Cluster', ({ spec }) => (spec.topology = { version: 'v1.99.0' })],
    ['healthy-capi-v1beta2', 'MachineDeployment', ({ spec }) => (spec.template.spec.version = 'v1.99.0')],
  ];
  for (const [index, [name, kind, request]] of REQUESTS.entries())
    it(`does not take a ${kind}'s old status for the upgrade that was just asked for (${index})`, async () => {
      assert.equal((await judged(name, kind, 'upgraded')).state, 'reached');
      assert.equal((await judged(name, kind, 'upgraded', request)).state, 'moving');
    });

  it('knows a release by its digest in any mirror, or by the version in its tag', () => {
    const release = { image: 'quay.io/r@sha256:1', version: '4.19.1' };
    const images = ['mirror/r@sha256:1', 'r@sha256:2', 'r:4.19.1-multi', 'r:4.19.10-x86_64', 'r:latest'];
    assert.deepEqual(
      images.map((image) => isReleaseOf(image, release)),
      [true, false, true, false, undefined],
    );
  });
});
