apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    name: dev-cp-r7j2m
    uid: d575f82b-3144-404e-bf88-cac13ce1b780
    creationTimestamp: '2026-08-10T11:04:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dev-cp-r7j2m
      uid: f88daadd-764d-4ea5-a3d8-7a2b8a43af4c
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: docker:///2ad715b396387e46e
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T11:34:11Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    name: dev-md-0-7fd9c-b6f9s
    uid: 30216943-0244-44cc-81e7-1e8ff001a5e9
    creationTimestamp: '2026-08-10T11:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dev-md-0-7fd9c-b6f9s
      uid: 3cadc37d-596f-4171-82ac-4e9b5734b1aa
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: docker:///10b14579fc2aefe7e
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T11:38:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    name: dev-md-0-7fd9c-c2k5w
    uid: 26c6cc05-edb6-4217-92b5-a05f36b6ee6a
    creationTimestamp: '2026-08-10T14:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dev-md-0-7fd9c-c2k5w
      uid: c8c3640f-5068-4f64-9976-95915cd44fc3
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: docker:///ca104e8173911b303
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T14:20:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    name: dev-md-0-7fd9c-l4q8t
    uid: 7936b8a6-89b8-4ca9-a02b-b5001c462a2d
    creationTimestamp: '2026-08-10T14:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dev-md-0-7fd9c-l4q8t
      uid: ad24668b-ab4f-46ac-ae19-810b1374732d
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-10T14:20:41Z'
      reason: BootstrapFailed
      message: 1 of 2 completed
      severity: Warning
    - type: ContainerProvisioned
      status: 'True'
      lastTransitionTime: '2026-08-10T14:10:41Z'
    - type: BootstrapExecSucceeded
      status: 'False'
      lastTransitionTime: '2026-08-10T14:15:41Z'
      reason: BootstrapFailed
      message: Repeating bootstrap
      severity: Warning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    name: dev-md-0-7fd9c-n9x3v
    uid: 938c64e0-6b9f-4a9c-9860-21dbd388622a
    creationTimestamp: '2026-08-10T14:09:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dev-md-0-7fd9c-n9x3v
      uid: c1eda20a-216e-4a98-8c22-3d736f817c42
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-10T14:20:41Z'
      reason: BootstrapFailed
      message: 1 of 2 completed
      severity: Warning
    - type: ContainerProvisioned
      status: 'True'
      lastTransitionTime: '2026-08-10T14:10:41Z'
    - type: BootstrapExecSucceeded
      status: 'False'
      lastTransitionTime: '2026-08-10T14:15:41Z'
      reason: BootstrapFailed
      message: Repeating bootstrap
      severity: Warning
