import type { FindingCode } from '../rules/finding-code';
import { WEIGHT } from '../rules/fault';
import { MINUTE } from '../model/time';
import { withoutNames } from './names';

export interface ErrorClass {
  code: FindingCode;
  /** Completes "is held up by …". */
  noun: string;
  weight: number;
  advice: string;
  settlesIn?: number;
  /** One such error usually hits every cluster that its controller serves. */
  shared?: boolean;
  patterns: readonly RegExp[];
}

const GIST_LENGTH = 310;

/** Errors that controllers retry at once, or that say nothing of any object. */
export const NOISE =
  /object has been modified|context canceled|TLS handshake error from|Unable to authenticate the request|failed to export (?:traces|metrics|spans)|Server rejected event|Unable to write event|watch of \S+ ended|client connection lost|^Waited for \S+ due to|^(?:\w+: )?\d+ of \d+ completed$/i;

/** Some controllers report a wait as an error, to be called again. */
export const POLLING =
  /^Still waiting|requeu(?:e?ing)$|\bis not done\b|not (?:ready |available |created )?yet\b|unavailable replicas|-kubeconfig" not found|timed out waiting for the condition$/i;

const SOUNDS_LIKE_ERROR =
  /\b(?:fail(?:s|ed|ing|ure)?|errors?|unable|cannot|can't|could ?n[o']t|invalid|refused|rejected|timed out|unexpected|mismatch|not found|missing|denied|not allowed|unreachable|not reachable|expired)\b/i;

export const UNCLASSIFIED: ErrorClass = {
  code: 'controller-error',
  noun: 'an error',
  weight: WEIGHT.plausible,
  settlesIn: 15 * MINUTE,
  advice: 'Mend what the error names. The controller tries again by itself.',
  patterns: [],
};

