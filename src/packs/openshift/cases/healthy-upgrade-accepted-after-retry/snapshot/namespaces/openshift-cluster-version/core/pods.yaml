apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-09-16T19:06:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: w7n284v7zk
    name: cluster-version-operator-w7n284v7zk-gbqlm
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-w7n284v7zk
      uid: bd1c10d9-6728-4c5c-8c93-f40dc57af2f2
    resourceVersion: '9399321'
    uid: 1006635b-55e0-4e33-8d20-10adccab50e1
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-09-16T19:06:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-16T19:06:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-09-16T19:06:04Z'
    phase: Running
    startTime: '2025-09-16T19:06:00Z'
kind: List
