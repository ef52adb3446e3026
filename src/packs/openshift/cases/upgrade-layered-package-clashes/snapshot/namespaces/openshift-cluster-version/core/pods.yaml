apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2021-01-21T12:30:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: 8nhlcnknnv
    name: cluster-version-operator-8nhlcnknnv-qkd6k
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-8nhlcnknnv
      uid: a709741c-2c69-457b-ad2c-fd5b0f5899a6
    resourceVersion: '14685003'
    uid: cf5b4a97-e781-44dd-a57d-17db325a1f8d
  spec:
    containers:
    - image: quay.io/openshift/okd@sha256:31e6116e59776e43f0a2966970da829113fb7b0d140ade616952223b7c7f9adc
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2021-01-21T12:34:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2021-01-21T12:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd@sha256:31e6116e59776e43f0a2966970da829113fb7b0d140ade616952223b7c7f9adc
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2021-01-21T12:32:24Z'
    phase: Running
    startTime: '2021-01-21T12:30:00Z'
kind: List
