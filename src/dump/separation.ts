// Sorts the parts of a dump into clusters. What shares a folder is compared first, since it most likely belongs together.
import type { KubeObject } from '../model/object';
import { changeOf, Group, isAnother, likenessOf, tiesOf } from './likeness';
import type { Part } from './part';

const ROUNDS = 3;

/** Those that disagree with another about an object, or that say when they were taken. Rival clusters come first. */
function disputed(groups: readonly Group[]): Group[] {
  const holders = groups.filter(({ size }) => size > 0);
  if (holders.length < 2) return [];
  const [rivals, changed] = [new Set<Group>(), new Set<Group>()];
  const first = new Map<string, [Group, KubeObject]>();
  for (const group of holders)
    for (const [key, object] of group.objects) {
      const [other, copy] = first.get(key) ?? [];
      if (!other || !copy) first.set(key, [group, object]);
      else if (isAnother(copy, object)) rivals.add(other).add(group);
      else if (changeOf(copy, object) !== 0) changed.add(other).add(group);
    }
  const dated = holders.filter(({ takenAt, isCapture }) => takenAt !== undefined || isCapture);
  return [...new Set([...rivals, ...changed, ...(dated.length > 1 ? dated : [])])];
}

function wordsOf(path: string): Set<string> {
  return new Set(path.toLowerCase().match(/\p{L}+|\d+/gu));
}

function sharedCount(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  return [...some].filter((each) => others.has(each)).length;
}

function best(groups: readonly Group[], score: (group: Group) => number): readonly Group[] {
  if (groups.length < 2) return groups;
  const scores = groups.map(score);
  const top = Math.max(...scores);
  return groups.filter((_, index) => scores[index] === top);
}

/** The clusters, and the moments of each, that the groups of one folder make. */
class Arrangement {
  private readonly clusters: Group[] = [];
  private readonly successors = new Map<Group, Group>();
  private readonly ties = new Map<Group, Set<string>>();
  private readonly unplaced: Group[] = [];

  constructor(
    private readonly isOneMoment: boolean,
    private readonly round = 1,
  ) {}

  of(groups: readonly Group[], folder: string): Group[] {
    const contested = disputed(groups);
    if (contested.length === 0) return [joined(groups, folder)];
    const rest = contested.filter((group) => {
      const hasHome = this.fitting(this.standing(), group).length > 0;
      if (!hasHome) this.found(group);
      return hasHome;
    });
    const isContested = new Set(contested);
    for (const group of rest.toSorted((a, b) => b.time - a.time)) this.place(group);
    for (const group of groups) if (!isContested.has(group)) this.place(group);
    if (this.clusters.length === 1) return [joined(this.clusters, folder)];

    for (const earlier of this.successors.keys()) this.lastOf(earlier).replaced.push(earlier, ...earlier.replaced);
    const standing = this.standing();
    if (this.unplaced.some(({ size }) => size > 0)) return [...standing, ...this.leftovers()];
    standing[0]?.strays.push(...this.unplaced.flatMap(({ parts }) => parts));
    return standing;
  }

  private standing(): Group[] {
    return this.clusters.filter((cluster) => !this.successors.has(cluster));
  }

  /** What fitted several clusters is sorted among itself. Each round may settle only two files, so there are few. */
  private leftovers(): Group[] {
    if (this.round === ROUNDS) return this.unplaced;
    return new Arrangement(this.isOneMoment, this.round + 1).of(this.unplaced, this.unplaced[0]?.path ?? '');
  }

  private fitting(clusters: readonly Group[], group: Group): Group[] {
    return clusters.filter((cluster) => likenessOf(cluster, group, this.isOneMoment) === 'together');
  }

  private found(group: Group): void {
    for (const cluster of this.standing()) {
      const likeness = likenessOf(cluster, group, this.isOneMoment);
      if (likeness === 'later') this.successors.set(cluster, group);
      else if (likeness === 'earlier') this.successors.set(group, cluster);
      if (likeness === 'earlier') break;
    }
    this.clusters.push(group);
  }

