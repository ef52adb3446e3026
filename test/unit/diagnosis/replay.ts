// Plays a recording of test/lifecycles back into a store, as a watch would have filled it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LogReader } from '../../../src/logs/read';
import { groupKindOf } from '../../../src/model/ref';
import { refOf } from '../../../src/model/object';
import { Store } from '../../../src/model/store';
import { KINDS } from '../../../src/packs';
import { redactObject } from '../../../src/redaction/redact';
import { ROOT } from '../../lab/process';

const FOLDER = join(ROOT, 'test', 'lifecycles');
const SUFFIX = '.jsonl.gz';
export const RECORDINGS = readdirSync(FOLDER).flatMap((file) =>
  file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
);

export interface Moment {
  /** One store for the whole replay, as it was from `time` until `next`. */
  store: Store;
  time: number;
  next: number;
  /** What the user had asked for, unless the cluster was at rest. */
  operation?: string;
}

function merged(old: any, patch: any): any {
  if (typeof patch !== 'object' || patch === null || Array.isArray(patch)) return patch;
  const fields = Object.entries({ ...old, ...patch }).filter(([key]) => patch[key] !== null);
  return Object.fromEntries(fields.map(([key, value]) => [key, key in patch ? merged(old?.[key], value) : value]));
}

/** Every time in it, in objects and logs alike, lies `slowdown` times as far from the start. */
function entriesOf(name: string, slowdown: number): any[] {
  const text = gunzipSync(readFileSync(join(FOLDER, name + SUFFIX))).toString();
  const start = Date.parse(JSON.parse(text.slice(0, text.indexOf('\n'))).time);
  const moved = (time: string) => new Date(start + (Date.parse(time) - start) * slowdown).toISOString();
  const year = new Date(start).getUTCFullYear();
  return text
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, moved)
    .replace(/(?<="line":"[IWEF])(\d\d)(\d\d) ([\d:.]+)/g, (_, month, day, time) =>
      moved(`${year}-${month}-${day}T${time}Z`).slice(5, -1).replace('-', '').replace('T', ' '),
    )
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** One moment for each change of an object, and for each error in a log. */
export function* replay(name: string, slowdown = 1): Generator<Moment> {
  const entries = entriesOf(name, slowdown);
  const store = new Store();
  const kinds = entries.flatMap(({ patch }) => (patch?.kind ? groupKindOf(patch) : []));
  for (const kind of [...KINDS.filter(({ watched }) => watched), ...kinds]) store.cover(kind, undefined, 'complete');
  const isMoment = ({ line }: any) => line === undefined || line.startsWith('E');
  const objects = new Map<string, any>();
  const [readers, grown] = [new Map<string, LogReader>(), new Set<string>()];
  let operation: string | undefined;

  for (const [index, entry] of entries.entries()) {
    const time = Date.parse(entry.time);
    if (entry.begins ?? entry.ends) operation = entry.begins;
    else if (entry.pod) {
      if (!readers.has(entry.pod)) readers.set(entry.pod, new LogReader(time));
      for (const line of entry.line.split('\n')) readers.get(entry.pod)!.addLine(line);
      grown.add(entry.pod);
    } else {
      const old = objects.get(entry.object);
      const object = merged(old, entry.patch);
      objects.set(entry.object, object);
      if (object) store.put(redactObject(object));
      else store.remove(refOf(old));
    }
    if (!isMoment(entry)) continue;
    for (const path of grown) {
      const [namespace = '', pod = ''] = path.split('/');
      store.putLog({ namespace, pod, container: 'manager', previous: false, path, records: readers.get(path)!.end() });
    }
    grown.clear();
    let following = index + 1;
    while (entries[following] && !isMoment(entries[following])) following += 1;
    yield { store, time, next: Date.parse((entries[following] ?? entry).time), operation };
  }
}
