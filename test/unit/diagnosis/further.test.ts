import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { ALL_CASE_NAMES, CASE_NAMES, reportedCase, snapshotFolder } from './reported';
import { ago, crashing, is, make, NOW, unplaced, waiting, warning, workload } from './scenarios/parts';
import { alarmsOf, assertAnswer, diagnose } from './world';

/** Only a count is wrong in these, and a count does not say since when. */
const UNDATED = ['machine-set-refused-by-webhook'];
/** Only an event tells these from a Pod that no pool is meant for. */
const TOLD_BY_EVENTS = ['karpenter-pod-fits-no-pool', 'karpenter-pool-at-its-limit'];

/** Other people's troubles, of which every real cluster has some. */
function bystanders() {
  const [web, webPod] = workload('team-blue/web', { pod: crashing() });
  return [
    web,
    webPod,
    warning(webPod, 'BackOff', 'Back-off restarting failed container'),
    ...workload('team-red/cache-operator', { pod: waiting('ImagePullBackOff', 'Back-off pulling image') }),
    ...workload('team-red/trainer', { pod: unplaced('0/6 nodes are available: 6 Insufficient nvidia.com/gpu.') }),
    make('batch/v1 Job team-red/migrate', { conditions: [is('Failed=True BackoffLimitExceeded', 9000)] }),
    make('velero.io/v1 Backup velero/nightly', { status: { phase: 'Failed', completionTimestamp: ago(9000) } }),
  ];
}

describe('the further cases', () => {
  for (const name of ALL_CASE_NAMES.filter((each) => !CASE_NAMES.includes(each)))
    it(`gets ${name} right, also among bystanders, and keeps its verdict without logs and events`, async () => {
      const expected = reportedCase(name);
      const paths = [snapshotFolder(name)];
      const session = await openSession({ type: 'dump', paths }, { now: Date.parse(expected.world.now) });
      await session.settled;
      const report = session.report();
      session.close();
      assertAnswer(report, expected);

      const { world } = reportedCase(name, Date.parse(NOW));
      // With no cluster and nothing stuck, a bystander is all that there is to report.
      if (report.clusters.length > 0 || alarmsOf(report)[0]?.severity === 'error')
        assertAnswer(diagnose({ ...world, objects: [...world.objects, ...bystanders()] }).report, expected);

      if ([...UNDATED, ...TOLD_BY_EVENTS].includes(name)) return;
      // With no error to read, a failure shows only once it is overdue.
      const now = expected.causes ? ago(-30) : NOW;
      const bare = { now, logs: [], objects: world.objects.filter(({ kind }) => kind !== 'Event') };
      assert.equal(alarmsOf(diagnose(bare).report).length > 0, expected.causes !== undefined);
    });
});
