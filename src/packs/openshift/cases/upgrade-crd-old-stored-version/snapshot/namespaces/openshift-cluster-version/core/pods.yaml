apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-02T10:00:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: gd6jjgmdhv
    name: cluster-version-operator-gd6jjgmdhv-jfkf9
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-gd6jjgmdhv
      uid: d41ba936-cdd9-4750-9aac-a3bfb2eb72ea
    resourceVersion: '8021687'
    uid: 5b8d7065-2499-42da-9782-13f2dff10a7b
  spec:
    containers:
    - image: quay.io/openshift/okd@sha256:f16803ebf6db55e83b61aed2a67ff8ed02758f9c819c094d860fece2a5495d5a
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-02T10:05:13Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-02T10:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd@sha256:f16803ebf6db55e83b61aed2a67ff8ed02758f9c819c094d860fece2a5495d5a
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-02T10:02:37Z'
    phase: Running
    startTime: '2025-06-02T10:00:00Z'
kind: List
