import type { EndpointConnection } from '../../../model/endpoint';
import type { Tags } from '../../../model/inventory';
import type { Recollection, Scope } from '../../../model/plan';
import { refKey } from '../../../model/ref';
import { resourcesOf, type LinkResource, type PrivateLink } from './private-link';

/** What one account answered about one piece. */
export interface AccountAnswer {
  piece: LinkResource;
  scope: Scope;
  state: 'present' | 'absent' | 'unknown';
  /** Why it is unknown. */
  error?: string;
  tags?: Tags;
  connections?: EndpointConnection[];
  /** For a record: this account holds its zone. */
  hasZone?: boolean;
  /** For a record: it points at this other endpoint, which exists. */
  pointsAt?: string;
}

export interface Survey {
  /** Absent where AWS was not asked at all, as for a dump. */
  looks?: AccountAnswer[];
  /** Credentials that could not be used. */
  failures: string[];
  vouched: readonly string[];
}

export type Presence =
  { state: 'present'; look: AccountAnswer } | { state: 'gone'; proof: string } | { state: 'unverified'; why: string };

function answersAbout({ resource }: LinkResource, looks: AccountAnswer[]): AccountAnswer[] {
  return looks.filter((look) => refKey(look.piece.resource) === refKey(resource));
}

/** The account that a piece must be in, by the best evidence there is. Vouching comes after all of it. */
function knownAccount(
  piece: LinkResource,
  link: PrivateLink,
  looks: AccountAnswer[],
  past: Recollection,
): { id: string; why: string } | undefined {
  const sharesAccount = (other: LinkResource): boolean =>
    other.side === piece.side ||
    (piece.side !== 'service' &&
      other.side !== 'service' &&
      link.dnsAccount !== undefined &&
      link.dnsAccount === link.endpointAccount);
  const own = answersAbout(piece, looks);
  const seen = [
    ...looks.flatMap((look) =>
      look.state === 'present' || look.hasZone ? [{ resource: look.piece.resource, scope: look.scope }] : [],
    ),
    // The wrong region is as blind as the wrong account.
    ...past.sightings.filter(({ scope }) => own.every((look) => look.scope.region === scope.region)),
  ];
  const accountOf = ({ resource }: LinkResource): string | undefined =>
    seen.find((sighting) => refKey(sighting.resource) === refKey(resource))?.scope.id;
  const connections = looks.flatMap((look) => look.connections ?? []);
  const evidence: [string | undefined, string][] = [
    [accountOf(piece), piece.side === 'dns' ? 'where its zone was seen' : 'where it was seen'],
    ...resourcesOf(link)
      .filter(sharesAccount)
      .map((other): [string | undefined, string] => [accountOf(other), `where ${other.resource.name} was seen`]),
    [
      piece.side === 'endpoint'
        ? connections.find(({ endpointId }) => endpointId === link.endpointId)?.owner
        : undefined,
      'which owns the endpoint',
    ],
    [
      { service: undefined, endpoint: link.endpointAccount, dns: link.dnsAccount }[piece.side],
      "which the cluster's roles name",
    ],
  ];
  const [id, why] = evidence.find(([account]) => account !== undefined) ?? [];
  return id && why ? { id, why } : undefined;
}

/** The wrong account answers "not found" just as "already gone" does, so absence counts only where the account is proven. */
export function presenceOf(piece: LinkResource, link: PrivateLink, survey: Survey, past: Recollection): Presence {
  const { looks = [], failures, vouched } = survey;
  const own = answersAbout(piece, looks);
  const look = own.find(({ state }) => state === 'present');
  if (look) return { state: 'present', look };

  const known = knownAccount(piece, link, looks, past);
  const unread = own.flatMap(({ scope, error }) => (error ? [`Account ${scope.id} could not be read: ${error}`] : []));
  const absentIn = own.flatMap(({ scope, state }) => (state === 'absent' ? [scope.id] : []));
  const vouchedFor = unread.length === 0 ? absentIn.find((id) => vouched.includes(id)) : undefined;
  if (known && absentIn.includes(known.id))
    return { state: 'gone', proof: `not found in account ${known.id}, ${known.why}` };
  if (!known && vouchedFor) return { state: 'gone', proof: `not found in account ${vouchedFor}, which you vouch for` };

  const notFound = `It was not found in account ${absentIn.join(' or ')}${link.region ? ` in ${link.region}` : ''}, and the wrong account would say the same.`;
  const advice = known
    ? `It belongs in account ${known.id}, ${known.why}: give a profile that can read that account (--aws-profile).`
    : 'Give a profile for its account (--aws-profile), or, if it is really gone, vouch for its account (--aws-account).';
  return {
    state: 'unverified',
    why: [...(absentIn.length > 0 && !known ? [notFound] : []), ...unread, ...failures, advice]
      .map((sentence) => sentence.replace(/(?<![.!?])$/, '.'))
      .join(' '),
  };
}
