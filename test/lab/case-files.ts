import { loadAll } from 'js-yaml';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import type { LogPlace } from './kubelet';
import { ROOT } from './process';

export interface CaseFiles {
  objects: any[];
  logs: (LogPlace & { text: string })[];
  /** The moment that the case shows, in RFC 3339. */
  now: string;
}

const LOG_PATH = /namespaces\/([^/]+)\/pods\/([^/]+)\/([^/]+)\/[^/]+\/logs\/(current|previous)\.log$/;

export function shiftTimes(text: string, by: number, year: number) {
  const moved = (time: string) => new Date(Date.parse(`${time}Z`) + by).toISOString().slice(0, 19);
  return text
    .replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?=(\.\d+)?Z)/g, moved)
    .replace(/(?<=(?:^|Z )[IWEF])(\d\d)(\d\d) (\d\d:\d\d:\d\d)/gm, (_, month, day, time) =>
      moved(`${year}-${month}-${day}T${time}`).slice(5).replace('-', '').replace('T', ' '),
    )
    .replace(/(?<="ts":)\d{10}/g, (seconds) => String(Number(seconds) + by / 1000));
}

const PACKS = join(ROOT, 'src', 'packs');

/** The folder of every pack's every case. */
export const CASE_FOLDERS = readdirSync(PACKS)
  .map((pack) => join(PACKS, pack, 'cases'))
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));

export function caseFolder(name: string) {
  const [folder, other] = CASE_FOLDERS.filter((path) => basename(path) === name);
  if (!folder || other) throw new Error(`${other ? 'More than one' : 'No'} case is named ${name}`);
  return folder;
}

export const snapshotFolder = (name: string) => join(caseFolder(name), 'snapshot');

/** Reads a case by its folder, or by its name. With `now`, every time in it moves to fit that moment. */
export function readCase(name: string, now?: number): CaseFiles {
  const folder = isAbsolute(name) ? name : caseFolder(name);
  const shown = new Date(JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8')).now);
  const by = now === undefined ? 0 : Math.floor((now - shown.getTime()) / 1000) * 1000;
  const read = (file: string) =>
    shiftTimes(readFileSync(join(folder, 'snapshot', file), 'utf8'), by, shown.getUTCFullYear());

  const files = readdirSync(join(folder, 'snapshot'), { recursive: true, encoding: 'utf8' }).toSorted();
  const objects = files
    .filter((file) => /\.(ya?ml|json)$/.test(file))
    .flatMap((file) => loadAll(read(file)) as any[])
    .flatMap((document) => document?.items ?? [document])
    .filter((object) => object?.apiVersion && object.metadata?.name);
  const logs = files.flatMap((file) => {
    const [, namespace, pod = '', container = '', which] = LOG_PATH.exec(file) ?? [];
    return namespace ? [{ namespace, pod, container, previous: which === 'previous', text: read(file) }] : [];
  });
  return { objects, logs, now: new Date(shown.getTime() + by).toISOString() };
}
