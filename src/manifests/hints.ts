import type { Hint } from '../model/manifest';
import type { ManifestFile } from './file';
import { PACK_LINT } from './packs';

export function hintsFor({ manifests, lines }: ManifestFile): Hint[] {
  return manifests
    .filter(({ garbled }) => !garbled)
    .flatMap((manifest) =>
      PACK_LINT.flatMap((pack) => pack.hints?.(manifest) ?? []).flatMap(({ path, ...hint }) => {
        const entry = manifest.reach(path);
        if (entry.path.length < path.length) return [];
        return { position: lines.position(manifest.spanOf(entry.node).end), ...hint };
      }),
    );
}
