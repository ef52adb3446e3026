import { at, fieldsAt, listAt, textAt, textsAt } from '../../../model/field';
import type { KubeObject } from '../../../model/object';
import { isKind } from '../../../model/ref';
import { thenMoving } from '../../../rules/remedies/blocked-work';
import { named } from '../../../rules/fault';
import { findingsOn, type RemedyContext } from '../../../rules/remedies/context';
import { guarded } from '../../../rules/remedies/guarded';
import { patchStep } from '../../../rules/remedies/kube-steps';
import { revertWarnings } from '../../../rules/remedies/reverters';
import { MUTATING_WEBHOOK_CONFIGURATION, VALIDATING_WEBHOOK_CONFIGURATION } from '../kinds';
import { serviceAt } from '../services';
import { freedWork, serviceLabel, serviceNeeds, stillInstalledWarnings, whyNotGone } from './gone-service';

const nameOf = (hook: unknown): string => textAt(hook, 'name') ?? '';
const serviceOf = (hook: unknown) => serviceAt(hook, 'clientConfig', 'service');

function whyItStays(context: RemedyContext, hook: unknown): string | undefined {
  const service = serviceOf(hook);
  if (textAt(hook, 'failurePolicy') === 'Ignore') return 'It fails open, so it blocks nothing.';
  if (!service) return 'It calls a URL, and nothing in the cluster can prove that server gone.';
  const isSaidGone = findingsOn(context).some(
    ({ quote = '' }) =>
      quote.includes(`//${service.name}.${service.namespace}.`) &&
      quote.replaceAll('\\', '').includes(`service "${service.name}" not found`),
  );
  return whyNotGone(context, service, isSaidGone);
}

/** "CREATE, UPDATE of pods in namespaces that match {…}". */
function policyOf(hook: unknown): string {
  const rules = listAt(hook, 'rules').map((rule) => {
    const resources = textsAt(rule, 'apiGroups').flatMap((group) =>
      textsAt(rule, 'resources').map((resource) => (group ? `${resource}.${group}` : resource)),
    );
    return `${textsAt(rule, 'operations').join(', ').replace('*', 'every write')} of ${resources.join(', ')}`;
  });
  const limits = ['namespaceSelector', 'objectSelector'].flatMap((field) =>
    Object.keys(fieldsAt(hook, field)).length > 0 ? `${field} ${JSON.stringify(at(hook, field))}` : [],
  );
  if (listAt(hook, 'matchConditions').length > 0) limits.push('its matchConditions');
  return `${rules.join('; ') || 'no request'}${limits.length > 0 ? `, limited by ${limits.join(' and ')}` : ''}`;
}

function policyWarning(configuration: KubeObject, hook: unknown): string {
  const [did, now] = isKind(configuration, MUTATING_WEBHOOK_CONFIGURATION)
    ? ['amended', 'unamended']
    : ['checked', 'unchecked'];
  return `Webhook ${nameOf(hook)} ${did} ${policyOf(hook)}. Those requests fail now, and will pass ${now}.`;
}

export const removeWebhook = guarded({
  id: 'remove-webhook',
  title: 'Remove Webhook',
  summary: 'take a webhook whose Service is gone out of its configuration',
  targets: [VALIDATING_WEBHOOK_CONFIGURATION, MUTATING_WEBHOOK_CONFIGURATION],
  flags: [{ name: 'webhook', value: 'name', description: 'only this one, where several are dead' }],
  needs: (_context, configuration) =>
    listAt(configuration, 'webhooks').flatMap((hook) => serviceNeeds(serviceOf(hook))),
  plan(context, configuration, { flags: { webhook } }) {
    const all = listAt(configuration, 'webhooks');
    const asked = all.filter((hook) => !webhook || nameOf(hook) === webhook);
    if (all.length === 0) return { notes: [`${named(configuration)} has no webhook left.`] };
    if (asked.length === 0)
      return {
        blockers: [`${named(configuration)} has no webhook ${String(webhook)}. It has: ${all.map(nameOf).join(', ')}.`],
      };
    const dead = asked.filter((hook) => !whyItStays(context, hook));
    const stays = (hook: unknown): string =>
      `Webhook ${nameOf(hook)} stays. ${whyItStays(context, hook) ?? 'It was not named.'}`;
    if (dead.length === 0) return { blockers: asked.map(stays) };

    const services = dead.flatMap((hook) => serviceOf(hook) ?? []);
    const changes = dead.map((hook) => ({ path: ['webhooks', { name: nameOf(hook) }], from: hook }));
    const step = patchStep(context.scope, configuration, changes, {
      name: 'remove-webhook',
      description: `Remove webhook ${dead.map(nameOf).join(', ')} from ${named(configuration)}`,
      reason: `It fails closed, and there is no ${[...new Set(services.map(serviceLabel))].join(' or ')}.`,
    });
    const diff = step.diff?.replaceAll(/("caBundle":"[^"]{16})[^"]+/g, '$1…');
    return {
      steps: thenMoving(
        context,
        [{ ...step, diff, hold: context.grace }],
        freedWork(
          context,
          dead.map((hook) => `"${nameOf(hook)}"`),
        ),
      ),
      notes: all.filter((hook) => !dead.includes(hook)).map(stays),
      warnings: [
        ...dead.map((hook) => policyWarning(configuration, hook)),
        ...services.flatMap((service) => stillInstalledWarnings(context, service)),
        ...revertWarnings(context, configuration),
      ],
    };
  },
});
