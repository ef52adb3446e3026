import { conditionOf } from '../../model/condition';
import { isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { linksTo, type Link, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { JOB, SERVICE } from '../kubernetes/kinds';
import { runningIn, scaledToZero } from '../kubernetes/workloads';
import { AWS_ENDPOINT_SERVICE, CONTROL_PLANE_COMPONENT, HOSTED_CONTROL_PLANE } from './kinds';

/** In the order in which they start. While one is down, whatever comes after it fails for that reason. */
const FOUNDATION = ['control-plane-operator', 'etcd', 'kube-apiserver'];

function rankOf({ metadata }: KubeObject): number {
  const rank = FOUNDATION.findIndex((name) => metadata.name === name || metadata.name.startsWith(`${name}-`));
  return rank < 0 ? FOUNDATION.length : rank;
}

function controlPlaneCauses(controlPlane: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const namespace = namespaceOf(controlPlane) ?? '';
  const workloads = runningIn(namespace, inquiry);
  const firstDown = Math.min(...workloads.filter((workload) => inquiry.isTroubled(workload)).map(rankOf));
  const links = workloads.map((to): Link => ({
    to,
    certainty: rankOf(to) === firstDown && !isDeleting(controlPlane) ? 'certain' : 'possible',
  }));
  const endpointServices = inquiry.list(AWS_ENDPOINT_SERVICE, namespace);
  if (isDeleting(controlPlane)) return [...links, ...linksTo(endpointServices.filter(isDeleting), 'likely')];
  const available = conditionOf(controlPlane, 'Available');
  const isOverdue = available?.status === 'False' && inquiry.hasLasted(available.since, 20 * MINUTE);
  const lacksAddress = conditionOf(controlPlane, 'InfrastructureReady')?.status === 'False';
  return [
    ...links,
    ...workloads
      .filter((workload) => rankOf(workload) < FOUNDATION.length)
      .flatMap((workload) => scaledToZero(workload, 'which the control plane needs')),
    ...linksTo(endpointServices, 'certain'),
    ...linksTo(inquiry.list(CONTROL_PLANE_COMPONENT, namespace), 'possible'),
    ...linksTo(inquiry.list(JOB, namespace), 'possible'),
    ...(lacksAddress
      ? linksTo(inquiry.list(SERVICE, namespace), 'certain')
      : linksTo(isOverdue ? inquiry.list(SERVICE, namespace) : [], 'likely')),
  ];
}

export const CONTROL_PLANE_RULES: readonly Rules[] = [
  {
    kinds: [HOSTED_CONTROL_PLANE],
    // Its HostedCluster knows whether an install or an upgrade explains the wait.
    state: (_controlPlane, state) => ({
      ...state,
      symptoms: state.symptoms.map((symptom) => ({ ...symptom, timeLimit: Infinity })),
    }),
    members: (controlPlane, inquiry) => runningIn(namespaceOf(controlPlane) ?? '', inquiry),
    inspect: controlPlaneCauses,
  },
];