  /**
   * Where it fits several, copies of its objects decide, then their ties, then its file's name.
   * Of one cluster, the latest moment gets it.
   */
  private place(group: Group): void {
    const fitting = this.fitting(this.clusters, group);
    const holding = best(fitting, (home) => Number([...group.objects.keys()].some((key) => home.objects.has(key))));
    const tied = best(holding, (home) => Math.sign(sharedCount(this.tiesOf(group), this.tiesOf(home))));
    const named = best(tied, (home) => sharedCount(wordsOf(group.path), wordsOf(home.path)));
    const [home, rival] = best(named, (each) => (this.successors.has(each) ? 0 : 1));
    if (!home) this.found(group);
    else if (rival && this.lastOf(rival) !== this.lastOf(home)) this.unplaced.push(group);
    else {
      home.absorb(group);
      for (const tie of this.ties.has(home) ? this.tiesOf(group) : []) this.tiesOf(home).add(tie);
    }
  }

  private tiesOf(group: Group): Set<string> {
    const ties = this.ties.get(group) ?? tiesOf(group);
    this.ties.set(group, ties);
    return ties;
  }

  private lastOf(group: Group): Group {
    let last = group;
    for (let next = this.successors.get(last); next; next = this.successors.get(last)) last = next;
    return last;
  }
}

function joined(groups: readonly Group[], folder: string): Group {
  const [only] = groups;
  if (only && groups.length === 1 && only.parts.length === 1) return only;
  return groups.reduce((all, group) => all.absorb(group), new Group(folder));
}

function arrange(parts: readonly Part[], folder: string | undefined, isInCollection: boolean): Group[] {
  const start = folder === undefined ? 0 : folder.length + 1;
  const nameIn = ({ path }: Part): string | undefined =>
    path.length < start ? undefined : path.slice(start).split('/', 1)[0];
  const byName = new Map<string | undefined, Part[]>();
  for (const part of parts) if (!byName.get(nameIn(part))?.push(part)) byName.set(nameIn(part), [part]);
  const isOneMoment =
    isInCollection || parts.some(({ role, path }) => role === 'timestamp' && path === `${folder}/timestamp`);
  const groups = [...byName].flatMap(([name, inside]) =>
    name === undefined || inside.length === 1
      ? inside.map((part) => new Group(part.path, [part]))
      : arrange(inside, folder === undefined ? name : `${folder}/${name}`, isOneMoment),
  );
  const isArranged = groups.length === 1 || (byName.size === 1 && !byName.has(undefined));
  return isArranged ? groups : new Arrangement(isOneMoment).of(groups, folder ?? '');
}

/** The last name of its path, or as many as tell it from the others. */
function shortName(path: string, taken: ReadonlySet<string>): string {
  const names = path.split('/');
  const endings = names.map((_, index) => names.slice(-index - 1).join('/'));
  let name = endings.find((ending) => ending !== '' && !taken.has(ending));
  for (let number = 2; name === undefined; number++)
    if (!taken.has(`${endings[0]} (${number})`)) name = `${endings[0]} (${number})`;
  return name;
}

/** One group for each cluster, in the order of their files, with guests last. Each has a name of its own. */
export function separate(parts: readonly Part[]): { name: string; group: Group }[] {
  const order = new Map(parts.map((part, index) => [part, index]));
  const rank = (part: Part | undefined): number => (part && order.get(part)) ?? Infinity;
  const taken = new Set<string>();
  return [...new Set([undefined, ...parts.map(({ guest }) => guest)])].flatMap((guest) => {
    const own = parts.filter((part) => part.guest === guest);
    const groups = own.length > 0 ? arrange(own, undefined, false) : [];
    for (const group of groups) group.parts.sort((a, b) => rank(a) - rank(b));
    const firstOf = (group: Group): number => rank(group.parts.find(({ objects }) => objects.length > 0));
    return groups
      .toSorted((a, b) => firstOf(a) - firstOf(b))
      .map((group) => {
        const path = guest && !group.path.endsWith(guest) ? `${group.path}/${guest}` : group.path;
        const name = guest && !taken.has(guest) ? guest : shortName(path, taken);
        taken.add(name);
        return { name, group };
      });
  });
}
