import { dump } from 'js-yaml';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { deflateRawSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { openDump, type DumpOptions } from '../../../src/dump/open';
import type { Source } from '../../../src/model/source';
import { KINDS } from '../../../src/packs';
import { scratchDir } from '../../lab/process';

export type Files = Record<string, string | Buffer>;

export const POD = { group: '', kind: 'Pod' };
export const ERROR_LINE = 'E0102 10:00:00.000000       1 a.go:1] "Reconciler error" err="no route" Machine="ns/m"\n';
export const LOG_FOLDER = 'namespaces/ns/pods/web/app/app/logs';

export function thing(kind: string, name: string, namespace?: string, rest: object = {}, apiVersion = 'v1') {
  return { apiVersion, kind, metadata: { name, ...(namespace && { namespace }), uid: `uid-${name}` }, ...rest };
}

export function pod(name: string, namespace = 'ns') {
  const conditions = [{ lastTransitionTime: '2026-01-02T09:00:00Z', message: 'café', status: 'True', type: 'Ready' }];
  return thing('Pod', name, namespace, { status: { conditions } });
}

export const listOf = (items: object[], kind = 'List', apiVersion = 'v1') => ({
  apiVersion,
  items,
  kind,
  metadata: { resourceVersion: '' },
});
export const yaml = (value: unknown) => dump(value, { seqNoIndent: true, noRefs: true });
export const json = (value: unknown) => `${JSON.stringify(value, undefined, 4)}\n`;

export const INSPECTION: Files = {
  timestamp: '2026-01-02 10:59:00.1 +0000 UTC m=+0.27\n2026-01-02 12:00:00.5 +0100 CET m=+60.1\n',
  'namespaces/ns/ns.yaml': `---\n${yaml(thing('Namespace', 'ns'))}`,
  'namespaces/ns/core/pods.yaml': `---\n${yaml(listOf([pod('web'), pod('db')], 'PodList'))}`,
  'namespaces/ns/pods/web/web.yaml': `---\n${yaml(pod('web'))}`,
  [`${LOG_FOLDER}/current.log`]: ERROR_LINE,
};

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export function write(files: Files) {
  const folder = scratchDir('dump');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function objectsOf({ snapshot }: Source) {
  return snapshot.kinds().flatMap((kind) => snapshot.list(kind));
}

export function namesOf(source: Source) {
  return objectsOf(source)
    .map(({ metadata }) => metadata.name)
    .toSorted();
}

/** Opens the paths, and asks for the log of every Pod. */
export async function openPaths(paths: string[], options: Partial<DumpOptions> = {}) {
  const sources = await openDump(paths, { kinds: KINDS, ...options });
  for (const source of sources) {
    const pods = source.snapshot.list(POD);
    await source.satisfy(
      pods.map(({ metadata }) => ({ type: 'logs', namespace: String(metadata.namespace), pod: metadata.name })),
    );
  }
  return sources;
}

export async function open(files: Files, options?: Partial<DumpOptions>) {
  return (await openPaths([write(files)], options))[0]!;
}

export function tar(files: Files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive as AsyncIterable<Buffer>);
}

/** Leaves the checksums at zero, which readers of streams do not look at. */
export function zip(files: Files) {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const halves = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
  let body = Buffer.alloc(0);
  const directory = Object.entries(files).map(([path, content]) => {
    const [name, data, offset] = [Buffer.from(path), deflateRawSync(content), body.length];
    const header = Buffer.concat([
      halves(20, 0x800, 8, 0, 0),
      words(0, data.length, Buffer.byteLength(content)),
      halves(name.length, 0),
    ]);
    body = Buffer.concat([body, words(0x04034b50), header, name, data]);
    return Buffer.concat([words(0x02014b50), halves(20), header, halves(0, 0, 0), words(0, offset), name]);
  });
  const [entries, count] = [Buffer.concat(directory), directory.length];
  return Buffer.concat([
    body,
    entries,
    words(0x06054b50),
    halves(0, 0, count, count),
    words(entries.length, body.length),
    halves(0),
  ]);
}
