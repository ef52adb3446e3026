import type { CloudResource, Inventory, Leak } from '../../model/inventory';
import type { Leftover } from '../../model/plan';
import { isClusters } from './fates';

export interface Findings {
  leaked: Leak[];
  unknown: Leftover[];
}

function leakOf(resource: CloudResource, guess: string | undefined): Leak | undefined {
  const { ref, label, proof } = resource;
  const reason = resource.ownership === 'shared' ? `${proof} Only the tag is left over.` : proof;
  if (isClusters(resource))
    return guess
      ? { resource: ref, label, certainty: 'likely', reason: `${reason} The infra ID ${guess} fits the name.` }
      : { resource: ref, label, certainty: 'proven', reason };
  return resource.suspected ? { resource: ref, label, certainty: 'possible', reason } : undefined;
}

/** What an inventory holds of the cluster's. `guess` is its infra ID, if that was found by the name and not given. */
export function leaksIn({ resources }: Inventory, guess?: string): Findings {
  return {
    leaked: resources.flatMap((resource) => leakOf(resource, guess) ?? []),
    unknown: resources
      .filter(({ ownership, suspected }) => ownership === 'unknown' && !suspected)
      .map(({ ref, proof }) => ({ resource: ref, reason: proof })),
  };
}
