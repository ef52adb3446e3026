apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: fl44nc7s66
    name: control-plane-operator-fl44nc7s66-jxwzp
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-fl44nc7s66
      uid: e95118f3-85db-4064-9e56-ceaddd355645
    resourceVersion: '12634241'
    uid: 6e491750-d224-475f-8020-7706d5b480d5
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-29T14:28:12Z'
    phase: Running
    startTime: '2026-04-29T13:45:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    labels:
      app: cluster-api
      pod-template-hash: 87k7526bj7
    name: cluster-api-87k7526bj7-vr6ck
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-87k7526bj7
      uid: 2dc506ea-bd49-4203-9b77-89043ae84609
    resourceVersion: '9739825'
    uid: 4431e92d-5a73-42f1-9dfc-e22ccef9679a
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-29T14:28:12Z'
    phase: Running
    startTime: '2026-04-29T13:45:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    labels:
      app: capi-provider
      pod-template-hash: kxcpnbkpnd
    name: capi-provider-kxcpnbkpnd-6f2rk
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-kxcpnbkpnd
      uid: b770d2d3-3ec7-4333-8cb7-44815cd9fc29
    resourceVersion: '6298408'
    uid: 1d99d3cd-9593-4c3f-8226-68396c3f2673
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-29T14:28:12Z'
    phase: Running
    startTime: '2026-04-29T13:45:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: n5phxkxzhm
    name: kube-apiserver-n5phxkxzhm-gbkq7
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-n5phxkxzhm
      uid: 34b2c68f-bf36-4159-b9b4-a2e0ba662ded
    resourceVersion: '5493927'
    uid: 6fa2eac9-5e20-45f2-a05e-bbeafd88253a
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-29T14:28:12Z'
    phase: Running
    startTime: '2026-04-29T13:45:00Z'
kind: List
