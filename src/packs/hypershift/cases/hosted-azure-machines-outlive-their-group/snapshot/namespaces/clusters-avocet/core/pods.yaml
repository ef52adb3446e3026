apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: q6qsmlft2c
    name: control-plane-operator-q6qsmlft2c-n2qs5
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-q6qsmlft2c
      uid: caffded8-b071-4bc6-b8e0-0a2b7cf8e654
    resourceVersion: '2118143'
    uid: 097e110a-6e42-4854-aa43-0843822bab5a
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: control-plane-operator
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-31T16:13:12Z'
    phase: Running
    startTime: '2026-05-31T15:30:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    labels:
      app: cluster-api
      pod-template-hash: 9wvchkf2w7
    name: cluster-api-9wvchkf2w7-xmrvw
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-9wvchkf2w7
      uid: 13698b2e-fffc-4e2d-bdde-770b344e5f98
    resourceVersion: '15662463'
    uid: 790b0bff-a85b-4f0a-94e6-7ad409941294
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: manager
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-31T16:13:12Z'
    phase: Running
    startTime: '2026-05-31T15:30:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    labels:
      app: capi-provider
      pod-template-hash: s82wp7vmld
    name: capi-provider-s82wp7vmld-s8nc6
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-s82wp7vmld
      uid: d25e5d45-30b4-4854-aacd-3752fdc8d633
    resourceVersion: '2447091'
    uid: 58a0b79f-6f27-48f5-9abb-8734e3160525
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: manager
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-31T16:13:12Z'
    phase: Running
    startTime: '2026-05-31T15:30:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: jbjf8j58nj
    name: kube-apiserver-jbjf8j58nj-bx2q5
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-jbjf8j58nj
      uid: e90e42a3-394f-4906-93c6-2d85dddb92b0
    resourceVersion: '4571939'
    uid: 53904e22-c580-441c-864b-3e9e32b6e750
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: kube-apiserver
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-31T16:13:12Z'
    phase: Running
    startTime: '2026-05-31T15:30:00Z'
kind: List
