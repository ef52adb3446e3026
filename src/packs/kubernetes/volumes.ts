import { at, listAt, textAt, textsAt } from '../../model/field';
import { annotationOf, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { inferred, linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Rules } from '../../rules/hooks';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { controllerCauses, guessController, tellingWords } from './controllers';
import { eventsOf } from './events';
import { NODE, PERSISTENT_VOLUME, PERSISTENT_VOLUME_CLAIM, POD, STORAGE_CLASS, VOLUME_ATTACHMENT } from './kinds';

export function claimNamesOf(pod: KubeObject): string[] {
  return listAt(pod, 'spec', 'volumes').flatMap((volume) => textAt(volume, 'persistentVolumeClaim', 'claimName') ?? []);
}

export function attachmentsOf(volumeName: string | undefined, inquiry: Inquiry): KubeObject[] {
  if (!volumeName) return [];
  return inquiry
    .list(VOLUME_ATTACHMENT)
    .filter((attachment) => textAt(attachment, 'spec', 'source', 'persistentVolumeName') === volumeName);
}

export function claimOf(volume: KubeObject | undefined, inquiry: Inquiry): KubeObject | undefined {
  return inquiry.get(
    PERSISTENT_VOLUME_CLAIM,
    textAt(volume, 'spec', 'claimRef', 'namespace'),
    textAt(volume, 'spec', 'claimRef', 'name'),
  );
}

/** A Pod that has finished still counts, until it is deleted. */
export function usersOf(claim: KubeObject, inquiry: Inquiry): KubeObject[] {
  return inquiry
    .list(POD, namespaceOf(claim) ?? '')
    .filter((pod) => textAt(pod, 'spec', 'nodeName') && claimNamesOf(pod).includes(claim.metadata.name));
}

/** Such a claim waits for its Pod to be placed, and not the other way round. */
function awaitsConsumer(claim: KubeObject, inquiry: Inquiry): boolean {
  if (annotationOf(claim, 'volume.kubernetes.io/selected-node')) return false;
  const storageClass = inquiry.get(STORAGE_CLASS, undefined, textAt(claim, 'spec', 'storageClassName'));
  const lastReason = eventsOf(claim, inquiry).at(-1)?.reason ?? '';
  return (
    textAt(storageClass, 'volumeBindingMode') === 'WaitForFirstConsumer' ||
    /^WaitFor(?:FirstConsumer|PodScheduled)$/.test(lastReason)
  );
}

function inUseKey(claim: KubeObject): string {
  return `volume-in-use/${named(claim)}`;
}

/** Most disks attach to one node at a time. The old Pod of a rollout soon goes, and a forgotten one never does. */
function heldElsewhere(pod: KubeObject, claim: KubeObject, inquiry: Inquiry): Fault[] {
  const node = textAt(pod, 'spec', 'nodeName');
  const isExclusive = textsAt(claim, 'spec', 'accessModes').join().startsWith('ReadWriteOnce');
  const isHolder = (other: KubeObject): boolean =>
    textAt(other, 'spec', 'nodeName') !== node && textAt(other, 'status', 'phase') === 'Running' && !isDeleting(other);
  const isRefused = eventsOf(pod, inquiry).some(({ message }) => message.includes('Multi-Attach'));
  const holder = node && (isExclusive || isRefused) ? usersOf(claim, inquiry).find(isHolder) : undefined;
  if (!holder) return [];
  const text = `${named(holder)} on node ${textAt(holder, 'spec', 'nodeName')} mounts ${named(claim)}, which attaches to one node at a time (Multi-Attach), so ${named(pod)} cannot start`;
  const nextSteps = [{ text: 'If it no longer needs the volume, delete it.', command: kubectl('delete', holder) }];
  const evidence = [observed(holder, text, 'spec', 'volumes')];
  return [{ code: 'volume-in-use', cause: holder, via: [claim], basis: 'proven', text, evidence, nextSteps }];
}

export function waitForClaim(pod: KubeObject, claim: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (!isDeleting(claim))
    return awaitsConsumer(claim, inquiry)
      ? []
      : [...linksTo([claim], 'certain'), ...heldElsewhere(pod, claim, inquiry)];
  const text = `${named(claim)} is being deleted (Terminating), so ${named(pod)} cannot use it`;
  const evidence = [observed(claim, text, 'metadata', 'deletionTimestamp')];
  const nextSteps = [
    { text: 'To keep the data, set its volume to Retain. Then delete the Pods that still use it, and make it again.' },
  ];
  return [
    ...linksTo([claim], 'certain'),
    { code: 'volume-in-use', cause: claim, basis: 'proven', text, evidence, key: inUseKey(claim), nextSteps },
  ];
}

function missingClass(claim: KubeObject, inquiry: Inquiry): string | undefined {
  const name = textAt(claim, 'spec', 'storageClassName');
  const classes = inquiry.list(STORAGE_CLASS);
  const said = inquiry.errors(claim).some(({ text }) => /storageclass.* not found/i.test(text));
  const isKnown = said || inquiry.isComplete(STORAGE_CLASS);
  if (name)
    return isKnown && !classes.some(({ metadata }) => metadata.name === name)
      ? `its storage class ${name} does not exist`
      : undefined;
  const hasDefault = classes.some(
    (storageClass) => annotationOf(storageClass, 'storageclass.kubernetes.io/is-default-class') === 'true',
  );
  const isUnset = at(claim, 'spec', 'storageClassName') === undefined && !textAt(claim, 'spec', 'volumeName');
  return isUnset && !hasDefault && (isKnown || classes.length > 0)
    ? 'it names no storage class, and there is no default one'
    : undefined;
}

function unboundCauses(claim: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const lack = missingClass(claim, inquiry);
  if (!lack && awaitsConsumer(claim, inquiry)) return [];
  const [error] = inquiry.errors(claim);
  const said = error?.text ?? eventsOf(claim, inquiry).at(-1)?.message;
  const className = textAt(claim, 'spec', 'storageClassName');
  const provisioner =
    annotationOf(claim, 'volume.kubernetes.io/storage-provisioner') ??
    textAt(inquiry.get(STORAGE_CLASS, undefined, className), 'provisioner');
  const driver =
    provisioner && !lack && !error
      ? guessController(provisioner.split('/').flatMap(tellingWords), claim, inquiry)
      : undefined;
  const phase = textAt(claim, 'status', 'phase') ?? 'Pending';
  const others = inquiry.list(STORAGE_CLASS).map(({ metadata }) => metadata.name);
  const fault: Fault = {
    code: 'volume-unbound',
    cause: claim,
    basis: lack || error ? 'proven' : 'specific',
    settlesIn: lack ? 5 * MINUTE : undefined,
    text: `${named(claim)} is ${phase}${lack ? `: ${lack}` : said ? '' : ', and no volume is bound to it'}`,
    quote: lack ? undefined : said,
    evidence: [
      ...(error ? [error.evidence] : []),
      observed(
        claim,
        `${named(claim)} is ${phase}, and asks for storage class ${className ?? '(none)'}${said && !error ? `: ${said}` : ''}`,
        'spec',
        'storageClassName',
      ),
      ...(lack && others.length > 0 ? [inferred(claim, `The storage classes are ${others.join(', ')}`)] : []),
    ],
    key: `volume-unbound/${className}`,
    unlessWaiting: driver?.state === 'down',
    nextSteps: [
      {
        text: lack
          ? 'Create the storage class, or name one that exists and delete the claim so that it is made again.'
          : 'Check the provisioner of its storage class, or provide a volume.',
      },
    ],
  };
  return [fault, ...(driver ? controllerCauses(driver, `which provisions ${provisioner}`, inquiry) : [])];
}

function claimCauses(claim: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  if (!isDeleting(claim)) return inquiry.isTroubled(claim) ? unboundCauses(claim, inquiry) : [];
  return usersOf(claim, inquiry).map((pod): LinkOrFault => {
    if (isDeleting(pod)) return { to: pod, certainty: 'certain' };
    const text = `${named(pod)} (${textAt(pod, 'status', 'phase') ?? 'Pending'}) still uses ${named(claim)}, so finalizer kubernetes.io/pvc-protection keeps the claim`;
    return {
      code: 'volume-in-use',
      cause: pod,
      basis: 'proven',
      key: inUseKey(claim),
      text,
      evidence: [
        observed(
          pod,
          `${named(pod)} mounts claim ${claim.metadata.name}, which is in use until the Pod is deleted`,
          'spec',
          'volumes',
        ),
      ],
      nextSteps: [
        {
          text: 'The claim and its data go as soon as the Pod does. If that is meant, delete the Pod.',
          command: kubectl('delete', pod),
        },
      ],
    };
  });
}

function driverOf(volume: KubeObject, inquiry: Inquiry): Controller | undefined {
  const driver = textAt(volume, 'spec', 'csi', 'driver');
  return driver && isDeleting(volume) ? guessController(tellingWords(driver), volume, inquiry) : undefined;
}

function volumeCauses(volume: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const claim = claimOf(volume, inquiry);
  const links = linksTo([claim, ...attachmentsOf(volume.metadata.name, inquiry)], 'certain');
  const driver = claim ? undefined : driverOf(volume, inquiry);
  if (driver) return [...links, ...controllerCauses(driver, 'which deletes its disk', inquiry)];
  if (!claim || isDeleting(claim) || !isDeleting(volume)) return links;
  const text = `${named(claim)} is still bound to ${named(volume)}, so finalizer kubernetes.io/pv-protection keeps the volume`;
  return [
    ...links,
    {
      code: 'volume-in-use',
      cause: claim,
      basis: 'proven',
      text,
      evidence: [observed(volume, text, 'spec', 'claimRef')],
    },
  ];
}

function attachmentCauses(attachment: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const [volume, nodeName, attacher = ''] = [['source', 'persistentVolumeName'], ['nodeName'], ['attacher']].map(
    (path) => textAt(attachment, 'spec', ...path),
  );
  const [error] = inquiry.errors(attachment);
  const verb = isDeleting(attachment) || at(attachment, 'status', 'detachError') ? 'detach from' : 'attach to';
  const text = `${named(attachment)} shows that volume ${volume} does not ${verb} node ${nodeName}`;
  const driver = error ? undefined : guessController(tellingWords(attacher), attachment, inquiry);
  return [
    {
      code: 'volume-not-detached',
      cause: attachment,
      basis: error ? 'proven' : 'specific',
      text,
      quote: error?.text,
      evidence: [error?.evidence ?? observed(attachment, text, 'status')],
      key: `volume-not-detached/${nodeName}`,
      nextSteps: [{ text: `Look at the disk in the cloud, and at the log of the ${attacher} controller.` }],
    },
    ...linksTo([inquiry.get(NODE, undefined, nodeName)], 'likely'),
    ...(driver ? controllerCauses(driver, `which attaches ${attacher} volumes`, inquiry) : []),
  ];
}

export const VOLUME_RULES: readonly Rules[] = [
  {
    kinds: [PERSISTENT_VOLUME_CLAIM],

    inspect: claimCauses,
  },
  {
    kinds: [PERSISTENT_VOLUME],

    controller: (volume, inquiry, finalizer) => (finalizer ? undefined : driverOf(volume, inquiry)),
    inspect: volumeCauses,
  },
  {
    kinds: [VOLUME_ATTACHMENT],

    inspect: attachmentCauses,
  },
];
