import assert from 'node:assert/strict';
import type { Report } from '../../../src/model/report';
import { HOUR, SECOND } from '../../../src/model/time';
import { RECORDINGS, replay, type Moment } from './replay';
import { alarmsOf, given, newDiagnoser } from './world';

/** A machine of a quick recording boots in 45 s. This many times as slow, it takes 6 minutes. */
const CLOUD_PACE = 8;
/** All that a standstill can honestly be put down to, as nothing in a recording has failed. */
const STANDSTILLS =
  /^(?:cause-unknown|finalizer-held|hook-pending|status-stale|node-never-joined|node-not-ready|network-error|drain-stalled|budget-blocks-drain)$/;

const reports = (object: any, type: string) =>
  object.status?.conditions?.some((one: any) => one.type === type && one.status === 'True');

/** Read from the objects, with none of Refloat's rules. */
function isUnderWay({ store }: Moment) {
  const all = (kind: string): readonly any[] => store.list({ group: 'cluster.x-k8s.io', kind });
  const isUnfinished = (object: any) =>
    object.metadata.deletionTimestamp ||
    !reports(object, 'Available') ||
    ['RollingOut', 'ScalingUp', 'ScalingDown'].some((type) => reports(object, type));
  return (
    all('Cluster').length > 0 &&
    (['Cluster', 'MachineDeployment', 'Machine'].flatMap(all).some(isUnfinished) ||
      all('MachinePool').some(({ status }) => status?.phase !== 'Running'))
  );
}

const told = ({ operation, time }: Moment, report: Report) =>
  [
    `${operation} at ${new Date(time).toISOString()}`,
    ...report.findings.map(({ code, summary }) => `${code}: ${summary}`),
    ...report.waiting.map(({ text }) => text),
  ].join('\n');

describe('a healthy lifecycle of the real Cluster API managers', () => {
  for (const name of RECORDINGS) {
    for (const slowdown of name.endsWith('cloud-pace') ? [1] : [1, CLOUD_PACE])
      it(`is waiting and raises no alarm at any moment: ${name}${slowdown > 1 ? ', at cloud pace' : ''}`, () => {
        const diagnose = newDiagnoser();
        const operations = new Set<string | undefined>();
        for (const moment of replay(name, slowdown)) {
          // A state is at its most suspect just before it ends.
          const { report } = diagnose(moment.store, given(moment.next));
          assert.equal(alarmsOf(report).length, 0, told(moment, report));
          if (!isUnderWay(moment)) continue;
          operations.add(moment.operation);
          assert.ok(report.waiting.length > 0, told(moment, report));
        }
        assert.ok(operations.has('delete') && operations.size > 1, [...operations].join());
      }).timeout(120_000);

    it(`is stuck hours after it stops at any step: ${name}`, () => {
      let stops = 0;
      for (const moment of replay(name)) {
        if (moment.next - moment.time < SECOND / 2 || !isUnderWay(moment)) continue;
        stops += 1;
        const { report } = newDiagnoser()(moment.store, given(moment.time + 7 * HOUR));
        const alarms = alarmsOf(report);
        assert.deepEqual([report.clusters[0]?.health, alarms.length], ['stuck', 1], told(moment, report));
        assert.match(alarms[0]!.code, STANDSTILLS, told(moment, report));
      }
      assert.ok(stops > 50, `only ${stops} stops`);
    }).timeout(120_000);
  }
});
