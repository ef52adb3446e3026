// What holds for any kind, known to a system or not.
import { conditionsOf } from '../../model/condition';
import { at, flagAt, numberAt, textAt } from '../../model/field';
import { isDeleting, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { groupKindOf, isKind } from '../../model/ref';
import { isAtLeast, linksTo, type LinkOrFault } from '../../rules/fault';
import type { Limit, Rules, State, Symptom } from '../../rules/hooks';
import type { Index, Inquiry } from '../../rules/inquiry';
import { companionsOf, controllerByConvention, controllerCauses, isBuiltIn } from './controllers';
import { deletionCauses, dependentsOf } from './deletion';
import { eventMessages, firstSuccesses } from './events';
import { JOB, POD } from './kinds';
import { mentionedIn, namesIn } from './mentions';
import { missingInError, missingReferences, sweptCredentials } from './missing';
import { namedReferents, referencesOf } from './references';
import { refusedObjects } from './refused';
import { resolutionByConvention } from './resolutions';
import { addressCauses } from './services';
import { staleParent, unanswered } from './stale';
import { webhookCauses } from './webhooks';

const FAILED_PHASE = /^(?:Failed|Error|Errored)$/i;
const EARLY_PHASE = /^(?:Pending|Provisioning|Creating|Installing|Initializing)$/i;
/** It has no date, and most changes are seen within a second, so this alone is never an alarm. */
export const NOT_ACTED_ON: Symptom = {
  text: 'has a change that its controller has not acted on',
  timeLimit: Infinity,
  busy: true,
};

function ownerOf(object: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  for (const { apiVersion, kind, name } of ownersOf(object)) {
    const owner = inquiry.get(groupKindOf({ apiVersion, kind }), namespaceOf(object), name);
    if (owner && isOwnedBy(object, owner)) return owner;
  }
  return undefined;
}

const BY_CONSUMER: Index = {
  name: 'consumed',
  keysOf(object) {
    const consumer = at(object, 'spec', 'consumerRef');
    return consumer ? [`${textAt(consumer, 'kind')}/${textAt(consumer, 'name')}`] : [];
  },
};

/** A host or an address that is lent to the object says so itself. */
function consumedBy(object: KubeObject, inquiry: Inquiry): KubeObject[] {
  const namespace = namespaceOf(object);
  return namespace ? inquiry.lookUp(BY_CONSUMER, namespace, `${object.kind}/${object.metadata.name}`) : [];
}

/** With no conditions, only its events and its controller can tell whether it is well. */
function isMute(object: KubeObject): boolean {
  return (
    !isBuiltIn(object) &&
    !object.kind.endsWith('Template') &&
    conditionsOf(object).length === 0 &&
    flagAt(object, 'status', 'ready') !== true
  );
}

function ownControllerCauses(object: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const controller = isBuiltIn(object) ? undefined : inquiry.controller(object);
  return controller ? controllerCauses(controller, `the controller of ${object.kind} objects`, inquiry) : [];
}

function readinessCauses(object: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (isBuiltIn(object)) return [];
  const referents = [
    ...referencesOf(object).flatMap(({ kind, namespace, name }) =>
      kind.kind.endsWith('Template') ? [] : (inquiry.get(kind, namespace, name) ?? []),
    ),
    ...namedReferents(object, inquiry),
  ];
  const said = inquiry.state(object).symptoms.map(({ evidence }) => `${evidence?.reason} ${evidence?.quote}`);
  const isAwaited = (referent: KubeObject): boolean =>
    !isOwnedBy(object, referent) &&
    said.some((text) => text.includes(referent.kind) || namesIn(text).has(referent.metadata.name));
  // A failed run that was followed by another is history.
  const dependents = namespaceOf(object) ? dependentsOf(object, inquiry) : [];
  const isRun = (dependent: KubeObject): boolean => isKind(dependent, JOB) || isKind(dependent, POD);
  return [
    ...ownControllerCauses(object, inquiry),
    ...linksTo(
      referents.filter((referent) => !isOwnedBy(object, referent)),
      'possible',
    ),
    ...linksTo(referents.filter(isAwaited), 'certain'),
    ...linksTo(
      dependents.filter((dependent) => !isRun(dependent)),
      'likely',
    ),
    ...linksTo(dependents.filter(isRun), 'likely'),
    ...staleParent(object, inquiry),
    ...unanswered(object, inquiry),
    ...linksTo([...dependents, ...consumedBy(object, inquiry)].filter(isMute), 'likely', {
      awaited: inquiry.isTroubled(object),
    }),
  ];
}

function causesOf(object: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const errors = inquiry.errors(object);
  const said = isKind(object, POD)
    ? []
    : [
        ...inquiry.state(object).symptoms.flatMap(({ evidence }) => evidence?.quote ?? []),
        ...errors
          .filter(({ relayed }) => !relayed)
          .slice(0, 3)
          .map(({ text }) => text),
        ...inquiry.waitsOf(object).map(({ text }) => text),
      ];
  // A controller that fails before it reaches any object names none in its errors.
  const isUnreached = errors.every(({ basis }) => !isAtLeast(basis, 'hint')) && inquiry.waitsOf(object).length === 0;
  const suspects = isUnreached && !isBuiltIn(object) ? inquiry.controller(object) : undefined;
  return [
    ...(isDeleting(object) ? deletionCauses(object, inquiry) : readinessCauses(object, inquiry)),
    ...missingReferences(object, inquiry),
    ...(isBuiltIn(object) ? [] : sweptCredentials(object, inquiry)),
    ...linksTo(mentionedIn(said.join('\n'), object, inquiry), 'certain'),
    ...linksTo(suspects?.guessed ? companionsOf(suspects, inquiry) : [], 'possible'),
    ...linksTo(suspects?.pods ?? [], 'possible', {
      awaited: true,
      via: suspects?.workloads.filter((workload) => !isKind(workload, POD)).slice(0, 1),
    }),
  ];
}

function stateByConvention(object: KubeObject, state: State, limit: Limit): State {
  const symptoms = [...state.symptoms];
  const phase = textAt(object, 'status', 'phase');
  const isUnready = flagAt(object, 'status', 'ready') === false || EARLY_PHASE.test(phase ?? '');
  if (FAILED_PHASE.test(phase ?? '') || textAt(object, 'status', 'failureMessage'))
    symptoms.unshift({ text: 'has failed', timeLimit: 0, final: true });
  else if (symptoms.length === 0 && (isUnready || textAt(object, 'status', 'errorMessage')))
    symptoms.push({ text: phase ? `is ${phase}` : 'is not ready', timeLimit: limit('condition') });
  if ((numberAt(object, 'status', 'observedGeneration') || Infinity) < (numberAt(object.metadata, 'generation') ?? 0))
    symptoms.push(NOT_ACTED_ON);
  return { phase: phase ?? (symptoms.length > 0 ? 'NotReady' : state.phase), symptoms };
}

export const CONVENTIONS: Rules = {
  state: stateByConvention,
  parent: ownerOf,
  controller: controllerByConvention,
  messages: eventMessages,
  // A workload or a set makes many things, and one that is made says nothing of the others.
  milestones: (object, inquiry) =>
    isBuiltIn(object) || at(object, 'spec', 'replicas') !== undefined ? [] : firstSuccesses(object, inquiry),
  inspect: causesOf,
  beforeUpgrade: ownControllerCauses,
  interpret: (error, object, inquiry) =>
    error.code === 'webhook-failing'
      ? webhookCauses(error, inquiry)
      : [
          ...missingInError(error, object, inquiry),
          ...refusedObjects(error, object, inquiry),
          ...(error.code === 'network-error' ? addressCauses(error.text, 'which it calls', inquiry) : []),
        ],
  resolution: resolutionByConvention,
};
