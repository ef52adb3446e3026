apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-08T03:16:00Z'
    labels:
      app: machine-config-controller
      pod-template-hash: czqwl9lb72
    name: machine-config-controller-czqwl9lb72-ddk46
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-config-controller-czqwl9lb72
      uid: 547cfeff-8f8b-4d7a-a07f-4d3668c33ecf
    resourceVersion: '9698267'
    uid: 7869609f-650c-482a-a1cc-dc0e66aa7337
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:9dd7dffe3639676b81011ee4a21a4922d4189a1fb62951b3c47608d8aaddde2c
      name: machine-config-controller
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-08T03:16:11Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-08T03:16:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:9dd7dffe3639676b81011ee4a21a4922d4189a1fb62951b3c47608d8aaddde2c
      name: machine-config-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-04-08T03:16:06Z'
    phase: Running
    startTime: '2025-04-08T03:16:00Z'
kind: List
