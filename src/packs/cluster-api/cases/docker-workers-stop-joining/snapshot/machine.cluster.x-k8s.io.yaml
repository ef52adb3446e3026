apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dev-cp-r7j2m
    uid: f88daadd-764d-4ea5-a3d8-7a2b8a43af4c
    creationTimestamp: '2026-08-10T11:04:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dev-cp
      uid: 48abf7ca-2677-4f2a-bcf7-797a87d83508
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dev
    version: v1.29.2
    bootstrap:
      dataSecretName: dev-cp-r7j2m
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachine
      name: dev-cp-r7j2m
      namespace: clusters
    providerID: docker:///2ad715b396387e46e
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T11:34:11Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-10T11:04:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-10T11:34:11Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-10T11:34:11Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: dev-cp-r7j2m
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dev-md-0-7fd9c-b6f9s
    uid: 3cadc37d-596f-4171-82ac-4e9b5734b1aa
    creationTimestamp: '2026-08-10T11:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: dev-md-0-7fd9c
      uid: 54f61d4e-2352-4101-85a9-7ba151bb2468
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dev
    version: v1.29.2
    bootstrap:
      dataSecretName: dev-md-0-7fd9c-b6f9s
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachine
      name: dev-md-0-7fd9c-b6f9s
      namespace: clusters
    providerID: docker:///10b14579fc2aefe7e
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T11:38:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-10T11:09:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-10T11:38:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-10T11:38:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: dev-md-0-7fd9c-b6f9s
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dev-md-0-7fd9c-c2k5w
    uid: c8c3640f-5068-4f64-9976-95915cd44fc3
    creationTimestamp: '2026-08-10T14:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: dev-md-0-7fd9c
      uid: 54f61d4e-2352-4101-85a9-7ba151bb2468
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dev
    version: v1.29.2
    bootstrap:
      dataSecretName: dev-md-0-7fd9c-c2k5w
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachine
      name: dev-md-0-7fd9c-c2k5w
      namespace: clusters
    providerID: docker:///ca104e8173911b303
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T14:20:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-10T14:09:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-10T14:20:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-10T14:20:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: dev-md-0-7fd9c-c2k5w
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dev-md-0-7fd9c-l4q8t
    uid: ad24668b-ab4f-46ac-ae19-810b1374732d
    creationTimestamp: '2026-08-10T14:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: dev-md-0-7fd9c
      uid: 54f61d4e-2352-4101-85a9-7ba151bb2468
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dev
    version: v1.29.2
    bootstrap:
      dataSecretName: dev-md-0-7fd9c-l4q8t
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachine
      name: dev-md-0-7fd9c-l4q8t
      namespace: clusters
  status:
    phase: Provisioning
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-10T14:09:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-10T14:20:41Z'
      reason: BootstrapFailed
      message: 1 of 2 completed
      severity: Warning
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-08-10T14:20:41Z'
      reason: BootstrapFailed
      message: 1 of 2 completed
      severity: Warning
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-08-10T14:09:41Z'
      reason: WaitingForNodeRef
      severity: Info
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: dev-md-0-7fd9c-n9x3v
    uid: c1eda20a-216e-4a98-8c22-3d736f817c42
    creationTimestamp: '2026-08-10T14:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: dev-md-0-7fd9c
      uid: 54f61d4e-2352-4101-85a9-7ba151bb2468
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dev
    version: v1.29.2
    bootstrap:
      dataSecretName: dev-md-0-7fd9c-n9x3v
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachine
      name: dev-md-0-7fd9c-n9x3v
      namespace: clusters
  status:
    phase: Provisioning
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-10T14:09:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-10T14:20:41Z'
      reason: BootstrapFailed
      message: 1 of 2 completed
      severity: Warning
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-08-10T14:20:41Z'
      reason: BootstrapFailed
      message: 1 of 2 completed
      severity: Warning
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-08-10T14:09:41Z'
      reason: WaitingForNodeRef
      severity: Info
