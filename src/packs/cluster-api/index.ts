import { at } from '../../model/field';
import type { Inquiry } from '../../rules/inquiry';
import { linksTo, TRUST, type Lead } from '../../rules/fault';
import { createdAt, isDeleting, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { groupKindOf } from '../../model/ref';
import type { Pause, Rules, State } from '../../rules/hooks';
import type { System } from '../../rules/pack';
import { MINUTE } from '../../model/time';
import { follow } from '../kubernetes/references';
import {
  capiClusterOf,
  CLUSTER_RULES,
  clusterNameOf,
  isControlPlaneMachine,
  MACHINE_KINDS,
  prerequisiteLeads,
} from './clusters';
import { CORE_CONDITIONS } from './conditions';
import { FINALIZERS } from './finalizers';
import { KEPT_FIELDS } from './kept-fields';
import * as kinds from './kinds';
import { MACHINE_NODE_RULES, MACHINE_RULES } from './machines';
import { backendLeads, isClusterApi, providerController } from './providers';
import { isUntouched, unservedFaults } from './unserved';

const PAUSED = 'cluster.x-k8s.io/paused';
const SETS = [kinds.MACHINE_DEPLOYMENT, kinds.MACHINE_SET, kinds.MACHINE_POOL];

/** It counts by its presence, whatever its value. */
function pauseByAnnotation(object: KubeObject): Pause | undefined {
  const field = ['metadata', 'annotations', PAUSED];
  if (at(object, ...field) === undefined) return undefined;
  return {
    code: 'paused',
    setting: `the annotation ${PAUSED}`,
    field,
    lift: { metadata: { annotations: { [PAUSED]: null } } },
  };
}

function ownedMachinery(owner: KubeObject, inquiry: Inquiry): KubeObject[] {
  return [kinds.MACHINE_SET, kinds.MACHINE]
    .flatMap((kind) => inquiry.list(kind, namespaceOf(owner)))
    .filter((object) => isOwnedBy(object, owner));
}

function setLeads(set: KubeObject, inquiry: Inquiry): Lead[] {
  const pool =
    set.kind === kinds.MACHINE_POOL.kind
      ? [
          follow(set, inquiry, 'spec', 'template', 'spec', 'infrastructureRef'),
          follow(set, inquiry, 'spec', 'template', 'spec', 'bootstrap', 'configRef'),
        ]
      : [];
  const owned = ownedMachinery(set, inquiry);
  // In a rollout the old set looks healthy while one of its Machines will not go.
  const throughSets = owned
    .filter((member) => !inquiry.isTroubled(member))
    .flatMap((member) => linksTo(ownedMachinery(member, inquiry), TRUST.sure, { via: [member] }));
  return [
    ...linksTo(owned, TRUST.sure, { awaited: isDeleting(set) || undefined }),
    ...throughSets,
    ...linksTo(
      owned.filter((member) => inquiry.pause(member)),
      TRUST.sure,
      { awaited: true },
    ),
    ...linksTo(pool, TRUST.sure, { awaited: true }),
  ];
}

/** A provider's controller may delete its object only once the cluster's Machines are gone. */
function waitForMachines(object: KubeObject, inquiry: Inquiry): Lead[] {
  if (!isDeleting(object)) return [];
  const machines = MACHINE_KINDS.flatMap((kind) => inquiry.list(kind, namespaceOf(object))).filter(
    (machine) => clusterNameOf(machine) === clusterNameOf(object),
  );
  return linksTo(
    machines.filter(
      (machine) => isDeleting(machine) && !(object.kind.endsWith('ControlPlane') && isControlPlaneMachine(machine)),
    ),
    TRUST.probable,
  );
}

function untouched(object: KubeObject, state: State): State {
  const since = createdAt(object);
  return isUntouched(object)
    ? { phase: 'Pending', since, symptoms: [{ text: 'has had no status', since, patience: 30 * MINUTE }] }
    : state;
}

const RULES: readonly Rules[] = [
  CLUSTER_RULES,
  MACHINE_RULES,
  { kinds: [kinds.CLUSTER, kinds.KUBEADM_CONTROL_PLANE, ...MACHINE_KINDS], conditions: CORE_CONDITIONS },
  { kinds: SETS, deletionPatience: 40 * MINUTE, members: ownedMachinery, leads: setLeads },
  {
    kinds: [kinds.MACHINE_DEPLOYMENT],
    pause: (deployment) =>
      at(deployment, 'spec', 'paused') === true
        ? { code: 'paused', setting: 'spec.paused: true', field: ['spec', 'paused'], lift: { spec: { paused: false } } }
        : undefined,
  },
  MACHINE_NODE_RULES,
  { kinds: [kinds.MACHINE_HEALTH_CHECK], standing: 'part' },
  { matches: (kind) => isClusterApi(kind) && /(?:Template|Identity|Class)$/.test(kind.kind), standing: 'part' },
  {
    matches: (kind) => isClusterApi(kind) && kind.kind.endsWith('ControlPlane'),
    deletionPatience: 40 * MINUTE,
    leads: (controlPlane, inquiry) => [
      ...linksTo(ownedMachinery(controlPlane, inquiry), TRUST.sure),
      ...waitForMachines(controlPlane, inquiry),
    ],
  },
  {
    matches: (kind) => isClusterApi(kind) && /.Cluster$/.test(kind.kind),
    deletionPatience: 40 * MINUTE,
    leads: waitForMachines,
  },
  {
    matches: ({ group, kind }) => /cluster\.x-k8s\.io$|^capi-provider\./.test(group) && /.Machine$/.test(kind),
    deletionPatience: 30 * MINUTE,
    leads: backendLeads,
  },
  {
    matches: (kind) => isClusterApi(kind) && /.(?:Machine|Cluster|ControlPlane|Config)$/.test(kind.kind),
    state: untouched,
    leads: unservedFaults,
  },
  {
    matches: isClusterApi,
    pause: pauseByAnnotation,
    controller: providerController,
    // An owner may be missing from a dump, or not be set yet.
    parent(object, inquiry) {
      const owner = ownersOf(object)
        .map((ref) => inquiry.get(groupKindOf(ref), namespaceOf(object), ref.name))
        .find(Boolean);
      return owner ?? (object.kind === kinds.CLUSTER.kind ? undefined : capiClusterOf(object, inquiry));
    },
    leads: (object, inquiry) => (object.kind === kinds.CLUSTER.kind ? [] : prerequisiteLeads(object, inquiry)),
  },
];

export const clusterApi: System = {
  name: 'cluster-api',
  keeps: KEPT_FIELDS,
  kinds: Object.values(kinds),
  finalizers: FINALIZERS,
  rules: RULES,
};
