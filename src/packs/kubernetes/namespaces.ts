import { conditionOf } from '../../model/condition';
import type { Inquiry } from '../../rules/inquiry';
import { linksTo, TRUST } from '../../rules/fault';
import { isDeleting, type KubeObject } from '../../model/object';
import { conditionRemark } from '../../rules/message';
import type { Rules } from '../../rules/hooks';
import { NAMESPACE } from './kinds';

const REMAINING = /([a-z\d]+)\.([\w.-]*) has \d+ resource instances/g;

function remainingIn(namespace: KubeObject, inquiry: Inquiry): KubeObject[] {
  if (!isDeleting(namespace)) return [];
  const { name } = namespace.metadata;
  const message = conditionOf(namespace, 'NamespaceContentRemaining')?.message ?? '';
  const listed = [...message.matchAll(REMAINING)].flatMap(([, plural = '', group = '']) =>
    inquiry.resources(group, plural, name),
  );
  return [...new Set([...listed, ...inquiry.seenIn(name)])].filter(isDeleting);
}

export const NAMESPACE_RULES: Rules = {
  kinds: [NAMESPACE],
  aggregates: true,
  onlyHolds: true,
  conditions: [
    {
      type: 'NamespaceDeletionDiscoveryFailure',
      healthy: 'False',
      meaning: 'An API does not answer, so the namespace cannot be proven empty.',
    },
    {
      type: 'NamespaceDeletionGroupVersionParsingFailure',
      healthy: 'False',
      meaning: 'The name of an API could not be read.',
    },
    {
      type: 'NamespaceDeletionContentFailure',
      healthy: 'False',
      meaning: 'Something in it could not be deleted, often because of a webhook.',
    },
    { type: 'NamespaceContentRemaining', healthy: 'False', relayed: true, meaning: 'Objects remain in it.' },
    {
      type: 'NamespaceFinalizersRemaining',
      healthy: 'False',
      relayed: true,
      meaning: 'Finalizers hold objects in it.',
    },
  ],
  members: remainingIn,
  remarks(namespace) {
    const held = conditionOf(namespace, 'NamespaceFinalizersRemaining');
    return held?.status === 'True' ? [{ ...conditionRemark(namespace, held), isError: true, relayed: true }] : [];
  },
  leads: (namespace, inquiry) => linksTo(remainingIn(namespace, inquiry), TRUST.sure),
};
