import type { Hint } from '../model/manifest';
import type { ManifestFile } from './file';
import { INSTALL_CONFIG } from './kinds';
import { broughtBy } from '../packs/installer/lint/brought';

/** One after each resource that the user brought. */
export function hintsFor({ manifests, lines }: ManifestFile): Hint[] {
  return manifests
    .filter(({ kind, garbled }) => kind === INSTALL_CONFIG && !garbled)
    .flatMap((config) =>
      broughtBy(config.value).flatMap(({ path, noun, teardown }) => {
        const entry = config.reach(path);
        if (entry.path.length < path.length) return [];
        const position = lines.position(config.spanOf(entry.node).end);
        return { position, label: `← your ${noun}: teardown keeps it`, detail: teardown };
      }),
    );
}
