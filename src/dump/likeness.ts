// Whether two sets of files are of one cluster, and of one moment. Only the objects that both hold can tell.
import { at, textAt } from '../model/field';
import { keyOf, namespaceOf, ownersOf, uidOf, type KubeObject } from '../model/object';
import { HOUR, MINUTE } from '../model/time';
import { latest, newestTimeOf } from './object-times';
import type { Part } from './part';

/** Commands that are run one after another take no longer than this. */
const ONE_SITTING = 10 * MINUTE;

/** Parts that are taken to belong together. */
export class Group {
  readonly parts: Part[] = [];
  /** The earlier moments that it replaces. */
  readonly replaced: Group[] = [];
  /** Files with no objects that fit another cluster as well as this one. */
  readonly strays: Part[] = [];
  size = 0;
  takenAt: number | undefined;
  isCapture = false;
  private index: Map<string, KubeObject> | undefined;
  private newest: number | undefined;

  /** `path` is what users would call it by. */
  constructor(
    readonly path: string,
    parts: readonly Part[] = [],
  ) {
    this.addParts(parts);
  }

  /** By key. Events come and go, so they tell nothing. */
  get objects(): ReadonlyMap<string, KubeObject> {
    if (!this.index) {
      this.index = new Map();
      this.addToIndex(this.parts);
    }
    return this.index;
  }

  /** The earliest that it can have been taken. */
  get time(): number {
    this.newest ??= this.takenAt ?? latest(this.parts.map(({ objects }) => latest(objects.map(newestTimeOf))));
    return this.newest;
  }

  absorb(other: Group): this {
    this.addParts(other.parts);
    this.replaced.push(...other.replaced);
    this.strays.push(...other.strays);
    return this;
  }

  private addParts(parts: readonly Part[]): void {
    for (const part of parts) {
      this.parts.push(part);
      this.size += part.objects.length;
      this.takenAt = latest([this.takenAt, part.takenAt]) || undefined;
      this.isCapture ||= part.role === 'capture';
    }
    this.newest = undefined;
    if (this.index) this.addToIndex(parts);
  }

  private addToIndex(parts: readonly Part[]): void {
    for (const { objects } of parts)
      for (const object of objects) if (object.kind !== 'Event') this.index?.set(keyOf(object), object);
  }
}

export function versionOf(object: KubeObject): number {
  return Number(at(object.metadata, 'resourceVersion') ?? NaN);
}

/** Of two objects with one name. A cleaned file may have lost its UIDs. */
export function isAnother(a: KubeObject, b: KubeObject): boolean {
  const differ = (...path: string[]): boolean | undefined => {
    const [ours, theirs] = [textAt(a, ...path), textAt(b, ...path)];
    return ours && theirs ? ours !== theirs : undefined;
  };
  if (a.kind === 'ClusterVersion' && differ('spec', 'clusterID')) return true;
  return differ('metadata', 'uid') ?? differ('metadata', 'creationTimestamp') ?? false;
}

/** Above zero if `b` is the later copy. */
export function changeOf(a: KubeObject, b: KubeObject): number {
  return Math.sign(versionOf(b) - versionOf(a) || newestTimeOf(b) - newestTimeOf(a));
}

/** These last as long as their cluster does. */
function isClusterItself({ kind, metadata }: KubeObject): boolean {
  return kind === 'ClusterVersion' || (kind === 'Namespace' && /^(?:kube-system|default)$/.test(metadata.name));
}

type Copies = readonly [first: KubeObject, second: KubeObject];

function copiesIn(a: Group, b: Group): Copies[] {
  const copies: Copies[] = [];
  for (const key of (a.size < b.size ? a : b).objects.keys()) {
    const [ours, theirs] = [a.objects.get(key), b.objects.get(key)];
    if (ours && theirs) copies.push([ours, theirs]);
  }
  return copies;
}

function subjectsOf({ objects, parts }: Group): Set<string> {
  const subjects = new Set([...objects.values()].map((object) => `${object.kind}/${namespaceOf(object)}`));
  return parts.some(({ hasLogs }) => hasLogs) ? subjects.add('logs') : subjects;
}

/** Each holds a kind or a namespace that the other lacks, as when someone collects one thing after another. */
function completeEachOther(a: Group, b: Group): boolean {
  const [ours, theirs] = [subjectsOf(a), subjectsOf(b)];
  return [...ours].some((subject) => !theirs.has(subject)) && [...theirs].some((subject) => !ours.has(subject));
}

/** The same was asked for twice, and what only the first answer holds has gone since. */
function isRepeat(earlier: Group, later: Group, shared: number): boolean {
  const { size } = earlier.objects;
  return shared < size && shared * 2 >= size && later.parts.some(({ isList }) => isList);
}

/** The earlier was taken after its own newest time, and before the first change that it lacks. */
function intervalBetween(earlier: Group, later: Group, changed: readonly Copies[]): { least: number; likely: number } {
  if (earlier.takenAt !== undefined && later.takenAt !== undefined)
    return { least: later.takenAt - earlier.takenAt, likely: 0 };
  const changes = changed
    .flatMap(([before, after]) => (newestTimeOf(after) > newestTimeOf(before) ? newestTimeOf(after) : []))
    .toSorted((a, b) => a - b);
  return { least: later.time - (changes[0] ?? Infinity), likely: (changes.at(-1) ?? 0) - earlier.time };
}

/** `earlier` and `later` are said of the second. */
export type Likeness = 'together' | 'apart' | 'earlier' | 'later';

/** `isOneMoment` where one run of a collector wrote both, however long it took. */
export function likenessOf(a: Group, b: Group, isOneMoment: boolean): Likeness {
  if (a.size === 0 || b.size === 0) return 'together';
  const copies = copiesIn(a, b);
  const others = copies.filter((pair) => isAnother(...pair));
  const isLinked = copies.some((pair) => !isAnother(...pair) && pair.every(uidOf));
  if (others.some(([object]) => isClusterItself(object)) || (others.length > 0 && !isLinked)) return 'apart';
  if (isOneMoment) return 'together';
  const stated = a.takenAt !== undefined && b.takenAt !== undefined ? b.takenAt - a.takenAt : undefined;
  if (copies.length === 0) return (a.isCapture && b.isCapture) || Math.abs(stated ?? 0) > HOUR ? 'apart' : 'together';

  const changed = copies.filter((pair) => changeOf(...pair) !== 0);
  const order = Math.sign(stated || changed.reduce((sum, pair) => sum + changeOf(...pair), 0));
  if (order === 0) return 'together';
  const [earlier, later] = order > 0 ? [a, b] : [b, a];
  const inOrder = order > 0 ? changed : changed.map(([ours, theirs]): Copies => [theirs, ours]);
  const { least, likely } = intervalBetween(earlier, later, inOrder);
  const seemsLater = likely > ONE_SITTING || isRepeat(earlier, later, copies.length);
  if (least <= ONE_SITTING && (!seemsLater || completeEachOther(a, b))) return 'together';
  return order > 0 ? 'later' : 'earlier';
}

/** What ties objects to others that have different names: owners, the subjects of events, and nodes. */
export function tiesOf({ parts }: Group): Set<string> {
  const ties = parts.flatMap(({ objects }) =>
    objects.flatMap((object) => [
      uidOf(object),
      ...ownersOf(object).map(({ uid }) => uid),
      textAt(object, 'involvedObject', 'uid'),
      object.kind === 'Node' ? object.metadata.name : textAt(object.spec, 'nodeName'),
    ]),
  );
  return new Set(ties.filter((tie) => tie !== undefined));
}
