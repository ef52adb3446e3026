apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: otter-cp-w9c2f
    uid: 999af0d2-264c-4df2-a23c-d4cc6d855386
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: otter-cp
      uid: 0455c939-6a2b-44d9-a955-2acb63ae0860
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: otter
    version: v1.29.2
    bootstrap:
      dataSecretName: otter-cp-w9c2f
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: otter-cp-w9c2f
      namespace: clusters
    providerID: aws:///c9d051ac1182817a4
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-06-29T05:45:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: otter-cp-w9c2f
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: otter-md-0-7fd9c-h5t7r
    uid: e9bcc8c1-6fe9-4d81-b512-aaf2f728f9aa
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
      cluster.x-k8s.io/deployment-name: otter-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: otter-md-0-7fd9c
      uid: 4e2c6477-72b9-40e4-8697-e11e293085de
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: otter
    version: v1.29.2
    bootstrap:
      dataSecretName: otter-md-0-7fd9c-h5t7r
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: otter-md-0-7fd9c-h5t7r
      namespace: clusters
    providerID: aws:///7349cf477a5369766
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-06-29T05:45:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: otter-md-0-7fd9c-h5t7r
