apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-11T20:58:00Z'
    labels:
      app: network-operator
      pod-template-hash: 76hssdjngj
    name: network-operator-76hssdjngj-46lgf
    namespace: openshift-network-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: network-operator-76hssdjngj
      uid: dc0752a0-f9ac-467f-aab4-e9171c1081a9
    resourceVersion: '3243420'
    uid: bf06b723-3da0-4fd7-b24a-3649e8de61a7
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:67b39eb313b27d5f258431796e85511600075a9a0d6e3ea6f91202a5d651b74f
      name: network-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-02-11T20:58:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-11T20:58:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:67b39eb313b27d5f258431796e85511600075a9a0d6e3ea6f91202a5d651b74f
      name: network-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-11T20:58:08Z'
    phase: Running
    startTime: '2025-02-11T20:58:00Z'
kind: List
