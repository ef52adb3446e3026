// Where guests come from: a dump's other sites, or their servers.
import { guestSiteId, type GuestAccess } from '../model/guest';
import type { Source } from '../model/source';
import type { DiagnosedSite } from './site';

export interface GuestSupply {
  /** Nothing where there is no other cluster to look in. */
  open(access: GuestAccess): Promise<DiagnosedSite | undefined>;
  /** Where the sites were opened for this alone. */
  close?(site: DiagnosedSite): void;
}

export type OpenGuest = (access: GuestAccess) => Promise<Source>;

/** A capture keeps the site's id. `hypershift dump` names a guest's folder after its cluster, without the namespace. */
export function dumpedGuests([host, ...others]: readonly DiagnosedSite[]): GuestSupply {
  return {
    open({ cluster }) {
      const namesakes = host?.diagnosis().report.clusters.filter(({ ref }) => ref.name === cluster.name) ?? [];
      const folder = namesakes.length < 2 && `${cluster.kind.toLowerCase()}-${cluster.name}`;
      return Promise.resolve(others.find(({ id }) => id === guestSiteId(cluster) || id === folder));
    },
  };
}

export function liveGuests(
  openGuest: OpenGuest,
  siteOf: (source: Source) => DiagnosedSite,
  onChange: () => void,
): GuestSupply {
  return {
    async open(access) {
      const source = await openGuest(access);
      source.onChange(onChange);
      return siteOf(source);
    },
    close: ({ source }) => source.close(),
  };
}
