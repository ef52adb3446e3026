// The guest's side of a search that began in its management cluster.
import type { Diagnosis } from '../model/diagnosis';
import { inSite } from '../model/finding-id';
import { guestSiteId } from '../model/guest';
import { keyOf } from '../model/object';
import { refKey, type Ref } from '../model/ref';
import type { Fault } from '../rules/fault';
import type { GuestAnswer, Trail } from '../rules/guest';
import { explanationOf, faultKey, resolutionOn } from './explanation';
import { toFinding } from './finding';
import type { SearchContext } from './inquiry';
import { inspectionOf, type Look } from './inspection';
import { Question } from './question';
import { walk } from './walk';

function faultBeyond(
  { from, access, searches }: Trail,
  site: string,
  question: Question,
): Omit<Fault, 'cause'> | undefined {
  const inquiry = question.inquire();
  // The object itself is not here. All that is looked at of it is what it waits on here.
  const entry = inspectionOf(
    from,
    searches.flatMap((search) => search(inquiry)),
    inquiry,
  );
  const look: Look = (object) => (object === from ? entry : question.look(object));
  const walked = walk(from, look, inquiry);
  const [best] = walked.candidates;
  if (best.fault.cause === from || resolutionOn(walked, look)) return undefined;

  const whole = explanationOf(from, undefined, best, walked, inquiry);
  const head = { ...whole, chain: whole.chain.slice(1) };
  const finding = toFinding({ head, members: [head] }, look, inquiry);
  const there = (ref: Ref): Ref => ({ ...ref, guest: site });
  const { code, text, quote, severity } = best.fault;
  return {
    code,
    basis: best.basis,
    text: `In the guest, ${text.replace(/^(?:It|Its|The|A)\b/, (word) => word.toLowerCase())}`,
    quote,
    severity,
    key: `${site} ${faultKey(best.fault)}`,
    evidence: finding.evidence.map((fact) => ({
      ...fact,
      ...(fact.ref && refKey(fact.ref) !== keyOf(from) && { ref: there(fact.ref) }),
      ...(fact.path && { guest: site }),
    })),
    remedies: finding.remedies.map((offer) => ({ ...offer, target: there(offer.target) })),
    nextSteps: finding.nextSteps?.map((step) => (step.command ? { ...step, guest: site } : step)),
    notChecked: finding.notChecked?.map((line) => `In the guest: ${line}`),
    inGuest: {
      findingId: inSite(finding, guestSiteId(access.cluster)).id,
      chain: finding.chain.map(there),
      doubts: best.doubts,
      hasLasted: best.hasLasted,
    },
  };
}

export function followTrails(
  trails: readonly Trail[],
  site: string,
  context: SearchContext,
): ReturnType<Diagnosis['follow']> {
  const question = new Question(context);
  const answers = new Map<string, GuestAnswer>();
  for (const trail of trails)
    answers.set(keyOf(trail.from), { state: 'read', site, fault: faultBeyond(trail, site, question) });
  return { answers, needs: question.needs() };
}
