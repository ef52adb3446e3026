import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import type { Report } from '../../../src/model/report';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { eventually } from '../../lab/eventually';
import { startFaultProxy } from '../../lab/fault-proxy';
import { loadCase } from '../../lab/load-case';
import { loginPlugin } from '../../lab/login-plugin';
import { snapshotFolder } from '../../lab/case-files';
import { freePort, runCli } from '../../lab/process';

const CASES = {
  'endpoint-service-active-connections': /active VPC Endpoint connections/i,
  'curator-posthook-missed': /interface conversion/,
  'operator-hides-rollout': /Progressing/,
  'machine-pending-no-proxy': /proxy/i,
};

const verdict = ({ clusters, findings }: Report) => ({
  clusters: clusters.map(({ ref, phase, health }) => ({ ref, phase, health })),
  findings: findings.map(({ code, severity, cause, chain }) => ({ code, severity, cause, chain })),
});

async function diagnose(...args: string[]) {
  const { code, stdout, stderr } = await runCli(['diagnose', '-o', 'json', ...args]);
  assert.notEqual(code, 2, stderr);
  return { code, stdout, report: JSON.parse(stdout) as Report };
}

describe('refloat diagnose on a real API server', () => {
  for (const [name, evidence] of Object.entries(CASES)) {
    it(`says of ${name} what it says of its dump`, async () => {
      const plane = await sharedControlPlane();
      const { now } = await loadCase(plane, name, { keepTimes: true });
      const live = await diagnose('--kubeconfig', plane.kubeconfig, '--now', now);
      const dump = await diagnose('--from', snapshotFolder(name), '--now', now);
      assert.equal(live.code, 1);
      assert.deepEqual(verdict(live.report), verdict(dump.report));
      assert.match(JSON.stringify(live.report.findings[0]), evidence);
    });
  }

  describe('with a healthy hosted cluster', () => {
    let plane: ControlPlane;
    let now: string;
    before(async () => {
      plane = await sharedControlPlane();
      ({ now } = await loadCase(plane, 'healthy-hosted-aws', { keepTimes: true }));
    });

    it('exits with 0, and has sent nothing but reads, none for all Pods', async () => {
      const proxy = await startFaultProxy(plane);
      const { code, report } = await diagnose('--kubeconfig', proxy.kubeconfig(), '--now', now).finally(() =>
        proxy.stop(),
      );
      assert.deepEqual([code, report.findings, report.gaps], [0, [], []]);
      assert.ok(proxy.requests.every(({ method, path }) => method === 'GET' && path !== '/api/v1/pods'));
    });

    it('exits with 3 for a user who may not see it', async () => {
      const { code, report } = await diagnose('--kubeconfig', await plane.grant('alice', []), '--now', now);
      assert.deepEqual([code, report.clusters, report.findings], [3, [], []]);
      assert.ok(report.gaps.some((gap) => gap.kind === 'HostedCluster' && gap.reason === 'forbidden'));
    });

    it('shows it, with no alarm, to a user who may read only its namespace', async () => {
      const kubeconfig = await plane.grant('bob', [{ namespace: 'clusters' }]);
      const { report } = await diagnose('--kubeconfig', kubeconfig, '-n', 'clusters', '--now', now);
      assert.deepEqual([report.clusters.map(({ ref }) => ref.kind), report.findings], [['HostedCluster'], []]);
    });

    it('exits with 2, and says why, when it cannot connect', async () => {
      const failures: [Parameters<ControlPlane['writeKubeconfig']>[0], RegExp][] = [
        [{ cluster: { server: `https://127.0.0.1:${await freePort()}` } }, /Cannot reach/],
        [{ user: { token: 'expired' } }, /log in again/],
        [{ user: {} }, /answered 403.*Log in/s],
        [{ user: { exec: loginPlugin().exec } }, /timed out/],
      ];
      for (const [parts, message] of failures) {
        const env = { KUBECONFIG: plane.writeKubeconfig(parts), REFLOAT_LOGIN_TIMEOUT: '1s' };
        const { code, stdout, stderr } = await runCli(['diagnose'], { env });
        assert.deepEqual([code, stdout], [2, '']);
        assert.match(stderr.replace(/\s+/g, ' '), message);
      }
    });

    it('follows a change with no refresh', async () => {
      const session = await openSession(
        { type: 'cluster', kubeconfig: plane.kubeconfig },
        { follow: true, now: Date.parse(now) },
      );
      try {
        await session.settled;
        await plane.api.delete(session.report().clusters[0]!.ref);
        await eventually(() => assert.equal(session.report().clusters[0]?.phase, 'Deleting'));
      } finally {
        session.close();
      }
    });
  });
});
