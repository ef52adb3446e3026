apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-08T01:57:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: cjpzlsvqgg
    name: cluster-version-operator-cjpzlsvqgg-nwtbm
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-cjpzlsvqgg
      uid: 4a6d5536-8f45-49ab-911d-e80630b67dbc
    resourceVersion: '15599030'
    uid: 0e06464a-b810-441b-9e72-76d10e0c2c69
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:1fa76be7bb43e4e8110a7307a9b2a39dbb15c16bbcab851bdd2fd1d8dace2efe
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-08T01:58:46Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-08T01:57:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:1fa76be7bb43e4e8110a7307a9b2a39dbb15c16bbcab851bdd2fd1d8dace2efe
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-04-08T01:57:53Z'
    phase: Running
    startTime: '2025-04-08T01:57:00Z'
kind: List
