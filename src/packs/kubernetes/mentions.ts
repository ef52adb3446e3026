import { isDeleting, isOwnedBy, namespaceOf, type KubeObject } from '../../model/object';
import type { Inquiry } from '../../rules/inquiry';
import type { KindSpec } from '../../rules/pack';
import {
  DAEMON_SET,
  DEPLOYMENT,
  JOB,
  NAMESPACE,
  NODE,
  PERSISTENT_VOLUME_CLAIM,
  POD,
  SERVICE,
  STATEFUL_SET,
} from './kinds';

const KIND_WORDS: readonly (readonly [KindSpec, RegExp])[] = [
  [DEPLOYMENT, /deployment/i],
  [STATEFUL_SET, /stateful ?set/i],
  [DAEMON_SET, /daemon ?set/i],
  [JOB, /\bjobs?\b/i],
  [POD, /\bpods?\b/i],
  [PERSISTENT_VOLUME_CLAIM, /claim|\bpvcs?\b/i],
];
const NAMESPACE_WORDS = /([a-z\d][a-z\d-]*)\/[a-z\d]|(?:-n|namespace:?) \\?"?([a-z\d][a-z\d-]*)/g;
const MAX_NAMESPACES = 4;

/** Every word that could be an object's name. */
export function namesIn(text: string): Set<string> {
  return new Set(text.match(/[a-z\d](?:[a-z\d.-]*[a-z\d])?/g));
}

/** The objects that a text names, with their kinds, in the given namespaces or in those that it names itself. */
export function mentionedIn(
  text: string,
  speaker: KubeObject,
  inquiry: Inquiry,
  namespaces: readonly string[] = [],
): KubeObject[] {
  let names: Set<string> | undefined;
  const isNamed = (object: KubeObject): boolean =>
    (names ??= namesIn(text)).has(object.metadata.name) && !isOwnedBy(speaker, object);
  const kinds = KIND_WORDS.filter(([, word]) => word.test(text)).map(([kind]) => kind);
  const written = [
    ...new Set([...text.matchAll(NAMESPACE_WORDS)].flatMap(([, before, after]) => before ?? after ?? [])),
  ]
    .filter((name) => inquiry.seenOne(NAMESPACE, undefined, name) !== undefined || inquiry.seenIn(name).length > 0)
    .slice(0, MAX_NAMESPACES);
  const places = [...new Set([namespaceOf(speaker) ?? [], written, namespaces].flat())];
  const lower = text.toLowerCase();
  return [
    ...places.flatMap((namespace) => kinds.flatMap((kind) => inquiry.list(kind, namespace))).filter(isNamed),
    ...written
      .flatMap((namespace) => inquiry.seenIn(namespace))
      .filter((object) => isNamed(object) && lower.includes(object.kind.toLowerCase())),
    // An object that will not go before its dependents do lists them with no namespace.
    ...(isDeleting(speaker) && /dependen/.test(lower) ? inquiry.seenIn(namespaceOf(speaker) ?? '') : []).filter(
      (object) => isDeleting(object) && isNamed(object) && text.split(/\W+/).includes(object.kind),
    ),
    ...written
      .filter((name) => name !== namespaceOf(speaker))
      .flatMap((name) => inquiry.seenOne(NAMESPACE, undefined, name) ?? []),
    ...(/load ?balancer/.test(lower) ? namespaces.flatMap((namespace) => inquiry.list(SERVICE, namespace)) : []),
    ...(/\bnodes?\b/i.test(text) ? inquiry.list(NODE).filter(isNamed) : []),
  ];
}
