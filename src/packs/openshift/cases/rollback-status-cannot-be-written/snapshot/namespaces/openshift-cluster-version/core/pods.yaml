apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2023-04-26T13:05:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: pmrgj7lld9
    name: cluster-version-operator-pmrgj7lld9-hj7wk
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-pmrgj7lld9
      uid: 47bd75ca-aa8d-4d69-a26b-1a759c00e09a
    resourceVersion: '378164'
    uid: a8566d48-c222-4ed3-9485-b674d7ee2014
  spec:
    containers:
    - image: quay.io/openshift/okd@sha256:b434e898b0cbb4f4730ea43d54b9d2188fa038a846933d8647a0a341b7d1efa4
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2023-04-26T13:28:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-04-26T13:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd@sha256:b434e898b0cbb4f4730ea43d54b9d2188fa038a846933d8647a0a341b7d1efa4
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2023-04-26T13:16:30Z'
    phase: Running
    startTime: '2023-04-26T13:05:00Z'
kind: List
