apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: 9vqtwlggv7
    name: control-plane-operator-9vqtwlggv7-f94pc
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-9vqtwlggv7
      uid: 5d4c55c7-d230-4fbe-b0c9-cd9c5eee5512
    resourceVersion: '4152198'
    uid: 552df557-6573-4d04-930f-6091aff681ef
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-11T10:03:12Z'
    phase: Running
    startTime: '2026-05-11T09:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    labels:
      app: cluster-api
      pod-template-hash: xrvlrkzdm6
    name: cluster-api-xrvlrkzdm6-92ww5
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-xrvlrkzdm6
      uid: 2c0462c2-9e0a-40bc-8ec8-7c9e3647936b
    resourceVersion: '4774883'
    uid: 1c88b8d3-6c07-4ed9-8ac7-67b86c1cbbfa
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-11T10:03:12Z'
    phase: Running
    startTime: '2026-05-11T09:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    labels:
      app: capi-provider
      pod-template-hash: 8nqbrjhlqw
    name: capi-provider-8nqbrjhlqw-hkdw7
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-8nqbrjhlqw
      uid: f443239b-8b9f-48d3-b52e-d35cfbcab5fe
    resourceVersion: '8551727'
    uid: 7bdca34e-ce7a-47ed-b12f-b9c411778eff
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-11T10:03:12Z'
    phase: Running
    startTime: '2026-05-11T09:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: m22mcqm4cz
    name: kube-apiserver-m22mcqm4cz-tgjd4
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-m22mcqm4cz
      uid: 1b76388e-9f27-4a56-8b3d-5c21240af15f
    resourceVersion: '11892373'
    uid: 34e57016-42f2-47e3-8f09-c45fd80da3a1
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-11T10:03:12Z'
    phase: Running
    startTime: '2026-05-11T09:20:00Z'
kind: List
