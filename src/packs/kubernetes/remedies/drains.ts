import { textAt } from '../../../model/field';
import type { KubeObject } from '../../../model/object';
import type { Need } from '../../../model/source';
import type { RemedyContext } from '../../../rules/remedies/context';
import { isRead } from '../../../rules/remedies/guarded';
import type { Drainer } from '../../../rules/remedies/remedy';
import { mustBeEvicted } from '../drain';
import { NODE, POD, POD_DISRUPTION_BUDGET } from '../kinds';

const ON_A_NODE = [POD, POD_DISRUPTION_BUDGET];

export function drainNeeds(context: RemedyContext, nodes: readonly string[]): Need[] {
  const namespaces = nodes.flatMap((node) => context.namespacesOn?.(node) ?? []);
  return [
    { type: 'objects', kind: NODE },
    ...namespaces.flatMap((namespace) => ON_A_NODE.map((kind): Need => ({ type: 'objects', kind, namespace }))),
    ...context.packs.flatMap(({ drains }) => drains?.needs(context.snapshot) ?? []),
  ];
}

/** What was not read of the node's Pods and their budgets. */
export function unreadOn(context: RemedyContext, node: string): string[] {
  const namespaces = context.namespacesOn?.(node) ?? [undefined];
  return ON_A_NODE.flatMap((kind) =>
    namespaces.every((each) => isRead(context, kind, each)) ? [] : `every ${kind.kind}`,
  );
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
