import type { KubeObject } from '../../../model/object';
import type { Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { otherConnections } from './endpoint-preflight';
import { ENDPOINT_FINALIZER, ENDPOINT_SERVICE_FINALIZER } from './finalizers';
import { forceEndpointCleanup } from './force-endpoint-cleanup';
import { pauses } from './pauses';
import {
  controlPlaneNamespaceOf,
  endpointNeeds,
  endpointServicesOf,
  isHosted,
  linkOf,
  memoryKey,
  resourcesOf,
} from './private-link';

function linkResources(isServiceSide: boolean): (object: KubeObject, snapshot: Snapshot) => Ref[] {
  return (object, snapshot) =>
    resourcesOf(linkOf(snapshot, object)).flatMap(({ side, resource }) =>
      (side === 'service') === isServiceSide ? [resource] : [],
    );
}

export default {
  remedies: [forceEndpointCleanup],
  journalKey: (target) => (isHosted(target) ? controlPlaneNamespaceOf(target) : undefined),
  checkAws: otherConnections,
  pauses,
  finalizers: {
    needs: endpointNeeds,
    holders: endpointServicesOf,
    leaks: { [ENDPOINT_SERVICE_FINALIZER]: linkResources(true), [ENDPOINT_FINALIZER]: linkResources(false) },
    memory(snapshot, object, finalizer) {
      if (finalizer !== ENDPOINT_SERVICE_FINALIZER && finalizer !== ENDPOINT_FINALIZER) return undefined;
      const link = linkOf(snapshot, object);
      return { [memoryKey(link)]: link };
    },
  },
} satisfies PackRemedies;
