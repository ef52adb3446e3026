// What a failed read hides, and what must wait for it.
import type { CloudResource } from '../../../model/inventory';
import type { Leftover } from '../../../model/plan';
import { refKey } from '../../../model/ref';
import { BUCKET } from './buckets';
import { INSTANCE, NETWORK_INTERFACE } from './compute';
import { ROUTE_TABLE } from './gateways';
import { awsRef, type ResourceType } from './item';
import { SECURITY_GROUP, SUBNET } from './network';
import type { Survey } from './survey';
import type { Tagged } from './tag-search';
import { BALANCER_TYPES, ROUTING_TYPES } from './types';
import { infraIdsNaming, isOwned, type Judged } from './verdicts';

/** What the tag search found of the types whose own list failed. */
function hiddenAmong(tagged: readonly Tagged[], { unread }: Survey): Tagged[] {
  const failed = new Set(unread.flatMap(({ resource }) => (resource.name === '*' ? resource.kind : [])));
  return tagged.filter(({ ref }) => failed.has(ref.kind));
}

/**
 * The reads that failed. A bucket's own policy may hide its tags from everyone, and the tag search speaks for such a one:
 * otherwise one locked bucket would keep every teardown in the account from ending clean.
 */
export function failedReads(survey: Survey, tagged: readonly Tagged[] | undefined, infraId?: string): Leftover[] {
  const isForeignBucket = ({ resource }: Leftover): boolean =>
    resource.kind === BUCKET.kind &&
    resource.name !== '*' &&
    tagged?.every(({ ref }) => refKey(ref) !== refKey(resource)) === true &&
    !infraIdsNaming(resource).some((id) => id === infraId);
  const reason = "The tag search lists it as the cluster's, and it could not be read.";
  return [
    ...survey.unread.filter((each) => !isForeignBucket(each)),
    ...hiddenAmong(tagged ?? [], survey).map(({ ref }) => ({ resource: ref, reason })),
  ].toSorted((a, b) => refKey(a.resource).localeCompare(refKey(b.resource), 'en'));
}

/**
 * AWS would let the routes go from under an instance, so they stay while it is unknown what uses them. Where the tag search
 * shows an occupant, the subnets and groups stay too: AWS would refuse them, and the run would wait in vain.
 */
export function unseenOccupants(items: readonly Judged[], survey: Survey, tagged: readonly Tagged[]): CloudResource[] {
  const isAmong = (types: readonly ResourceType[], { ref }: Pick<Judged, 'ref'>): boolean =>
    types.some(({ kind }) => kind === ref.kind);
  if (survey.hasRead([INSTANCE, NETWORK_INTERFACE, ...BALANCER_TYPES, ROUTE_TABLE])) return [];
  const isOccupied = hiddenAmong(tagged, survey).some((each) => isAmong([INSTANCE, ...BALANCER_TYPES], each));
  const types = [...ROUTING_TYPES, ...(isOccupied ? [SUBNET, SECURITY_GROUP] : [])];
  const dependsOn = items.filter((item) => isOwned(item) && isAmong(types, item)).map(({ ref }) => ref);
  const proof = "A list failed, so something that could not be seen may be using the cluster's network.";
  return dependsOn.length > 0 ? [{ ref: awsRef('UnreadResource', '*'), ownership: 'unknown', proof, dependsOn }] : [];
}
