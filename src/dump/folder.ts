import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { isIrrelevant, placeOf } from './layout';
import { problemOf, UnfollowedLink, type Problem } from './problem';

/** How far a walk has come. */
interface Walk {
  root: string;
  /** The folders still to list, the next one last. */
  pending: string[];
  /** The real paths of the root, and of each link that was followed. */
  linked: string[];
}

interface FolderEntry {
  path: string;
  problem?: Problem;
}

/** `hypershift dump` leaves a copy of everything beside the folders. */
function isCopy(folder: string, name: string): boolean {
  return name === 'hypershift-dump.tar.gz' && existsSync(`${folder}/namespaces`);
}

function pathWithin(folder: string, path: string): string | undefined {
  const prefix = folder.endsWith(sep) ? folder : `${folder}${sep}`;
  return `${path}${sep}`.startsWith(prefix) ? path.slice(prefix.length - 1).replaceAll(sep, '/') : undefined;
}

/** Whether the walk comes to it under its own name. That is also what ends a circle of links. */
function isReached(target: string, ending: string, { linked }: Walk): boolean {
  return linked.some((known) => {
    const inside = pathWithin(known, target);
    return inside !== undefined && !isIrrelevant(inside + ending);
  });
}

function followsFolderLink(path: string, walk: Walk): boolean {
  const target = realpathSync(path);
  if (isReached(target, '/', walk)) return false;
  if (pathWithin(target, walk.linked[0] ?? '') !== undefined)
    throw new UnfollowedLink('it is a link to a folder above the dump. Open that folder to read it');
  walk.linked.push(target);
  return true;
}

function isSecondName(link: string, walk: Walk): boolean {
  const target = realpathSync(link);
  return isReached(target, '', walk) && placeOf(target.replaceAll(sep, '/')).log?.namespace !== undefined;
}

function* entriesOf(folder: string, walk: Walk): Generator<FolderEntry> {
  const children = readdirSync(folder || '/', { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const folders: string[] = [];
  for (const child of children) {
    const path = `${folder}/${child.name}`;
    const isWanted = (ending: string): boolean => !isIrrelevant(path.slice(walk.root.length) + ending);
    try {
      const isLink = !child.isDirectory() && !child.isFile();
      const target = isLink ? statSync(path, { throwIfNoEntry: isWanted('') }) : child;
      if (target?.isDirectory()) {
        if (isWanted('/') && (!isLink || followsFolderLink(path, walk))) folders.push(path);
      } else if (target?.isFile() && isWanted('') && !isCopy(folder, child.name)) {
        // A support bundle links to each log from a second place.
        if (!isLink || !path.endsWith('.log') || !isSecondName(path, walk)) yield { path };
      }
    } catch (error) {
      yield { path, problem: problemOf(error) };
    }
  }
  walk.pending.push(...folders.reverse());
}

/** The files that may matter, in the order of their paths. */
export function* filesUnder(root: string): Generator<FolderEntry> {
  const walk: Walk = { root, pending: [root], linked: [realpathSync(root || '/')] };
  for (let folder = walk.pending.pop(); folder !== undefined; folder = walk.pending.pop()) {
    try {
      yield* entriesOf(folder, walk);
    } catch (error) {
      yield { path: folder, problem: problemOf(error) };
    }
  }
}
