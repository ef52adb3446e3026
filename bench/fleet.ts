// A management cluster with many hosted clusters: the healthy hosted case, varied, and a few that will not delete.
import { loadAll } from 'js-yaml';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { caseFolder, shiftTimes } from '../test/lab/case-files';
import { aged, varied } from './variety';

export const FLEET_NOW = '2026-08-20T14:00:00Z';

interface File {
  path: string;
  text: string;
  /** The index of the cluster that it belongs to. */
  cluster?: number;
}

function caseFiles(name: string, now: string): File[] {
  const folder = caseFolder(name);
  const shown = new Date(JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8')).now);
  return readdirSync(join(folder, 'snapshot'), { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, 'snapshot', path)).isFile())
    .map((path) => {
      const text = readFileSync(join(folder, 'snapshot', path), 'utf8');
      return { path, text: shiftTimes(text, Date.parse(now) - shown.getTime(), shown.getUTCFullYear()) };
    });
}

function template(name: string, cluster: string, now: string) {
  const files = caseFiles(name, now);
  const isOwn = ({ path }: File) => path.includes(cluster);
  const log = files.find(({ path }) => path.endsWith('.log'))!;
  const shared = files.filter((file) => !isOwn(file) && file !== log);
  const lines = log.text.split('\n').filter((line) => line.includes(cluster));
  const copy = (text: string, index: number) => varied(text, index).replaceAll(cluster, clusterName(index, cluster));
  return { own: files.filter(isOwn), shared, logPath: log.path, lines, copy };
}

function clusterName(index: number, original: string) {
  return `${original}${String(index).padStart(4, '0')}`;
}

/** One cluster in a hundred is stuck. */
export function isStuck(index: number) {
  return index % 100 === 1;
}

/** In the layout of `oc adm inspect`. The operator's log comes last, and speaks of every cluster. */
export function* fleetFiles(clusters: number, now = FLEET_NOW): Generator<File> {
  const healthy = template('healthy-hosted-aws', 'tamarack', now);
  const stuck = template('endpoint-service-active-connections', 'saltmarsh', now);
  const stuckNamespace = dirname(dirname(dirname(stuck.own.find(({ path }) => path.includes('hostedclusters'))!.path)));
  yield* healthy.shared;
  yield* stuck.shared.filter(({ path }) => dirname(path) === stuckNamespace);

  const logged: { line: string; time: string }[] = [];
  for (let index = 0; index < clusters; index++) {
    const of = isStuck(index) ? stuck : healthy;
    for (const { path, text } of of.own) {
      // A quarter of the clusters have one pool, and the others two.
      if (index % 4 === 3 && path.includes('us-east-2b')) continue;
      yield {
        path: of.copy(path, index),
        text: of.copy(of === healthy ? aged(text, index) : text, index),
        cluster: index,
      };
    }
    for (const line of of.lines)
      logged.push({ line: of.copy(line, index), time: /"ts":"?([^",]+)/.exec(line)?.[1] ?? '' });
  }
  logged.sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time)));
  yield { path: healthy.logPath, text: logged.map(({ line }) => `${line}\n`).join('') };
}

/** Writes the fleet as a dump, and returns its size and where the operator's log is. */
export function writeFleet(folder: string, clusters: number) {
  const written = { files: 0, bytes: 0, log: '' };
  for (const { path, text } of fleetFiles(clusters)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    written.files += 1;
    written.bytes += text.length;
    if (path.endsWith('.log')) written.log = join(folder, path);
  }
  writeFileSync(join(folder, 'timestamp'), `${FLEET_NOW.replace('T', ' ').replace('Z', '')} +0000 UTC m=+0.01\n`);
  return written;
}

export function objectsIn(text: string): any[] {
  return (loadAll(text) as any[]).flatMap((document) => document.items ?? [document]);
}

/** The same fleet as objects and logs, in the shape that `loadObjects` takes. */
export function fleetObjects(clusters: number, now = FLEET_NOW) {
  const objects: any[] = [];
  const logs = [];
  for (const { path, text } of fleetFiles(clusters, now)) {
    const [, namespace = '', , pod = '', container = ''] = path.split('/');
    if (path.endsWith('.log')) logs.push({ namespace, pod, container, previous: false, text });
    else objects.push(...objectsIn(text));
  }
  return { objects, logs, now };
}
