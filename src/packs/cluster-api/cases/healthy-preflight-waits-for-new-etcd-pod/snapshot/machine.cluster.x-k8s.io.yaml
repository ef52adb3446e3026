apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: rook-cp-h2d6s
    uid: c5a8e62d-012e-4b35-865b-61fdc2646283
    creationTimestamp: '2026-08-17T23:32:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: rook
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: rook-cp
      uid: 8ee116c4-5a3c-47fc-9f0a-7bd6c5e5a5ae
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: rook
    version: v1.29.2
    bootstrap:
      dataSecretName: rook-cp-h2d6s
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: rook-cp-h2d6s
      namespace: clusters
    providerID: aws:///465a5c9e77f232ffc
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-21T23:32:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-17T23:32:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-21T23:32:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-21T23:32:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: rook-cp-h2d6s
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: rook-cp-q5l9n
    uid: 86cc1ee0-ae0f-4ab9-8ba3-3218df2b8224
    creationTimestamp: '2026-09-26T23:28:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: rook
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: rook-cp
      uid: 8ee116c4-5a3c-47fc-9f0a-7bd6c5e5a5ae
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: rook
    version: v1.30.4
    bootstrap:
      dataSecretName: rook-cp-q5l9n
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: rook-cp-q5l9n
      namespace: clusters
    providerID: aws:///f366dfa0d4d9ca58b
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-26T23:29:05Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-26T23:28:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-26T23:29:05Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-09-26T23:31:41Z'
    - type: EtcdPodHealthy
      status: 'False'
      lastTransitionTime: '2026-09-26T23:31:41Z'
      reason: PodProvisioning
      message: Waiting for startup or readiness probes
      severity: Info
    nodeRef:
      apiVersion: v1
      kind: Node
      name: rook-cp-q5l9n
