import { conditionOf } from '../../model/condition';
import type { Inquiry } from '../../rules/inquiry';
import { linksTo, TRUST, type Lead } from '../../rules/fault';
import { isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import type { Rules } from '../../rules/hooks';
import { MINUTE } from '../../model/time';
import { JOB, SERVICE } from '../kubernetes/kinds';
import { namesIn } from '../kubernetes/mentions';
import { runningIn, scaledToZero } from '../kubernetes/workloads';
import { CONTROL_PLANE_CONDITIONS, PREREQUISITES } from './conditions';
import { AWS_ENDPOINT_SERVICE, CONTROL_PLANE_COMPONENT, HOSTED_CONTROL_PLANE } from './kinds';

/** In the order in which they start. While one is down, whatever comes after it fails for that reason. */
const FOUNDATION = ['control-plane-operator', 'etcd', 'kube-apiserver'];

function rankOf({ metadata }: KubeObject): number {
  const rank = FOUNDATION.findIndex((name) => metadata.name === name || metadata.name.startsWith(`${name}-`));
  return rank < 0 ? FOUNDATION.length : rank;
}

function controlPlaneLeads(controlPlane: KubeObject, inquiry: Inquiry): Lead[] {
  const namespace = namespaceOf(controlPlane) ?? '';
  const workloads = runningIn(namespace, inquiry);
  const firstDown = Math.min(...workloads.filter((workload) => inquiry.isTroubled(workload)).map(rankOf));
  const links = workloads.map((to) => ({
    to,
    trust: rankOf(to) === firstDown && !isDeleting(controlPlane) ? TRUST.sure : TRUST.possible - 0.05,
  }));
  const endpointServices = inquiry.list(AWS_ENDPOINT_SERVICE, namespace);
  if (isDeleting(controlPlane)) return [...links, ...linksTo(endpointServices.filter(isDeleting), TRUST.probable)];
  const available = conditionOf(controlPlane, 'Available');
  const isOverdue = available?.status === 'False' && inquiry.hasLasted(available.since, 20 * MINUTE);
  const lacksAddress = conditionOf(controlPlane, 'InfrastructureReady')?.status === 'False';
  return [
    ...links,
    ...workloads
      .filter((workload) => rankOf(workload) < FOUNDATION.length)
      .flatMap((workload) => scaledToZero(workload, 'which the control plane needs')),
    ...linksTo(endpointServices, TRUST.named),
    ...linksTo(inquiry.list(CONTROL_PLANE_COMPONENT, namespace), TRUST.possible),
    ...linksTo(inquiry.list(JOB, namespace), TRUST.possible),
    ...(lacksAddress
      ? linksTo(inquiry.list(SERVICE, namespace), TRUST.sure)
      : linksTo(isOverdue ? inquiry.list(SERVICE, namespace) : [], TRUST.probable)),
  ];
}

function componentLeads(component: KubeObject, inquiry: Inquiry): Lead[] {
  const namespace = namespaceOf(component) ?? '';
  const awaited = namesIn(
    /Dependencies: (.*)/.exec(conditionOf(component, 'RolloutComplete')?.message ?? '')?.[1] ?? '',
  );
  return [
    ...linksTo(
      inquiry.list(CONTROL_PLANE_COMPONENT, namespace).filter(({ metadata }) => awaited.has(metadata.name)),
      TRUST.sure,
    ),
    ...linksTo(
      runningIn(namespace, inquiry).filter(({ metadata }) => metadata.name === component.metadata.name),
      TRUST.sure,
    ),
  ];
}

export const CONTROL_PLANE_RULES: readonly Rules[] = [
  {
    kinds: [HOSTED_CONTROL_PLANE],
    conditions: CONTROL_PLANE_CONDITIONS,
    listsEveryCondition: true,
    unlistedConditions: PREREQUISITES,
    deletionPatience: 40 * MINUTE,
    // Its HostedCluster knows whether an install or an upgrade explains the wait.
    state: (_controlPlane, state) => ({
      ...state,
      symptoms: state.symptoms.map((symptom) => ({ ...symptom, patience: Infinity })),
    }),
    members: (controlPlane, inquiry) => runningIn(namespaceOf(controlPlane) ?? '', inquiry),
    leads: controlPlaneLeads,
  },
  {
    kinds: [CONTROL_PLANE_COMPONENT],
    standing: 'part',
    conditions: [
      { type: 'Available', healthy: 'True', relayed: true, meaning: 'Its workload is available.' },
      { type: 'RolloutComplete', healthy: 'True', relayed: true, meaning: 'Its workload runs the current release.' },
    ],
    leads: componentLeads,
  },
];
