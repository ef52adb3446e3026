// A guest is a cluster that another one manages: a hosted, workload or spoke cluster.
import type { Ref } from './ref';

/** The way into a guest, as the management cluster's object for it gives it. */
export interface GuestAccess {
  cluster: Ref;
  /** In the cluster's namespace. */
  secret: string;
  key: string;
  /** Where the object names its API server. */
  server?: string;
}

/** How a guest was reached. */
export interface GuestOrigin {
  access: GuestAccess;
  /** The management cluster's. Another may have the same context name, and a Secret of the same name. */
  hostServer: string;
  /** The user's own contexts that name its server. */
  ownContexts: string[];
  /** The one of those that was used, if it was not the Secret. */
  through?: { context: string; kubeconfig: readonly string[] };
}

/** Of a finding whose trail leads into a guest. */
export interface GuestVisit {
  cluster: Ref;
  state: 'not-followed' | 'unread' | 'read';
  /** Once it is read. Refs that lie there have this as their `guest`. */
  site?: string;
}

const SITE = /^guest(?::[a-z\d.-]*){3}$/;

export function guestSiteId({ kind, namespace = '', name }: Ref): string {
  return `guest:${kind.toLowerCase()}:${namespace}:${name}`;
}

/** Such a site holds only what a trail led to, so it has no report of its own. */
export function isFollowedGuest(site: string | undefined): boolean {
  return site !== undefined && SITE.test(site);
}

/** A site as a user reads it: `guest clusters/reef`. */
export function siteLabel(site: string | undefined): string | undefined {
  return site && SITE.test(site) ? `guest ${site.split(':').slice(2).filter(Boolean).join('/')}` : site;
}

/** As `--in-guest` takes it. */
export function guestName({ namespace, name }: Ref): string {
  return namespace ? `${namespace}/${name}` : name;
}

/** Where to find an object that a finding of `site` names. */
export function locate(ref: Ref, site: string | undefined): { ref: Ref; site?: string } {
  const { guest, ...there } = ref;
  return guest ? { ref: there, site: guest } : { ref, site };
}
