// Files of objects that are parsed later, or never: those of quiet kinds, and a Pod's own beside the list that holds it.
import { namespaceOf, uidOf, type KubeObject } from '../model/object';
import { dormantKindOf, mayLieDormant } from './dormant';
import type { Place } from './formats/place';
import { versionOf } from './likeness';
import type { Limits } from './limits';
import { readContents, type Contents } from './object-file';
import { Part } from './part';
import type { Found, PartList, Slot } from './part-list';
import { problemOf } from './problem';

/** A Pod's own file, which a must-gather writes beside the list that holds the same Pod. */
export interface PodFile {
  found: Found;
  bytes: Bytes;
  slot: Slot;
}

/** Gives a file's bytes again, at once. */
type Bytes = () => Iterable<Buffer>;

function isPodFile({ shelf }: Place): boolean {
  return shelf?.holds === 'one' && shelf.plural === 'pods' && shelf.group === '';
}

function isCopyOf(object: KubeObject, chunks: Iterable<Buffer>): boolean {
  const [start] = chunks;
  if (!start?.includes(`\n  uid: ${uidOf(object)}\n`)) return false;
  return start.includes(`\n  resourceVersion: "${versionOf(object)}"\n`);
}

function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
}

/** Whether its place allows it. Its bytes may still not. */
export function mayBePutOff(place: Place): boolean {
  return place.shelf !== undefined && place.root !== undefined && (isPodFile(place) || mayLieDormant(place.shelf));
}

export class DeferredFiles {
  /** To be read once every list has been, unless they repeat one. */
  readonly podFiles: PodFile[] = [];
  /** Those of whole lists, by part, namespace and name. */
  private readonly listedPods = new Map<string, KubeObject>();

  constructor(
    private readonly parts: PartList,
    private readonly limits: Limits,
  ) {}

  /** Says whether the file can be parsed later, or perhaps never. */
  putOff(found: Found, bytes: Bytes, inHand = bytes()): boolean {
    const { path, place } = found;
    const { shelf } = place;
    if (isPodFile(place)) return this.podFiles.push({ found, bytes, slot: this.parts.partOf(found).reserve() }) > 0;
    const kind = shelf && dormantKindOf(shelf, inHand);
    if (!shelf || !kind) return false;
    const name = shelf.holds === 'one' ? stemOf(path) : undefined;
    this.parts.partOf(found).hold((site) => {
      const read = (): void => {
        const late = new Part(path, found.guest);
        try {
          this.parts.addContents(found, readContents(bytes(), place, this.limits), late);
        } catch (error) {
          this.parts.addProblem(found, problemOf(error), late);
        }
        late.deliverTo(site);
      };
      site.addDormant(shelf, { kind, namespace: shelf.namespace, name, read });
    });
    return true;
  }

  noteListedPods({ shelf, root }: Place, { outputs }: Contents): void {
    for (const { objects, isWholeList } of shelf ? outputs : [])
      for (const { object } of isWholeList ? objects : [])
        if (object.kind === 'Pod')
          this.listedPods.set(`${root}/${namespaceOf(object)}/${object.metadata.name}`, object);
  }

  repeatsItsList({ found: { path, place }, bytes }: PodFile): boolean {
    const listed = this.listedPods.get(`${place.root}/${place.shelf?.namespace}/${stemOf(path)}`);
    return listed !== undefined && isCopyOf(listed, bytes());
  }
}
