import { at, listAt, textAt, textsAt } from '../../model/field';
import { finalizersOf, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { groupOf } from '../../model/ref';
import type { RemedyOffer } from '../../model/report';
import { MINUTE } from '../../model/time';
import { named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import type { ObjectError } from '../../rules/message';
import { pluralOf } from '../../rules/pack';
import {
  CUSTOM_RESOURCE_DEFINITION,
  MUTATING_WEBHOOK_CONFIGURATION,
  NAMESPACE,
  SERVICE,
  VALIDATING_WEBHOOK_CONFIGURATION,
} from './kinds';
import { labelsOf, selects } from './selector';
import { addressCauses, backendCauses, serviceAt, type ServiceName } from './services';

interface Webhook {
  holder: KubeObject;
  field: (string | number)[];
  /** "webhook NAME", or "the conversion webhook". */
  label: string;
  service: ServiceName | undefined;
}

function configurations(inquiry: Inquiry): KubeObject[] {
  return [VALIDATING_WEBHOOK_CONFIGURATION, MUTATING_WEBHOOK_CONFIGURATION].flatMap((kind) => inquiry.list(kind));
}

function admissionWebhooks(text: string, inquiry: Inquiry): Webhook[] {
  const name = /failed calling (?:admission )?webhook \\*"([^"\\]+)/.exec(text)?.[1];
  if (!name) return [];
  const all = configurations(inquiry).flatMap((holder) =>
    listAt(holder, 'webhooks').flatMap((webhook, index): Webhook[] =>
      textAt(webhook, 'name') === name && textAt(webhook, 'failurePolicy') !== 'Ignore'
        ? [
            {
              holder,
              field: ['webhooks', index],
              label: `webhook ${name}`,
              service: serviceAt(webhook, 'clientConfig', 'service'),
            },
          ]
        : [],
    ),
  );
  // An old and a new configuration may share a webhook's name, but the error also has the address.
  const addressed = all.filter(({ service }) => service && text.includes(`//${service.name}.${service.namespace}.`));
  return (addressed.length > 0 ? addressed : all).slice(0, 1);
}

function conversionWebhooks(text: string, inquiry: Inquiry): Webhook[] {
  const [, group, kind] = /conversion webhook for ([\w.-]+)\/\w+, Kind=(\w+)/.exec(text) ?? [];
  if (!group || !kind) return [];
  const holder =
    inquiry.get(CUSTOM_RESOURCE_DEFINITION, undefined, `${pluralOf(kind)}.${group}`) ??
    inquiry
      .seen(CUSTOM_RESOURCE_DEFINITION)
      .find((crd) => textAt(crd, 'spec', 'group') === group && textAt(crd, 'spec', 'names', 'kind') === kind);
  if (!holder) return [];
  const service = serviceAt(holder, 'spec', 'conversion', 'webhook', 'clientConfig', 'service');
  return [{ holder, field: ['spec', 'conversion'], label: 'a conversion webhook', service }];
}

const removalFrom = (holder: KubeObject): RemedyOffer => ({
  id: 'remove-webhook',
  title: 'Remove Webhook',
  target: refOf(holder),
});

function deadWebhook({ holder, field, label, service }: Webhook, error: ObjectError, inquiry: Inquiry): Fault {
  const { text, isOld, evidence } = error;
  const address = service ? `Service ${service.namespace}/${service.name}` : 'a URL';
  const isMissing =
    /service \\*"[^"]+" not found/.test(text) && !(service && inquiry.get(SERVICE, service.namespace, service.name));
  const isStale = /could not find the requested resource/.test(text);
  const isDistrusted = /x509|certificate/.test(text);
  const how = isMissing
    ? 'which does not exist'
    : isStale
      ? 'which no longer serves its path'
      : isDistrusted
        ? 'whose certificate is not accepted'
        : 'which does not answer';
  return {
    code: 'webhook-failing',
    cause: holder,
    // A server that is merely down is the deeper cause, where it can be seen.
    basis: isOld ? 'hint' : isMissing || isStale || isDistrusted ? 'proven' : 'specific',
    settlesIn: isMissing ? 5 * MINUTE : undefined,
    remedies: isMissing && field[0] === 'webhooks' ? [removalFrom(holder)] : [],
    text: `${named(holder)} has ${label} that must be called at ${address}, ${how}`,
    quote: text.replace(/^.*?(?=failed calling|conversion webhook for)/s, ''),
    evidence: [
      evidence,
      observed(holder, `${named(holder)} has ${label} at ${address}, and requests fail when it does`, ...field),
    ],
    nextSteps: [
      {
        text: isDistrusted
          ? "Renew the server's certificate, or the caBundle here."
          : 'If its product is still wanted, bring the server back.',
      },
      field[0] === 'webhooks'
        ? { text: 'If it is a leftover, delete the configuration.', command: kubectl('delete', holder) }
        : {
            text: 'If it is a leftover, turn conversion off.',
            command: kubectl(
              'patch',
              holder,
              '--type=merge',
              '-p',
              '{"spec":{"conversion":{"strategy":"None","webhook":null}}}',
            ),
          },
    ],
  };
}

