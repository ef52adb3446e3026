// What a teardown destroys along the way, and a second run needs as proof.
import { textsAt, type Fields } from '../../model/field';
import { scopeKey } from '../../model/plan';
import type { ClusterIdentity } from '../identity/identity';
import type { Inventory } from '../policy/verdict';

/** The identity, with what an earlier plan put in its memory. */
export function remembering(cluster: ClusterIdentity, memory: Fields): ClusterIdentity {
  return {
    ...cluster,
    knownAddresses: textsAt(memory, 'addresses'),
    knownOwned: textsAt(memory, 'owned'),
    knownVpcs: textsAt(memory, 'vpcs'),
  };
}

/**
 * The wrong account or region lists nothing, just as a finished teardown does. An account is the cluster's if it holds
 * something of the cluster's or brought to it, if it did in an earlier run, or if someone vouches for it.
 */
export function isProven({ scope, resources }: Inventory, memory: Fields, vouched: readonly string[]): boolean {
  return (
    resources.some(({ ownership }) => ownership === 'owned' || ownership === 'brought' || ownership === 'shared') ||
    textsAt(memory, 'accounts').includes(scopeKey(scope)) ||
    vouched.includes(scope.id)
  );
}

export function memoryAfter(memory: Fields, inventories: readonly Inventory[], vouched: readonly string[]): Fields {
  const adding = (key: string, more: (inventory: Inventory) => string[]): string[] =>
    [...new Set([...textsAt(memory, key), ...inventories.flatMap(more)])].toSorted();
  return {
    addresses: adding('addresses', ({ addresses }) => addresses),
    vpcs: adding('vpcs', ({ vpcs }) => vpcs),
    owned: adding('owned', ({ resources }) =>
      resources.flatMap((each) => (each.ownership === 'owned' ? each.ref.name : [])),
    ),
    accounts: adding('accounts', (each) => (isProven(each, memory, vouched) ? [scopeKey(each.scope)] : [])),
  };
}
