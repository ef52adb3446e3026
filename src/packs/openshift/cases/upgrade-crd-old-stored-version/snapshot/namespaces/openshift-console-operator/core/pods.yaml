apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-13T14:20:00Z'
    labels:
      app: console-operator
      pod-template-hash: v7kpbkgxtq
    name: console-operator-v7kpbkgxtq-9qn59
    namespace: openshift-console-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: console-operator-v7kpbkgxtq
      uid: c87b2820-bea6-480f-ae21-e034eb25d2dd
    resourceVersion: '1221262'
    uid: ad1b62a6-8337-4e60-953e-b9139a1a91a3
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:f20229105f1f93abfe26622395663533f702d84db5a2e73e4a3104c1825b58d2
      name: console-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-13T23:56:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-13T14:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:f20229105f1f93abfe26622395663533f702d84db5a2e73e4a3104c1825b58d2
      name: console-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-13T19:08:00Z'
    phase: Running
    startTime: '2025-05-13T14:20:00Z'
kind: List
