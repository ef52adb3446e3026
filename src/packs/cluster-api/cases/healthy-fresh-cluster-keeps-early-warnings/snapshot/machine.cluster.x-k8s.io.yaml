apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: kite-cp-n6b4v
    uid: cb6a741d-dc79-4c2b-ab86-43c1ab2dcb49
    creationTimestamp: '2026-09-28T04:15:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: kite-cp
      uid: eff6832a-3e6d-491b-b707-b49e418fa2d9
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: kite
    version: v1.29.2
    bootstrap:
      dataSecretName: kite-cp-n6b4v
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachine
      name: kite-cp-n6b4v
      namespace: clusters
    providerID: docker:///090ea2791a7514e72
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-28T04:15:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: kite-cp-n6b4v
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: kite-md-0-7fd9c-s3g7k
    uid: 13ed954b-7b6d-4193-92ce-3966397395f2
    creationTimestamp: '2026-09-28T04:15:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
      cluster.x-k8s.io/deployment-name: kite-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: kite-md-0-7fd9c
      uid: 736c77ec-dae6-45ed-95f5-9ebae590496b
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: kite
    version: v1.29.2
    bootstrap:
      dataSecretName: kite-md-0-7fd9c-s3g7k
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachine
      name: kite-md-0-7fd9c-s3g7k
      namespace: clusters
    providerID: docker:///576e2faebae80f6b6
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-28T04:15:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: kite-md-0-7fd9c-s3g7k
