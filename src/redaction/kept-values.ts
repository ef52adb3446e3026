// Which single values may leave Refloat where no system has asked for them. It takes both a field that is known to
// hold such a thing and a value that looks like one.
import type { FieldName } from './field-names';
import { REDACTED, redactText } from './redact-text';

const TIME = /\d{4}-\d\d-\d\d(?:[T ][\d:.]{5,18}(?:Z|[+-][\d:]{4,5})?)?/;
const DURATION = /(?:\d{1,6}(?:\.\d+)?(?:h|ms?|s)){1,3}/;
const QUANTITY = /\d{1,12}(?:%|[KMGT]i)|\d{1,3}/;
const ADDRESS = /\d{1,3}(?:\.\d{1,3}){3}(?:[/:]\d{1,5})?/;
const VERSION = /v?\d{1,3}\.\d{1,3}\.\d{1,4}/;
const SWITCH =
  /true|false|yes|no|on|off|none|all|auto(?:matic)?|manual|always|never|(?:en|dis)abled|unknown|owned|shared/;
const PLAIN = new RegExp(
  `^(?:${[TIME, DURATION, QUANTITY, ADDRESS, VERSION, SWITCH].map(({ source }) => source).join('|')})$`,
  'i',
);
/** An `@` is an image's digest, and never a login. */
const IDENTIFIER = /^[\w.:/*+,[\]-]{1,400}(?:@sha\d+:[\da-f]+)?$/;
const PATH = /^(?!.*[\da-z]{20})[\da-z./_-]{1,200}$/;
const ENUM = /^(?:[A-Z][a-z]{1,15}){1,6}$/;
const LABEL = /^[\w.-]{1,63}$/;
const WEB_ADDRESS = /^([a-z][\w+.:-]*:\/\/)(\S*@)?([\w.:[\]-]+)([/?#]\S*)?$/;

/** Webhooks and signed links have their credential in the path or the query. */
function originOf(url: string): string {
  const [, scheme, login, host, rest = ''] = WEB_ADDRESS.exec(url) ?? [];
  if (!host) return REDACTED;
  const user = /^[\w.%-]{0,30}:/.exec(login ?? '')?.[0] ?? '';
  // An `@` in the path or the query looks just like the end of a login, so no host can be told.
  if (login && /[/?#]/.test(login)) return REDACTED;
  return `${scheme}${login ? `${user}${REDACTED}@` : ''}${host}${rest.length > 1 ? `/${REDACTED}` : rest}`;
}

/** A time, a quantity, an address, a version or a switch. */
export function isPlainValue(text: string): boolean {
  return text.length < 40 && PLAIN.test(text);
}

export function isWord(text: string): boolean {
  return isPlainValue(text) || ENUM.test(text);
}

export function keptName(text: string): string {
  return IDENTIFIER.test(text) && !text.includes('://') ? redactText(text) : REDACTED;
}

export function keptLabel(name: FieldName, text: string): string {
  return LABEL.test(text) && !(name.isCredential && /[A-Z_]/.test(text)) ? redactText(text) : REDACTED;
}

/** `isReported`: a controller wrote it, and no user. */
export function keptText(key: string, name: FieldName, text: string, isReported: boolean): string {
  if (name.isNearCredential) {
    if (isReported && /(?:message|error)$/i.test(key)) return redactText(text);
    return name.isPointer ? keptName(text) : REDACTED;
  }
  if (isPlainValue(text) || (isReported && ENUM.test(text))) return text;
  if (isReported && (name.isProse || key === 'errorType')) return redactText(text);
  if (name.isPath) return PATH.test(text) ? redactText(text) : REDACTED;
  if (!name.isIdentifier) return REDACTED;
  if (!text.includes('://')) return keptName(text);
  // `aws:///us-east-1a/i-0a1b` and `cri-o://5f3c` are no links.
  const isId = /ID(?:List)?$/.test(key) && !text.startsWith('http') && IDENTIFIER.test(text);
  return redactText(isId ? text : originOf(text));
}
