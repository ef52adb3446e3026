import { UserError } from '../model/error';
import { isFollowedGuest, siteLabel } from '../model/guest';
import { refOf } from '../model/object';
import { kindKey, refLabel, type Ref } from '../model/ref';
import type { KindNames, Need } from '../model/source';
import { NAMESPACE } from '../packs/kubernetes/kinds';
import type { Session, Site } from '../model/session';
import { targetWords } from '../present/pasted-commands';
import { kindsIn } from '../rules/pack';
import { listed, plural } from '../text/plural';

const MOST_CHOICES = 8;

export interface Target {
  site: Site;
  ref: Ref;
}

/** What was asked for is not there, as opposed to not readable. */
export class NotThere extends UserError {}

export class TargetNotFound extends NotThere {
  constructor(
    readonly kind: KindNames,
    readonly objectName: string,
    where: string,
  ) {
    super(`There is no ${kind.kind} named ${objectName} in ${where}.`);
  }
}

function knownKinds(session: Session): KindNames[] {
  const served = session.sites.flatMap(({ source }) => source.kindNames());
  const held = session.sites.flatMap(({ source }) => source.snapshot.kinds());
  const guessed = held.map((kind) => ({ ...kind, plural: plural(kind.kind.toLowerCase()), namespaced: true }));
  const named = [...kindsIn(session.packs), ...served];
  const namedKeys = new Set(named.map(kindKey));
  return [...named, ...guessed.filter((kind) => !namedKeys.has(kindKey(kind)))];
}

/** As kubectl reads it: a kind, plural or short name, then perhaps a version, then perhaps a group. */
function isNamedBy(kind: KindNames, word: string): boolean {
  const [name = '', ...qualifiers] = word.toLowerCase().split('.');
  if (![kind.kind.toLowerCase(), kind.plural, ...(kind.shortNames ?? [])].includes(name)) return false;
  const groups = [qualifiers.join('.'), ...(/^v\d/.test(qualifiers[0] ?? '') ? [qualifiers.slice(1).join('.')] : [])];
  return qualifiers.length === 0 || groups.includes(kind.group);
}

/** Of the kinds that answer to a word, those that this cluster has. */
function kindsNamed(session: Session, word: string): KindNames[] {
  const named = new Map(knownKinds(session).flatMap((kind) => (isNamedBy(kind, word) ? [[kindKey(kind), kind]] : [])));
  const present = new Set(
    session.sites.flatMap(({ source }) => [...source.kindNames(), ...source.snapshot.kinds()].map(kindKey)),
  );
  const candidates = [...named.values()];
  const here = candidates.filter((kind) => present.has(kindKey(kind)));
  // The core group has no name to add, so it wins, as in kubectl: OpenShift has two more kinds called Node.
  const core = here.find(({ group }) => group === '');
  if (core) return [core];
  return here.length > 0 ? here : candidates.slice(0, 1);
}

function notFound(session: Session, kind: KindNames, name: string, namespace: string | undefined): UserError {
  const where = `${namespace && kind.namespaced ? `namespace ${namespace} of ` : ''}${session.name}`;
  const coverage = session.site().source.snapshot.coverage(kind, kind.namespaced ? namespace : undefined, name);
  if (coverage === 'forbidden') return new UserError(`Cannot read ${kind.kind} ${name} in ${where}: forbidden.`);
  if (coverage === 'stale')
    return new UserError(`Cannot read ${kind.kind} ${name} in ${where}: the server did not answer.`);
  return new TargetNotFound(kind, name, where);
}

/** A misspelt namespace holds no trouble either, and must not read as healthy. */
export async function requireNamespace(
  session: Session,
  namespace = session.request.type === 'demo' ? undefined : session.request.namespace,
): Promise<void> {
  if (!namespace) return;
  const isSeen = (): boolean =>
    session.sites.some(
      ({ source: { snapshot } }) =>
        snapshot.get(NAMESPACE, '', namespace) ?? snapshot.inNamespace(namespace).length > 0,
    );
  if (isSeen()) return;
  await session.want('namespace', [{ type: 'objects', kind: NAMESPACE, name: namespace }]);
  if (isSeen()) return;
  // A user who may not read Namespaces cannot tell an empty one from none.
  const isListed = session.site().source.snapshot.coverage(NAMESPACE, undefined, namespace) === 'complete';
  if (session.origin.type === 'dump' || isListed)
    throw new NotThere(`There is no namespace ${namespace} in ${session.name}.`);
}

/** As the CLI takes it. */
export function asTarget(ref: Ref): string {
  return targetWords(ref).join(' ');
}

