import { at, fieldsAt, textAt } from '../../model/field';
import type { KubeObject } from '../../model/object';
import { linksTo, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { POD, SERVICE } from './kinds';
import { labelsOf, selects } from './selector';
import { scaledToZero, workloadsIn } from './workloads';

export interface ServiceName {
  namespace: string;
  name: string;
}

export function serviceAt(root: unknown, ...path: string[]): ServiceName | undefined {
  const [namespace, name] = [textAt(root, ...path, 'namespace'), textAt(root, ...path, 'name')];
  return namespace && name ? { namespace, name } : undefined;
}

/** Where the Service was not collected, a namespace's only workload is what stands behind it. */
function loneBackendCauses({ namespace, name }: ServiceName, role: string, inquiry: Inquiry): LinkOrFault[] {
  const [workload, other] = inquiry.isAbsent(SERVICE, namespace, name) ? [] : workloadsIn(namespace, inquiry);
  return workload && !other ? [...linksTo([workload], 'likely'), ...scaledToZero(workload, role)] : [];
}

/** From a Service to what should answer behind it. */
export function backendCauses(
  name: ServiceName | undefined,
  role: string,
  via: readonly KubeObject[],
  inquiry: Inquiry,
): LinkOrFault[] {
  const service = name && inquiry.get(SERVICE, name.namespace, name.name);
  if (name && !service) return loneBackendCauses(name, role, inquiry);
  const matchLabels = at(service, 'spec', 'selector');
  if (!name || !service || matchLabels === undefined) return [];
  const workloads = workloadsIn(name.namespace, inquiry).filter((workload) =>
    selects({ matchLabels }, fieldsAt(workload, 'spec', 'template', 'metadata', 'labels')),
  );
  const pods =
    workloads.length > 0
      ? []
      : inquiry.list(POD, name.namespace).filter((pod) => selects({ matchLabels }, labelsOf(pod)));
  return [
    ...linksTo([...workloads, ...pods], 'certain', { via: [...via, service] }),
    ...(workloads.length === 1 ? workloads.flatMap((workload) => scaledToZero(workload, role)) : []).map((fault) => ({
      ...fault,
      via: [...via, service],
    })),
  ];
}

/** An error that names an address inside the cluster leads to what should answer there. */
export function addressCauses(text: string, role: string, inquiry: Inquiry): LinkOrFault[] {
  const [, name, namespace] = /\b([a-z\d-]+)\.([a-z\d-]+)\.svc\b/.exec(text) ?? [];
  return backendCauses(serviceAt({ name, namespace }), role, [], inquiry);
}
