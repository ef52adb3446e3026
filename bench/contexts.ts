import assert from 'node:assert/strict';
import { closeContexts, readContexts } from '../src/app/contexts';
import { SECOND } from '../src/model/time';
import { kubeconfigOfContexts } from '../test/lab/contexts';
import { requireTool, scratchDir } from '../test/lab/process';
import { isStuck } from './fleet';
import { kindsRead } from './live';
import { startFleet } from './live-fleet';
import { measure, measureRefloat, medianRuns, type Row } from './measure';

const NAMES = ['a', 'b', 'c', 'd', 'e'];

/** The contexts name one server, which each contender then reads five times. */
export const contexts: Row = async ({ clusters = 100, runs }) => {
  const fleet = await startFleet(clusters);
  const kubeconfig = kubeconfigOfContexts(fleet.kubeconfig, NAMES);
  const started = performance.now();
  let firstRows = Infinity;
  const readings = await readContexts(
    { contexts: NAMES, kubeconfig },
    {
      now: Date.parse(fleet.now),
      onReading: () => (firstRows = Math.min(firstRows, (performance.now() - started) / SECOND)),
    },
  );
  const [first] = readings;
  assert.ok(first?.state === 'read');
  const kinds = kindsRead(first.session);
  closeContexts(readings);

  async function diagnose() {
    const source = ['--kubeconfig', kubeconfig, '--context', '*', '--now', fleet.now];
    const run = await measureRefloat(['diagnose', ...source, '-o', 'json']);
    const healths: string[] = JSON.parse(run.stdout).clusters.map((cluster: any) => cluster.health);
    const stuck = Array.from({ length: clusters }).filter((_, index) => isStuck(index)).length;
    assert.equal(healths.length, NAMES.length * clusters);
    assert.equal(healths.filter((health) => health !== 'healthy').length, NAMES.length * stuck);
    return run;
  }
  const env = { KUBECONFIG: kubeconfig, KUBECACHEDIR: scratchDir('kubectl') };
  async function loopWithKubectl() {
    const loop = `for name in ${NAMES.join(' ')}; do "$0" --context $name get "$1" -A -o json || exit; done`;
    const run = await measure('sh', ['-c', loop, requireTool('kubectl'), kinds.join()], env);
    assert.equal(run.code, 0);
    return { ...run, stdout: '' };
  }
  const [ours, theirs] = await medianRuns(runs, diagnose, loopWithKubectl);
  await fleet.stop();
  return [
    {
      what: `kubectl loops over ${NAMES.length} contexts of ${clusters} hosted clusters`,
      value: theirs.wallSeconds,
      unit: 's',
    },
    { what: 'Refloat diagnoses them', value: ours.wallSeconds, unit: 's' },
    { what: 'ratio of wall time', value: ours.wallSeconds / theirs.wallSeconds, unit: '', atMost: 0.25 },
    { what: 'peak memory', value: ours.peakMegabytes, unit: 'MB', atMost: 600 },
    { what: "the first context's rows", value: firstRows, unit: 's', atMost: 1.5 },
  ];
};