/** A cluster of that name comes first, since its namespace and many of its parts share the name. */
function resolveName(session: Session, name: string, namespace: string | undefined, sites: readonly Site[]): Target {
  const isMeant = (ref: Ref): boolean =>
    ref.name === name && (!namespace || !ref.namespace || ref.namespace === namespace);
  const inSites = (refsOf: (site: Site) => Ref[]): Target[] =>
    sites.flatMap((site) =>
      refsOf(site)
        .filter(isMeant)
        .map((ref) => ({ site, ref })),
    );
  const clusters = inSites((site) => site.diagnosis().report.clusters.map(({ ref }) => ref));
  const [match, ...others] =
    clusters.length > 0
      ? clusters
      : inSites(({ source: { snapshot } }) => snapshot.kinds().flatMap((kind) => snapshot.list(kind).map(refOf)));
  if (!match) {
    const message = `No cluster, and nothing else that was read of ${session.name}, is named ${name}. Write it as kind/name, such as pod/${name}.`;
    throw session.report().gaps.some((gap) => gap.hidesClusters) ? new UserError(message) : new NotThere(message);
  }
  requireOneGuest(name, [match, ...others]);
  const rivals = others.filter(({ site }) => site === match.site);
  if (rivals.length === 0) return match;
  const choices = [match, ...rivals].map(({ ref }) => asTarget(ref));
  throw new UserError(`${name} is ambiguous. Write one of: ${listed(choices, MOST_CHOICES)}.`);
}

/** For a command that only reads: `kind/name`, or a name alone where one object has it. */
export async function resolveTargetOrName(
  session: Session,
  text: string,
  namespace?: string,
  only?: readonly Site[],
): Promise<Target> {
  if (!text || text.includes('/')) return resolveTarget(session, text, namespace, only);
  await session.settled;
  return resolveName(session, text, namespace, only ?? session.sites);
}

/** A NodePool or a Machine lies beside its cluster's object, so no guest's Secret is read to look for one. */
function isOfManagement(session: Session, { group }: KindNames): boolean {
  return kindsIn(session.packs).some((kind) => kind.isCluster && kind.namespaced && kind.group === group);
}

/** Every guest has a `kube-system/coredns`. */
function requireOneGuest(text: string, matches: readonly Target[]): void {
  const sites = [...new Set(matches.map(({ site }) => site.id))];
  if (sites.length < 2 || !sites.every(isFollowedGuest)) return;
  const guests = listed(
    sites.flatMap((id) => siteLabel(id) ?? []),
    MOST_CHOICES,
  );
  throw new UserError(`${text} is in ${guests}. Say which, with --in-guest.`);
}

/** Finds `kind/name`. With no namespace it takes the only match, and never guesses among several. */
export async function resolveTarget(
  session: Session,
  text: string,
  namespace?: string,
  only?: readonly Site[],
): Promise<Target> {
  const [word, name, ...rest] = text.split('/');
  if (!word || !name || rest.length > 0) {
    throw new UserError(`"${text}" is not a target. Write it as kind/name, such as hostedcluster/demo.`);
  }
  await session.settled;
  const [kind, ...otherKinds] = kindsNamed(session, word);
  if (!kind) throw new NotThere(`${session.name} has no kind called "${word}".`);
  if (otherKinds.length > 0) {
    const choices = [kind, ...otherKinds].map((choice) => `${kindKey(choice).toLowerCase()}/${name}`);
    throw new UserError(`The kind "${word}" is ambiguous. Write one of: ${choices.join(', ')}.`);
  }

  const need: Need = { type: 'objects', kind, namespace: kind.namespaced ? namespace : undefined, name };
  const find = (): Target[] =>
    (only ?? session.sites).flatMap((site) =>
      site.source.snapshot
        .list(kind)
        .map(refOf)
        .filter((ref) => ref.name === name && (!namespace || !ref.namespace || ref.namespace === namespace))
        .map((ref) => ({ site, ref })),
    );
  if (find().length === 0 || session.site().source.snapshot.coverage(kind, namespace) !== 'complete') {
    await session.want('target', [need]);
  }
  if (find().length === 0 && !only && !isOfManagement(session, kind)) await session.followGuests();
  if (find().length === 0) {
    const guests = (only ?? session.sites).filter(({ id }) => isFollowedGuest(id));
    await Promise.all(guests.map(({ id }) => session.want('target', [need], id)));
  }
  const matches = find();
  const [match] = matches;
  if (!match) throw notFound(session, kind, name, namespace);
  requireOneGuest(text, matches);
  // The same name in a guest cluster is another cluster's object: the dump's own cluster comes first.
  const rivals = matches.filter(({ site }) => site === match.site);
  if (rivals.length > 1) {
    throw new UserError(
      `${text} is ambiguous: ${rivals.map(({ ref }) => refLabel(ref)).join(', ')}. Add -n NAMESPACE.`,
    );
  }
  return match;
}
