// An error or a wait is over once its subject is.
import { conditionOf } from '../../model/condition';
import { listAt, textAt } from '../../model/field';
import { createdAt, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import type { GroupKind } from '../../model/ref';
import { MINUTE } from '../../model/time';
import { named } from '../../rules/fault';
import type { Resolution } from '../../rules/hooks';
import type { Inquiry } from '../../rules/inquiry';
import type { Message } from '../../rules/message';
import {
  API_SERVICE,
  CONFIG_MAP,
  MUTATING_WEBHOOK_CONFIGURATION,
  PERSISTENT_VOLUME_CLAIM,
  SECRET,
  SERVICE_ACCOUNT,
  VALIDATING_WEBHOOK_CONFIGURATION,
} from './kinds';
import { referenceAt, referencesOf } from './references';

const NOT_FOUND = /\b([A-Za-z\d]+)(?:\.([\w.-]+))? \\?"([\w.-]+)\\?" not found/;
const UNNAMED = /\b([A-Z]\w+) does not exist/;
const WEBHOOK = /failed calling (?:admission )?webhook \\*"([^"\\]+)/;
const DISCOVERY = /(?:server APIs|, ): ?([\w.-]+)\/(v\w+): /g;
const CORE = [SECRET, CONFIG_MAP, SERVICE_ACCOUNT, PERSISTENT_VOLUME_CLAIM];
const WEBHOOK_KINDS = [VALIDATING_WEBHOOK_CONFIGURATION, MUTATING_WEBHOOK_CONFIGURATION];
const TEMPLATES = [
  ['spec', 'template', 'spec', 'infrastructureRef'],
  ['spec', 'template', 'spec', 'bootstrap', 'configRef'],
  ['spec', 'machineTemplate', 'infrastructureRef'],
  ['spec', 'machineTemplate', 'spec', 'infrastructureRef'],
];
/** A controller reads through a cache, which lags. */
const CACHE_LAG = 2 * MINUTE;

function soughtIn(text: string, object: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  const namespace = namespaceOf(object);
  const [, word = '', group, name] = NOT_FOUND.exec(text) ?? [];
  if (name) {
    const isNoun = ({ kind }: GroupKind): boolean =>
      [kind, `${kind}s`].some((noun) => noun.toLowerCase() === word.toLowerCase());
    if (!group) return CORE.filter(isNoun).map((kind) => inquiry.get(kind, namespace, name))[0];
    return /^[A-Z]/.test(word)
      ? inquiry.get({ group, kind: word }, namespace, name)
      : inquiry.resources(group, word, namespace, name)[0];
  }
  const kind = UNNAMED.exec(text)?.[1];
  if (!kind) return undefined;
  const references = [...referencesOf(object), ...TEMPLATES.flatMap((field) => referenceAt(object, ...field) ?? [])];
  const reference = references.find((one) => one.kind.kind === kind);
  return reference && inquiry.get(reference.kind, reference.namespace, reference.name);
}

/** One that was there all along is not what the error means: it may speak of another namespace, or another cluster. */
function existsAgain({ text, time, since }: Message, object: KubeObject, inquiry: Inquiry): Resolution | undefined {
  const sought = soughtIn(text, object, inquiry);
  const at = sought && !isDeleting(sought) ? createdAt(sought) : undefined;
  const isLater = at !== undefined && at + CACHE_LAG >= (time ?? since ?? Infinity);
  return sought && isLater ? { text: `${named(sought)} exists again`, at } : undefined;
}

function webhookGone({ text }: Message, inquiry: Inquiry): Resolution | undefined {
  const name = WEBHOOK.exec(text)?.[1];
  if (!name) return undefined;
  const webhooks = WEBHOOK_KINDS.flatMap((kind) => inquiry.list(kind)).flatMap((holder) => listAt(holder, 'webhooks'));
  const isGone =
    WEBHOOK_KINDS.every((kind) => inquiry.isComplete(kind)) &&
    !webhooks.some((webhook) => textAt(webhook, 'name') === name);
  return isGone ? { text: `webhook ${name} has been removed` } : undefined;
}

function apisBack({ text, time, since }: Message, inquiry: Inquiry): Resolution | undefined {
  const names = text.includes('server APIs')
    ? [...text.matchAll(DISCOVERY)].map(([, group, version]) => `${version}.${group}`)
    : [];
  const returns = names.map((name) => {
    const api = inquiry.get(API_SERVICE, undefined, name);
    const available = api && conditionOf(api, 'Available');
    return available?.status === 'True' && (available.since ?? 0) >= (time ?? since ?? Infinity)
      ? available.since
      : undefined;
  });
  const isOver =
    names.length > 0 && names.every((name, index) => returns[index] ?? inquiry.isAbsent(API_SERVICE, undefined, name));
  return isOver ? { text: `APIService ${names.join(' and ')} no longer fails`, at: returns.find(Boolean) } : undefined;
}

export function resolutionByConvention(said: Message, object: KubeObject, inquiry: Inquiry): Resolution | undefined {
  // A cluster's own errors may be of its guest, which has other webhooks and APIs.
  const isLocal = !inquiry.clusterOf(object)?.metadata.namespace;
  return (
    existsAgain(said, object, inquiry) ??
    (isLocal ? (webhookGone(said, inquiry) ?? apisBack(said, inquiry)) : undefined)
  );
}
