// What would hold the deletion of any object.
import { appliersOf } from '../../model/appliers';
import { conditionOf } from '../../model/condition';
import { at, textAt } from '../../model/field';
import { finalizersOf, isDeleting, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { inferred, linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Rules, Scope } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { instancesOf } from './api-services';
import { controllerCauses } from './controllers';
import { USUAL_DEPENDENTS } from './deletion';
import {
  API_SERVICE,
  CONFIG_MAP,
  SERVICE_ACCOUNT,
  CUSTOM_RESOURCE_DEFINITION,
  EVENT,
  NAMESPACE,
  NODE,
  PERSISTENT_VOLUME_CLAIM,
  POD,
  SECRET,
} from './kinds';
import { missingReferences } from './missing';
import { credentialsOf, referencesOf } from './references';
import { usersOf } from './volumes';
import { converterCauses, interceptorCauses, interceptorsOf } from './webhooks';

/** Errors that stop a controller from cleaning up as surely as from building. */
const STOPS_CLEANUP =
  /^(?:credentials-refused|reference-missing|permission-denied|certificate-error|deletion-protected|proxy-unreachable|webhook-failing|controller-panic)$/;

/** A namespace deletes all that it holds at once, in no order. */
function goesFirst(object: KubeObject, what: string, namespace: string | undefined, { target }: Scope): Fault[] {
  if (target.kind !== NAMESPACE.kind || namespace !== target.metadata.name) return [];
  const text = `${named(object)} needs ${what}, which the namespace would delete first`;
  return [
    {
      code: 'deleted-too-soon',
      cause: object,
      basis: 'proven',
      text,
      evidence: [inferred(object, `${named(object)} has finalizer ${finalizersOf(object).join(' and ')}`)],
      key: `deleted-too-soon/${what}`,
      nextSteps: [
        { text: 'Delete it, and wait until it is gone, before the namespace.', command: kubectl('delete', object) },
      ],
    },
  ];
}

function unserved(object: KubeObject, finalizer: string, code: string, why: string, advice: string): Fault {
  const text = `${named(object)} has finalizer ${finalizer}, ${why}`;
  return {
    code,
    cause: object,
    basis: 'proven',
    text,
    evidence: [observed(object, text, 'metadata', 'finalizers')],
    key: `finalizer/${finalizer}`,
    nextSteps: [{ text: advice }],
  };
}

function finalizerCauses(object: KubeObject, finalizer: string, scope: Scope, inquiry: Inquiry): LinkOrFault[] {
  const spec = inquiry.finalizer(object, finalizer);
  if (spec?.hasNoController)
    return [
      {
        ...unserved(
          object,
          finalizer,
          'finalizer-held',
          `which only ${spec.releasedBy ?? 'a command'} releases`,
          'Delete it with that command.',
        ),
        severity: 'warning',
      },
    ];
  if (spec?.releasedBy) return [];
  const controller = inquiry.controller(object, finalizer);
  if (controller?.state === 'missing')
    return [
      unserved(
        object,
        finalizer,
        'controller-gone',
        'and no controller is left to release it',
        'Install the controller again first.',
      ),
    ];
  const [workload] = controller?.workloads ?? [];
  if (!controller || !workload) {
    inquiry.couldNotCheck(`whether the controller of finalizer ${finalizer} runs`);
    return [];
  }
  return [
    ...controllerCauses(controller, `which releases finalizer ${finalizer}`, inquiry),
    ...goesFirst(object, `its controller, ${named(workload)}`, namespaceOf(workload), scope),
  ];
}

function credentialCauses(object: KubeObject, scope: Scope, inquiry: Inquiry): LinkOrFault[] {
  const isFailing = inquiry.errors(object).some(({ code, isOld }) => !isOld && STOPS_CLEANUP.test(code));
  const identities = referentsOf(object, inquiry).filter(({ kind }) => kind.endsWith('Identity'));
  const secrets = [object, ...identities].flatMap(credentialsOf).flatMap(({ namespace, name }) => {
    const secret = inquiry.get(SECRET, namespace, name);
    if (!secret && !inquiry.isAbsent(SECRET, namespace, name))
      inquiry.couldNotCheck(`whether Secret ${namespace}/${name} exists`);
    return { label: `Secret ${name}`, namespace, found: secret };
  });
  return [
    ...linksTo(isFailing ? [object] : [], 'likely', { awaited: true }),
    ...[object, ...identities].flatMap((user) => missingReferences(user, inquiry)),
    ...[...secrets, ...identities.map((found) => ({ label: named(found), namespace: namespaceOf(found), found }))]
      // A provider that has thought of this protects them with a finalizer.
      .filter(({ found }) => !found || finalizersOf(found).length === 0)
      .flatMap(({ label, namespace }) => goesFirst(object, `its credentials, ${label}`, namespace, scope)),
  ];
}

function referentsOf(object: KubeObject, inquiry: Inquiry): KubeObject[] {
  return referencesOf(object).flatMap(({ kind, namespace, name }) => inquiry.get(kind, namespace, name) ?? []);
}

function claimUsers(claim: KubeObject, inquiry: Inquiry, { objects }: Scope): Fault[] {
  return usersOf(claim, inquiry)
    .filter((pod) => !objects.has(pod))
    .map((pod) => {
      const text = `${named(pod)} uses ${named(claim)}, which cannot go before it`;
      const nextSteps = [{ text: 'Delete the Pod first.', command: kubectl('delete', pod) }];
      return {
        code: 'volume-in-use',
        cause: pod,
        basis: 'proven',
        text,
        evidence: [observed(pod, text, 'spec', 'volumes')],
        nextSteps,
      };
    });
}

/** A controller copies labels to what it makes, so only the target and objects with no owner count. */
function recreation(object: KubeObject, { target }: Scope): Fault[] {
  const isOwn = object === target || (namespaceOf(object) === namespaceOf(target) && ownersOf(object).length === 0);
  return (isOwn ? appliersOf(object) : []).map((by) => {
    const text = `${named(object)} is applied by ${by}, which would create it again`;
    return {
      code: 'gitops-recreates',
      cause: object,
      basis: 'proven',
      severity: 'warning',
      text,
      evidence: [observed(object, text, 'metadata')],
      key: `gitops/${by}`,
    };
  });
}

function beforeDelete(object: KubeObject, inquiry: Inquiry, scope: Scope): LinkOrFault[] {
  const finalizers = finalizersOf(object);
  const ofAny = [...recreation(object, scope), ...interceptorCauses(object, inquiry, 'DELETE')];
  if (finalizers.length === 0) return ofAny;
  return [
    ...finalizers.flatMap((finalizer) => finalizerCauses(object, finalizer, scope, inquiry)),
    ...credentialCauses(object, scope, inquiry),
    ...interceptorCauses(object, inquiry),
    ...interceptorsOf(object, 'UPDATE', inquiry).flatMap(({ label, service }) =>
      goesFirst(object, `the server of ${label}`, service.namespace, scope),
    ),
    ...linksTo(isDeleting(object) ? [object] : [], 'likely'),
    ...ofAny,
  ];
}

function contentsOf({ metadata: { name } }: KubeObject, inquiry: Inquiry): KubeObject[] {
  for (const kind of [...USUAL_DEPENDENTS, CONFIG_MAP, SERVICE_ACCOUNT]) inquiry.list(kind, name);
  return inquiry.seenIn(name).filter(({ kind }) => kind !== EVENT.kind);
}

/** No server lists a namespace whole, so its custom resources are asked for by their definitions. */
function askForCustomContents(namespace: KubeObject, inquiry: Inquiry): void {
  for (const crd of inquiry.list(CUSTOM_RESOURCE_DEFINITION))
    if (at(crd, 'spec', 'scope') !== 'Cluster') instancesOf(crd, namespace.metadata.name, inquiry);
}

export const BEFORE_DELETE_RULES: readonly Rules[] = [
  {
    kinds: [NAMESPACE],
    takesAlong: contentsOf,
    beforeDelete(namespace, inquiry, { target }) {
      const isAsked = namespace === target;
      if (isAsked) askForCustomContents(namespace, inquiry);
      return [
        ...linksTo(inquiry.list(API_SERVICE), 'certain'),
        ...(isAsked ? inquiry.seen(CUSTOM_RESOURCE_DEFINITION) : []).flatMap((crd) => converterCauses(crd, inquiry)),
      ];
    },
  },
  { kinds: [CUSTOM_RESOURCE_DEFINITION], takesAlong: (crd, inquiry) => instancesOf(crd, undefined, inquiry) },
  { kinds: [PERSISTENT_VOLUME_CLAIM], beforeDelete: claimUsers },
  {
    kinds: [POD],
    // Only its kubelet can confirm that it has stopped.
    beforeDelete(pod, inquiry) {
      const node = inquiry.get(NODE, undefined, textAt(pod, 'spec', 'nodeName'));
      return linksTo(node && conditionOf(node, 'Ready')?.status === 'Unknown' ? [node] : [], 'certain');
    },
  },
  { beforeDelete, refersTo: referentsOf },
];