/** The first that matches wins: a dead webhook, for one, also reads as a network error. */
export const ERROR_CLASSES: readonly ErrorClass[] = [
  {
    code: 'controller-panic',
    noun: 'a panic',
    weight: WEIGHT.likely + 2,
    advice: 'A panic is a bug in the program. Look for a release that fixes it, and for the field that it tripped on.',
    patterns: [/\bpanic[: ]|nil pointer dereference|interface conversion|index out of range/i],
  },
  {
    code: 'webhook-failing',
    noun: 'a webhook that does not answer',
    weight: WEIGHT.likely,
    shared: true,
    advice: "Bring the webhook's server back, or delete its configuration if it was uninstalled.",
    patterns: [/failed calling (?:admission )?webhook|conversion webhook for/i],
  },
  {
    code: 'webhook-denied',
    noun: 'an admission policy',
    weight: WEIGHT.likely,
    advice: 'Change the object so that the policy admits it, or exempt it from the policy.',
    patterns: [
      /admission webhook .{1,200} denied|ValidatingAdmissionPolicy .{1,300} denied|violates PodSecurity|security context constraint/i,
    ],
  },
  {
    code: 'budget-blocks-drain',
    noun: 'a disruption budget',
    weight: WEIGHT.likely + 4,
    settlesIn: 15 * MINUTE,
    advice: 'In the cluster that the Node belongs to, add a replica or loosen the budget.',
    patterns: [/disruption ?budget/i],
  },
  {
    code: 'apiservice-unavailable',
    noun: 'an API that does not answer',
    weight: WEIGHT.plausible + 4,
    shared: true,
    advice: 'Bring the server behind that API back, or delete its registration if it was uninstalled.',
    patterns: [/unable to retrieve the complete list of server APIs|stale GroupVersion discovery/i],
  },
  {
    code: 'apiservice-unavailable',
    noun: 'an API that does not answer',
    // Any API server says so while it restarts.
    weight: WEIGHT.weak + 3,
    shared: true,
    settlesIn: 15 * MINUTE,
    advice: 'Bring the server behind that API back, or delete its registration if it was uninstalled.',
    patterns: [/server is currently unable to handle the request/],
  },
  {
    code: 'proxy-unreachable',
    noun: 'a proxy that is unreachable or refuses it',
    weight: WEIGHT.likely,
    shared: true,
    advice: "Check the proxy's address and credentials, and that the controller's nodes may connect to it.",
    patterns: [/proxyconnect|Proxy Authentication Required/i, /(?:Get|Post|Put|Head) \\?"https:[^"]+": Forbidden/],
  },
  {
    code: 'certificate-error',
    noun: 'a certificate error',
    weight: WEIGHT.likely - 2,
    shared: true,
    advice:
      'Renew the certificate, or give the client the CA that signed it. A proxy that intercepts TLS has its own CA.',
    patterns: [
      /x509:|certificate (?:has expired|is expired|signed by unknown|verify failed|is not trusted)|tls: (?:failed to verify|bad|expired|unknown) certificate/i,
    ],
  },
  {
    code: 'throttled',
    noun: 'rate limits',
    weight: WEIGHT.weak,
    shared: true,
    settlesIn: 30 * MINUTE,
    advice: 'Find what else calls this API from the same account, or ask for a higher rate.',
    patterns: [/RequestLimitExceeded|Throttling|Rate ?(?:limit ?)?exceeded|Too ?Many ?Requests/i],
  },
  {
    code: 'quota-exceeded',
    noun: 'a quota or capacity limit',
    weight: WEIGHT.likely,
    advice: 'Free what is unused, raise the quota, or choose another size or zone.',
    patterns: [
      /quota.{0,80}(?:exceed|reach)|(?:exceed|insufficient).{0,80}quota|(?<!attempts ?|backoff ?)limit[_ ]?(?:exceeded|reached)|maximum number of/i,
      /Insufficient\w*(?:Capacity|Addresses)|RESOURCE_POOL_EXHAUSTED|Allocation ?Failed|No valid host|out of (?:host )?capacity|resource_unavailable/i,
      /no (?:available|suitable) (?:host|agent)|NoSuitableAgents|(?:insufficient|not (?:have )?enough) (?:disk|free|resources|space)|no (?:more )?(?:free |available )?IP addresses|exhausted ip|no address(?:es)? available|pool (?:is )?exhausted/i,
    ],
  },
  {
    code: 'dependency-in-use',
    noun: 'a resource that is still in use',
    weight: WEIGHT.likely + 1,
    // Clouds answer so for a while in every deletion, until interfaces and balancers have drained.
    settlesIn: 30 * MINUTE,
    advice: 'Find what still uses the resource that the error names, and remove or detach it if it may go.',
    patterns: [
      /DependencyViolation|InUse|IN_USE|NotEmpty|HasDependents/,
      /has (?:a )?dependen|(?<!address already )\bin use\b|being used by|existing active|is not empty/i,
      /ScopeLocked|deletion ?protection|termination protection|disableApiTermination|still (?:attached|has ports)|ports have an IP allocation/i,
    ],
  },
  {
    code: 'credentials-refused',
    noun: 'rejected credentials',
    weight: WEIGHT.likely,
    shared: true,
    advice: 'Renew or restore the credentials, or the identity provider that vouches for them.',
    patterns: [
      /AuthFailure|InvalidClientTokenId|ExpiredToken|SignatureDoesNotMatch|WebIdentityErr|InvalidIdentityToken|NoCredentialProviders|InvalidAccessKeyId|AADSTS\d+/i,
      /invalid_(?:grant|client)|\bUnauthorized\b|authentication (?:failed|required)|requires authentication|incorrect user ?name or password|(?:token|credentials?|secret keys?) (?:has |have |is |are )?(?:expired|invalid)|failed to (?:refresh|retrieve) (?:cached )?credentials|invalid credentials/i,
    ],
  },
  {
    code: 'permission-denied',
    noun: 'a missing permission',
    weight: WEIGHT.likely,
    advice: 'Grant the action that the error names to the identity that the controller uses.',
    patterns: [
      /UnauthorizedOperation|Access ?Denied|Authorization ?Failed|not ?authorized|accessNotConfigured|SERVICE_DISABLED|OptInRequired|MissingSubscriptionRegistration|Permission_? ?Denied|\bforbidden\b(?!: unable to create new content| updates to this resource)|Required '[\w.]+' permission/i,
      /(?:does|do) not have (?:the )?(?:permission|authorization)|insufficient (?:permission|privilege)|not permitted to use|Permission to perform|DisallowedByPolicy/i,
    ],
  },
  {
    code: 'dns-error',
    noun: 'a DNS error',
    weight: WEIGHT.plausible + 4,
    shared: true,
    settlesIn: 20 * MINUTE,
    advice: 'Check that the record exists, and that the resolver in the error can see its zone.',
    patterns: [
      /no such host|server misbehaving|NXDOMAIN|lookup \S+ on \S+:53|could not resolve host|name or service not known/i,
    ],
  },
  {
    code: 'invalid-configuration',
    noun: 'an invalid setting',
    weight: WEIGHT.likely - 1,
    advice: 'Correct the setting that the error names. Templates are often immutable: make a new one and point to it.',
    patterns: [
      /Invalid[A-Z]\w+\.(?:NotFound|Malformed|Unavailable)|InvalidParameter|InvalidConfiguration|Invalid value|SkuNotAvailable|\bUnsupported\b|(?:is|are) not (?:supported|valid)|field is immutable|manifest unknown/i,
      /(?:not (?:available|offered)|unavailable) in|no subnets? (?:available|found|match)|(?:unknown|invalid) (?:availability )?(?:zone|region)|does not exist in zone/i,
      /(?<!-)(?:template|image|flavou?r|subnet|network|datastore|resource pool|folder|zone|key ?pair|AMI|machine ?type)\b(?!-| release)[^:]{0,120}(?:not (?:be )?found|does not exist)|(?:unable to|could not|failed to) find (?:\w+ )?(?:template|image|flavou?r|subnet|network|AMI)/i,
    ],
  },
  {
    code: 'network-error',
    noun: 'a network error',
    weight: WEIGHT.plausible + 4,
    shared: true,
    advice: 'Check that the address in the error is served, and that routes and firewalls let the controller reach it.',
    // A named host on the usual port is somebody's API, not a server that this cluster has yet to start.
    patterns: [
      /https:\/\/(?![^/"]*\.svc\b)[a-z][\w.-]+\/[^"]*": dial tcp \S+ (?:connect: )?(?:i\/o timeout|no route|network is unreachable|connection)/,
    ],
  },
  {
    code: 'network-error',
    noun: 'a network error',
    // Mostly the echo of a server that is not up yet.
    weight: WEIGHT.weak + 3,
    shared: true,
    settlesIn: 15 * MINUTE,
    advice: 'Check that the address in the error is served, and that routes and firewalls let the controller reach it.',
    patterns: [
      /i\/o timeout|connection (?:refused|reset|timed out)|no route to host|network is unreachable|TLS handshake timeout|Client\.Timeout|dial tcp|(?:Get|Post) \\?"http[^"]+": (?:context deadline|EOF)/i,
    ],
  },
  {
    code: 'network-error',
    noun: 'a network error',
    // Every controller logs these while etcd elects a leader or compacts.
    weight: WEIGHT.faint,
    shared: true,
    settlesIn: 15 * MINUTE,
    advice: "Check the health of the API server's etcd.",
    patterns: [/etcdserver: (?:request timed out|leader changed)/],
  },
];

