import { at, listAt, textAt } from '../../model/field';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { linksTo, named, observed, quote, TRUST, WEIGHT, type Lead } from '../../rules/fault';
import { createdAt, isDeleting, type KubeObject } from '../../model/object';
import type { Rules } from '../../rules/hooks';
import { MINUTE } from '../../model/time';
import { controllerLeads, controllerLike } from './controllers';
import { SERVICE } from './kinds';

const GIVES_ADDRESSES = /cloud-controller|cloud-provider|load-?balancer-controller|metallb|\bccm\b/;

function isBalanced(service: KubeObject): boolean {
  return textAt(service, 'spec', 'type') === 'LoadBalancer';
}

function balancerController(service: KubeObject, inquiry: Inquiry): Controller | undefined {
  return isBalanced(service) ? controllerLike(GIVES_ADDRESSES, inquiry) : undefined;
}

function balancerLeads(service: KubeObject, inquiry: Inquiry): Lead[] {
  const controller = balancerController(service, inquiry);
  const down = controller ? controllerLeads(controller, 'which manages load balancers', inquiry) : [];
  if (isDeleting(service) || !inquiry.isTroubled(service)) return down;
  const [complaint] = inquiry.complaints(service);
  const text = `${named(service)} has been given no load balancer address`;
  return [
    ...down,
    ...linksTo(complaint ? [] : (controller?.pods ?? []), TRUST.possible, { awaited: true }),
    {
      code: 'load-balancer-pending',
      cause: service,
      weight: WEIGHT.plausible + 7,
      settlesIn: 20 * MINUTE,
      lastResort: true,
      text: complaint ? `${text}: ${quote(complaint.text)}` : `${text}, and no controller has said why`,
      evidence: [
        ...(complaint ? [complaint.evidence] : []),
        observed(service, `${named(service)} is of type LoadBalancer, and its external address is pending`, 'status'),
      ],
      nextSteps: [
        { text: 'Check that a cloud controller or MetalLB serves LoadBalancer Services here, and has addresses left.' },
      ],
    },
  ];
}

export const LOAD_BALANCER_RULES: Rules = {
  kinds: [SERVICE],
  state(service, state) {
    const hasAddress = listAt(service, 'status', 'loadBalancer', 'ingress').length > 0;
    if (!isBalanced(service) || hasAddress || at(service, 'status') === undefined) return state;
    const since = createdAt(service);
    return { phase: 'Pending', since, symptoms: [{ text: 'has had no address', since, patience: 30 * MINUTE }] };
  },
  controller: (service, inquiry, finalizer) => (finalizer ? undefined : balancerController(service, inquiry)),
  leads: balancerLeads,
};
