import { at, listAt, textAt, timeAt } from '../../model/field';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { inferred, linksTo, named, observed, quote, TRUST, WEIGHT, type Fault, type Lead } from '../../rules/fault';
import { annotationOf, createdAt, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import { statusRemark } from '../../rules/message';
import type { Rules } from '../../rules/hooks';
import { MINUTE } from '../../model/time';
import { controllerLeads, guessController, tellingWords } from './controllers';
import { eventsOf } from './events';
import { NODE, PERSISTENT_VOLUME, PERSISTENT_VOLUME_CLAIM, POD, STORAGE_CLASS, VOLUME_ATTACHMENT } from './kinds';

const ATTACHMENT_ERRORS = ['detachError', 'attachError'];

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

export function waitForClaim(pod: KubeObject, claim: KubeObject, inquiry: Inquiry): Lead[] {
  if (!isDeleting(claim)) return awaitsConsumer(claim, inquiry) ? [] : linksTo([claim], TRUST.sure);
  const text = `${named(claim)} is being deleted (Terminating), so ${named(pod)} cannot use it`;
  const evidence = [observed(claim, text, 'metadata', 'deletionTimestamp')];
  const nextSteps = [
    { text: 'To keep the data, set its volume to Retain. Then delete the Pods that still use it, and make it again.' },
  ];
  return [
    ...linksTo([claim], TRUST.sure),
    { code: 'volume-in-use', cause: claim, weight: WEIGHT.strong + 2, text, evidence, key: inUseKey(claim), nextSteps },
  ];
}

function missingClass(claim: KubeObject, inquiry: Inquiry): string | undefined {
  const name = textAt(claim, 'spec', 'storageClassName');
  const classes = inquiry.list(STORAGE_CLASS);
  const said = inquiry.complaints(claim).some(({ text }) => /storageclass.* not found/i.test(text));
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

function unboundLeads(claim: KubeObject, inquiry: Inquiry): Lead[] {
  const lack = missingClass(claim, inquiry);
  if (!lack && awaitsConsumer(claim, inquiry)) return [];
  const [complaint] = inquiry.complaints(claim);
  const said = complaint?.text ?? eventsOf(claim, inquiry).at(-1)?.message;
  const className = textAt(claim, 'spec', 'storageClassName');
  const provisioner =
    annotationOf(claim, 'volume.kubernetes.io/storage-provisioner') ??
    textAt(inquiry.get(STORAGE_CLASS, undefined, className), 'provisioner');
  const driver =
    provisioner && !lack && !complaint
      ? guessController(provisioner.split('/').flatMap(tellingWords), claim, inquiry)
      : undefined;
  const phase = textAt(claim, 'status', 'phase') ?? 'Pending';
  const others = inquiry.list(STORAGE_CLASS).map(({ metadata }) => metadata.name);
  const fault: Fault = {
    code: 'volume-unbound',
    cause: claim,
    weight: lack ? WEIGHT.certain : complaint ? WEIGHT.strong + 2 : WEIGHT.likely + 2,
    text: `${named(claim)} is ${phase}${lack ? `: ${lack}` : said ? `: ${quote(said)}` : ', and no volume is bound to it'}`,
    evidence: [
      ...(complaint ? [complaint.evidence] : []),
      observed(
        claim,
        `${named(claim)} is ${phase}, and asks for storage class ${className ?? '(none)'}${said && !complaint ? `: ${said}` : ''}`,
        'spec',
        'storageClassName',
      ),
      ...(lack && others.length > 0 ? [inferred(claim, `The storage classes are ${others.join(', ')}`)] : []),
    ],
    key: `volume-unbound/${className}`,
    lastResort: driver?.state === 'down',
    nextSteps: [
      {
        text: lack
          ? 'Create the storage class, or name one that exists and delete the claim so that it is made again.'
          : 'Check the provisioner of its storage class, or provide a volume.',
      },
    ],
  };
  return [fault, ...(driver ? controllerLeads(driver, `which provisions ${provisioner}`, inquiry) : [])];
}

function claimLeads(claim: KubeObject, inquiry: Inquiry): Lead[] {
  if (!isDeleting(claim)) return inquiry.isTroubled(claim) ? unboundLeads(claim, inquiry) : [];
  return usersOf(claim, inquiry).map((pod): Lead => {
    if (isDeleting(pod)) return { to: pod, trust: TRUST.sure };
    const text = `${named(pod)} (${textAt(pod, 'status', 'phase') ?? 'Pending'}) still uses ${named(claim)}, so finalizer kubernetes.io/pvc-protection keeps the claim`;
    return {
      code: 'volume-in-use',
      cause: pod,
      weight: WEIGHT.strong,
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

function volumeLeads(volume: KubeObject, inquiry: Inquiry): Lead[] {
  const claim = claimOf(volume, inquiry);
  const links = linksTo([claim, ...attachmentsOf(volume.metadata.name, inquiry)], TRUST.sure);
  const driver = claim ? undefined : driverOf(volume, inquiry);
  if (driver) return [...links, ...controllerLeads(driver, 'which deletes its disk', inquiry)];
  if (!claim || isDeleting(claim) || !isDeleting(volume)) return links;
  const text = `${named(claim)} is still bound to ${named(volume)}, so finalizer kubernetes.io/pv-protection keeps the volume`;
  return [
    ...links,
    {
      code: 'volume-in-use',
      cause: claim,
      weight: WEIGHT.strong,
      text,
      evidence: [observed(volume, text, 'spec', 'claimRef')],
    },
  ];
}

function attachmentLeads(attachment: KubeObject, inquiry: Inquiry): Lead[] {
  const [volume, nodeName, attacher = ''] = [['source', 'persistentVolumeName'], ['nodeName'], ['attacher']].map(
    (path) => textAt(attachment, 'spec', ...path),
  );
  const [complaint] = inquiry.complaints(attachment);
  const verb = isDeleting(attachment) || at(attachment, 'status', 'detachError') ? 'detach from' : 'attach to';
  const text = `${named(attachment)} shows that volume ${volume} does not ${verb} node ${nodeName}`;
  const driver = complaint ? undefined : guessController(tellingWords(attacher), attachment, inquiry);
  return [
    {
      code: 'volume-not-detached',
      cause: attachment,
      weight: complaint ? WEIGHT.strong : WEIGHT.likely,
      text: complaint ? `${text}: ${quote(complaint.text)}` : text,
      evidence: [complaint?.evidence ?? observed(attachment, text, 'status')],
      key: `volume-not-detached/${nodeName}`,
      nextSteps: [{ text: `Look at the disk in the cloud, and at the log of the ${attacher} controller.` }],
    },
    ...linksTo([inquiry.get(NODE, undefined, nodeName)], TRUST.probable),
    ...(driver ? controllerLeads(driver, `which attaches ${attacher} volumes`, inquiry) : []),
  ];
}

export const VOLUME_RULES: readonly Rules[] = [
  {
    kinds: [PERSISTENT_VOLUME_CLAIM],
    standing: 'workload',
    state(claim) {
      const phase = textAt(claim, 'status', 'phase') ?? 'Pending';
      // Some claims rightly wait for ever for their first Pod.
      const symptom = { text: `has been ${phase}`, since: createdAt(claim), patience: Infinity };
      return { phase, symptoms: phase === 'Bound' ? [] : [symptom] };
    },
    leads: claimLeads,
  },
  {
    kinds: [PERSISTENT_VOLUME],
    standing: 'part',
    controller: (volume, inquiry, finalizer) => (finalizer ? undefined : driverOf(volume, inquiry)),
    leads: volumeLeads,
  },
  {
    kinds: [VOLUME_ATTACHMENT],
    standing: 'part',
    state(attachment) {
      const error = ATTACHMENT_ERRORS.find(
        (field) => timeAt(attachment, 'status', field, 'time') ?? at(attachment, 'status', field),
      );
      return {
        phase: error ? 'Failing' : 'Attached',
        symptoms: error ? [{ text: `reports ${error}`, patience: 15 * MINUTE }] : [],
      };
    },
    remarks: (attachment) =>
      ATTACHMENT_ERRORS.flatMap((field) => {
        const message = textAt(attachment, 'status', field, 'message');
        return message ? statusRemark(attachment, message, 'status', field) : [];
      }),
    leads: attachmentLeads,
  },
];
