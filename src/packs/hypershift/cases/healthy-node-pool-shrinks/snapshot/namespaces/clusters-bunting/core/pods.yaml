apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: rrrgz9blgh
    name: control-plane-operator-rrrgz9blgh-vfjj5
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-rrrgz9blgh
      uid: 3639b167-a1e2-4eef-818d-d6acde5fd605
    resourceVersion: '11210872'
    uid: 853c014f-c833-444d-bbf0-b22083624cdc
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-11-17T22:48:12Z'
    phase: Running
    startTime: '2025-11-17T22:05:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    labels:
      app: cluster-api
      pod-template-hash: 86vxhlgdnz
    name: cluster-api-86vxhlgdnz-s9hjr
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-86vxhlgdnz
      uid: 246f81ab-7937-457d-b0de-8a385096be00
    resourceVersion: '763786'
    uid: eab9bb10-e142-4b5a-b11d-f21d27654c70
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-11-17T22:48:12Z'
    phase: Running
    startTime: '2025-11-17T22:05:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    labels:
      app: capi-provider
      pod-template-hash: ng7rx2prnj
    name: capi-provider-ng7rx2prnj-rrpd8
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-ng7rx2prnj
      uid: 086e5009-0103-41ea-8131-bfebd91ee12f
    resourceVersion: '491026'
    uid: 37f41795-d947-47c5-9cad-cecba2dec928
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-11-17T22:48:12Z'
    phase: Running
    startTime: '2025-11-17T22:05:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: 4c6t8cbx9t
    name: kube-apiserver-4c6t8cbx9t-lhqrp
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-4c6t8cbx9t
      uid: ec07e6ce-c6f9-4af7-a5ac-b2d2b5776982
    resourceVersion: '15231072'
    uid: 0b66c4b2-34d1-4455-82a2-f1c07e45ba83
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-11-17T22:48:12Z'
    phase: Running
    startTime: '2025-11-17T22:05:00Z'
kind: List
