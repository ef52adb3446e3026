import { conditionsOf } from '../../model/condition';
import { at, textAt } from '../../model/field';
import {
  deletingSince,
  finalizersOf,
  isDeleting,
  isOwnedBy,
  namespaceOf,
  refOf,
  type KubeObject,
} from '../../model/object';
import type { RemedyOffer } from '../../model/report';
import { shellCommand } from '../../model/shell';
import { inferred, linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import { BY_OWNER, type Controller, type Index, type Inquiry } from '../../rules/inquiry';
import { conditionMessage, type Message } from '../../rules/message';
import { controllerCauses, tellingWords } from './controllers';
import { DEPLOYMENT, JOB, NAMESPACE, PERSISTENT_VOLUME_CLAIM, POD, REPLICA_SET, SERVICE } from './kinds';
import { referencesOf, type Reference } from './references';
import { interceptorCauses } from './webhooks';
import { WORKLOAD_KINDS } from './workloads';

const WAITS = /\bwait|remain|\bstill\b|\buntil\b|blocked/i;
const FOREGROUND = 'foregroundDeletion';
export const USUAL_DEPENDENTS = [...WORKLOAD_KINDS, REPLICA_SET, POD, JOB, SERVICE, PERSISTENT_VOLUME_CLAIM];
const SOUNDS_LIKE_A_WORKLOAD = /^(?:Pod|ReplicaSet|Deployment|StatefulSet|DaemonSet)$/;

export function dependentsOf(object: KubeObject, inquiry: Inquiry): KubeObject[] {
  return inquiry
    .lookUp(BY_OWNER, namespaceOf(object), object.metadata.name)
    .filter((other) => isOwnedBy(other, object));
}

/** A cluster-wide object cannot have a namespaced owner, so it refers back to the one that it was made for. */
function counterpartsOf(object: KubeObject, inquiry: Inquiry): KubeObject[] {
  const isThis = ({ kind, namespace, name }: Reference): boolean =>
    kind.kind === object.kind && namespace === namespaceOf(object) && name === object.metadata.name;
  return inquiry.seenIn('').filter((other) => isDeleting(other) && referencesOf(other).some(isThis));
}

/** What its controller has said since the deletion began. */
function statedWait(object: KubeObject, inquiry: Inquiry): Message | undefined {
  const deleted = deletingSince(object) ?? Infinity;
  const condition = conditionsOf(object).find(
    ({ type, message = '', since = 0 }) => since >= deleted && !type.startsWith('Namespace') && WAITS.test(message),
  );
  return condition ? conditionMessage(object, condition) : inquiry.waitsOf(object)[0];
}

/** A workload of the finalizer's own product that ran beside the object, by what is left of it. */
function formerController(object: KubeObject, finalizer: string, inquiry: Inquiry): string | undefined {
  const words = tellingWords(finalizer);
  const traces = inquiry.seenIn(namespaceOf(object) ?? '').map((other) => {
    const subject = at(other, 'involvedObject') ?? at(other, 'regarding');
    return subject ? [textAt(subject, 'kind'), textAt(subject, 'name')] : [other.kind, other.metadata.name];
  });
  return traces
    .find(([kind = '', name = '']) => SOUNDS_LIKE_A_WORKLOAD.test(kind) && words.some((word) => name.includes(word)))
    ?.join(' ');
}

export function releaseOf(object: KubeObject, finalizer: string, inquiry: Inquiry): RemedyOffer {
  return {
    id: 'release-finalizer',
    title: `Release Finalizer ${finalizer} on ${object.metadata.name}`,
    target: refOf(object),
    finalizer,
    lastResort: true,
    leaks: inquiry.finalizer(object, finalizer)?.leaks ?? 'whatever its controller would have cleaned up',
  };
}

/** `portway.dev` of `edge.portway.dev/finalizer`. */
export function vendorOf(finalizer: string): string {
  return finalizer.replace(/^.*?([^./]+\.[^./]+)(?:\/.*)?$/, '$1');
}

const BY_FINALIZER: Index = { name: 'held', keysOf: (object) => (isDeleting(object) ? finalizersOf(object) : []) };

/** One plan for a namespace in which a gone controller holds several objects. */
function releaseOfAll(object: KubeObject, finalizer: string, inquiry: Inquiry): RemedyOffer[] {
  const home = inquiry.get(NAMESPACE, undefined, namespaceOf(object));
  if (
    !home ||
    finalizersOf(home).includes(finalizer) ||
    inquiry.lookUp(BY_FINALIZER, namespaceOf(object), finalizer).length < 2
  )
    return [];
  const title = `Release Finalizer ${finalizer} on all that it holds in ${home.metadata.name}`;
  return [{ ...releaseOf(object, finalizer, inquiry), title, target: refOf(home) }];
}

function whoServes(controller: Controller, inquiry: Inquiry): string {
  const who = `${controller.name}, ${controller.guessed ? 'which may serve it' : 'its controller'},`;
  if (controller.state !== 'running') return `${who} is down`;
  const isRead = controller.pods.some((pod) => inquiry.logs(pod).length > 0);
  return `${who} is running${isRead ? '' : ', and its log could not be read'}`;
}

type Judgement = Pick<Fault, 'code' | 'basis' | 'text' | 'evidence' | 'remedies' | 'nextSteps' | 'notChecked'>;

/** Not seen is not gone: that takes a whole list of the workloads. */
function withNoController(object: KubeObject, finalizer: string, held: string, inquiry: Inquiry): Judgement {
  const controller = inquiry.controller(object, finalizer);
  const name = controller?.name ?? `the controller of ${finalizer}`;
  const home = inquiry.get(NAMESPACE, undefined, namespaceOf(object));
  const former = home && isDeleting(home) ? formerController(object, finalizer, inquiry) : undefined;
  const swept =
    home && former
      ? [inferred(home, `${former} ran in ${named(home)}, was deleted with it, and cannot be created there again`)]
      : [];
  if (controller?.state === 'missing')
    return {
      code: 'controller-gone',
      basis: 'hint',
      text: `${held}, and no controller is left to release it`,
      evidence: [...swept, inferred(object, `No workload was found for ${name}`)],
      remedies: [...releaseOfAll(object, finalizer, inquiry), releaseOf(object, finalizer, inquiry)],
      nextSteps: [{ text: 'Install the controller again, in a namespace that is not terminating, and let it finish.' }],
    };
  const sawSome = inquiry.seen(DEPLOYMENT).length > 0;
  return {
    code: sawSome ? 'finalizer-held' : 'cause-unknown',
    basis: sawSome ? 'hint' : 'symptom',
    text: `${held}, and ${sawSome ? `${name} is not among what was read` : 'no Deployment was read, so nothing shows what its controller does'}`,
    evidence: swept,
    notChecked: [name.startsWith(DEPLOYMENT.kind) ? `${name}, and its log` : 'Deployments in every namespace'],
    nextSteps: [
      {
        text: 'See whether its controller still runs. If it was removed, install it again and let it finish.',
        command: shellCommand('kubectl', 'get', 'deployments,statefulsets,daemonsets', '--all-namespaces'),
      },
    ],
  };
}

function heldBy(object: KubeObject, finalizer: string, inquiry: Inquiry): Fault {
  const controller = inquiry.controller(object, finalizer);
  const spec = inquiry.finalizer(object, finalizer);
  const held = `${named(object)} is held by finalizer ${finalizer}`;
  const others = finalizersOf(object).filter((other) => other !== finalizer);
  const also = others.length > 0 ? `, and by ${others.join(', ')}` : '';
  const duty = observed(
    object,
    `${held}${spec ? `, whose duty is to ${spec.duty}` : ''}${also}`,
    'metadata',
    'finalizers',
  );
  const common = {
    cause: object,
    unlessWaiting: true,
    key: `finalizer/${namespaceOf(object)}/${vendorOf(finalizer)}`,
  };
  const wait = statedWait(object, inquiry);
  const who = spec?.releasedBy
    ? `Only ${spec.releasedBy} releases it`
    : controller?.workloads.length
      ? whoServes(controller, inquiry)
      : undefined;
  // A controller that says what it waits for was there to say it.
  if (!who && (!wait || controller?.state === 'missing')) {
    const judgement = withNoController(object, finalizer, held, inquiry);
    return { ...common, ...judgement, evidence: [duty, ...judgement.evidence] };
  }
  return {
    ...common,
    code: 'finalizer-held',
    basis: wait ? 'hint' : 'symptom',
    text: wait
      ? `${held}, whose controller still waits`
      : `${held}, which ${spec?.releasedBy ?? 'its controller'} has not released`,
    quote: wait?.text,
    evidence: [...(wait ? [wait.evidence] : []), duty, ...(who ? [inferred(object, who)] : [])],
    // Once it is the last one, every controller is done with the object.
    remedies: spec?.hasNoController && others.length === 0 ? [releaseOf(object, finalizer, inquiry)] : [],
  };
}

export function deletionCauses(object: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const finalizers = finalizersOf(object);
  const namespace = namespaceOf(object);
  const isForeground = finalizers.includes(FOREGROUND);
  const isUnknown = finalizers.some((finalizer) => !inquiry.finalizer(object, finalizer));
  if (namespace && (isForeground || isUnknown)) for (const kind of USUAL_DEPENDENTS) inquiry.list(kind, namespace);
  const dependents = dependentsOf(object, inquiry);
  return [
    ...linksTo(dependents.filter(isDeleting), 'certain'),
    ...linksTo(namespace && isUnknown ? counterpartsOf(object, inquiry) : [], 'certain'),
    // A controller often runs a Job to clean up, and waits for it.
    ...linksTo(
      dependents.filter(({ kind }) => kind === JOB.kind || kind === POD.kind),
      'likely',
    ),
    ...finalizers.flatMap((finalizer) => {
      const controller = inquiry.controller(object, finalizer);
      return controller ? controllerCauses(controller, `which releases finalizer ${finalizer}`, inquiry) : [];
    }),
    ...(finalizers.length > 0 && inquiry.errors(object).length === 0 ? interceptorCauses(object, inquiry) : []),
    ...finalizers.map((finalizer) => heldBy(object, finalizer, inquiry)),
  ];
}
