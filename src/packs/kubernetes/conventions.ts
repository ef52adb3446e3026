// What holds for any kind, known to a system or not.
import { conditionsOf } from '../../model/condition';
import { linksTo, TRUST, WEIGHT, type Lead } from '../../rules/fault';
import { at, flagAt, textAt } from '../../model/field';
import type { Index, Inquiry } from '../../rules/inquiry';
import { isDeleting, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { groupKindOf, isKind } from '../../model/ref';
import type { Rules } from '../../rules/hooks';
import { companionsOf, controllerByConvention, controllerLeads, isBuiltIn } from './controllers';
import { deletionLeads, dependentsOf } from './deletion';
import { eventRemarks, firstSuccesses } from './events';
import { JOB, POD } from './kinds';
import { mentionedIn } from './mentions';
import { missingInError, missingReferences, sweptCredentials } from './missing';
import { outcomeByConvention } from './outcomes';
import { referencesOf } from './references';
import { addressLeads } from './services';
import { webhookLeads } from './webhooks';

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

function readinessLeads(object: KubeObject, inquiry: Inquiry): Lead[] {
  if (isBuiltIn(object)) return [];
  const controller = inquiry.controller(object);
  const referents = referencesOf(object).flatMap(({ kind, namespace, name }) =>
    kind.kind.endsWith('Template') ? [] : (inquiry.get(kind, namespace, name) ?? []),
  );
  // A failed run that was followed by another is history.
  const dependents = namespaceOf(object) ? dependentsOf(object, inquiry) : [];
  const isRun = (dependent: KubeObject): boolean => isKind(dependent, JOB) || isKind(dependent, POD);
  return [
    ...(controller ? controllerLeads(controller, `the controller of ${object.kind} objects`, inquiry) : []),
    ...linksTo(
      referents.filter((referent) => !isOwnedBy(object, referent)),
      TRUST.possible,
    ),
    ...linksTo(
      dependents.filter((dependent) => !isRun(dependent)),
      TRUST.probable - 0.02,
    ),
    ...linksTo(dependents.filter(isRun), TRUST.possible + 0.05),
    ...linksTo([...dependents, ...consumedBy(object, inquiry)].filter(isMute), TRUST.probable - 0.02, {
      awaited: inquiry.isTroubled(object),
    }),
  ];
}

function leads(object: KubeObject, inquiry: Inquiry): Lead[] {
  const complaints = inquiry.complaints(object);
  const said = isKind(object, POD)
    ? []
    : [
        ...conditionsOf(object)
          .filter(
            ({ message }) =>
              message &&
              inquiry.state(object).symptoms.some(({ evidence }) => evidence?.text.includes(message.slice(0, 20))),
          )
          .map(({ message }) => message),
        ...complaints
          .filter(({ relayed }) => !relayed)
          .slice(0, 3)
          .map(({ text }) => text),
        ...inquiry.waitsOf(object).map(({ text }) => text),
      ];
  // A controller that fails before it reaches any object names none in its errors.
  const isUnreached = complaints.every(({ weight }) => weight <= WEIGHT.faint) && inquiry.waitsOf(object).length === 0;
  const suspects = isUnreached && !isBuiltIn(object) ? inquiry.controller(object) : undefined;
  return [
    ...(isDeleting(object) ? deletionLeads(object, inquiry) : readinessLeads(object, inquiry)),
    ...missingReferences(object, inquiry),
    ...(isBuiltIn(object) ? [] : sweptCredentials(object, inquiry)),
    ...linksTo(mentionedIn(said.join('\n'), object, inquiry), TRUST.named),
    ...linksTo(suspects?.guessed ? companionsOf(suspects, inquiry) : [], TRUST.possible),
    ...linksTo(suspects?.pods ?? [], TRUST.remote, {
      awaited: true,
      via: suspects?.workloads.filter((workload) => !isKind(workload, POD)).slice(0, 1),
    }),
  ];
}

export const CONVENTIONS: Rules = {
  parent: ownerOf,
  controller: controllerByConvention,
  remarks: eventRemarks,
  // A workload or a set makes many things, and one that is made says nothing of the others.
  milestones: (object, inquiry) =>
    isBuiltIn(object) || at(object, 'spec', 'replicas') !== undefined ? [] : firstSuccesses(object, inquiry),
  leads,
  interpret: (complaint, object, inquiry) =>
    complaint.code === 'webhook-failing'
      ? webhookLeads(complaint, inquiry)
      : [
          ...missingInError(complaint, object, inquiry),
          ...(complaint.code === 'network-error' ? addressLeads(complaint.text, 'which it calls', inquiry) : []),
        ],
  outcome: outcomeByConvention,
};
