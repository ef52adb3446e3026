// The wording that the terminal, the Markdown report and the Why? panel share.
import { refLabel } from '../model/ref';
import type { Evidence, Health, RemedyOffer, Report } from '../model/report';
import type { Session } from '../model/session';
import { counted } from '../text/plural';

/** `7 clusters: 2 stuck, 5 healthy`. */
export function clusterTally({ clusters }: Report): string {
  const byHealth = new Map<Health, number>();
  for (const { health } of clusters) byHealth.set(health, (byHealth.get(health) ?? 0) + 1);
  const parts = [...byHealth].map(([health, count]) => `${count} ${health}`);
  return parts.length > 0 ? `${counted(clusters.length, 'cluster')}: ${parts.join(', ')}` : 'no clusters';
}

/** Where a piece of evidence can be looked up. */
export function evidenceSource({ path, line, ref, inferred }: Evidence): string {
  const place = path ? `${path}${line ? `:${line}` : ''}` : ref && refLabel(ref);
  return [inferred && 'inferred', place].filter(Boolean).join(', ');
}

/** What a last resort costs. */
export function leaksNote({ leaks }: RemedyOffer): string {
  return `It leaks ${leaks}.`;
}

/** The site's name, where there are several to tell apart. */
export function siteName(session: Session, site: string | undefined): string | undefined {
  return session.sites.length > 1 ? session.site(site).source.name : undefined;
}
