import { textAt } from '../../model/field';
import { isDeleting, type KubeObject } from '../../model/object';
import { linksTo, named, observed, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { controllerCauses, controllerLike } from './controllers';
import { SERVICE } from './kinds';

const GIVES_ADDRESSES = /cloud-controller|cloud-provider|load-?balancer-controller|metallb|\bccm\b/;

function isBalanced(service: KubeObject): boolean {
  return textAt(service, 'spec', 'type') === 'LoadBalancer';
}

function balancerController(service: KubeObject, inquiry: Inquiry): Controller | undefined {
  return isBalanced(service) ? controllerLike(GIVES_ADDRESSES, inquiry) : undefined;
}

function balancerCauses(service: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const controller = balancerController(service, inquiry);
  const down = controller ? controllerCauses(controller, 'which manages load balancers', inquiry) : [];
  if (isDeleting(service) || !inquiry.isTroubled(service)) return down;
  const [error] = inquiry.errors(service);
  const text = `${named(service)} has been given no load balancer address`;
  return [
    ...down,
    ...linksTo(error ? [] : (controller?.pods ?? []), 'possible', { awaited: true }),
    {
      code: 'load-balancer-pending',
      cause: service,
      basis: 'specific',
      unlessWaiting: true,
      text: error ? text : `${text}, and no controller has said why`,
      quote: error?.text,
      evidence: [
        ...(error ? [error.evidence] : []),
        observed(service, `${named(service)} is of type LoadBalancer, and its external address is pending`, 'status'),
      ],
    },
  ];
}

export const LOAD_BALANCER_RULES: Rules = {
  kinds: [SERVICE],
  controller: (service, inquiry, finalizer) => (finalizer ? undefined : balancerController(service, inquiry)),
  inspect: balancerCauses,
};
