import assert from 'node:assert/strict';
import { planText } from '../../../src/plans';
import { useAws } from '../../cloud/aws-lab';
import type { AwsLab } from '../../lab/aws';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { loadCuratorIncident, loadEndpointIncident } from '../../lab/lab-incidents';
import { loadCase } from '../../lab/load-case';
import { curatorController, hypershiftOperator, startStandIns } from '../../lab/stand-ins';
import { cancelAt, userOf } from './plans';

const RUNNING_CLOCK = { pace: { now: () => performance.now() } };

describe('Reconcile Cluster', () => {
  let plane: ControlPlane;
  let aws: AwsLab;
  useAws((lab) => (aws = lab));
  before(async () => {
    plane = await sharedControlPlane();
  });

  it('plans Force Endpoint Cleanup for a stuck deletion, is blocked while no operator follows up, and watches the cluster go once one does', async () => {
    let stop = async () => {};
    try {
      const { cluster, service } = await loadEndpointIncident(plane, aws);
      const user = userOf(plane.kubeconfig, { awsProfiles: ['management', 'guest'] });
      const alone = await user.run({ type: 'reconcile', target: cluster }, RUNNING_CLOCK);
      assert.deepEqual(
        [alone.outcome, alone.steps.at(-1)!.state, await plane.api.get(service)],
        ['blocked', 'blocked', undefined],
        planText(alone),
      );

      const second = await loadEndpointIncident(plane, aws, { name: 'second' });
      stop = startStandIns(plane, [hypershiftOperator], 50);
      const result = await user.run({ type: 'reconcile', target: second.cluster });
      assert.deepEqual(
        [result.outcome, result.steps.at(-1)!.detail],
        ['done', 'HostedCluster clusters/second is gone.'],
        planText(result),
      );
    } finally {
      await stop();
    }
  });

  it('runs a missed post-hook', async () => {
    const { cluster } = await loadCuratorIncident(plane);
    const stop = startStandIns(plane, [curatorController], 50);
    const result = await userOf(plane.kubeconfig)
      .run({ type: 'reconcile', target: cluster }, {}, cancelAt(/^Job .* succeeded/))
      .finally(stop);
    assert.match(planText(result), /\[done\] Request the install post-hooks once[^]*\[done\] Follow the post-hooks/);
  });

  it('has nothing to do for a healthy cluster', async () => {
    const { objects } = await loadCase(plane, 'healthy-capi-v1beta2');
    const { apiVersion, kind, metadata } = objects.find((object) => object.kind === 'Cluster');
    const target = { apiVersion, kind, namespace: metadata.namespace, name: metadata.name };
    const result = await userOf(plane.kubeconfig).run({ type: 'reconcile', target });
    assert.deepEqual([result.outcome, result.steps], ['done', []], planText(result));
  });
});
