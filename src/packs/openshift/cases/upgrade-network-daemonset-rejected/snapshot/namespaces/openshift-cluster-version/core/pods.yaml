apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2023-11-03T06:55:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: xhxvgwxqvd
    name: cluster-version-operator-xhxvgwxqvd-qkrv8
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-xhxvgwxqvd
      uid: c8e27b54-4efd-4bc2-8823-bfb37d76f3fb
    resourceVersion: '3528305'
    uid: 94368896-2bf6-49fd-bc7e-05ef47997a84
  spec:
    containers:
    - image: quay.io/openshift/okd@sha256:bdc38b89e7fbaef08a9f60d51273c3931b94a1d4fc7714816b7168cc7fb91de6
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2023-11-03T06:58:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-11-03T06:55:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd@sha256:bdc38b89e7fbaef08a9f60d51273c3931b94a1d4fc7714816b7168cc7fb91de6
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2023-11-03T06:56:54Z'
    phase: Running
    startTime: '2023-11-03T06:55:00Z'
kind: List
