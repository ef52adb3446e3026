import { conditionOf } from '../../model/condition';
import { createdAt, isDeleting, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { groupKindOf, isKind } from '../../model/ref';
import { linksTo, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { controllerCauses } from '../kubernetes/controllers';
import { follow } from '../kubernetes/references';
import { POOL_RULES, withDatedChange } from './changes';
import {
  capiClusterOf,
  CLUSTER_RULES,
  clusterNameOf,
  isControlPlaneMachine,
  MACHINE_KINDS,
  prerequisiteCauses,
} from './clusters';
import * as kinds from './kinds';
import { MACHINE_NODE_RULES, MACHINE_RULES } from './machines';
import { awaitedControlPlane, isOrdinaryWait, unreachableApi } from './ordinary-waits';
import { backendCauses, isClusterApi, providerController } from './providers';
import { UPGRADE_RULES } from './upgrade-steps';
import { isUntouched, unservedFaults } from './unserved';

const SETS = [kinds.MACHINE_DEPLOYMENT, kinds.MACHINE_SET, kinds.MACHINE_POOL];

function ownedMachinery(owner: KubeObject, inquiry: Inquiry): KubeObject[] {
  return [kinds.MACHINE_SET, kinds.MACHINE]
    .flatMap((kind) => inquiry.list(kind, namespaceOf(owner)))
    .filter((object) => isOwnedBy(object, owner));
}

/** A new Machine's parts pass their providers' webhooks, so without those a set makes none, and says so only in a log. */
function providerCauses(set: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (!isKind(set, kinds.MACHINE_SET) || conditionOf(set, 'ScalingUp')?.status !== 'True') return [];
  return [['infrastructureRef'], ['bootstrap', 'configRef']].flatMap((field) => {
    const template = follow(set, inquiry, 'spec', 'template', 'spec', ...field);
    const controller = template && inquiry.controller(template);
    return controller ? controllerCauses(controller, `the provider of ${template.kind} objects`, inquiry) : [];
  });
}

function setCauses(set: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const owned = ownedMachinery(set, inquiry);
  // In a rollout the old set looks healthy while one of its Machines will not go.
  const throughSets = owned
    .filter((member) => !inquiry.isTroubled(member))
    .flatMap((member) => linksTo(ownedMachinery(member, inquiry), 'certain', { via: [member] }));
  return [
    ...linksTo(owned, 'certain', { awaited: isDeleting(set) || undefined }),
    ...throughSets,
    ...providerCauses(set, inquiry),
    ...awaitedControlPlane(set, inquiry),
    ...linksTo(
      owned.filter((member) => inquiry.pause(member)),
      'certain',
      { awaited: true },
    ),
  ];
}

/** A provider's controller may delete its object only once the cluster's Machines are gone. */
function waitForMachines(object: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (!isDeleting(object)) return [];
  const machines = MACHINE_KINDS.flatMap((kind) => inquiry.list(kind, namespaceOf(object))).filter(
    (machine) => clusterNameOf(machine) === clusterNameOf(object),
  );
  return linksTo(
    machines.filter(
      (machine) => isDeleting(machine) && !(object.kind.endsWith('ControlPlane') && isControlPlaneMachine(machine)),
    ),
    'likely',
  );
}

function untouched(object: KubeObject, state: State, limit: Limit): State {
  const since = createdAt(object);
  return isUntouched(object)
    ? { phase: 'Pending', since, symptoms: [{ text: 'has had no status', since, timeLimit: limit('gettingStatus') }] }
    : state;
}

const RULES: readonly Rules[] = [
  CLUSTER_RULES,
  { kinds: [kinds.CLUSTER], inspect: unreachableApi },
  MACHINE_RULES,
  POOL_RULES,
  ...UPGRADE_RULES,
  { kinds: SETS, members: ownedMachinery, inspect: setCauses },
  MACHINE_NODE_RULES,
  {
    matches: (kind) => isClusterApi(kind) && kind.kind.endsWith('ControlPlane'),
    members: ownedMachinery,
    inspect: (controlPlane, inquiry) => [
      ...linksTo(ownedMachinery(controlPlane, inquiry), 'certain'),
      ...waitForMachines(controlPlane, inquiry),
    ],
  },
  {
    matches: (kind) => isClusterApi(kind) && /.Cluster$/.test(kind.kind),
    inspect: waitForMachines,
  },
  {
    matches: ({ group, kind }) => /cluster\.x-k8s\.io$|^capi-provider\./.test(group) && /.Machine$/.test(kind),
    inspect: backendCauses,
  },
  {
    matches: (kind) => isClusterApi(kind) && /.(?:Machine|Cluster|ControlPlane|Config)$/.test(kind.kind),
    state: untouched,
    inspect: unservedFaults,
  },
  {
    matches: isClusterApi,
    controller: providerController,
    isExpected: isOrdinaryWait,
    state: withDatedChange,
    // An owner may be missing from a dump, or not be set yet.
    parent(object, inquiry) {
      const owner = ownersOf(object)
        .map((ref) => inquiry.get(groupKindOf(ref), namespaceOf(object), ref.name))
        .find(Boolean);
      return owner ?? (object.kind === kinds.CLUSTER.kind ? undefined : capiClusterOf(object, inquiry));
    },
    inspect: (object, inquiry) => (object.kind === kinds.CLUSTER.kind ? [] : prerequisiteCauses(object, inquiry)),
  },
];

export default RULES;
