import { fieldsAt, isFields, listAt, type Fields } from '../model/field';
import type { KubeObject } from '../model/object';
import { isSecretName, REDACTED, redactText, SHORTEST_SUSPECT } from './redact-text';
import { remembering } from '../model/remember';
import { summarizeManagedFields } from '../model/writers';

export { REDACTED, redactText };

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
/** OpenShift copies a service account's token into this annotation of its pull Secret. */
const TOKEN_COPY = 'openshift.io/token-secret.value';
const SECRET_VARIABLE = /SECRET|PASSW|TOKEN|CREDENTIAL|(?:^|_)(?:KEY|PASS|PWD|AUTH|DSN)(?:_|$)/i;
const POINTING_VARIABLE = /_(?:NAMES?|NAMESPACE|FILE|PATH|DIR|REF|URL|ENDPOINT|IMAGE|TTL|MODE|TYPE)$/i;
/** Files and scripts that are given whole, and hold keys in forms that no pattern knows. */
const OPAQUE_FIELDS = new Set(['binaryData', 'userData', 'userDataBase64', '.dockerconfigjson', 'kubeconfig']);

function isSecretVariable(name: unknown, value: unknown): boolean {
  if (typeof name !== 'string' || typeof value !== 'string') return false;
  if (/^(?:|true|false|\/[\w.-]+\/[\w./-]+|\$\(\w+\))$/.test(value)) return false;
  return isSecretName(name) || (SECRET_VARIABLE.test(name) && !POINTING_VARIABLE.test(name));
}

const redactRepeated = remembering(redactText, 30_000);
const TIME_OR_UID = /^(?:[\d:TZ-]{20}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

/** Most values are too short to hold a credential, or are a time or a UID, which seldom come twice. */
function redactString(text: string): string {
  if (text.length < SHORTEST_SUSPECT || ((text.length === 20 || text.length === 36) && TIME_OR_UID.test(text)))
    return text;
  return redactRepeated(text);
}

function hidden(value: unknown): unknown {
  if (isFields(value)) return Object.fromEntries(Object.keys(value).map((key) => [key, REDACTED]));
  return value ? REDACTED : value;
}

function redactItem(item: unknown, before: unknown): unknown {
  const followsFlag = typeof before === 'string' && /^--[\w-]+$/.test(before) && isSecretName(before);
  return followsFlag && typeof item === 'string' && !item.startsWith('-') ? REDACTED : redactValue(item);
}

const isSecretKey = remembering((key) => isSecretName(key) || OPAQUE_FIELDS.has(key));

/** Dashboards and CA bundles are most of the text in a must-gather. They never leave, so they are not worth a search. */
const LONGEST_SETTING = 4096;

/** A ConfigMap's keys are often the names of variables. */
function redactSettings(data: Fields): Fields {
  const isFile = (value: unknown): boolean => typeof value === 'string' && value.length > LONGEST_SETTING;
  const settings = Object.entries(data).map(([key, value]): [string, unknown] => [
    key,
    isFile(value) ? REDACTED : value,
  ]);
  const entries = Object.entries(redactFields(Object.fromEntries(settings)));
  return Object.fromEntries(entries.map(([key, value]) => [key, isSecretVariable(key, value) ? REDACTED : value]));
}

function redactField(owner: Fields, key: string, value: unknown): unknown {
  if (typeof value === 'string') {
    const secret =
      key === 'value' ? isSecretVariable(owner.name, value) : isSecretKey(key) && !/^(?:true|false)$/.test(value);
    return secret ? hidden(value) : redactString(value);
  }
  if (owner.kind === 'ConfigMap' && key === 'data' && isFields(value)) return redactSettings(value);
  // A Secret may lie inside another object, as in a ManifestWork.
  const holdsData = key === 'binaryData' || (owner.kind === 'Secret' && (key === 'data' || key === 'stringData'));
  return holdsData ? hidden(value) : redactValue(value);
}

/** Copies only what changes. */
function redactValue(value: unknown): unknown {
  if (typeof value === 'string') return redactString(value);
  if (Array.isArray(value)) {
    let copy: unknown[] | undefined;
    for (let index = 0; index < value.length; index++) {
      const item = redactItem(value[index], index > 0 ? value[index - 1] : undefined);
      if (item !== value[index]) (copy ??= [...value])[index] = item;
    }
    return copy ?? value;
  }
  return isFields(value) ? redactFields(value) : value;
}

export function redactFields(fields: Fields): Fields {
  let copy: Record<string, unknown> | undefined;
  for (const key in fields) {
    const value = key === LAST_APPLIED || key === TOKEN_COPY ? REDACTED : redactField(fields, key, fields[key]);
    if (value !== fields[key]) (copy ??= { ...fields })[key] = value;
  }
  return copy ?? fields;
}

function withWriters(object: KubeObject): KubeObject {
  if (!('managedFields' in object.metadata)) return object;
  const { managedFields, ...metadata } = object.metadata;
  const writers = managedFields ? { writers: summarizeManagedFields(listAt(managedFields)) } : {};
  return { ...object, metadata: { ...metadata, ...writers } };
}

/**
 * The object without its credentials: a Secret keeps only its keys, and `managedFields` becomes `writers`.
 * The result is for reading. Never write it back to a cluster.
 */
export function redactObject(whole: KubeObject): KubeObject {
  const object = withWriters(whole);
  const redacted = redactFields(object);
  if (redacted === object) return object;
  const { apiVersion, kind, metadata } = object;
  return { ...redacted, apiVersion, kind, metadata: { ...fieldsAt(redacted, 'metadata'), name: metadata.name } };
}
