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
    'acm-detach-namespace-terminating': /release the finalizer on the hub/,
    'add-on-selector-immutable': /On the managed cluster, delete the object/,
    'agent-pool-has-no-hosts': /boot or approve a host/,
    'assisted-wildcard-dns-from-router': /resolver answers for unknown names/,
    'control-plane-node-down-degrades-operators': /check that etcd has a quorum/,
    'eks-two-updates-at-once': /one kind of change at a time/,
    'hive-zone-never-delegated': /NS records/,
    'hosted-upgrade-needs-acknowledgement': /In the hosted cluster.*admin-acks/,
    'identity-not-allowed-in-namespace': /spec\.allowedNamespaces/,
    'intercepting-proxy-not-trusted': /spec\.trustedCA/,
    'klusterlet-hub-certificate-changed': /import\.yaml/,
    'metal3-image-not-on-server': /Put the image and its checksum file there/,
    'operator-bundle-unpack-timed-out': /this Job and the ConfigMap/,
    'shoot-hibernation-with-rotated-keys': /In the garden cluster/,
    'topology-upgrade-template-immutable': /Upgrade the provider/,
  }))
    it(`begins with the step that mends ${name}`, () => assert.match(stepsOf(name)[0], fix));

  for (const [name, harm] of Object.entries({
    'aggregated-api-rejects-client': /kubectl delete/,
    'hibernated-shoot-pool-removal-hangs': /kubectl scale/,
    'hive-resume-no-capacity': /template/,
    'pool-drain-vm-cannot-migrate': /kubectl delete|loosen/,
    'provider-pod-waits-for-certificate': /Create Secret/,
  }))
    it(`leaves out the usual step, which is wrong for ${name}`, () =>
      assert.doesNotMatch(stepsOf(name).join('\n'), harm));

  it('does not say that a higher limit restarts an install that Hive has stopped', () => {
    assert.match(stepsOf('hive-install-attempts-used-up').at(-1)!, /higher limit does not start it again/);
  });

  it("never suggests getting round the budget that guards etcd's quorum", () => {
    const { world } = reportedCase('ocp-upgrade-worker-pool-halted');
    const text = JSON.stringify(world.objects).replaceAll('openshift-image-registry', 'openshift-etcd');
    const objects = JSON.parse(text);
    for (const { kind, metadata } of objects) if (kind === 'PodDisruptionBudget') metadata.name += '-guard-pdb';
    const [{ nextSteps }] = alarmsOf(diagnose({ ...world, objects }).report);
    assert.equal(nextSteps.length, 1);
    assert.match(nextSteps[0].text, /neither loosen it nor delete its Pod/);
  });

  it('offers no way to start a controller that dependency-watchdog has stopped', () => {
    const { world } = reportedCase('hibernated-shoot-pool-removal-hangs');
    for (const { kind, metadata } of world.objects)
      if (kind === 'Deployment' && metadata.name === 'machine-controller-manager')
        metadata.annotations = { 'dependency-watchdog.gardener.cloud/meltdown-protection-active': '' };
    const [{ nextSteps, remedies }] = alarmsOf(diagnose(world).report);
    assert.match(nextSteps[0].text, /^Do not scale it up/);
    assert.deepEqual(remedies, []);
  });

  it("links a code's own advice to its page", () => {
    const [{ nextSteps }] = alarmsOf(reportOf('kamaji-migration-never-ends'));
    assert.match(nextSteps[0].url!, /datastore-migration/);
  });

  it('puts an aside after the other advice, and not in its place', () => {
    const [general, aside] = stepsOf('flux-release-changes-immutable-template');
    assert.match(general, /Give the changed one a new name/);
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

describe("advice on upstream's own words", () => {
  const now = '2026-05-12T14:00:00Z';
  const earlier = '2026-05-12T09:00:00Z';
  for (const [apiVersion, kind, type, message, fix] of [
    [
      'hypershift.openshift.io/v1beta1',
      'NodePool',
      'SupportedVersionSkew',
      'NodePool minor version 4.14 is less than 4.15, which is the minimum NodePool version compatible with the 4.18 HostedCluster',
      /release of 4\.15 or later/,
    ],
    [
      'hypershift.openshift.io/v1beta1',
      'NodePool',
      'SupportedVersionSkew',
      'NodePool version 4.19.0 cannot be higher than the HostedCluster version 4.18.0',
      /Upgrade the HostedCluster first/,
    ],
    [
      'cluster.x-k8s.io/v1beta1',
      'MachineSet',
      'MachinesCreated',
      'MachineSet version (v1.32.1) is not yet the same as the ControlPlane version (v1.33.0), waiting for version to be propagated to the MachineSet ("ControlPlaneVersionSkew" preflight check failed)',
      /Let the upgrade reach/,
    ],
    [
      'karpenter.k8s.aws/v1',
      'EC2NodeClass',
      'ValidationSucceeded',
      'Instance profile "nodes" not found',
      /spec\.instanceProfile/,
    ],
    [
      'pkg.crossplane.io/v1',
      'Provider',
      'Healthy',
      'cannot resolve package dependencies: incompatible dependencies: existing package a@v1 is incompatible with constraint >=v2',
      /within the constraint/,
    ],
    [
      'helm.toolkit.fluxcd.io/v2',
      'HelmRelease',
      'Ready',
      'Helm upgrade failed: another operation (install/upgrade/rollback) is in progress',
      /helm rollback/,
    ],
    [
      'infrastructure.cluster.x-k8s.io/v1beta1',
      'AzureMachine',
      'VMRunning',
      'failed to create VM: SkuNotAvailable: The requested size is not available in location westeurope',
      /az vm list-skus/,
    ],
  ] as const)
    it(`answers a ${kind} that says ${message.slice(0, 50)}`, () => {
      const status = {
        conditions: ['Ready', type].map((one) => ({
          type: one,
          status: 'False',
          reason: 'Failed',
          message,
          lastTransitionTime: earlier,
        })),
      };
      const namespace = /^(?:EC2NodeClass|Provider)$/.test(kind) ? undefined : 'fleet';
      const object = {
        apiVersion,
        kind,
        metadata: { name: 'one', namespace, uid: 'one', creationTimestamp: earlier },
        spec: {},
        status,
      };
      const [first] = diagnose({ objects: [object], logs: [], now }).report.findings;
      assert.match(first.nextSteps.map(({ text }) => text).join(' '), fix);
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
    'crossplane-namespaced-cluster-over-quota': 'Cluster stuck',
    'kamaji-migration-never-ends': 'TenantControlPlane stuck',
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