export function webhookCauses(error: ObjectError, inquiry: Inquiry): LinkOrFault[] {
  const webhooks = [...admissionWebhooks(error.text, inquiry), ...conversionWebhooks(error.text, inquiry)];
  if (webhooks.length === 0) return addressCauses(error.text, 'which serves a webhook', inquiry);
  return webhooks.flatMap((webhook) => [
    deadWebhook(webhook, error, inquiry),
    ...backendCauses(webhook.service, `which serves ${webhook.label}`, [webhook.holder], inquiry),
  ]);
}

function intercepts(webhook: unknown, operation: string, object: KubeObject, inquiry: Inquiry): boolean {
  const allows = (rule: unknown, field: string, value: string): boolean =>
    textsAt(rule, field).some((listed) => listed === value || listed.startsWith('*'));
  const home = inquiry.get(NAMESPACE, undefined, namespaceOf(object));
  return (
    textAt(webhook, 'failurePolicy') !== 'Ignore' &&
    listAt(webhook, 'rules').some(
      (rule) =>
        allows(rule, 'operations', operation) &&
        allows(rule, 'apiGroups', groupOf(object.apiVersion)) &&
        allows(rule, 'resources', pluralOf(object.kind)),
    ) &&
    selects(at(webhook, 'objectSelector') ?? {}, labelsOf(object)) &&
    (!home || selects(at(webhook, 'namespaceSelector') ?? {}, labelsOf(home)))
  );
}

function isGone({ namespace, name }: ServiceName, inquiry: Inquiry): boolean {
  return inquiry.isAbsent(SERVICE, namespace, name) || inquiry.isAbsent(NAMESPACE, undefined, namespace);
}

/** A namespace lists every kind before it goes, and the server converts what it has stored to do so. */
export function converterCauses(crd: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const service = serviceAt(crd, 'spec', 'conversion', 'webhook', 'clientConfig', 'service');
  if (!service) return [];
  if (!isGone(service, inquiry)) return backendCauses(service, 'which serves a conversion webhook', [crd], inquiry);
  const text = `${named(crd)} has a conversion webhook at Service ${service.namespace}/${service.name}, which does not exist`;
  const evidence = [observed(crd, text, 'spec', 'conversion')];
  return [{ code: 'webhook-failing', cause: crd, basis: 'proven', severity: 'warning', text, evidence }];
}

/** The webhooks with a Service that such a write to the object must pass. */
export function interceptorsOf(
  object: KubeObject,
  operation: 'UPDATE' | 'DELETE',
  inquiry: Inquiry,
): (Webhook & { service: ServiceName })[] {
  return configurations(inquiry).flatMap((holder) =>
    listAt(holder, 'webhooks').flatMap((webhook, index) => {
      const service = serviceAt(webhook, 'clientConfig', 'service');
      return service && intercepts(webhook, operation, object, inquiry)
        ? { holder, field: ['webhooks', index], label: `webhook ${textAt(webhook, 'name')}`, service }
        : [];
    }),
  );
}

/** Releasing a finalizer is an update, so a dead webhook stops it even where no error says so. */
export function interceptorCauses(
  object: KubeObject,
  inquiry: Inquiry,
  operation: 'UPDATE' | 'DELETE' = 'UPDATE',
): LinkOrFault[] {
  return interceptorsOf(object, operation, inquiry).flatMap(({ holder, field, label, service }): LinkOrFault[] => {
    if (inquiry.get(SERVICE, service.namespace, service.name))
      return backendCauses(service, `which serves ${label}`, [holder], inquiry);
    if (!isGone(service, inquiry)) return [];
    const outcome =
      operation === 'UPDATE'
        ? `finalizer ${finalizersOf(object).join(' and ')} cannot be released`
        : 'it cannot be deleted';
    const text = `${named(holder)} sends every ${operation.toLowerCase()} of ${named(object)} to ${label} at Service ${service.namespace}/${service.name}, which does not exist, so ${outcome}`;
    const evidence = [{ ...observed(holder, text, ...field), inferred: true }];
    // If the controller went with its webhook, the missing controller is the cause.
    const basis = inquiry.controller(object, finalizersOf(object)[0])?.state === 'running' ? 'specific' : 'hint';
    return [
      {
        code: 'webhook-failing',
        cause: holder,
        basis,
        text,
        evidence,
        remedies: [removalFrom(holder)],
        nextSteps: [{ text: 'If it is a leftover, delete the configuration.', command: kubectl('delete', holder) }],
      },
    ];
  });
}
