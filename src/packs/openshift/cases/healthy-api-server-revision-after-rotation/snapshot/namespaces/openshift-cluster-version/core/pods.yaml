apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-10T06:42:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: 8k4fkk7sh4
    name: cluster-version-operator-8k4fkk7sh4-wnc6l
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-8k4fkk7sh4
      uid: db4b31f4-e1aa-4915-87d2-d6f18cfb2cc0
    resourceVersion: '603918'
    uid: 786e0682-00fa-4f3d-a078-f955a8171187
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:9e252ebab57dfced416fdabe6142a9ff50c6b9b834f869b3e6cdf18efe74dd38
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-07-10T11:01:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-07-10T06:42:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:9e252ebab57dfced416fdabe6142a9ff50c6b9b834f869b3e6cdf18efe74dd38
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-07-10T08:51:36Z'
    phase: Running
    startTime: '2025-07-10T06:42:00Z'
kind: List
