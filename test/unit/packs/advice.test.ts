import assert from 'node:assert/strict';
import { reportedCase } from '../diagnosis/reported';
import { alarmsOf, diagnose } from '../diagnosis/world';

const reportOf = (name: string) => diagnose(reportedCase(name).world).report;
const stepsOf = (name: string) =>
  alarmsOf(reportOf(name))[0].nextSteps.map(({ text, command }) => `${text} ${command ?? ''}`);

describe('the advice of the packs', () => {
  for (const [name, fix] of Object.entries({
    'karpenter-node-class-stays-unready': /change any field of the EC2NodeClass/,
    'karpenter-pool-at-its-limit': /Raise spec\.limits/,
    'karpenter-startup-taint-stays': /remove the taint node\.cilium\.io\/agent-not-ready/,
    'gardener-shoot-network-held-by-ports': /In the Shoot's cloud account/,
    'rancher-probe-certificates-expired': /Rotate Certificates/,
    'crossplane-create-pending-after-restart': /never tries again by itself.*external-name.*Only then remove/,
    'ztp-site-pruned-with-its-namespace': /"automatedCleaningMode":"disabled"/,
    'assisted-agent-never-approved': /"approved":true/,
  }))
    it(`begins with the step that mends ${name}`, () => assert.match(stepsOf(name)[0], fix));

  it("puts an aside after the code's own advice, and not in its place", () => {
    const [general, aside] = stepsOf('flux-release-changes-immutable-template');
    assert.match(general, /policy/);
    assert.match(aside, /flux reconcile helmrelease west -n fleet --reset/);
  });

  it('says where to change an object that Flux would change back', () => {
    assert.match(stepsOf('flux-waits-for-cluster-paused-in-git').join('\n'), /Kustomization flux-system\/clusters/);
  });

  it('asks for a retry only of a Shoot that Gardener has given up on', () => {
    assert.match(stepsOf('gardener-shoot-failed-on-quota').join('\n'), /operation=retry/);
    assert.doesNotMatch(stepsOf('gardener-shoot-network-held-by-ports').join('\n'), /operation=retry/);
  });
});

describe('the rows of the packs', () => {
  for (const [name, row] of Object.entries({
    'karpenter-subnets-lost-their-tag': 'NodePool stuck',
    'gardener-shoot-failed-on-quota': 'Shoot failed',
    'gardener-machine-image-gone': 'Cluster stuck',
    'rancher-probe-certificates-expired': 'Cluster stuck',
    'crossplane-subnet-not-permitted': 'Cluster stuck',
    'assisted-third-host-never-boots': 'ClusterDeployment stuck',
    'healthy-kamaji-sleeping': 'TenantControlPlane healthy',
  }))
    it(`shows ${name} as one ${row}, with no expression that fails`, () => {
      const { clusters, gaps } = reportOf(name);
      assert.deepEqual(
        clusters.map(({ ref, health }) => `${ref.kind} ${health}`),
        [row],
      );
      assert.doesNotMatch(JSON.stringify(gaps), /The expression/);
    });
});
