---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-16T20:05:00Z'
    labels:
      app: cluster-image-registry-operator
      pod-template-hash: t9lmwrxrv
    name: cluster-image-registry-operator-t9lmwrxrv-s8nf5
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-image-registry-operator-t9lmwrxrv
      uid: 8f399283-deba-4750-b38f-3985fdbca525
    uid: ca1cc59a-3e02-4bef-9a6d-d1bb8479968e
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-16T20:05:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-16T20:05:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-16T20:05:00Z'
    phase: Running
    startTime: '2026-03-16T20:05:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: image-registry
      pod-template-hash: p7lhq56kd
    name: image-registry-p7lhq56kd-5rcsc
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: image-registry-p7lhq56kd
      uid: 01c8e5f3-ec59-42ce-b203-f175333e1995
    uid: 50dfb41c-ecd7-4ef9-babe-bc9905a6af28
  spec:
    containers:
    - image: registry.corp.example/mirror/registry:v1
      name: registry
    nodeName: node-a
    restartPolicy: Always
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: image-registry-storage
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/registry:v1
      name: registry
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-16T20:10:00Z'
    labels:
      app: image-registry
      pod-template-hash: 6f9c7d8b5
    name: image-registry-6f9c7d8b5-q2w8z
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: image-registry-6f9c7d8b5
      uid: f23e7e18-6392-40b4-a060-79bd015fd0ac
    uid: 6783da28-a197-49e8-a789-b1b40fad59d8
  spec:
    containers:
    - image: registry.corp.example/mirror/registry:v1
      name: registry
    restartPolicy: Always
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: image-registry-storage
  status:
    conditions:
    - lastTransitionTime: '2026-03-16T20:10:00Z'
      message: '0/6 nodes are available: persistentvolumeclaim "image-registry-storage" is being deleted.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
kind: PodList
