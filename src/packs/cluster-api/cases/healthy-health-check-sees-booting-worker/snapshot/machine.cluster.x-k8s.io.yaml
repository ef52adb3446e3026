apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dove-cp-w8p2r
    uid: 8b1d28e3-d24f-4ee3-bc3f-0b170c4d0746
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dove-cp
      uid: d376a841-1e54-4dee-8c30-5a430b900107
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dove
    version: v1.29.2
    bootstrap:
      dataSecretName: dove-cp-w8p2r
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: dove-cp-w8p2r
      namespace: clusters
    providerID: openstack:///33d09dcbb4d6bad4a
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-20T09:46:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: dove-cp-w8p2r
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dove-md-0-7fd9c-k4z9c
    uid: 5973d606-ed46-4cd3-aaf3-8ed62f395834
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
      cluster.x-k8s.io/deployment-name: dove-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: dove-md-0-7fd9c
      uid: 6f8553b7-dfe3-495e-8856-afcaa7b5e282
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dove
    version: v1.29.2
    bootstrap:
      dataSecretName: dove-md-0-7fd9c-k4z9c
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: dove-md-0-7fd9c-k4z9c
      namespace: clusters
    providerID: openstack:///76777a77f402c224f
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-20T09:46:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: dove-md-0-7fd9c-k4z9c
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dove-md-0-7fd9c-m7t3f
    uid: f11193c8-b7f0-48c0-85e7-9ffd08eca399
    creationTimestamp: '2026-09-29T09:44:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
      cluster.x-k8s.io/deployment-name: dove-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: dove-md-0-7fd9c
      uid: 6f8553b7-dfe3-495e-8856-afcaa7b5e282
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dove
    version: v1.29.2
    bootstrap:
      dataSecretName: dove-md-0-7fd9c-m7t3f
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: dove-md-0-7fd9c-m7t3f
      namespace: clusters
    providerID: openstack:///612ad3a3d3a7ed214
  status:
    phase: Provisioned
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-29T09:44:53Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-29T09:44:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-29T09:44:53Z'
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-09-29T09:44:53Z'
      reason: NodeProvisioning
      severity: Warning
