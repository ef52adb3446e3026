import { finalizersOf, isDeleting, namespaceOf, type KubeObject } from '../../model/object';
import type { GroupKind } from '../../model/ref';
import { inferred, named, observed, type Basis, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import type { ObjectError } from '../../rules/message';
import { CONFIG_MAP, NAMESPACE, PERSISTENT_VOLUME_CLAIM, SECRET, SERVICE_ACCOUNT } from './kinds';
import { credentialsOf, referencesOf } from './references';

/** As the API server words it, then as controllers do. */
const NOT_FOUND = [
  /\b([A-Za-z\d]+)(?:\.[\w.-]+)? \\?"([\w./:-]+)\\?" (?:was |is )?(?:not found|does not exist)/g,
  /\b(secret|config ?map|\w*identity) ['"]?([a-z\d][\w./-]*[-/\d][\w./-]*)['"]?,? (?:\S+ ){0,4}?(?:not found|does not exist|is missing)/gi,
  /(?:could not|unable to|cannot|failed to) find (?:\w+ )?(secret|config ?map|\w*identity) ['"]?([a-z\d][\w./-]*[-/\d][\w./-]*)/gi,
];
/** What users bring. Anything else that is not found is mostly something that a controller has yet to make. */
const BROUGHT =
  /^(?:secret|configmap|serviceaccount|persistentvolumeclaim)s?$|(?:identit(?:y|ies)|credentials?|class(?:es)?|templates?|issuers?|imagesets?|projects?|providerconfigs?)$/;
const GENERATED = /kubeconfig$|-(?:crt|cert|certs|tls|token)$|^(?:user-data|token)-/;
/** Made for each cluster, and named after it. */
const CLUSTER_KEYS = /-(?:ca|etcd|sa|proxy)$/;
const KNOWN = [SECRET, CONFIG_MAP, SERVICE_ACCOUNT, PERSISTENT_VOLUME_CLAIM];

function isGenerated(name: string, object: KubeObject, inquiry: Inquiry): boolean {
  const cluster = inquiry.clusterOf(object)?.metadata.name ?? '';
  return GENERATED.test(name) || (CLUSTER_KEYS.test(name) && (name.startsWith(cluster) || name.startsWith('root-')));
}

function missingFault(object: KubeObject, label: string, name: string, basis: Basis): Omit<Fault, 'text' | 'evidence'> {
  return {
    code: 'reference-missing',
    cause: object,
    basis,
    key: `reference-missing/${namespaceOf(object)}/${name}`,
    nextSteps: [{ text: `Create ${label} again, or point to one that exists.` }],
  };
}

/** An error that names something that is gone, or never was. The cause is the object that needs it. */
export function missingInError(error: ObjectError, object: KubeObject, inquiry: Inquiry): Fault[] {
  return NOT_FOUND.flatMap((pattern) => [...error.text.matchAll(pattern)]).flatMap(
    ([, word = '', path = '']): Fault[] => {
      const noun = word.toLowerCase().replace(' ', '');
      if (!BROUGHT.test(noun) || noun.startsWith('storageclass')) return [];
      const [name = '', written] = path.replace(/[.:]$/, '').split('/').toReversed();
      const namespace = written ?? namespaceOf(object);
      const kind: GroupKind | undefined = KNOWN.find((known) => noun.startsWith(known.kind.toLowerCase()));
      if (kind && namespace && inquiry.get(kind, namespace, name)) return [];
      const label = `${kind?.kind ?? word} ${name}`;
      const isDoubtful =
        (error.isOld && !error.relayed) || (isGenerated(name, object, inquiry) && object.kind !== 'Pod');
      const basis = isDoubtful ? 'hint' : 'proven';
      const cluster = object.kind === 'Pod' ? inquiry.clusterOf(object) : undefined;
      const isDue = cluster !== undefined && inquiry.state(cluster).phase === 'Installing';
      const home = inquiry.get(NAMESPACE, undefined, namespace);
      const swept =
        home && isDeleting(home)
          ? [
              inferred(
                home,
                `${named(home)} is terminating: it deletes at once whatever has no finalizer, and lets nothing be created`,
              ),
            ]
          : [];
      const held =
        isDeleting(object) && finalizersOf(object).length > 0
          ? ` to release finalizer ${finalizersOf(object).join(' and ')}`
          : '';
      return [
        {
          ...missingFault(object, label, name, basis),
          mayEcho: !error.decisive,
          settlesIn: isDue ? inquiry.limit(object, 'waitingForSecretInInstall') : undefined,
          text: `${named(object)} needs ${label}${held}, and it does not exist`,
          quote: error.text,
          evidence: [error.evidence, ...swept],
        },
      ];
    },
  );
}

/** The same with no error to go by, so only where its absence is proven. */
export function missingReferences(object: KubeObject, inquiry: Inquiry): Fault[] {
  const logins = referencesOf(object).filter(({ kind }) => /Identity$|^Secret$/.test(kind.kind));
  return [...logins, ...credentialsOf(object)].flatMap(({ kind, namespace, name, field }): Fault[] => {
    if (!inquiry.isAbsent(kind, namespace, name)) return [];
    const label = `${kind.kind} ${name}`;
    const text = `${named(object)} refers to ${label}, which does not exist`;
    return [
      {
        ...missingFault(object, label, name, 'hint'),
        unlessWaiting: true,
        text,
        evidence: [observed(object, text, ...field)],
      },
    ];
  });
}

/** A terminating namespace deletes its Secrets at once. With no log to confirm it, that is the likeliest reason. */
export function sweptCredentials(object: KubeObject, inquiry: Inquiry): Fault[] {
  const namespace = namespaceOf(object);
  const home = inquiry.seenOne(NAMESPACE, undefined, namespace);
  if (!home || !isDeleting(home) || !isDeleting(object) || finalizersOf(object).length === 0) return [];
  if (!inquiry.controller(object)?.pods.every((pod) => inquiry.logs(pod).length === 0)) return [];
  return credentialsOf(object).flatMap(({ namespace: its, name, field }): Fault[] => {
    if (its !== namespace || inquiry.get(SECRET, namespace, name)) return [];
    return [
      {
        ...missingFault(object, `Secret ${name}`, name, 'hint'),
        unlessWaiting: true,
        text: `${named(object)} keeps its finalizer ${finalizersOf(object).join(' and ')}, probably because its credentials, Secret ${name}, were deleted with the namespace`,
        evidence: [
          observed(object, `${named(object)} refers to Secret ${name}`, ...field),
          inferred(home, `${named(home)} is terminating, and deletes at once whatever has no finalizer`),
        ],
      },
    ];
  });
}
