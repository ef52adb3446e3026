apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: nlgx2d6k8w
    name: control-plane-operator-nlgx2d6k8w-l8bls
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-nlgx2d6k8w
      uid: 8d41bf10-414d-4851-8894-f9c07e8eb892
    resourceVersion: '14501634'
    uid: 15f43a47-d987-484e-bb03-165c306240b1
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: control-plane-operator
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-12-06T18:48:03Z'
    phase: Running
    startTime: '2025-12-06T18:07:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    labels:
      app: cluster-api
      pod-template-hash: lb5bx7mmlt
    name: cluster-api-lb5bx7mmlt-dgzqr
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-lb5bx7mmlt
      uid: 345ac515-8984-479e-859a-837e1c032f74
    resourceVersion: '13997991'
    uid: 88196a0f-4ad5-48ef-8ff1-80587336c677
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: manager
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-12-06T18:48:03Z'
    phase: Running
    startTime: '2025-12-06T18:07:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    labels:
      app: capi-provider
      pod-template-hash: 7gkmwlhh8k
    name: capi-provider-7gkmwlhh8k-n7pmq
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-7gkmwlhh8k
      uid: 3275ac63-ac6f-49bf-8600-795ce6ee18d1
    resourceVersion: '7342247'
    uid: c465579c-4ab0-4c4a-b8d6-537c63b8e548
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: manager
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-12-06T18:48:03Z'
    phase: Running
    startTime: '2025-12-06T18:07:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: vzcgtztxkn
    name: kube-apiserver-vzcgtztxkn-bfcwq
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-vzcgtztxkn
      uid: fa5923ea-e13c-4c67-93ed-f1f03f12fc55
    resourceVersion: '15040533'
    uid: 9f895627-a0b4-497a-b22b-5cc19f1ec785
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: kube-apiserver
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-12-06T18:48:03Z'
    phase: Running
    startTime: '2025-12-06T18:07:00Z'
kind: List
