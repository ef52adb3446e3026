// The management cluster's side of a search that goes on in a guest.
import type { GuestVisit } from '../model/guest';
import { keyOf, type KubeObject } from '../model/object';
import { isAtLeast, type Fault } from '../rules/fault';
import type { GuestAnswer, Trail } from '../rules/guest';
import type { Explanation } from './explanation';
import type { RecordingInquiry } from './inquiry';
import type { Look } from './inspection';
import { isClear } from './ranking';
import type { Walk } from './walk';

export interface Crossing {
  trail: Trail;
  answer: GuestAnswer | undefined;
}

export function crossingAt(from: KubeObject, inquiry: RecordingInquiry): Crossing | undefined {
  const { rulebook } = inquiry;
  const searches = rulebook.gather(from, (rules) => rules.waitsInGuest?.(from, inquiry));
  if (searches.length === 0) return undefined;
  // The topmost: the Cluster API Cluster under a HostedCluster has a kubeconfig that works only from inside.
  const access = inquiry
    .lineage(from)
    .map((ancestor) => rulebook.ask(ancestor, (rules) => rules.guestAccess?.(ancestor)))
    .findLast(Boolean);
  return access && { trail: { from, access, searches }, answer: inquiry.guestAnswer(keyOf(from)) };
}

export function faultsBeyond(crossing: Crossing | undefined): Fault[] {
  const fault = crossing?.answer?.state === 'read' && crossing.answer.fault;
  return fault ? [{ ...fault, cause: crossing.trail.from }] : [];
}

/** A clear cause on this side leaves nothing to look for in the guest. */
export function trailsOf({ visits, candidates: [best] }: Walk, look: Look): Trail[] {
  const { fault, visit } = best;
  const isAtCrossing = fault.cause === visit.object && look(visit.object).crossing && !isAtLeast(fault.basis, 'proven');
  if (isClear(best) && !isAtCrossing && !fault.inGuest) return [];
  return [...visits.values()].flatMap(
    ({ object, doubts }) => (doubts.possible === 0 && look(object).crossing?.trail) || [],
  );
}

/** The crossing nearest to the cause, if the cause may lie beyond it. */
export function guestOf(
  { chain, walked, best }: Explanation,
  look: Look,
): { visit: GuestVisit; unread?: string } | undefined {
  if (!walked || (!best.fault.inGuest && isAtLeast(best.basis, 'proven'))) return undefined;
  const { trail, answer } = chain.map((one) => walked.visits.has(one) && look(one).crossing).findLast(Boolean) || {};
  if (!trail || trailsOf(walked, look).length === 0) return undefined;
  const { cluster } = trail.access;
  if (answer?.state === 'read') return { visit: { cluster, state: 'read', site: answer.site } };
  return { visit: { cluster, state: answer?.state ?? 'not-followed' }, unread: answer?.reason ?? 'it was not read' };
}
