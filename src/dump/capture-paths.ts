// Where files lay says who made a capture, and for whom. Only the part of a path that a collector laid out is kept.
import { isFollowedGuest } from '../model/guest';

const SEPARATOR = /[/\\]/;
const FILE_NAME = /\.(?:ya?ml|json|log|txt|gz|tgz|tar|zip)\b|^timestamp$|^standard input$/;

function escaped(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}

/** Gives the paths of one site new names that hold none of their owner's folders, and stay distinct. */
export class CapturePaths {
  private readonly renamed = new Map<string, string>();
  private readonly mentions: RegExp;

  /**
   * `clusterNames` are those of namespaces and Pods, after which collectors name folders. `ownFolders` are any others
   * that a message may mention.
   */
  constructor(
    paths: readonly string[],
    private readonly clusterNames: ReadonlySet<string>,
    ownFolders: readonly string[],
  ) {
    const split = [...new Set(paths)].map((path) => ({ path, ...this.split(path) }));
    const folders = [...new Set(split.map(({ folder }) => folder))].toSorted();
    const numbers = new Map(folders.map((folder, index) => [folder, index + 1]));
    for (const { path, folder, rest } of split) {
      const parts = folders.length > 1 || rest.length === 0 ? [`folder-${numbers.get(folder)}`, ...rest] : rest;
      this.renamed.set(path, parts.join('/'));
    }
    const own = [...folders, ...ownFolders]
      .map((folder) => folder.replace(/[/\\]+$/, ''))
      .filter((folder) => /\w/.test(folder) && !clusterNames.has(folder))
      .toSorted((a, b) => b.length - a.length);
    const anyOwn = own.map(escaped).join('|') || '(?!)';
    this.mentions = new RegExp(`(?<![\\w./-])(?:${anyOwn})(?:[/\\\\][^\\s'",:]*|(?![\\w-]))`, 'g');
  }

  path(path: string): string {
    return this.renamed.get(path) ?? path;
  }

  /** A message of Refloat's own, which may be about the file at `path`. */
  message(text: string, path?: string): string {
    const pieces = path ? text.split(new RegExp(`(?<![\\w./-])${escaped(path)}(?![\\w/-])`)) : [text];
    const shortened = (mention: string): string =>
      this.renamed.get(mention) ?? (this.split(mention).rest.join('/') || '…');
    return pieces.map((piece) => piece.replace(this.mentions, shortened)).join(this.path(path ?? ''));
  }

  private split(path: string): { folder: string; rest: string[] } {
    const parts = path.split(SEPARATOR);
    let start = parts.findLastIndex(
      (part, index) =>
        part === 'cluster-scoped-resources' || (part === 'namespaces' && this.clusterNames.has(parts[index + 1] ?? '')),
    );
    if (start < 0) {
      start = FILE_NAME.test(parts.at(-1) ?? '') ? parts.length - 1 : parts.length;
      while (start < parts.length && this.clusterNames.has(parts[start - 1] ?? '/')) start--;
    }
    return { folder: parts.slice(0, start).join('/'), rest: parts.slice(start) };
  }
}

/** A guest is named after its HostedCluster, and any other site after a file or a folder. */
export function capturedSiteId(id: string, index: number, taken: ReadonlySet<string | undefined>): string {
  const last = id.split(SEPARATOR).at(-1) ?? '';
  return (/^hostedcluster-[a-z\d.-]+$/.test(last) || isFollowedGuest(last)) && !taken.has(last)
    ? last
    : `cluster-${index + 1}`;
}
