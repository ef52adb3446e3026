import { textAt } from '../../../model/field';
import type { KubeObject } from '../../../model/object';
import type { Need } from '../../../model/source';
import type { RemedyContext } from '../../../rules/remedies/context';
import type { Drainer } from '../../../rules/remedies/remedy';
import { mustBeEvicted } from '../drain';
import { NODE, POD, POD_DISRUPTION_BUDGET } from '../kinds';

export function drainNeeds({ packs, snapshot }: RemedyContext): Need[] {
  return [
    ...[NODE, POD, POD_DISRUPTION_BUDGET].map((kind): Need => ({ type: 'objects', kind })),
    ...packs.flatMap(({ drains }) => drains?.needs(snapshot) ?? []),
  ];
}

/** A management cluster drains other clusters' nodes too. One that has a local node's name gets its id for a name. */
export function drainersIn({ packs, snapshot }: RemedyContext): Drainer[] {
  return packs
    .flatMap(({ drains }) => drains?.underWay(snapshot) ?? [])
    .map((drainer) => {
      const { node, providerID } = drainer;
      const local = textAt(snapshot.get(NODE, undefined, node), 'spec', 'providerID');
      return local && providerID && local !== providerID ? { ...drainer, node: providerID } : drainer;
    });
}

export function podsToEvict({ snapshot }: RemedyContext, node: string): KubeObject[] {
  return snapshot.list(POD).filter((pod) => mustBeEvicted(pod, node));
}

export const nodeNameOf = (pod: KubeObject): string | undefined => textAt(pod, 'spec', 'nodeName');
