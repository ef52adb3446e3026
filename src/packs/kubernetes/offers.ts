// Which findings offer the ordinary remedies. Each plan checks its guard again, on more than a diagnosis reads.
import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { isDeleting, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { groupKindOf } from '../../model/ref';
import type { RemedyOffer } from '../../model/report';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { covers } from './drain';
import {
  API_SERVICE,
  DEPLOYMENT,
  JOB,
  NAMESPACE,
  NODE,
  PERSISTENT_VOLUME_CLAIM,
  POD,
  POD_DISRUPTION_BUDGET,
  SERVICE,
  STATEFUL_SET,
} from './kinds';
import { isCordoned } from './nodes';
import { refusedIds } from './refused-deletions';
import { jobNameOf, remakerOf, whyNotRetried } from './reruns';
import { serviceAt } from './services';
import { servesManyNodes, whyNoSpareReplica } from './spare-replica';
import { isStoppedByWatchdog, workloadOf } from './workloads';

const offer = (id: string, title: string, object: KubeObject): RemedyOffer[] => [{ id, title, target: refOf(object) }];

function canStartPods(object: KubeObject, inquiry: Inquiry): boolean {
  const home = inquiry.seenOne(NAMESPACE, undefined, namespaceOf(object));
  return !isDeleting(object) && !(home && isDeleting(home));
}

function removeApiService(api: KubeObject, _code: string, inquiry: Inquiry): RemedyOffer[] {
  const service = serviceAt(api, 'spec', 'service');
  const isGone =
    service &&
    conditionOf(api, 'Available')?.reason === 'ServiceNotFound' &&
    !inquiry.get(SERVICE, service.namespace, service.name);
  return isGone ? offer('remove-apiservice', 'Remove APIService', api) : [];
}

function retryRun(cause: KubeObject, code: string, inquiry: Inquiry): RemedyOffer[] {
  if (code !== 'run-failed') return [];
  const job = jobNameOf(cause);
  const run = job ? inquiry.get(JOB, namespaceOf(cause), job) : cause;
  const ref = run && remakerOf(run)?.ref;
  const owner = ref && inquiry.seenOne(groupKindOf(ref), ref.namespace, ref.name);
  return run && canStartPods(run, inquiry) && !whyNotRetried(run, owner) ? offer('retry-run', 'Retry Run', run) : [];
}

function spareReplica(budget: KubeObject, code: string, inquiry: Inquiry): RemedyOffer[] {
  if (code !== 'budget-blocks-drain') return [];
  const namespace = namespaceOf(budget) ?? '';
  const covered = inquiry.list(POD, namespace).filter((pod) => covers(budget, pod));
  const pod = covered.find((each) => {
    const node = inquiry.get(NODE, undefined, textAt(each, 'spec', 'nodeName'));
    return node && isCordoned(node) && !isDeleting(each);
  });
  if (!pod || inquiry.list(POD_DISRUPTION_BUDGET, namespace).filter((each) => covers(each, pod)).length > 1) return [];
  const isShared = (claim: string): boolean => servesManyNodes(inquiry.get(PERSISTENT_VOLUME_CLAIM, namespace, claim));
  return whyNoSpareReplica(budget, pod, workloadOf(pod, inquiry), covered, isShared)
    ? []
    : offer('unblock-drain', 'Unblock Drain', budget);
}

function clearDependency(cause: KubeObject, code: string, inquiry: Inquiry): RemedyOffer[] {
  // A PrivateLink has a remedy of its own.
  if (code !== 'dependency-in-use' || cause.kind === 'AWSEndpointService') return [];
  const cluster = inquiry.clusterOf(cause);
  const isRefused = inquiry.errors(cause).some(({ text }) => refusedIds(text).length > 0);
  return cluster && isDeleting(cluster) && isRefused ? offer('clear-dependency', 'Clear Dependency', cluster) : [];
}

export const OFFER_RULES: readonly Rules[] = [
  { kinds: [API_SERVICE], remedies: removeApiService },
  { kinds: [POD, JOB], remedies: retryRun },
  { kinds: [POD_DISRUPTION_BUDGET], remedies: spareReplica },
  { kinds: [NODE], remedies: (node, code) => (code === 'node-cordoned' ? offer('uncordon', 'Uncordon', node) : []) },
  {
    kinds: [DEPLOYMENT, STATEFUL_SET],
    remedies: (workload, code, inquiry) =>
      code === 'scaled-to-zero' && canStartPods(workload, inquiry) && !isStoppedByWatchdog(workload)
        ? offer('scale-up', 'Scale Up', workload)
        : [],
  },
  { remedies: clearDependency },
];
