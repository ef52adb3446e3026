import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { openSession } from '../src/app/open';
import type { Session } from '../src/model/session';
import { MINUTE, SECOND } from '../src/model/time';
import { eventually } from '../test/lab/eventually';
import { startFaultProxy } from '../test/lab/fault-proxy';
import { requireTool, scratchDir } from '../test/lab/process';
import { startChurn, startFleet, type Fleet } from './live-fleet';
import { measure, measureDiagnosis, median, medianRuns, type Figure, type Row } from './measure';

function follow(fleet: Fleet, kubeconfig = fleet.kubeconfig) {
  return openSession({ type: 'cluster', kubeconfig }, { follow: true, now: Date.parse(fleet.now) });
}

async function secondsUntil(check: () => unknown) {
  const started = performance.now();
  await eventually(() => assert.ok(check()));
  return (performance.now() - started) / SECOND;
}

/** The kinds that Refloat read in every namespace, as kubectl names them. */
export function kindsRead(session: Session) {
  const { source } = session.site();
  const read = source.kindNames().filter((kind) => source.snapshot.coverage(kind) === 'complete');
  return read.map(({ plural, group }) => (group ? `${plural}.${group}` : plural));
}

export const live: Row = async ({ clusters = 500, runs }) => {
  const fleet = await startFleet(clusters);
  const session = await follow(fleet);
  const [firstRows, allRows] = await Promise.all([
    secondsUntil(() => session.report().clusters.length > 0),
    secondsUntil(() => session.link().state === 'current'),
  ]);
  const kinds = kindsRead(session);
  session.close();

  const diagnose = () => measureDiagnosis(clusters, ['--kubeconfig', fleet.kubeconfig, '--now', fleet.now]);
  const env = { KUBECONFIG: fleet.kubeconfig, KUBECACHEDIR: scratchDir('kubectl') };
  async function getWithKubectl() {
    const run = await measure(requireTool('kubectl'), ['get', kinds.join(), '-A', '-o', 'json'], env);
    assert.equal(run.code, 0);
    return { ...run, stdout: '' };
  }
  const [ours, theirs] = await medianRuns(runs, diagnose, getWithKubectl);
  await fleet.stop();
  return [
    { what: `${clusters} hosted clusters`, value: fleet.objects.length, unit: 'objects' },
    { what: `kubectl gets the same ${kinds.length} kinds`, value: theirs.wallSeconds, unit: 's' },
    { what: 'Refloat diagnoses them', value: ours.wallSeconds, unit: 's' },
    { what: 'ratio of wall time', value: ours.wallSeconds / theirs.wallSeconds, unit: '', atMost: 0.2 },
    { what: 'ratio of CPU time', value: ours.cpuSeconds / theirs.cpuSeconds, unit: '' },
    { what: 'peak memory', value: ours.peakMegabytes, unit: 'MB', atMost: 400 },
    { what: 'following: the first rows', value: firstRows, unit: 's' },
    { what: 'following: all of them', value: allRows, unit: 's' },
  ];
};

/** With the intervals that users get. */
export const faults: Row = async ({ clusters = 30 }) => {
  const fleet = await startFleet(clusters);
  const proxy = await startFaultProxy(fleet.plane);
  const session = await follow(fleet, proxy.kubeconfig());
  await session.settled;
  const until = (state: string) => secondsUntil(() => session.link().state === state);
  async function requestRate(seconds: number) {
    const before = proxy.requests.length;
    await sleep(seconds * SECOND);
    return (proxy.requests.length - before) / seconds;
  }

  await sleep(SECOND);
  const figures: Figure[] = [{ what: 'requests at rest', value: await requestRate(8), unit: '/s' }];
  for (const fault of ['refuse', 'unavailable', 'throttle', 'silent'] as const) {
    proxy.fail(fault);
    figures.push({ what: `${fault}: shown as stale`, value: await until('stale'), unit: 's', atMost: 45 });
    await sleep(2 * SECOND);
    figures.push({ what: `${fault}: requests meanwhile`, value: await requestRate(4), unit: '/s', atMost: 1 });
    proxy.mend();
    figures.push({ what: `${fault}: current again`, value: await until('current'), unit: 's', atMost: 5 });
  }
  proxy.muteWatches();
  figures.push({ what: 'only the watches silent: noticed', value: await until('stale'), unit: 's', atMost: 45 });
  await until('current');
  await fleet.plane.restart();
  figures.push({ what: 'server restart: current again', value: await until('current'), unit: 's', atMost: 5 });
  session.close();
  proxy.stop();
  await fleet.stop();
  return figures;
};

const SAMPLES = 30;

export const churn: Row = async ({ clusters = 100, minutes = 0.5 }) => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const fleet = await startFleet(clusters);
  const session = await follow(fleet);
  await session.settled;
  const driver = startChurn(fleet);

  // Clusters also come and go, with the needs, logs and findings that belong to them.
  const stuck = fleet.objects.filter((object) => JSON.stringify(object.metadata).includes('saltmarsh0001'));
  const heaps: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const passing = JSON.parse(JSON.stringify(stuck).replaceAll('saltmarsh0001', `passing${sample}`));
    await fleet.put(passing);
    await sleep((minutes * MINUTE) / SAMPLES);
    collectGarbage();
    heaps.push(process.memoryUsage().heapUsed / 2 ** 20);
    await fleet.remove(passing);
  }
  const rate = await driver.stop();
  await secondsUntil(() => session.link().state === 'current' && session.report().clusters.length === clusters);
  session.close();
  await fleet.stop();

  // The first third is warm-up.
  const [middle, last] = [median(heaps.slice(SAMPLES / 3, (2 * SAMPLES) / 3)), median(heaps.slice((2 * SAMPLES) / 3))];
  return [
    { what: `${minutes} minutes on ${clusters} hosted clusters`, value: rate, unit: 'changes/s' },
    { what: "heap in the last third, with the driver's", value: last, unit: 'MB' },
    { what: 'against the middle third', value: last / middle, unit: 'times', atMost: 1.05 },
  ];
};
