// What a kubelet's certificate request asks for, and whether it is that of a Machine.
import { CertificationRequest } from '@peculiar/asn1-csr';
import { AsnConvert } from '@peculiar/asn1-schema';
import { Extensions, id_ce_subjectAltName, SubjectAlternativeName } from '@peculiar/asn1-x509';
import { listAt, textAt, textsAt } from '../../../model/field';
import { createdAt, isDeleting, type KubeObject } from '../../../model/object';
import { SECOND } from '../../../model/time';
import { named } from '../../../rules/fault';

const OID = { commonName: '2.5.4.3', organization: '2.5.4.10', extensionRequest: '1.2.840.113549.1.9.14' };
const NODE_USER = 'system:node:';
const NODES = 'system:nodes';
const BOOTSTRAPPER =
  /^system:(?:serviceaccount:openshift-machine-config-operator:node-bootstrapper|bootstrap:[a-z\d]{6})$/;
const USAGE_BY_SIGNER: Readonly<Record<string, string>> = {
  'kubernetes.io/kube-apiserver-client-kubelet': 'client auth',
  'kubernetes.io/kubelet-serving': 'server auth',
};
const CLOCK_SKEW = 10 * SECOND;

export interface NodeRequest {
  object: KubeObject;
  node: string;
  isClient: boolean;
  /** Its subject's alternative names. */
  addresses: string[];
  publicKey: string;
}

function decoded(object: KubeObject) {
  const body = /^-----BEGIN CERTIFICATE REQUEST-----([^-]+)-----END CERTIFICATE REQUEST-----\s*$/.exec(
    atob(textAt(object, 'spec', 'request') ?? ''),
  )?.[1];
  const der = Uint8Array.from(atob(body ?? ''), (char) => char.charCodeAt(0));
  const { subject, attributes, subjectPKInfo } = AsnConvert.parse(der, CertificationRequest).certificationRequestInfo;
  const valuesOf = (oid: string): string[] =>
    Array.from(subject).flatMap((names) =>
      Array.from(names).flatMap(({ type, value }) => (type === oid ? value.toString() : [])),
    );
  const alternatives = Array.from(attributes ?? [])
    .flatMap(({ type, values }) => (type === OID.extensionRequest ? values : []))
    .flatMap((value) => Array.from(AsnConvert.parse(value, Extensions)))
    .filter(({ extnID }) => extnID === id_ce_subjectAltName)
    .flatMap(({ extnValue }) => Array.from(AsnConvert.parse(extnValue, SubjectAlternativeName)));
  return {
    commonNames: valuesOf(OID.commonName),
    organizations: valuesOf(OID.organization),
    addresses: alternatives.map(({ dNSName, iPAddress }) => dNSName ?? iPAddress ?? 'a name that is no address'),
    publicKey: new Uint8Array(subjectPKInfo.subjectPublicKey).join(),
  };
}

/** Or why it is not a kubelet's own request for a node's certificate. */
export function nodeRequestOf(object: KubeObject): NodeRequest | string {
  const usage = USAGE_BY_SIGNER[textAt(object, 'spec', 'signerName') ?? ''];
  if (!usage) return 'its signer is not one for kubelets';
  const extra = textsAt(object, 'spec', 'usages').find(
    (each) => ![usage, 'digital signature', 'key encipherment'].includes(each),
  );
  if (extra) return `it asks for the usage "${extra}"`;
  let content;
  try {
    content = decoded(object);
  } catch {
    return 'its spec.request cannot be read';
  }
  const { commonNames, organizations, addresses, publicKey } = content;
  const [user = ''] = commonNames;
  if (commonNames.length !== 1 || !user.startsWith(NODE_USER) || organizations.join() !== NODES)
    return `it asks to be ${commonNames.join(', ')} in ${organizations.join(', ') || 'no group'}, which is not a node`;
  const requester = textAt(object, 'spec', 'username') ?? 'nobody';
  const isClient = usage === 'client auth';
  if (isClient && !BOOTSTRAPPER.test(requester))
    return `it comes from ${requester}, and not from the node bootstrapper`;
  if (!isClient && (requester !== user || !textsAt(object, 'spec', 'groups').includes(NODES)))
    return `it comes from ${requester}, and not from the node that it names`;
  if (isClient && addresses.length > 0) return 'it asks for addresses in a client certificate';
  return { object, node: user.slice(NODE_USER.length), isClient, addresses, publicKey };
}

const plain = (address: string): string => address.toLowerCase().replace(/\.$/, '');

function addressesOf(machine: KubeObject, type = /./): string[] {
  return listAt(machine, 'status', 'addresses').flatMap((each) =>
    type.test(textAt(each, 'type') ?? '') ? plain(textAt(each, 'address') ?? '') : [],
  );
}

export function isNodeOf(machine: KubeObject, node: string): boolean {
  const linked = textAt(machine, 'status', 'nodeRef', 'name');
  return linked ? linked === node : addressesOf(machine, /^(?:InternalDNS|Hostname)$/).includes(plain(node));
}

export function mismatchOf({ object, isClient, addresses }: NodeRequest, machine: KubeObject): string | undefined {
  if (isDeleting(machine)) return `${named(machine)} is being deleted`;
  if (isClient && textAt(machine, 'status', 'nodeRef', 'name')) return `${named(machine)} already has its Node`;
  if ((createdAt(object) ?? 0) < (createdAt(machine) ?? Infinity) - CLOCK_SKEW)
    return `it is older than ${named(machine)}`;
  const foreign = addresses.filter((address) => !addressesOf(machine).includes(plain(address)));
  return foreign.length > 0 ? `${named(machine)} does not have the address ${foreign.join(', ')}` : undefined;
}
