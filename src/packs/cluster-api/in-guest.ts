// What a Machine waits on inside its workload cluster.
import { conditionOf } from '../../model/condition';
import { textAt } from '../../model/field';
import { createdAt, refOf, type KubeObject } from '../../model/object';
import { linksTo, named, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import { isPending, pendingEvidence } from '../kubernetes/certificate-requests';
import { CERTIFICATE_SIGNING_REQUEST, NODE, POD } from '../kubernetes/kinds';
import { initializerCauses } from '../kubernetes/nodes';

const FIRST_CERTIFICATE = 'kubernetes.io/kube-apiserver-client-kubelet';
const STATIC_PODS = {
  EtcdPodHealthy: 'etcd',
  APIServerPodHealthy: 'kube-apiserver',
  ControllerManagerPodHealthy: 'kube-controller-manager',
  SchedulerPodHealthy: 'kube-scheduler',
};

function unapprovedRequests(machine: KubeObject, guest: Inquiry): Fault[] {
  return guest
    .list(CERTIFICATE_SIGNING_REQUEST)
    .filter(
      (request) =>
        isPending(request) &&
        textAt(request, 'spec', 'signerName') === FIRST_CERTIFICATE &&
        (createdAt(request) ?? 0) >= (createdAt(machine) ?? 0),
    )
    .toSorted((a, b) => (createdAt(a) ?? 0) - (createdAt(b) ?? 0))
    .slice(0, 1)
    .map((request) => ({
      code: 'node-never-joined',
      cause: request,
      basis: 'specific',
      since: createdAt(request),
      text: `${named(request)}, a new kubelet's first, stays Pending with nobody approving it`,
      evidence: [pendingEvidence(request)],
      remedies: [{ id: 'approve-csr', title: 'Approve CSR', target: refOf(request) }],
      nextSteps: [
        {
          text: "Read its approver's log. If the request is this Machine's, approve it.",
          command: kubectl('certificate approve', request),
        },
      ],
    }));
}

/** Of a Machine that has an instance and no Node. */
export function joinCauses(machine: KubeObject, guest: Inquiry): LinkOrFault[] {
  return [...unapprovedRequests(machine, guest), ...initializerCauses(guest)];
}

/** The kubeadm Pods on its Node that it reports as unwell. */
export function unwellStaticPods(machine: KubeObject, nodeName: string): string[] {
  return Object.entries(STATIC_PODS).flatMap(([type, component]) =>
    conditionOf(machine, type)?.status === 'False' ? `${component}-${nodeName}` : [],
  );
}

export function nodeCauses(machine: KubeObject, nodeName: string, guest: Inquiry): LinkOrFault[] {
  const pods = unwellStaticPods(machine, nodeName).map((name) => guest.get(POD, 'kube-system', name));
  return linksTo([guest.get(NODE, undefined, nodeName), ...pods], 'certain');
}
