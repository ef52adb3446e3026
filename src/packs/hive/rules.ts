import { conditionOf } from '../../model/condition';
import { flagAt, numberAt } from '../../model/field';
import { createdAt, isDeleting, isOwnedBy, labelOf, namespaceOf, type KubeObject } from '../../model/object';
import type { GroupKind } from '../../model/ref';
import { linksTo, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { inOrder, removalOf } from '../../rules/steps';
import { JOB } from '../kubernetes/kinds';
import { follow } from '../kubernetes/references';
import * as kinds from './kinds';
import { RUN_RULES } from './runs';

const PREFIX = 'hive.openshift.io/';

/** It has been unreachable for as long as it slept, so only the time since it was woken counts. */
export function isWaking(deployment: KubeObject, inquiry: Inquiry): boolean {
  const hibernating = conditionOf(deployment, 'Hibernating');
  const isResuming =
    hibernating?.reason === 'Resuming' ||
    /^(?:WaitingFor(?:Machines|Nodes|ClusterOperators)|StartingMachines|PausingForClusterOperatorsToSettle)$/.test(
      conditionOf(deployment, 'Ready')?.reason ?? '',
    );
  return (
    isResuming &&
    !isDeleting(deployment) &&
    !inquiry.hasLasted(hibernating?.since ?? 0, inquiry.limit(deployment, 'waking'))
  );
}

function partsOf(deployment: KubeObject, kind: GroupKind, inquiry: Inquiry): KubeObject[] {
  const { name } = deployment.metadata;
  return inquiry
    .list(kind, namespaceOf(deployment))
    .filter(
      (part) =>
        isOwnedBy(part, deployment) ||
        part.metadata.name === name ||
        labelOf(part, `${PREFIX}cluster-deployment-name`) === name,
    );
}

/** Each attempt leaves a ClusterProvision, and only the last one that failed and the one after it matter. */
function attemptsOf(deployment: KubeObject, inquiry: Inquiry): KubeObject[] {
  const attempt = (provision: KubeObject): number =>
    numberAt(provision, 'spec', 'attempt') ?? createdAt(provision) ?? 0;
  const all = partsOf(deployment, kinds.CLUSTER_PROVISION, inquiry).toSorted((a, b) => attempt(a) - attempt(b));
  const lastFailed = all.findLastIndex((provision) => inquiry.state(provision).phase === 'Failed');
  return all.slice(lastFailed < 0 ? -1 : lastFailed);
}

/** One attempt that merely ran out of luck says nothing of the next. */
function isTryingAgain(deployment: KubeObject, inquiry: Inquiry): boolean {
  const failure = conditionOf(deployment, 'ProvisionFailed');
  const isUnlucky = failure?.status === 'True' && /^UnknownError$|Timeout$|^KubeAPIWait/.test(failure.reason ?? '');
  if (!isUnlucky || inquiry.state(deployment).phase !== 'Installing') return false;
  const retry = attemptsOf(deployment, inquiry)[1];
  return (
    retry !== undefined &&
    numberAt(retry, 'spec', 'attempt') === 1 &&
    !inquiry.hasLasted(createdAt(retry), inquiry.limit(deployment, 'secondAttempt'))
  );
}

function deletionCauses(deployment: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  return [
    ...linksTo(partsOf(deployment, kinds.CLUSTER_DEPROVISION, inquiry), 'certain'),
    ...linksTo(partsOf(deployment, kinds.DNS_ZONE, inquiry).filter(isDeleting), 'certain'),
  ];
}

function deploymentCauses(deployment: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (isDeleting(deployment)) return deletionCauses(deployment, inquiry);
  if (flagAt(deployment, 'spec', 'installed')) return [];
  const imageJobs = partsOf(deployment, JOB, inquiry).filter(({ metadata }) => metadata.name.endsWith('-imageset'));
  return [
    ...linksTo(
      [...attemptsOf(deployment, inquiry), ...imageJobs, follow(deployment, inquiry, 'spec', 'clusterInstallRef')],
      'certain',
    ),
    ...linksTo(partsOf(deployment, kinds.DNS_ZONE, inquiry), 'certain', {
      awaited: conditionOf(deployment, 'DNSNotReady')?.status === 'True',
    }),
  ];
}

const RULES: readonly Rules[] = [
  {
    kinds: [kinds.CLUSTER_DEPLOYMENT],
    isExcused: (deployment, inquiry) => isWaking(deployment, inquiry) || isTryingAgain(deployment, inquiry),
    members: (deployment, inquiry) =>
      [kinds.CLUSTER_PROVISION, kinds.CLUSTER_DEPROVISION, kinds.DNS_ZONE].flatMap((kind) =>
        partsOf(deployment, kind, inquiry),
      ),
    inspect: deploymentCauses,
    steps(deployment, inquiry) {
      if (!isDeleting(deployment)) return [];
      const runs = partsOf(deployment, kinds.CLUSTER_DEPROVISION, inquiry);
      return inOrder([
        {
          title: 'Uninstall the cloud resources',
          isDone: runs.length > 0 && !runs.some((run) => inquiry.isTroubled(run)),
          waitsOn: runs,
        },
        removalOf(
          'Delete the managed DNS zone',
          partsOf(deployment, kinds.DNS_ZONE, inquiry),
          inquiry.isComplete(kinds.DNS_ZONE, namespaceOf(deployment)),
        ),
        { title: 'Release the finalizer', isDone: false },
      ]);
    },
  },
  RUN_RULES,
];

export default RULES;
