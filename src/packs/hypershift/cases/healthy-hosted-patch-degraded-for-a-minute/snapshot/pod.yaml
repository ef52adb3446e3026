apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: ceac20db-d8c3-4433-86a4-a6c4d18eb537
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 1bf20879-139e-40f4-96e6-5c86af89564a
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
          startedAt: '2026-08-28T11:21:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-26T11:21:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-30T11:21:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: openshift-apiserver-9cef1890a-x7k2q
    uid: 43a6cc62-eca2-4e1b-a52d-55da6ce4f14f
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    labels:
      app: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: openshift-apiserver-9cef1890a
      uid: ad3f1ca4-7d3f-4c81-a2fd-9f0292ed92d3
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: openshift-apiserver
      image: registry.example.com/openshift-apiserver:stable
  status:
    phase: Running
    containerStatuses:
    - name: openshift-apiserver
      image: registry.example.com/openshift-apiserver:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-28T11:21:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-26T11:21:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-30T11:21:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: openshift-apiserver-5b8c6-p4n7w
    uid: 74e9fd20-74a9-41b6-b865-954f37b416c4
    creationTimestamp: '2026-10-05T11:20:41Z'
    namespace: clusters-birch
    labels:
      app: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: openshift-apiserver-5b8c6
      uid: 3f7f5370-c3c7-4724-822d-4562badd302e
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: openshift-apiserver
      image: registry.example.com/openshift-apiserver:stable
  status:
    phase: Running
    containerStatuses:
    - name: openshift-apiserver
      image: registry.example.com/openshift-apiserver:stable
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: '2026-10-05T11:20:44Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-05T11:20:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-05T11:20:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [openshift-apiserver]'