export function soundsLikeError(text: string): boolean {
  return SOUNDS_LIKE_ERROR.test(withoutNames(text));
}

export function classify(text: string): ErrorClass | undefined {
  const words = withoutNames(text);
  return ERROR_CLASSES.find(({ patterns }) => patterns.some((pattern) => pattern.test(words)));
}

export function classOf(code: FindingCode): ErrorClass {
  return ERROR_CLASSES.find((errorClass) => errorClass.code === code) ?? UNCLASSIFIED;
}

/** The same for two tries of one thing, and for one error on two objects of a set. */
export function signatureOf(text: string): string {
  return text.replace(/[\w.:/-]*\d[\w.:/-]*/g, '#').slice(-160);
}

/** A long error is quoted from the clause that tells its class, which is seldom at either end. */
export function gistOf(text: string): string {
  if (text.length <= GIST_LENGTH) return text;
  const starts = classify(text)?.patterns.flatMap((pattern) => pattern.exec(withoutNames(text))?.index ?? []) ?? [];
  const telling = starts[0] ?? 0;
  if (telling < GIST_LENGTH / 3) return text;
  const before = text.slice(0, Math.min(telling, text.length - GIST_LENGTH / 2));
  const clause = Math.max(...[': ', '. ', '\n'].map((stop) => before.lastIndexOf(stop) + stop.length));
  const start = telling - clause > GIST_LENGTH / 2 ? text.lastIndexOf(' ', telling - GIST_LENGTH / 4) : clause;
  const rest = text.slice(Math.max(0, start)).trim();
  return `… ${rest.length > GIST_LENGTH ? rest.slice(0, GIST_LENGTH).replace(/\s\S*$/, ' …') : rest}`;
}
