import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { scratchDir } from '../test/lab/process';
import { writeFleet } from './fleet';
import { measureDiagnosis, measureKubectlParsing, medianRuns, type Row } from './measure';

function fleet(clusters: number) {
  const folder = scratchDir('fleet');
  const diagnose = () => measureDiagnosis(clusters, ['--from', folder]);
  return { folder, diagnose, remove: () => rmSync(folder, { recursive: true }), ...writeFleet(folder, clusters) };
}

export const dump: Row = async ({ clusters = 300, runs }) => {
  const { folder, diagnose, files, bytes } = fleet(clusters);
  const [ours, theirs] = await medianRuns(runs, diagnose, () => measureKubectlParsing(folder));
  return [
    { what: `${clusters} hosted clusters in ${files} files`, value: bytes / 1e6, unit: 'MB' },
    { what: 'kubectl parses them', value: theirs.wallSeconds, unit: 's' },
    { what: 'Refloat diagnoses them', value: ours.wallSeconds, unit: 's' },
    { what: 'ratio of wall time', value: ours.wallSeconds / theirs.wallSeconds, unit: '', atMost: 0.2 },
    { what: 'ratio of CPU time', value: ours.cpuSeconds / theirs.cpuSeconds, unit: '' },
    { what: 'peak memory', value: ours.peakMegabytes, unit: 'MB', atMost: 250 },
  ];
};

export const tenfoldDump: Row = async ({ clusters = 100 }) => {
  const fleets = [fleet(clusters), fleet(10 * clusters)] as const;
  const [once, tenfold] = await medianRuns(1, fleets[0].diagnose, fleets[1].diagnose);
  for (const { remove } of fleets) remove();
  return [
    { what: `${10 * clusters} hosted clusters`, value: tenfold.wallSeconds, unit: 's' },
    { what: `against ${clusters}`, value: tenfold.wallSeconds / once.wallSeconds, unit: 'times', atMost: 10 },
    { what: 'peak memory', value: tenfold.peakMegabytes, unit: 'MB' },
  ];
};

export const log: Row = async ({ clusters = 30 }) => {
  const { diagnose, log: path, remove } = fleet(clusters);
  const text = readFileSync(path);
  const withLogOf = (bytes: number) => {
    writeFileSync(path, '');
    for (let size = 0; size < bytes; size += text.length) appendFileSync(path, text);
    return diagnose();
  };
  const [tenth, whole] = [await withLogOf(1e8), await withLogOf(1e9)];
  remove();
  return [
    { what: 'a log of 1 GB', value: whole.wallSeconds, unit: 's' },
    { what: 'against 100 MB', value: whole.wallSeconds / tenth.wallSeconds, unit: 'times', atMost: 10 },
    { what: 'peak memory at 100 MB', value: tenth.peakMegabytes, unit: 'MB' },
    { what: 'peak memory at 1 GB', value: whole.peakMegabytes, unit: 'MB', atMost: 250 },
  ];
};
