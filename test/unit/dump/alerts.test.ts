import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { clusterVersion, operator } from '../diagnosis/scenarios/clusters';
import { is, NOW } from '../diagnosis/scenarios/parts';
import { json, write } from './samples';

const alert = (alertname: string, more: object = { state: 'firing' }) => ({
  labels: { alertname, namespace: 'openshift-etcd', severity: 'critical' },
  annotations: { description: '99th percentile fsync durations are 1.2s' },
  ...more,
});
const answer = (data: object) => ({ status: 'success', data });

async function findings(path: string, alerts: object, etcd = operator('etcd', is('Degraded=True', 90))) {
  const folder = write({
    'all.json': json({ kind: 'List', apiVersion: 'v1', items: [clusterVersion(), etcd] }),
    [path]: json(alerts),
  });
  const session = await openSession({ type: 'dump', paths: [folder] }, { now: Date.parse(NOW) });
  await session.settled;
  const report = session.report();
  session.close();
  return report.findings;
}

describe('the alerts in a dump', () => {
  const slow = 'etcdHighFsyncDurations';
  for (const [path, alerts] of Object.entries({
    'alerts.json': answer({ alerts: [alert(slow)] }),
    'monitoring/prometheus/rules.json': answer({ groups: [{ rules: [{ alerts: [alert(slow)] }] }] }),
    'config/alerts.json': [alert(slow, { status: { state: 'active' } })],
  }))
    it(`explain a degraded operator, from ${path}`, async () => {
      const [finding] = await findings(path, alerts);
      assert.equal(finding?.code, 'alert-firing');
      assert.match(finding.summary, /fsync durations/);
      assert.match(finding.nextSteps[0]?.text ?? '', /disk is too slow/);
    });

  it('explain nothing while pending, or if they only repeat the status', async () => {
    const alerts = [alert(slow, { state: 'pending' }), alert('KubePodNotReady')];
    assert.equal((await findings('alerts.json', answer({ alerts })))[0]?.code, 'cause-unknown');
  });

  it('raise no alarm for a healthy operator', async () => {
    assert.deepEqual(await findings('alerts.json', answer({ alerts: [alert(slow)] }), operator('etcd')), []);
  });
});
