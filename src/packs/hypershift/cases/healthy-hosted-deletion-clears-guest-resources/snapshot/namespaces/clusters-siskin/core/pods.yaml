apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: mlhh9d7j9h
    name: control-plane-operator-mlhh9d7j9h-qclsr
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-mlhh9d7j9h
      uid: f50b30f8-c9b2-41c2-8264-a58fbd1f7b66
    resourceVersion: '7510783'
    uid: 488ca219-b848-4090-95ae-5b329931887b
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-01-24T11:23:12Z'
    phase: Running
    startTime: '2026-01-24T10:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    labels:
      app: cluster-api
      pod-template-hash: 8q6m4gjc4p
    name: cluster-api-8q6m4gjc4p-tj8t5
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-8q6m4gjc4p
      uid: 886207ad-092d-428f-918d-a3990f7af050
    resourceVersion: '11249491'
    uid: c086a1f6-ff3f-4892-8daf-0775107e0f1b
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-01-24T11:23:12Z'
    phase: Running
    startTime: '2026-01-24T10:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    labels:
      app: capi-provider
      pod-template-hash: 2sk4hxsmzj
    name: capi-provider-2sk4hxsmzj-hps6f
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-2sk4hxsmzj
      uid: e6643cea-3ecf-4e96-be9a-9ccb65a6d229
    resourceVersion: '14827722'
    uid: 3a71858d-d934-4d27-85f1-8f2e644a1c32
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-01-24T11:23:12Z'
    phase: Running
    startTime: '2026-01-24T10:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: 8j6bmjj88z
    name: kube-apiserver-8j6bmjj88z-f4vlf
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-8j6bmjj88z
      uid: aae553bb-11ee-4367-b6cc-01fc150a457a
    resourceVersion: '10730885'
    uid: 0162207b-0108-4309-b401-f89b33a93bbb
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-01-24T11:23:12Z'
    phase: Running
    startTime: '2026-01-24T10:40:00Z'
kind: List
