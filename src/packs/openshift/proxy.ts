import { at, listAt, textAt } from '../../model/field';
import { namespaceOf, refOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import { bypassesProxy, isLoopback } from '../../net/proxy';
import { inferred, isAtLeast, named, observed, type Fault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import type { ObjectError } from '../../rules/message';
import { DEPLOYMENT, POD } from '../kubernetes/kinds';
import { workloadOf } from '../kubernetes/workloads';
import { PROXY } from './kinds';

const URL_IN_ERROR = /https?:\/\/([a-z][a-z\d.-]*[a-z])(?::(\d+))?[^"\s]*\\?": /i;
const DIALLED = /dial tcp ([a-z\d][a-z\d.-]*):(\d+)/i;
const PRIVATE_ADDRESS = /^(?:10|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168)\.[\d.]+$/;
const IN_CLUSTER = /\.svc(?:\.|$)|\.local$|^[^.]+$/;
const WENT_DIRECT = /dial tcp|TLS handshake timeout|Client\.Timeout|context deadline exceeded/;
const TRUST_STORE = /ca-trust|ssl\/certs/;

/** The call that failed, and who made it. */
interface Call {
  host: string;
  port: string | undefined;
  error: ObjectError;
  proxy: KubeObject;
  caller: KubeObject;
}

function containersOf(workload: KubeObject): readonly unknown[] {
  return listAt(isKind(workload, POD) ? workload : at(workload, 'spec', 'template'), 'spec', 'containers');
}

/** Go reads the upper-case name first. Empty counts as unset. */
function variableOf(workload: KubeObject, name: string): string | undefined {
  const all = containersOf(workload).flatMap((container) => listAt(container, 'env'));
  const valueOf = (wanted: string): string | undefined =>
    all
      .filter((variable) => textAt(variable, 'name') === wanted)
      .map((variable) => textAt(variable, 'value') ?? (at(variable, 'valueFrom') ? '(from a reference)' : undefined))
      .find(Boolean);
  return valueOf(name) ?? valueOf(name.toLowerCase());
}

export function lacksProxy(workload: KubeObject): boolean {
  const containers = containersOf(workload);
  const mayHaveIt = containers.some((container) => listAt(container, 'envFrom').length > 0);
  return containers.length > 0 && !mayHaveIt && !variableOf(workload, 'HTTPS_PROXY');
}

/** Some clients leave the URL out. Only a call to the outside on the HTTPS port would have taken the proxy. */
function dialledIn(text: string): RegExpExecArray | undefined {
  const dialled = text.includes('://') ? null : DIALLED.exec(text);
  return dialled && !PRIVATE_ADDRESS.test(dialled[1] ?? '') && dialled[2] === '443' ? dialled : undefined;
}

function callerOf(error: ObjectError, object: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  const { ref } = error.evidence;
  const pod = ref && isKind(ref, POD) ? inquiry.seenOne(POD, ref.namespace, ref.name) : undefined;
  return pod ? (workloadOf(pod, inquiry) ?? pod) : inquiry.controller(object)?.workloads[0];
}

function missingProxy({ host, error, proxy, caller }: Call): Fault {
  const isPatchable = isKind(caller, DEPLOYMENT);
  return {
    code: 'proxy-missing',
    cause: caller,
    basis: 'proven',
    text: `${named(caller)} lacks the cluster's proxy (no HTTPS_PROXY), so it dials ${host} directly and fails`,
    quote: error.text.replace(/^.*?(?=dial tcp)/s, ''),
    evidence: [
      error.evidence,
      observed(caller, `No container of ${named(caller)} sets HTTPS_PROXY`, 'spec'),
      observed(
        proxy,
        `The cluster's way out is the proxy ${textAt(proxy, 'status', 'httpsProxy')}, and ${host} is not in its noProxy`,
        'status',
        'httpsProxy',
      ),
    ],
    remedies: isPatchable ? [{ id: 'apply-proxy', title: 'Apply Proxy', target: refOf(caller) }] : [],
    nextSteps: [
      {
        text: "Give it HTTP_PROXY, HTTPS_PROXY and NO_PROXY from the Proxy's status, through whatever owns it, or give the network a direct route to that host.",
      },
    ],
  };
}

function bypassedProxy({ host, error }: Call, cause: KubeObject, noProxy: string, port: string | undefined): Fault {
  const entry = noProxy
    .split(',')
    .find((candidate) => bypassesProxy(candidate, host, port))
    ?.trim();
  const setting = isKind(cause, PROXY) ? 'noProxy' : 'NO_PROXY';
  return {
    code: 'proxy-bypassed',
    cause,
    basis: 'proven',
    text: `${named(cause)} has ${entry} in ${setting}, so ${host} is dialled directly instead of through the proxy, and that fails`,
    quote: error.text.replace(/^.*?(?=dial tcp)/s, ''),
    evidence: [error.evidence, observed(cause, `${setting} (NO_PROXY) is ${noProxy}`, 'spec')],
    nextSteps: [
      {
        text: `Take ${entry} out of ${setting}, or give the network a direct route to ${host}.`,
        command: kubectl('edit', cause),
      },
    ],
  };
}

function directDial(call: Call): Fault[] {
  const { host, port, proxy, caller, error } = call;
  // A name that the cluster itself exempts is meant to be reached directly.
  const usersOwn = textAt(proxy, 'spec', 'noProxy') ?? '';
  if (bypassesProxy(usersOwn, host, port))
    return /(?:^|\.)apps\.|^api(?:-int)?\./.test(host) || error.code === 'dns-error'
      ? []
      : [bypassedProxy(call, proxy, usersOwn, port)];
  if (bypassesProxy(textAt(proxy, 'status', 'noProxy') ?? '', host, port)) return [];
  const exempt = variableOf(caller, 'NO_PROXY') ?? '';
  if (variableOf(caller, 'HTTPS_PROXY'))
    return bypassesProxy(exempt, host, port) ? [bypassedProxy(call, caller, exempt, port)] : [];
  return lacksProxy(caller) ? [missingProxy(call)] : [];
}

function unreachableProxy({ error, proxy, caller }: Call): Fault {
  const [own, clusters] = [variableOf(caller, 'HTTPS_PROXY'), textAt(proxy, 'status', 'httpsProxy')];
  const isOutdated = own?.includes('://') === true && own !== clusters;
  const cause = isOutdated ? caller : proxy;
  return {
    code: 'proxy-unreachable',
    cause,
    basis: 'specific',
    text: `${named(cause)} names the proxy ${isOutdated ? own : clusters}, which ${named(caller)} cannot get through`,
    quote: error.text,
    evidence: [error.evidence, observed(proxy, `The cluster's proxy is ${clusters}`, 'status', 'httpsProxy')],
    remedies:
      isOutdated && isKind(caller, DEPLOYMENT)
        ? [{ id: 'apply-proxy', title: 'Apply Proxy', target: refOf(caller) }]
        : [],
  };
}

function untrustedProxy({ host, error, proxy, caller }: Call): Fault[] {
  const bundle = textAt(proxy, 'spec', 'trustedCA', 'name');
  const mounts = containersOf(caller).flatMap((container) => listAt(container, 'volumeMounts'));
  const hasBundle = mounts.some((mount) => TRUST_STORE.test(textAt(mount, 'mountPath') ?? ''));
  if (!/unknown authority/.test(error.text) || !variableOf(caller, 'HTTPS_PROXY') || (bundle && hasBundle)) return [];
  if (bypassesProxy(variableOf(caller, 'NO_PROXY') ?? '', host)) return [];
  const cause = bundle ? caller : proxy;
  const lack = bundle ? `does not mount the proxy's trusted CA bundle ${bundle}` : 'names no trustedCA';
  return [
    {
      code: 'certificate-error',
      cause,
      basis: 'specific',
      text: `${named(cause)} ${lack}, so the certificate shown for ${host} is not accepted`,
      quote: error.text,
      evidence: [error.evidence, inferred(proxy, 'A proxy that intercepts TLS signs with a CA of its own')],
      remedies:
        bundle && isKind(caller, DEPLOYMENT)
          ? [{ id: 'apply-proxy', title: 'Apply Proxy', target: refOf(caller) }]
          : [],
    },
  ];
}

/** Tells apart a missing proxy, one that is bypassed, one that is unreachable, and one whose CA is not trusted. */
export function proxyFaults(error: ObjectError, object: KubeObject, inquiry: Inquiry): Fault[] {
  const { code, text, relayed, basis } = error;
  if (
    relayed ||
    !isAtLeast(basis, 'hint') ||
    !['network-error', 'dns-error', 'proxy-unreachable', 'certificate-error'].includes(code)
  )
    return [];
  const proxy = inquiry.get(PROXY, undefined, 'cluster');
  const [, host = '', port] = URL_IN_ERROR.exec(text) ?? dialledIn(text) ?? [];
  // A kubelet pulls a Pod's images, whatever the Pod's own environment.
  if (
    !proxy ||
    !textAt(proxy, 'status', 'httpsProxy') ||
    (namespaceOf(object) && isKind(object, POD) && !error.evidence.path)
  )
    return [];
  const caller = callerOf(error, object, inquiry);
  if (!caller) return [];
  const call = { host, port, error, proxy, caller };
  if (code === 'proxy-unreachable') return [unreachableProxy(call)];
  if (!host || IN_CLUSTER.test(host) || isLoopback(host) || port === '6443') return [];
  return code === 'certificate-error' ? untrustedProxy(call) : WENT_DIRECT.test(text) ? directDial(call) : [];
}
