// A finding or a wait as every surface shows it: what is stuck, the cause, one proof, what to do.
import { isFollowedGuest, locate } from '../../model/guest';
import { refKey, refLabel, type Ref } from '../../model/ref';
import type { Evidence, Finding, RemedyOffer, Severity, Waiting } from '../../model/report';
import type { Session } from '../../model/session';
import { addressedCommand, followGuestCommand, remedyCommand } from '../pasted-commands';
import { findingKey } from '../subject';
import { causeText, keyFactsOf } from '../wording';
import { evidenceViews, proofsOf, type EvidenceView } from './evidence';
import { ownersAlong, type OwnerView } from './owner';
import type { Passage } from './passage';

interface AccountView {
  /** What is held up. */
  subject: Ref;
  /** Follows the subject: "has been deleting for 25h". */
  symptom?: string;
  /** The name of its cluster. */
  cluster?: string;
  /** The site's name, where there are several. */
  site?: string;
  /** The subject's cluster, unless it is that cluster, and its site. */
  where: string[];
  cause?: Passage;
  notChecked: string[];
}

export interface ActionView {
  /** A last resort abandons a duty, and is never shown as a fix. */
  type: 'fix' | 'step' | 'last-resort';
  text: string;
  /** What a last resort costs, as a sentence. */
  cost?: string;
  command?: string;
  url?: string;
  offer?: RemedyOffer;
  /** The step is to let the search into the guest, which the editor does with a click. */
  followsGuest?: true;
}

export interface FindingView extends AccountView {
  key: string;
  id: string;
  change?: Finding['change'];
  severity: Severity;
  code: string;
  /** The trouble in two or three words. */
  title: string;
  /** All of it in a sentence or two, for a tooltip. */
  summary: string;
  causeRef: Ref;
  /** The best proof, and then one that adds to it. Neither repeats the cause's quote. */
  proofs: Passage[];
  /** Least force first. */
  actions: ActionView[];
  chain: Ref[];
  /** What applies the chain's objects from elsewhere. */
  owners: OwnerView[];
  /** Those that are not on the chain. */
  alsoAffected: Ref[];
  evidence: EvidenceView[];
  /** The winner, then those that lost. */
  ranking: { outcome: 'won' | 'lost'; cause: Ref; code: string; reason: string }[];
}

export interface WaitingView extends AccountView {
  mayBeOverdue: boolean;
  summary: string;
  on: Ref[];
}

/** The site's name, where there are several to tell apart. */
export function siteName(session: Session, site: string | undefined): string | undefined {
  if (isFollowedGuest(site)) return site;
  return session.sites.some(({ id }) => id && !isFollowedGuest(id)) ? session.site(site).source.name : undefined;
}

/** Every ClusterVersion is named `version`, so its site says more. */
function clusterName(cluster: Ref | undefined, site: string | undefined): string | undefined {
  return cluster?.kind === 'ClusterVersion' ? site : cluster?.name;
}

function accountView(session: Session, account: Finding | Waiting, subject: Ref): AccountView {
  const { stuck, cluster, quote, notChecked = [] } = account;
  const site = siteName(session, account.site);
  const name = clusterName(cluster, site);
  const isPart = name !== undefined && name !== site && cluster && refKey(cluster) !== refKey(subject);
  const lead = causeText(account);
  return {
    subject,
    symptom: stuck?.symptom,
    cluster: name,
    site,
    where: [...(isPart ? [`cluster ${name}`] : []), ...(site ? [site] : [])],
    cause: lead ? { lead: quote ? lead : `${lead}.`, quote, facts: keyFactsOf(account) } : undefined,
    notChecked,
  };
}

/** The first line. With `isBrief`, it leaves the namespace out. */
export function headlineOf(view: AccountView & { title?: string }, isBrief = false): string {
  const { subject, symptom, where, title } = view;
  const name = isBrief ? `${subject.kind} ${subject.name}` : refLabel(subject);
  const place = where.length > 0 ? ` (${where.join(', ')})` : '';
  return symptom ? `${name} ${symptom}${place}` : `${name}${title ? `: ${title}` : ''}${place}`;
}

function guestSteps(session: Session, guest: Finding['guest']): ActionView[] {
  if (guest?.state !== 'not-followed' || session.origin.type !== 'cluster' || session.origin.guest) return [];
  const text = 'The trail leads into the guest cluster. Follow it there.';
  return [
    { type: 'step', text, command: addressedCommand(session, followGuestCommand(guest.cluster)), followsGuest: true },
  ];
}

function actionsOf(session: Session, { remedies, nextSteps = [], guest }: Finding): ActionView[] {
  const offers = remedies.map((offer): ActionView => {
    const action = { text: offer.title, command: offer.command ?? remedyCommand(session, offer), offer };
    return offer.lastResort
      ? { ...action, type: 'last-resort', cost: `It leaks ${offer.leaks}.` }
      : { ...action, type: 'fix' };
  });
  return [
    ...offers.filter(({ type }) => type === 'fix'),
    ...guestSteps(session, guest),
    ...nextSteps.map((step): ActionView => ({ ...step, type: 'step' })),
    ...offers.filter(({ type }) => type === 'last-resort'),
  ];
}

/** A condition's reason stands in the proof, so the quote can do without it. */
function withoutReason(cause: Passage, proof: Evidence | undefined): Passage {
  const prefix = `${proof?.reason}: `;
  if (!proof?.quote || !cause.quote?.startsWith(prefix)) return cause;
  const at = cause.facts?.at && Math.max(0, cause.facts.at - prefix.length);
  return { ...cause, quote: cause.quote.slice(prefix.length), facts: { ...cause.facts, at } };
}

export function findingView(session: Session, finding: Finding): FindingView {
  const { severity, code, title, summary, cause, stuck, cluster, affected, ranking = [] } = finding;
  const account = accountView(session, finding, stuck?.ref ?? cluster ?? cause);
  const chain = finding.chain.length > 0 ? finding.chain : [cause];
  const onChain = new Set([...chain, ...(cluster ? [cluster] : [])].map(refKey));
  const proofs = proofsOf(finding, session.site(locate(cause, finding.site).site));
  return {
    ...account,
    cause: account.cause && withoutReason(account.cause, proofs[0]?.evidence),
    key: findingKey(finding),
    id: finding.id,
    change: finding.change,
    severity,
    code,
    title,
    summary,
    causeRef: cause,
    proofs,
    actions: actionsOf(session, finding),
    chain,
    owners: ownersAlong(session.site(finding.site).source.snapshot, [...(cluster ? [cluster] : []), ...chain]),
    alsoAffected: affected.filter((ref) => !onChain.has(refKey(ref))),
    evidence: evidenceViews(finding),
    ranking: ranking.map((entry, index) => ({ ...entry, outcome: index === 0 ? 'won' : 'lost' })),
  };
}

export function waitingView(session: Session, waiting: Waiting): WaitingView {
  const { ref, on, text, mayBeOverdue = false } = waiting;
  return { ...accountView(session, waiting, ref), mayBeOverdue, summary: text, on };
}
