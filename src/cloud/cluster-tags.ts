import type { Tags } from '../model/inventory';

const CLUSTER_TAG = 'kubernetes.io/cluster/';
const CAPA_TAG = 'sigs.k8s.io/cluster-api-provider-aws/cluster/';

export const clusterTag = (infraId: string): string => CLUSTER_TAG + infraId;
export const capaTag = (clusterName: string): string => CAPA_TAG + clusterName;

/** What follows the prefix, in each key that has this value. */
export function namesTagged(tags: Tags, prefix: string, value: string): string[] {
  return Object.keys(tags).flatMap((key) =>
    key.startsWith(prefix) && tags[key] === value ? key.slice(prefix.length) : [],
  );
}

/** The clusters whose `owned` tag is among these. */
export function ownersIn(tags: Tags): string[] {
  return [...new Set([CLUSTER_TAG, CAPA_TAG].flatMap((prefix) => namesTagged(tags, prefix, 'owned')))];
}

/** The clusters that were given a resource, by their `shared` tags. */
export function guestsIn(tags: Tags): string[] {
  return namesTagged(tags, CLUSTER_TAG, 'shared');
}
