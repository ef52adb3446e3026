// An id rests on the code and the cause alone. What is held up, and so the cluster, can change while the trouble lasts.
import { isFollowedGuest } from './guest';
import { ownersOf, refOf, type KubeObject } from './object';
import { refKey, type Ref } from './ref';

/** A controller replaces these under new names. Other kinds keep theirs, however random those look. */
const REPLACED = /^(?:Pod|ReplicaSet|\w*Job|\w*Machine|\w+Run|CertificateSigningRequest|InstallPlan)$/;
/** Kubernetes draws suffixes and template hashes from letters that spell no word. A CronJob appends the minute. */
const GENERATED_PART = /^(?:[bcdfghjklmnpqrstvwxz24-9]{5,10}|\d{8,10})$/;

function stemOf(name: string): string {
  const parts = name.split('-');
  return parts.slice(0, Math.max(1, parts.findLastIndex((part) => !GENERATED_PART.test(part)) + 1)).join('-');
}

/** The same for an object and for the one that replaces it, as far as a name shows. */
export function lastingKey(ref: Ref): string {
  return refKey(REPLACED.test(ref.kind) ? { ...ref, name: stemOf(ref.name) } : ref);
}

/** A long name is cut before its suffix is added, so a Pod's owner says more than its name. */
function lastingRef(object: KubeObject): Ref {
  const ref = refOf(object);
  const [owner] = object.kind === 'Pod' ? ownersOf(object) : [];
  if (owner?.kind === 'ReplicaSet') return { ...ref, name: owner.name.replace(/-[^-]+$/, '') };
  return owner?.kind === 'DaemonSet' || owner?.kind === 'Job' ? { ...ref, name: owner.name } : ref;
}

/** FNV-1a. Users keep ids in files, so what goes into one must not change. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  return BigInt.asUintN(48, hash ^ (hash >> 48n))
    .toString(16)
    .padStart(12, '0');
}

export function findingIdOfRef(code: string, cause: Ref): string {
  return `${code}-${digest(lastingKey(cause))}`;
}

export function findingId(code: string, cause: KubeObject): string {
  return findingIdOfRef(code, lastingRef(cause));
}

/** A guest can hold objects named as its host's or another guest's are. A dump's site is a path, which no id may depend on. */
export function inSite<Item extends { id: string; code: string }>(finding: Item, site: string | undefined): Item {
  const place = isFollowedGuest(site) ? site : 'guest';
  return site ? { ...finding, id: `${finding.code}-${digest(`${place}/${finding.id}`)}` } : finding;
}

/** Numbers those that share an id, in the order of their causes' names, which no ranking changes. */
export function withDistinctIds<Item extends { id: string; cause: Ref }>(findings: readonly Item[]): Item[] {
  const counts = new Map<string, number>();
  const numbered = new Map<Item, Item>();
  for (const finding of findings.toSorted(({ cause: a }, { cause: b }) => +(a.name > b.name) - +(a.name < b.name))) {
    const count = (counts.get(finding.id) ?? 0) + 1;
    counts.set(finding.id, count);
    if (count > 1) numbered.set(finding, { ...finding, id: `${finding.id}-${count}` });
  }
  return findings.map((finding) => numbered.get(finding) ?? finding);
}
