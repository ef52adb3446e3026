apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: 83456bc8-2967-4197-a32e-9efe2818f10a
    creationTimestamp: '2026-08-13T01:35:41Z'
    namespace: clusters-fir
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 49dbf0ba-fe6f-479c-9d24-1034873f57ed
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
          startedAt: '2026-08-13T01:37:35Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-13T01:35:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-13T01:39:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: etcd-0
    uid: ae13c052-7d1d-46bf-ad9f-f0e426c8593f
    creationTimestamp: '2026-08-13T01:37:41Z'
    namespace: clusters-fir
    labels:
      app: etcd
    ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: etcd
      uid: 785657ef-ff70-4407-92a3-02daccbd947e
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: etcd
      image: registry.example.com/etcd:stable
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      lastTransitionTime: '2026-08-13T01:37:41Z'
      reason: Unschedulable
      message: '0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.'
