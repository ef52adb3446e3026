import { conditionOf } from '../../model/condition';
import { isDeleting, type KubeObject } from '../../model/object';
import { linksTo } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { conditionMessage } from '../../rules/message';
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
  members: remainingIn,
  messages(namespace) {
    const held = conditionOf(namespace, 'NamespaceFinalizersRemaining');
    return held?.status === 'True' ? [{ ...conditionMessage(namespace, held), isError: true, relayed: true }] : [];
  },
  inspect: (namespace, inquiry) => linksTo(remainingIn(namespace, inquiry), 'certain'),
};
