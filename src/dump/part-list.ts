import type { Place } from './formats/place';
import { runsOf, type Contents } from './object-file';
import { Part } from './part';
import type { Problem } from './problem';

/** A file that has been come upon. */
export interface Found {
  path: string;
  place: Place;
  guest: string | undefined;
  /** The user gave its very path. */
  isNamed: boolean;
  /** Nothing in its start looks like an object. */
  isDoubtful?: boolean;
}

export type Slot = Pick<Part, 'hold'>;

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The parts of a dump, as its files come. */
export class PartList {
  readonly all: Part[] = [];
  /** The folders that a collector made. */
  readonly collections = new Set<string>();
  private readonly byPath = new Map<string, Part>();

  newPart(path: string, guest: string | undefined): Part {
    const part = new Part(path, guest);
    this.all.push(part);
    return part;
  }

  partOf({ path, place, guest }: Found): Part {
    const home = place.root ?? path;
    const part = this.byPath.get(home) ?? this.newPart(home, guest);
    this.byPath.set(home, part);
    return part;
  }

  /** Collectors keep the output of any command in folders of their own. Ask only once every file has been seen. */
  isCollectorsOwn({ path, place, isNamed }: Found): boolean {
    if (isNamed || place.shelf) return false;
    for (let folder = folderOf(folderOf(path)); folder; folder = folderOf(folder))
      if (this.collections.has(folder)) return true;
    return false;
  }

  addProblem(found: Found, problem: Problem, part = this.partOf(found), slot: Slot = part): void {
    part.isDamaged = true;
    slot.hold((site) => {
      if (!found.isDoubtful || !this.isCollectorsOwn(found)) site.addProblem(found.path, found.place, problem);
    });
  }

  addContents(found: Found, { outputs, cut }: Contents, first = this.partOf(found), firstSlot: Slot = first): void {
    const { path, place } = found;
    const runs = outputs.length > 1 && place.root === undefined ? runsOf(outputs) : [outputs];
    for (const [index, run] of runs.entries()) {
      const part = index === 0 ? first : this.newPart(path, found.guest);
      const slot = index === 0 ? firstSlot : part;
      for (const { objects, isWholeList, problems } of run) {
        for (const { object } of objects) part.objects.push(object);
        part.isList ||= isWholeList || run.length > 1 || place.root !== undefined;
        for (const problem of problems) this.addProblem(found, problem, part, slot);
      }
      slot.hold((site) => site.addOutputs(path, place, run));
    }
    if (cut) this.addProblem(found, cut, first, firstSlot);
  }
}
