// A plan works on one server. A session that followed guests has several, and findings that span them.
import { isFollowedGuest, locate } from '../model/guest';
import type { Session } from '../model/session';
import type { SourceOrigin } from '../model/source';
import type { PlanRequest } from './request';

export interface OwnCluster<Request> extends Pick<Session, 'request' | 'origin' | 'packs'> {
  /** With no site of the session's in it, so that it can be planned again from any. */
  asked: Request;
  /** The session's findings are not of this cluster alone, so it is to be diagnosed anew. */
  needsDiagnosis: boolean;
}

/** A target that lies in a guest says so itself, whatever site the request names. */
function located<Request extends PlanRequest>(request: Request): Request {
  if (!('target' in request) || !request.target.guest) return request;
  const { ref, site } = locate(request.target, request.site);
  return { ...request, target: ref, site };
}

function guestOrigin(session: Session, request: PlanRequest): SourceOrigin | undefined {
  if (session.origin.type !== 'cluster') return undefined;
  if (session.origin.guest) return session.origin;
  if ('site' in request && isFollowedGuest(request.site)) return session.site(request.site).source.origin;
  return request.inGuest;
}

export function ownClusterOf<Request extends PlanRequest>(session: Session, given: Request): OwnCluster<Request> {
  const request = located(given);
  const inGuest = guestOrigin(session, request);
  const hasGuests = session.origin.type === 'cluster' && session.sites.length > 1;
  const origin = inGuest ?? session.origin;
  const isElsewhere = origin !== session.origin;
  return {
    request:
      isElsewhere && session.request.type === 'cluster'
        ? { ...session.request, namespace: undefined }
        : session.request,
    origin,
    packs: session.packs,
    asked: inGuest ? { ...request, site: undefined, inGuest } : request,
    needsDiagnosis: hasGuests || isElsewhere,
  };
}
