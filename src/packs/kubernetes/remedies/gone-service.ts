import { conditionsOf } from '../../../model/condition';
import { isDeleting, type KubeObject } from '../../../model/object';
import type { Need } from '../../../model/source';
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

/** The terminating namespaces that complain of this, even those that are too young for a finding. */
export function namespacesHeldBy({ snapshot }: RemedyContext, name: string): KubeObject[] {
  return snapshot
    .list(NAMESPACE)
    .filter(
      (each) =>
        isDeleting(each) &&
        conditionsOf(each).some(({ status, message }) => status === 'True' && message?.includes(name)),
    );
}
