import { conditionOf, conditionsOf } from '../../model/condition';
import type { LifecycleStep } from '../../model/diagnosis';
import { at, flagAt, listAt, textAt } from '../../model/field';
import { createdAt, isDeleting, labelOf, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { conditionEvidence } from '../../rules/message';
import { inOrder, removalOf, type StepSpec } from '../../rules/steps';
import { skewFaults } from '../kubernetes/before-upgrade';
import { follow, referenceAt } from '../kubernetes/references';
import { backendCauses, serviceAt } from '../kubernetes/services';
import { CLUSTER, EXTENSION_CONFIG, MACHINE, MACHINE_DEPLOYMENT, MACHINE_POOL, MACHINE_SET } from './kinds';

export const MACHINE_KINDS = [MACHINE_DEPLOYMENT, MACHINE_POOL, MACHINE_SET, MACHINE];

const KUBELET_MAY_LAG = 3;
/** Each with the condition that repeats its state. */
const PARTS = { infrastructureRef: 'InfrastructureReady', controlPlaneRef: 'ControlPlaneAvailable' };

export function clusterNameOf(object: KubeObject): string | undefined {
  return labelOf(object, 'cluster.x-k8s.io/cluster-name') ?? textAt(object, 'spec', 'clusterName');
}

export function capiClusterOf(object: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  return inquiry.get(CLUSTER, namespaceOf(object), clusterNameOf(object));
}

export function hasInfrastructure(object: KubeObject): boolean {
  return (
    flagAt(object, 'status', 'initialization', 'infrastructureProvisioned') ??
    flagAt(object, 'status', 'infrastructureReady') ??
    conditionOf(object, 'InfrastructureReady')?.status === 'True'
  );
}

export function hasControlPlane(cluster: KubeObject): boolean {
  return (
    flagAt(cluster, 'status', 'initialization', 'controlPlaneInitialized') === true ||
    flagAt(cluster, 'status', 'controlPlaneReady') === true ||
    conditionOf(cluster, 'ControlPlaneInitialized')?.status === 'True' ||
    !textAt(cluster, 'spec', 'controlPlaneRef', 'name')
  );
}

function machineryOf(cluster: KubeObject, inquiry: Inquiry): KubeObject[] {
  return MACHINE_KINDS.flatMap((kind) => inquiry.list(kind, namespaceOf(cluster))).filter(
    (object) => clusterNameOf(object) === cluster.metadata.name,
  );
}

export function isControlPlaneMachine(machine: KubeObject): boolean {
  return ownersOf(machine).some(({ kind }) => kind.endsWith('ControlPlane'));
}

/** The workers that hang directly under the Cluster. */
export function workersOf(cluster: KubeObject, inquiry: Inquiry): KubeObject[] {
  const machinery = machineryOf(cluster, inquiry);
  return machinery.filter(
    (object) =>
      !isControlPlaneMachine(object) &&
      !ownersOf(object).some(({ kind, name }) =>
        machinery.some((owner) => owner.kind === kind && owner.metadata.name === name),
      ),
  );
}

export function partAt(cluster: KubeObject, field: string, inquiry: Inquiry): KubeObject[] {
  return [follow(cluster, inquiry, 'spec', field) ?? []].flat();
}

function stepsOf(cluster: KubeObject, inquiry: Inquiry): StepSpec[] {
  const [infrastructure, controlPlane] = [
    partAt(cluster, 'infrastructureRef', inquiry),
    partAt(cluster, 'controlPlaneRef', inquiry),
  ];
  const workers = workersOf(cluster, inquiry);
  if (isDeleting(cluster)) {
    const masters =
      controlPlane.length > 0 ? controlPlane : machineryOf(cluster, inquiry).filter(isControlPlaneMachine);
    const sawMachines = inquiry.isComplete(MACHINE, namespaceOf(cluster));
    const isGone = (field: string): boolean => {
      const part = referenceAt(cluster, 'spec', field);
      return !part || inquiry.isAbsent(part.kind, part.namespace, part.name);
    };
    return [
      removalOf('Delete the workers', workers, sawMachines),
      removalOf('Delete the control plane', masters, sawMachines && isGone('controlPlaneRef')),
      removalOf('Delete the infrastructure', infrastructure, isGone('infrastructureRef')),
    ];
  }
  const unready = workers.filter((worker) => inquiry.isTroubled(worker));
  return [
    { title: 'Provision the infrastructure', isDone: hasInfrastructure(cluster), waitsOn: infrastructure },
    { title: 'Start the control plane', isDone: hasControlPlane(cluster), waitsOn: controlPlane },
    { title: 'Add the workers', isDone: unready.length === 0, waitsOn: unready },
  ];
}

/** What must be there before anything else in the cluster can start. */
export function prerequisiteCauses(object: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const cluster = capiClusterOf(object, inquiry);
  if (!cluster || isDeleting(object) || isDeleting(cluster)) return [];
  const infrastructure = partAt(cluster, 'infrastructureRef', inquiry);
  if (!hasInfrastructure(cluster)) return linksTo(infrastructure, 'certain', { awaited: true });
  const controlPlane = isControlPlaneMachine(object) ? [] : partAt(cluster, 'controlPlaneRef', inquiry);
  return [
    ...linksTo(infrastructure, 'possible'),
    ...(hasControlPlane(cluster) ? [] : linksTo(controlPlane, 'certain', { awaited: true })),
  ];
}

function blockingHooks(cluster: KubeObject, inquiry: Inquiry): Fault[] {
  return conditionsOf(cluster)
    .filter(({ reason = '' }) => /^(?:LifecycleHookBlocking|WaitingForBeforeDeleteHook)$/.test(reason))
    .slice(0, 1)
    .map((condition) => ({
      code: 'hook-pending',
      cause: cluster,
      basis: 'general',
      since: condition.since,
      settlesIn: inquiry.limit(cluster, 'lifecycleHook'),
      unlessWaiting: true,
      text: `${named(cluster)} waits for a lifecycle hook, which has no timeout`,
      quote: condition.message ?? condition.type,
      evidence: [conditionEvidence(cluster, condition)],
      nextSteps: [
        { text: "Find out why the hook's owner has not finished. Remove a hook annotation only if its work is done." },
      ],
    }));
}

/** A topology's parts are made for it. Any other Cluster waits for them for ever, and logs no error. */
function missingParts(cluster: KubeObject, inquiry: Inquiry): Fault[] {
  if (isDeleting(cluster) || at(cluster, 'spec', 'topology')) return [];
  return Object.entries(PARTS).flatMap(([field, type]): Fault[] => {
    const [part, said] = [referenceAt(cluster, 'spec', field), conditionOf(cluster, type)];
    if (!part || follow(cluster, inquiry, 'spec', field)) return [];
    const isSaid = said?.reason === 'ObjectDoesNotExist';
    if (!isSaid && !inquiry.isAbsent(part.kind, part.namespace, part.name)) return [];
    const label = `${part.kind.kind} ${part.name}`;
    const text = `${named(cluster)} refers to ${label}, which does not exist`;
    return [
      {
        code: 'reference-missing',
        cause: cluster,
        basis: 'proven',
        text,
        evidence: [isSaid ? conditionEvidence(cluster, said) : observed(cluster, text, ...part.field)],
        nextSteps: [{ text: `Create ${label}, or correct spec.${field}.` }],
      },
    ];
  });
}

function clusterCauses(cluster: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const steps = stepsOf(cluster, inquiry);
  const current = steps.findIndex(({ isDone }) => !isDone);
  // Some providers start the control plane first, so a later step can be the blocker too.
  return steps.flatMap(({ waitsOn = [] }, index) =>
    linksTo(waitsOn, current < 0 || index <= current ? 'certain' : 'likely', {
      awaited: index === current,
    }),
  );
}

function clusterState(cluster: KubeObject, state: State, limit: Limit): State {
  if (state.phase === 'Failed') return state;
  if (hasInfrastructure(cluster) && hasControlPlane(cluster)) {
    const isRolling = conditionOf(cluster, 'RollingOut')?.status === 'True';
    return { ...state, phase: isRolling ? 'Upgrading' : 'Running' };
  }
  if (state.symptoms.length === 0 && state.phase === 'Provisioned') return { ...state, phase: 'Running' };
  const since = createdAt(cluster);
  const symptoms = state.symptoms.map((symptom) => ({
    ...symptom,
    timeLimit: Math.max(symptom.timeLimit, limit('installing')),
  }));
  return {
    phase: 'Installing',
    since,
    symptoms: [{ text: 'has been provisioning', since, timeLimit: limit('installing'), busy: true }, ...symptoms],
  };
}

export const CLUSTER_RULES: Rules = {
  kinds: [CLUSTER],
  state: clusterState,
  members: (cluster, inquiry) => [
    ...partAt(cluster, 'infrastructureRef', inquiry),
    ...partAt(cluster, 'controlPlaneRef', inquiry),
    ...workersOf(cluster, inquiry),
  ],
  beforeDelete: (cluster, inquiry) =>
    (at(cluster, 'spec', 'topology') ? inquiry.list(EXTENSION_CONFIG) : [])
      .filter((config) =>
        listAt(config, 'status', 'handlers').some(
          (handler) => textAt(handler, 'requestHook', 'hook') === 'BeforeClusterDelete',
        ),
      )
      .flatMap((config) =>
        backendCauses(
          serviceAt(config, 'spec', 'clientConfig', 'service'),
          'which serves the hook BeforeClusterDelete',
          [config],
          inquiry,
        ),
      ),
  beforeUpgrade(cluster, inquiry) {
    const leader = textAt(partAt(cluster, 'controlPlaneRef', inquiry)[0], 'spec', 'version');
    return workersOf(cluster, inquiry).flatMap((set) =>
      skewFaults(set, ['spec', 'template', 'spec', 'version'], leader, KUBELET_MAY_LAG),
    );
  },
  inspect: (cluster, inquiry) => [
    ...missingParts(cluster, inquiry),
    ...clusterCauses(cluster, inquiry),
    ...blockingHooks(cluster, inquiry),
  ],
  steps: (cluster, inquiry): LifecycleStep[] =>
    isDeleting(cluster) || inquiry.state(cluster).phase === 'Installing' ? inOrder(stepsOf(cluster, inquiry)) : [],
};
