apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-11T20:12:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: 7n7nnlbb42
    name: cluster-version-operator-7n7nnlbb42-k7f52
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-7n7nnlbb42
      uid: e5bb71a8-97f3-472e-8656-a81104ca6ffa
    resourceVersion: '14400072'
    uid: 246b4872-2467-4209-b847-2a7bdb0567f1
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:9efe836606c0dd19bfd2dcd08eca8d4c68964b52a004ee8aaf58b13c2f44b4ad
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-02-11T20:13:10Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-11T20:12:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:9efe836606c0dd19bfd2dcd08eca8d4c68964b52a004ee8aaf58b13c2f44b4ad
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-11T20:12:35Z'
    phase: Running
    startTime: '2025-02-11T20:12:00Z'
kind: List
