apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-04T12:03:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: nbjlrg7zpd
    name: cluster-version-operator-nbjlrg7zpd-sdlc2
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-nbjlrg7zpd
      uid: abf99cc0-756b-4e2f-87fb-d241a5a059f0
    resourceVersion: '5153629'
    uid: 2db9e39a-2347-4d5e-b22e-17fae6882b85
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:7ff3b28cd1c5f536a2418dba586e12389a1b5df68a0cf029dc83383672ae349e
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-04T16:22:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-04T12:03:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-release@sha256:7ff3b28cd1c5f536a2418dba586e12389a1b5df68a0cf029dc83383672ae349e
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-04T14:12:36Z'
    phase: Running
    startTime: '2025-05-04T12:03:00Z'
kind: List
