import { conditionOf } from '../../model/condition';
import { flagAt, numberAt, textAt, timeAt } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { linksTo, named, observed, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import {
  annotationOf,
  createdAt,
  isDeleting,
  isOwnedBy,
  labelOf,
  namespaceOf,
  type KubeObject,
} from '../../model/object';
import type { GroupKind } from '../../model/ref';
import type { Pause, Rules, State } from '../../rules/hooks';
import { inOrder, removalOf } from '../../rules/steps';
import type { System } from '../../rules/pack';
import { HOUR } from '../../model/time';
import { controllerNamed } from '../kubernetes/controllers';
import { JOB } from '../kubernetes/kinds';
import { follow } from '../kubernetes/references';
import { CONDITIONS, ZONE_CONDITIONS } from './conditions';
import { INSTALL, RUN_RULES } from './runs';
import { FINALIZERS } from './finalizers';
import { KEPT_FIELDS } from './kept-fields';
import * as kinds from './kinds';

const PREFIX = 'hive.openshift.io/';
const RESUME = 0.75 * HOUR;

/** An older curator holds an install back in this way until its pre-hooks have run. */
function isHeldBack(deployment: KubeObject): boolean {
  return numberAt(deployment, 'spec', 'installAttemptsLimit') === 0;
}

function noAttempts(deployment: KubeObject): Fault {
  const text = `${named(deployment)} has spec.installAttemptsLimit: 0, so Hive does not install it`;
  return {
    code: 'invalid-configuration',
    cause: deployment,
    weight: WEIGHT.weak,
    lastResort: true,
    text,
    evidence: [observed(deployment, text, 'spec', 'installAttemptsLimit')],
  };
}

function isAsleep(deployment: KubeObject): boolean {
  return textAt(deployment, 'spec', 'powerState') === 'Hibernating' && !isDeleting(deployment);
}

/** It has been unreachable for as long as it slept, so only the time since it was woken counts. */
export function isWaking(deployment: KubeObject, inquiry: Inquiry): boolean {
  const hibernating = conditionOf(deployment, 'Hibernating');
  const isResuming =
    hibernating?.reason === 'Resuming' ||
    /^(?:WaitingFor(?:Machines|Nodes|ClusterOperators)|StartingMachines|PausingForClusterOperatorsToSettle)$/.test(
      conditionOf(deployment, 'Ready')?.reason ?? '',
    );
  return isResuming && !isDeleting(deployment) && !inquiry.hasLasted(hibernating?.since ?? 0, RESUME);
}

function deploymentState(deployment: KubeObject, state: State): State {
  if (isAsleep(deployment))
    return { phase: 'Hibernating', symptoms: state.symptoms.filter(({ text }) => text.includes('Hibernating')) };
  if (flagAt(deployment, 'spec', 'installed'))
    return { ...state, phase: 'Running', since: timeAt(deployment, 'status', 'installedTimestamp') };
  const stopped = conditionOf(deployment, 'ProvisionStopped');
  if (stopped?.status === 'True' && !isHeldBack(deployment))
    return {
      phase: 'Failed',
      since: stopped.since,
      symptoms: [{ text: 'gave up installing', since: stopped.since, patience: 0, final: true }, ...state.symptoms],
    };
  const since = createdAt(deployment);
  const symptoms = state.symptoms.map((symptom) => ({ ...symptom, patience: INSTALL }));
  return {
    phase: 'Installing',
    since,
    symptoms: [{ text: 'has been installing', since, patience: INSTALL, busy: true }, ...symptoms],
  };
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
  return retry !== undefined && numberAt(retry, 'spec', 'attempt') === 1 && !inquiry.hasLasted(createdAt(retry), HOUR);
}

function deletionLeads(deployment: KubeObject, inquiry: Inquiry): Lead[] {
  const field = ['metadata', 'annotations', `${PREFIX}protected-delete`];
  const text = `${named(deployment)} has the annotation ${PREFIX}protected-delete, so Hive does not uninstall it`;
  const nextSteps = [
    {
      text: 'If it may go, remove the annotation.',
      command: kubectl('annotate', deployment, `${PREFIX}protected-delete-`),
    },
  ];
  return [
    ...(textAt(deployment, ...field) === 'true'
      ? [
          {
            code: 'hook-pending',
            cause: deployment,
            weight: WEIGHT.certain,
            text,
            evidence: [observed(deployment, text, ...field)],
            nextSteps,
          } as const,
        ]
      : []),
    ...linksTo(partsOf(deployment, kinds.CLUSTER_DEPROVISION, inquiry), TRUST.sure),
    ...linksTo(partsOf(deployment, kinds.DNS_ZONE, inquiry).filter(isDeleting), TRUST.sure),
  ];
}

function deploymentLeads(deployment: KubeObject, inquiry: Inquiry): Lead[] {
  if (isDeleting(deployment)) return deletionLeads(deployment, inquiry);
  if (flagAt(deployment, 'spec', 'installed')) return [];
  const imageJobs = partsOf(deployment, JOB, inquiry).filter(({ metadata }) => metadata.name.endsWith('-imageset'));
  return [
    ...(isHeldBack(deployment) ? [noAttempts(deployment)] : []),
    ...linksTo(
      [...attemptsOf(deployment, inquiry), ...imageJobs, follow(deployment, inquiry, 'spec', 'clusterInstallRef')],
      TRUST.sure,
    ),
    ...linksTo(partsOf(deployment, kinds.DNS_ZONE, inquiry), TRUST.sure, {
      awaited: conditionOf(deployment, 'DNSNotReady')?.status === 'True',
    }),
  ];
}

function pauseOf(deployment: KubeObject): Pause | undefined {
  const key = `${PREFIX}reconcile-pause`;
  if (annotationOf(deployment, key) !== 'true') return undefined;
  return {
    code: 'paused',
    setting: `the annotation ${key}`,
    field: ['metadata', 'annotations', key],
    reachesMembers: true,
    lift: { metadata: { annotations: { [key]: null } } },
  };
}

const RULES: readonly Rules[] = [
  {
    kinds: [kinds.CLUSTER_DEPLOYMENT],
    conditions: CONDITIONS,
    listsEveryCondition: true,
    deletionPatience: HOUR,
    state: deploymentState,
    pause: pauseOf,
    isExcused: (deployment, inquiry) => isWaking(deployment, inquiry) || isTryingAgain(deployment, inquiry),
    members: (deployment, inquiry) =>
      [kinds.CLUSTER_PROVISION, kinds.CLUSTER_DEPROVISION, kinds.DNS_ZONE].flatMap((kind) =>
        partsOf(deployment, kind, inquiry),
      ),
    leads: deploymentLeads,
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
  { kinds: [kinds.DNS_ZONE], conditions: ZONE_CONDITIONS },
  {
    matches: ({ group }) => group === kinds.CLUSTER_DEPLOYMENT.group,
    controller: (_object, inquiry, finalizer) =>
      finalizer && !finalizer.startsWith(PREFIX) ? undefined : controllerNamed('hive-controllers', undefined, inquiry),
  },
];

export const hive: System = {
  name: 'hive',
  keeps: KEPT_FIELDS,
  kinds: Object.values(kinds),
  finalizers: FINALIZERS,
  rules: RULES,
};
