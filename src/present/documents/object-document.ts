import { plainLine } from '../../text/plain-text';
import { isFollowedGuest, siteLabel } from '../../model/guest';
import { printedFormOf } from '../../model/printed';
import { groupKindOf, refLabel, type Ref } from '../../model/ref';
import { formatTime } from '../../model/time';
import type { Session, Site } from '../../model/session';
import { withAges } from '../printed-text';
import { objectYaml } from './object-text';

export interface ObjectDocument {
  /** One comment line, which says where the object is from and how current it is. */
  header: string;
  /** Absent when the source does not hold the object. */
  yaml?: string;
}

function nameOf(session: Session, { id }: Site): string {
  return isFollowedGuest(id) ? `${siteLabel(id)} of ${session.name}` : session.name;
}

function whereFrom(session: Session, site: Site, ref: Ref): string {
  const [{ source }, name] = [site, nameOf(session, site)];
  const link = source.link();
  if (link.state === 'stale') return `STALE: as ${name} had it at ${formatTime(link.since)}. ${link.reason}`;
  if (source.origin.type === 'cluster') return `Live from ${name}. Read-only.`;
  const origin = source.snapshot.origin(ref);
  const object = source.snapshot.resolve(ref);
  const rebuilt = object && printedFormOf(object) ? 'Rebuilt in part from' : 'From';
  return `${rebuilt} ${name}${origin ? `: ${origin.path}` : ''}. Read-only.`;
}

function whyAbsent(session: Session, site: Site, ref: Ref): string {
  const [{ source }, name] = [site, nameOf(session, site)];
  const label = refLabel(ref);
  return {
    complete: `GONE: ${name} has no ${label}.`,
    forbidden: `FORBIDDEN: you may not read ${label} in ${name}.`,
    stale: `STALE: ${label} cannot be read from ${name} now.`,
    'not-collected': `NOT READ: ${label} was not collected from ${name}.`,
  }[source.snapshot.coverage(groupKindOf(ref), ref.namespace, ref.name)];
}

export function objectDocument(session: Session, site: Site, ref: Ref): ObjectDocument {
  const object = site.source.snapshot.resolve(ref);
  const header = `# ${plainLine(object ? whereFrom(session, site, ref) : whyAbsent(session, site, ref))}`;
  const yaml = object && objectYaml(object, session.packs);
  return { header, yaml: yaml && printedFormOf(object) ? withAges(yaml, site.now()) : yaml };
}
