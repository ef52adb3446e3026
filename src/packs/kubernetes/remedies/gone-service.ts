import { conditionsOf, type Condition } from '../../../model/condition';
import { isDeleting, type KubeObject } from '../../../model/object';
import { isKind } from '../../../model/ref';
import type { Need } from '../../../model/source';
import { blockedBy } from '../../../rules/remedies/blocked-work';
import type { RemedyContext } from '../../../rules/remedies/context';
import { isRead } from '../../../rules/remedies/guarded';
import { NAMESPACE, SERVICE } from '../kinds';
import type { ServiceName } from '../services';

export const serviceLabel = ({ namespace, name }: ServiceName): string => `Service ${namespace}/${name}`;

export function serviceNeeds(service: ServiceName | undefined): Need[] {
  return service
    ? [
        { type: 'objects', kind: SERVICE, ...service },
        { type: 'objects', kind: NAMESPACE, name: service.namespace },
      ]
    : [];
}

/** Why the Service does not count as gone. In files, the API server's own word (`isSaidGone`) stands in for a read. */
export function whyNotGone(context: RemedyContext, service: ServiceName, isSaidGone: boolean): string | undefined {
  const { namespace, name } = service;
  if (context.snapshot.get(SERVICE, namespace, name))
    return `${serviceLabel(service)} exists, so its server is not gone. Repair comes first.`;
  return isRead(context, SERVICE, namespace, name) || (isSaidGone && !context.isLive)
    ? undefined
    : `${serviceLabel(service)} could not be read, so nothing proves that it is gone.`;
}

export function stillInstalledWarnings({ snapshot }: RemedyContext, service: ServiceName): string[] {
  const home = snapshot.get(NAMESPACE, undefined, service.namespace);
  return home && !isDeleting(home)
    ? [
        `Namespace ${service.namespace} is still there. If the product is wanted, put ${serviceLabel(service)} back instead.`,
      ]
    : [];
}

/**
 * What should move once the target is out of the way: the terminating namespaces that complain of one of these names,
 * however young, and what its findings hold. A namespace that something else holds too would be waited for in vain.
 */
export function freedWork(context: RemedyContext, names: readonly string[]): KubeObject[] {
  const complaintsOf = (namespace: KubeObject): Condition[] =>
    conditionsOf(namespace).filter(({ type, status }) => status === 'True' && type !== 'NamespaceContentRemaining');
  const isOfIt = ({ message = '' }: Condition): boolean => names.some((name) => message.includes(name));
  const complaining = context.snapshot
    .list(NAMESPACE)
    .filter((each) => isDeleting(each) && complaintsOf(each).some(isOfIt));
  return [...complaining, ...blockedBy(context, context.target)].filter(
    (each) => !isKind(each, NAMESPACE) || complaintsOf(each).every(isOfIt),
  );
}
