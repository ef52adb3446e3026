import { realpath } from 'node:fs/promises';
import { findPacks, loadPacks, type LoadedPacks } from '../../app/packs/find';
import type { Completion } from '../../rules/load/complete';
import type { PackProblem } from '../../rules/load/read-pack';
import type { Engine } from './engine';

export interface InWorkspace {
  /** Empty in a workspace that is not trusted. */
  packFolders?: string[];
}

export interface PacksService {
  /** Of an editor's text, beside the other packs. */
  check(input: InWorkspace & { path: string; text: string }): Promise<PackProblem[]>;
  complete(input: { text: string; offset: number }): Promise<Completion[]>;
  /** Of the packs that are in use. */
  problems(input: InWorkspace): Promise<PackProblem[]>;
  /** Reads the packs again. A source that is open keeps those that it was opened with. */
  reload(input: InWorkspace): Promise<{ hasChanged: boolean; problems: PackProblem[] }>;
}

/** Hovers ask at every pause in typing, so what was read is kept. */
export class PackCache {
  private latest?: { key: string; loaded: Promise<LoadedPacks> };

  get({ packFolders = [] }: InWorkspace): Promise<LoadedPacks> {
    const key = packFolders.join('\n');
    if (this.latest?.key !== key) this.latest = { key, loaded: loadPacks({ workspace: packFolders }) };
    return this.latest.loaded;
  }

  /** Gives what was kept. */
  forget(): Promise<LoadedPacks> | undefined {
    const loaded = this.latest?.loaded;
    this.latest = undefined;
    return loaded;
  }
}

function contentOf(loaded: LoadedPacks | undefined): string {
  return JSON.stringify([
    loaded?.packs.flatMap(({ user, data }) => (user ? [data] : [])) ?? [],
    loaded?.problems ?? [],
  ]);
}

export function packsService({ packs }: Engine): PacksService {
  return {
    async check({ path, text, packFolders }) {
      const { loadFound } = await import('../../app/packs/load');
      const resolved = (file: string): Promise<string> => realpath(file).catch(() => file);
      const found = await findPacks({ workspace: packFolders });
      const [own, ...paths] = await Promise.all([path, ...found.map((each) => each.path)].map(resolved));
      const source = found.find((_, index) => paths[index] === own)?.source ?? 'given';
      const { problems } = await loadFound([
        ...found.filter((_, index) => paths[index] !== own),
        { path, source, text },
      ]);
      return problems.filter((problem) => problem.path === path);
    },
    complete: async ({ text, offset }) => (await import('../../rules/load/complete')).completionsAt(text, offset),
    problems: async (input) => (await packs.get(input)).problems,
    async reload(input) {
      const before = await packs.forget()?.catch(() => undefined);
      const loaded = await packs.get(input);
      return { hasChanged: contentOf(before) !== contentOf(loaded), problems: loaded.problems };
    },
  };
}
