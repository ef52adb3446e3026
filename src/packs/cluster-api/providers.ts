import { conditionsOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { annotationOf, isDeleting, isOwnedBy, labelOf, namespaceOf, type KubeObject } from '../../model/object';
import { groupOf, type GroupKind } from '../../model/ref';
import { linksTo, type LinkOrFault } from '../../rules/fault';
import type { Controller, Inquiry } from '../../rules/inquiry';
import { controllerFrom, controllerNamed } from '../kubernetes/controllers';
import { DEPLOYMENT } from '../kubernetes/kinds';
import { excludingFlag } from './unserved';

export const CORE_GROUP = 'cluster.x-k8s.io';
const PROVIDER_LABEL = 'cluster.x-k8s.io/provider';
const ROLES: Readonly<Record<string, string>> = {
  infrastructure: 'infrastructure-',
  controlplane: 'control-plane-',
  bootstrap: 'bootstrap-',
  ipam: 'ipam-',
  addons: 'addon-',
};

/** Kinds of a provider that do not begin with its name. */
const ALIASES: Readonly<Record<string, RegExp>> = {
  aws: /^(?:eks|rosa)/,
  azure: /^(?:aks|aro)/,
  gcp: /^gke/,
  docker: /^dev/,
};

/** What clusterctl calls a provider's Deployment, for a dump that lost the labels or holds only Pods. */
const USUAL_NAMES: Readonly<Record<string, string>> = {
  aws: 'capa',
  azure: 'capz',
  gcp: 'capg',
  vsphere: 'capv',
  openstack: 'capo',
  metal3: 'capm3',
  kubevirt: 'capk',
  docker: 'capd',
  hcloud: 'caph',
  hetzner: 'caph',
  ibm: 'capi-ibmcloud',
  nutanix: 'capx',
};

const kindOf = (group: string, kind: string): GroupKind => ({ group, kind });
const infrastructure = (kind: string): GroupKind => kindOf(`infrastructure.${CORE_GROUP}`, kind);
const ADDRESS_CLAIM = kindOf(`ipam.${CORE_GROUP}`, 'IPAddressClaim');
const KUBEVIRT = [
  kindOf('kubevirt.io', 'VirtualMachine'),
  kindOf('kubevirt.io', 'VirtualMachineInstance'),
  kindOf('cdi.kubevirt.io', 'DataVolume'),
];

/** Objects of a second API that stand behind a provider's machine, with no reference from it. */
const BACKENDS: Readonly<Record<string, readonly GroupKind[]>> = {
  KubevirtMachine: KUBEVIRT,
  VSphereMachine: [infrastructure('VSphereVM'), ADDRESS_CLAIM],
  OpenStackMachine: [infrastructure('OpenStackServer')],
  Metal3Machine: [
    kindOf('metal3.io', 'BareMetalHost'),
    infrastructure('Metal3DataClaim'),
    infrastructure('Metal3Data'),
  ],
  HetznerBareMetalMachine: [infrastructure('HetznerBareMetalHost')],
  AgentMachine: [kindOf('agent-install.openshift.io', 'Agent')],
};

export function isClusterApi({ group }: GroupKind): boolean {
  return group === CORE_GROUP || group.endsWith(`.${CORE_GROUP}`);
}

function serves(provider: string, kind: string): boolean {
  const name = provider.replaceAll('-', '');
  const stem = kind.replace(/(?:managed)?(?:cluster|machine|controlplane|config|server|vm).*$/, '');
  return (
    kind.startsWith(name) ||
    (stem.length > 2 && name.includes(stem)) ||
    (Object.hasOwn(ALIASES, name) && ALIASES[name]?.test(kind) === true)
  );
}

export function providerController(object: KubeObject, inquiry: Inquiry, finalizer?: string): Controller | undefined {
  if (finalizer && !finalizer.includes(CORE_GROUP)) return undefined;
  const group = groupOf(object.apiVersion);
  const kind = object.kind.toLowerCase();
  const role = group === CORE_GROUP ? undefined : (ROLES[group.split('.')[0] ?? ''] ?? '');
  const labelled = inquiry.list(DEPLOYMENT).flatMap((deployment) => {
    const label = labelOf(deployment, PROVIDER_LABEL);
    return label ? [{ deployment, label }] : [];
  });
  const ofProvider = labelled.filter(({ label }) =>
    serves(label.replace(/^(?:infrastructure|control-plane|bootstrap|ipam|addon)-/, ''), kind),
  );
  const inRole = ofProvider.filter(({ label }) => label.startsWith(role ?? ''));
  // An infrastructure provider may bring its own control plane kind, as for EKS.
  const found =
    role === undefined
      ? labelled.filter(({ label }) => label === 'cluster-api')
      : inRole.length > 0
        ? inRole
        : ofProvider.filter(({ label }) => label.startsWith('infrastructure-'));
  // A provider may ship helpers under its label.
  const managers = found.filter(
    ({ deployment }) => found.length === 1 || /^cap.*manager$/.test(deployment.metadata.name),
  );
  // One that is confined to other objects will never release this one. Before a deletion, its flag is the fault.
  if (isDeleting(object) && found.length > 0 && found.every(({ deployment }) => excludingFlag(deployment, object)))
    return controllerFrom(`a controller that watches this ${object.kind}`, [], inquiry);
  if (found.length > 0)
    return controllerFrom(
      '',
      (managers.length > 0 ? managers : found).map(({ deployment }) => deployment),
      inquiry,
    );
  const usual =
    role === undefined
      ? 'capi'
      : kind.startsWith('kubeadm')
        ? `capi-kubeadm-${role.slice(0, -1)}`
        : Object.entries(USUAL_NAMES).find(([provider]) => serves(provider, kind))?.[1];
  return usual ? controllerNamed(`${usual}-controller-manager`, undefined, inquiry) : undefined;
}

export function backendCauses(machine: KubeObject, inquiry: Inquiry): LinkOrFault[] {
  const { name } = machine.metadata;
  const awaitsAddress = conditionsOf(machine).some(({ reason = '' }) => /IP(?:Add|Alloc)/.test(reason));
  const kinds = [
    ...(Object.hasOwn(BACKENDS, machine.kind) ? (BACKENDS[machine.kind] ?? []) : []),
    ...(awaitsAddress ? [ADDRESS_CLAIM] : []),
  ];
  const [hostNamespace, hostName] = annotationOf(machine, 'metal3.io/BareMetalHost')?.split('/') ?? [];
  const agent = textAt(machine, 'status', 'agentRef', 'name');
  const namespace = hostNamespace ?? textAt(machine, 'status', 'agentRef', 'namespace') ?? namespaceOf(machine);
  const isBehind = (other: KubeObject): boolean =>
    [name, hostName, agent, textAt(other, 'spec', 'consumerRef', 'name') === name && other.metadata.name].includes(
      other.metadata.name,
    ) ||
    other.metadata.name.startsWith(`${name}-`) ||
    isOwnedBy(other, machine);
  return linksTo(kinds.flatMap((kind) => inquiry.list(kind, namespace)).filter(isBehind), 'certain', {
    awaited: true,
  });
}
