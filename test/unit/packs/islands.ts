import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, scratchDir } from '../../lab/process';

export const EXAMPLE = join(ROOT, 'docs', 'examples', 'islands');
export const EXAMPLE_TEXT = readFileSync(join(EXAMPLE, 'pack.yaml'), 'utf8');
export const HARBOUR_FULL = join(EXAMPLE, 'cases', 'harbour-full');
export const NOW = '2026-05-04T12:00:00Z';
export const EARLIER = '2026-05-04T09:00:00Z';

export function folderOf(files: Record<string, string | Buffer>, folder = scratchDir('packs')) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export const packOf = (rest: object) =>
  JSON.stringify({ apiVersion: 'refloat/v1', kind: 'Pack', name: 'mine', ...rest });

export const islandPack = (rules: object, rest = {}) =>
  packOf({ kinds: [{ group: 'fleet.example.com', kind: 'Island', cluster: true, ...rules }], ...rest });

export function fleet(kind: string, name: string, { metadata = {}, ...rest }: any = {}) {
  return {
    apiVersion: 'fleet.example.com/v1',
    kind,
    metadata: { name, namespace: 'north', creationTimestamp: EARLIER, ...metadata },
    ...rest,
  };
}

export const notReady = (message: string) => ({
  conditions: [{ type: 'Ready', status: 'False', message, lastTransitionTime: EARLIER }],
});
