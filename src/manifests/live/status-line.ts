import type { ObjectStatus } from '../../model/diagnosis';
import { createdAt } from '../../model/object';
import { plainLine } from '../../text/plain-text';
import { groupKindOf } from '../../model/ref';
import { formatAge } from '../../model/time';
import { isTarget, type Absence, type Found } from './match';
import type { Selected } from './selected';

const KEY_CONDITIONS = ['Available', 'Ready'];
const MOST_CONDITIONS = 2;
const LONGEST_NOTE = 70;

export function statusOf({ site, target }: Found): ObjectStatus | undefined {
  return site.diagnosis.status(target.ref);
}

/** How long the source, or this kind in it, has been out of date. Absent while it is current. */
export function staleness({ selected: { link }, site, target }: Found): string | undefined {
  if (link.state === 'stale') return `stale for ${formatAge(site.now - link.since)}`;
  return site.snapshot.coverage(groupKindOf(target.ref), target.ref.namespace, target.ref.name) === 'stale'
    ? 'stale'
    : undefined;
}

/** `Deleting 26h, blocked by private-router` */
export function statusLine(found: Found): string {
  const { site, object } = found;
  const status = statusOf(found);
  const since = status?.since ? Date.parse(status.since) : createdAt(object);
  const age = since === undefined ? '' : ` ${formatAge(site.now - since)}`;
  const line = [`${status?.phase ?? 'Present'}${age}`, troubleOf(found, status) ?? [], keyConditions(status)]
    .flat()
    .join(', ');
  const stale = staleness(found);
  return stale ? `${stale}; last seen ${line}` : line;
}

function troubleOf(found: Found, status: ObjectStatus | undefined): string | undefined {
  const { site, target } = found;
  const cause = site.findingsAbout(target.ref).find(({ severity }) => severity !== 'info')?.cause;
  if (cause && !isTarget(found, cause)) {
    const isBlocked = status?.health === 'stuck' || status?.health === 'failed';
    return `${isBlocked ? 'blocked by' : 'trouble in'} ${cause.name === target.ref.name ? `its ${cause.kind}` : cause.name}`;
  }
  // The finalizer's own lens, or the diagnostic, gives the reason.
  if (status?.finalizers.some(({ blocked }) => blocked)) return 'blocked by a finalizer';
  if (cause) return 'root cause of a finding';
  const isExplained = status?.conditions.some(({ ok }) => !ok);
  return status?.note && !isExplained ? plainLine(status.note, LONGEST_NOTE) : undefined;
}

/** Those that are not well, or else the one that says it is. A deleting object's `Available` is frozen, and misleads. */
function keyConditions(status: ObjectStatus | undefined): string[] {
  const isKey = ({ type }: { type: string }): boolean => KEY_CONDITIONS.includes(type);
  const conditions = (status?.conditions ?? []).toSorted((a, b) => Number(isKey(b)) - Number(isKey(a)));
  // A Pod that has succeeded is healthy, and not Ready.
  const isHealthy = status?.health === 'healthy';
  const unwell = conditions.filter(({ ok, computed }) => !ok && (computed ?? !isHealthy));
  const well = conditions.filter((condition) => isHealthy && condition.ok && isKey(condition)).slice(0, 1);
  return (unwell.length > 0 ? unwell.slice(0, MOST_CONDITIONS) : well).map(
    ({ type, status: value, computed }) => `${type}=${value}${computed ? ' (computed)' : ''}`,
  );
}

export function absenceLine(selected: Selected, absence: Absence): { title: string; detail: string } {
  if (absence === 'not-found')
    return { title: 'not found', detail: 'This kind was read in full, and has no object of this name.' };
  if (absence === 'forbidden')
    return { title: 'forbidden', detail: 'Your user may not read this object, so it may or may not exist.' };
  if (absence === 'stale')
    return {
      title: 'stale',
      detail: selected.link.state === 'stale' ? selected.link.reason : 'This kind is not being kept current.',
    };
  return selected.isDump && selected.link.state === 'current'
    ? {
        title: 'not in this dump',
        detail: 'The dump did not collect this kind here, so the object may or may not exist.',
      }
    : { title: 'not read yet', detail: 'Refloat has asked for this object.' };
}
