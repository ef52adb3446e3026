apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: ovnkube-upgrades-prepuller-5fece
    uid: 21db4fab-af27-4005-8cf6-3462298f627b
    creationTimestamp: '2026-10-06T16:26:11Z'
    namespace: openshift-ovn-kubernetes
    labels:
      app: ovnkube-upgrades-prepuller
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: ovnkube-upgrades-prepuller
      uid: d4e1fa91-ee2b-4d61-839f-307fc4033eb0
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: master-0
    containers:
    - name: ovnkube-upgrades-prepuller
      image: registry.example.com/ovnkube-upgrades-prepuller:stable
  status:
    phase: Running
    containerStatuses:
    - name: ovnkube-upgrades-prepuller
      image: registry.example.com/ovnkube-upgrades-prepuller:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-10-06T16:26:19Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T16:26:11Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T16:26:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: ovnkube-upgrades-prepuller-6b86b
    uid: e8852f06-e5ff-490f-a03b-3f94b48cc597
    creationTimestamp: '2026-10-06T16:26:11Z'
    namespace: openshift-ovn-kubernetes
    labels:
      app: ovnkube-upgrades-prepuller
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: ovnkube-upgrades-prepuller
      uid: d4e1fa91-ee2b-4d61-839f-307fc4033eb0
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: master-1
    containers:
    - name: ovnkube-upgrades-prepuller
      image: registry.example.com/ovnkube-upgrades-prepuller:stable
  status:
    phase: Running
    containerStatuses:
    - name: ovnkube-upgrades-prepuller
      image: registry.example.com/ovnkube-upgrades-prepuller:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-10-06T16:26:19Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T16:26:11Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T16:26:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: ovnkube-upgrades-prepuller-d4735
    uid: 1f380df9-b33d-4f52-8c4f-78c093cbdc86
    creationTimestamp: '2026-10-06T16:26:11Z'
    namespace: openshift-ovn-kubernetes
    labels:
      app: ovnkube-upgrades-prepuller
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: ovnkube-upgrades-prepuller
      uid: d4e1fa91-ee2b-4d61-839f-307fc4033eb0
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: master-2
    containers:
    - name: ovnkube-upgrades-prepuller
      image: registry.example.com/ovnkube-upgrades-prepuller:stable
  status:
    phase: Pending
    containerStatuses:
    - name: ovnkube-upgrades-prepuller
      image: registry.example.com/ovnkube-upgrades-prepuller:stable
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T16:26:11Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T16:26:11Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [ovnkube-upgrades-prepuller]'
