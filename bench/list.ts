// The fleet as one List of 200 MB, as `kubectl get -A -o yaml` and `-o json` write it.
import { dump } from 'js-yaml';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../test/lab/process';
import { fleetFiles, objectsIn, FLEET_NOW } from './fleet';
import { measureDiagnosis, type Figure, type Row } from './measure';

const SIZE = 200e6;

const FORMS = {
  YAML: {
    opening: 'apiVersion: v1\nitems:\n',
    item: (object: object) => dump([object], { seqNoIndent: true, noRefs: true, lineWidth: -1 }),
    joint: '',
    closing: 'kind: List\nmetadata:\n  resourceVersion: ""\n',
  },
  JSON: {
    opening: '{\n    "apiVersion": "v1",\n    "items": [\n',
    item: (object: object) => JSON.stringify(object, undefined, 4).replace(/^/gm, '        '),
    joint: ',\n',
    closing: '\n    ],\n    "kind": "List"\n}\n',
  },
};

/** kubectl's YAML needs no parsing to become a list's items. */
function itemsOf(form: keyof typeof FORMS, text: string) {
  if (form === 'JSON' || !text.startsWith('---\napiVersion: ')) return objectsIn(text).map(FORMS[form].item);
  const listed = /^items:\n([^]*?)^kind: /m.exec(text)?.[1];
  return [listed ?? `- ${text.slice(4, -1).replaceAll('\n', '\n  ')}\n`];
}

/** Gives the number of clusters that it took. */
export function writeList(path: string, form: keyof typeof FORMS, bytes: number) {
  const { opening, joint, closing } = FORMS[form];
  writeFileSync(path, opening);
  let [size, clusters] = [0, 0];
  for (const file of fleetFiles(Infinity)) {
    if (file.cluster !== undefined && file.cluster === clusters) {
      if (size >= bytes) break;
      clusters++;
    }
    for (const item of itemsOf(form, file.text)) {
      appendFileSync(path, size > 0 ? joint + item : item);
      size += item.length;
    }
  }
  appendFileSync(path, closing);
  return clusters;
}

export const list: Row = async () => {
  const figures: Figure[] = [];
  for (const form of ['YAML', 'JSON'] as const) {
    const path = join(scratchDir('list'), `list.${form.toLowerCase()}`);
    const clusters = writeList(path, form, SIZE);
    const run = await measureDiagnosis(clusters, ['--from', path, '--now', FLEET_NOW], { hasLog: false });
    rmSync(path);
    figures.push(
      { what: `200 MB of ${form}, ${clusters} hosted clusters`, value: run.wallSeconds, unit: 's' },
      { what: `${form}: peak memory`, value: run.peakMegabytes, unit: 'MB', atMost: 400 },
    );
  }
  return figures;
};
