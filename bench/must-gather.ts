// A real must-gather, where one lies beside the project: as a folder, and as the archives that users are sent.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchDir } from '../test/lab/process';
import { measure, measureKubectlParsing, measureRefloat, medianRuns, type Row } from './measure';

const ARCHIVE = join(ROOT, '..', 'shared', 'captured', 'whole', 'must-gather-vsphere.tar.xz');

async function diagnose(path: string) {
  const run = await measureRefloat(['diagnose', '--from', path, '-o', 'json']);
  const { clusters, gaps } = JSON.parse(run.stdout);
  assert.deepEqual([clusters.map(({ health }: any) => health), gaps], [['healthy'], []]);
  return run;
}

export const mustGather: Row = async ({ runs }) => {
  if (!existsSync(ARCHIVE)) return [];
  const scratch = scratchDir('must-gather');
  const [folder, gzipped] = [join(scratch, 'unpacked'), join(scratch, 'must-gather.tar.gz')];
  mkdirSync(folder);
  execFileSync('tar', ['-xf', ARCHIVE, '-C', folder]);
  execFileSync('tar', ['-czf', gzipped, '-C', folder, '.']);
  const [ours, theirs, fromGzip, listing, fromXz] = await medianRuns(
    runs,
    () => diagnose(folder),
    () => measureKubectlParsing(folder),
    () => diagnose(gzipped),
    () => measure('tar', ['-tzf', gzipped]),
    () => diagnose(ARCHIVE),
  );
  const allowed = ours.wallSeconds + listing.wallSeconds;
  return [
    { what: 'kubectl parses the folder', value: theirs.wallSeconds, unit: 's' },
    { what: 'Refloat diagnoses it', value: ours.wallSeconds, unit: 's' },
    { what: 'ratio of wall time', value: ours.wallSeconds / theirs.wallSeconds, unit: '', atMost: 0.15 },
    { what: 'ratio of CPU time', value: ours.cpuSeconds / theirs.cpuSeconds, unit: '' },
    { what: 'peak memory', value: ours.peakMegabytes, unit: 'MB', atMost: 150 },
    { what: 'as .tar.gz', value: fromGzip.wallSeconds, unit: 's' },
    { what: 'against the folder plus tar -t', value: fromGzip.wallSeconds / allowed, unit: 'times', atMost: 1 },
    { what: 'as .tar.xz', value: fromXz.wallSeconds, unit: 's' },
  ];
};
