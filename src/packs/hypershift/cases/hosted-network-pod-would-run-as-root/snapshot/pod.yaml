apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: d826319b-4795-4bd6-a9ae-b45b3aca4e58
    creationTimestamp: '2026-11-14T11:14:41Z'
    namespace: clusters-oak
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 06f3db5a-eec0-457f-ba3e-65e7b7e80246
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: control-plane-operator
      image: registry.example.com/control-plane-operator:stable
  status:
    phase: Running
    containerStatuses:
    - name: control-plane-operator
      image: registry.example.com/control-plane-operator:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-11-14T11:17:36Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-14T11:14:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-14T11:20:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: cloud-network-config-controller-467c5c03b-x7k2q
    uid: 31202ed9-7925-44d3-b340-914690781249
    creationTimestamp: '2026-11-14T11:22:41Z'
    namespace: clusters-oak
    labels:
      app: cloud-network-config-controller
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: cloud-network-config-controller-467c5c03b
      uid: 858fd6b0-1ba7-498f-a526-bee38be5bb88
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: controller
      image: registry.example.com/controller:stable
    securityContext:
      runAsNonRoot: true
    initContainers:
    - name: hosted-cluster-kubecfg-setup
      image: registry.example.com/cli:stable
  status:
    phase: Pending
    containerStatuses:
    - name: controller
      image: registry.example.com/controller:stable
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-14T11:22:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-14T11:22:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [controller]'
    - type: Initialized
      status: 'False'
      lastTransitionTime: '2026-11-14T11:22:41Z'
      reason: ContainersNotInitialized
    initContainerStatuses:
    - name: hosted-cluster-kubecfg-setup
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: CreateContainerConfigError
          message: 'container has runAsNonRoot and image will run as root (pod: "cloud-network-config-controller-467c5c03b-x7k2q_clusters-oak", container: hosted-cluster-kubecfg-setup)'
