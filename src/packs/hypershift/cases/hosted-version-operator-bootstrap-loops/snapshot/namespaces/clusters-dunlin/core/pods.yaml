apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    labels:
      app: control-plane-operator
      pod-template-hash: 26rrwg5gpk
    name: control-plane-operator-26rrwg5gpk-kkzt5
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-26rrwg5gpk
      uid: f66d46a1-1fe3-4e52-87ac-ed3f60bc77e2
    resourceVersion: '3646588'
    uid: 9420876d-fe19-4fd8-a726-7bc4c0dee66e
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-25T09:41:06Z'
    phase: Running
    startTime: '2026-06-25T09:40:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    labels:
      app: cluster-api
      pod-template-hash: dh24vhsvqx
    name: cluster-api-dh24vhsvqx-8fwmf
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-dh24vhsvqx
      uid: b3b4434c-409a-4066-8a91-472a0a90840d
    resourceVersion: '11537461'
    uid: 408770f3-8e2a-4e9e-ad7d-be10ddd938a5
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-25T09:41:06Z'
    phase: Running
    startTime: '2026-06-25T09:40:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    labels:
      app: capi-provider
      pod-template-hash: gk7lqsrb5c
    name: capi-provider-gk7lqsrb5c-v5rf8
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-gk7lqsrb5c
      uid: d3178745-8da8-430b-942f-77b0351b2c9d
    resourceVersion: '7007808'
    uid: d45eaaa1-f011-4095-b35a-3bae59d93a8f
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-25T09:41:06Z'
    phase: Running
    startTime: '2026-06-25T09:40:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    labels:
      app: kube-apiserver
      pod-template-hash: rh7k2gjtfl
    name: kube-apiserver-rh7k2gjtfl-p7tgj
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-rh7k2gjtfl
      uid: 33f94e28-297d-4700-8c35-83e0950b4ef2
    resourceVersion: '317531'
    uid: b8eb2706-6370-4bcf-bad2-68dffbb836e8
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-25T09:41:06Z'
    phase: Running
    startTime: '2026-06-25T09:40:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-25T09:44:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: vbsnpbcpnq
    name: cluster-version-operator-vbsnpbcpnq-g7w95
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-vbsnpbcpnq
      uid: 71e4967c-a4bd-48a1-85a6-c382117b2a65
    resourceVersion: '612870'
    uid: 9057bf11-2094-491f-b210-5e85ff4827b5
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: cluster-version-operator
    initContainers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: prepare-payload
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: bootstrap
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:44:18Z'
      message: 'containers with unready status: [cluster-version-operator]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-06-25T09:44:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-06-25T09:44:18Z'
      message: 'containers with incomplete status: [bootstrap]'
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: cluster-version-operator
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: prepare-payload
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-06-25T09:44:12Z'
          reason: Completed
          startedAt: '2026-06-25T09:44:00Z'
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
      name: bootstrap
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: '2026-06-25T09:44:18Z'
    phase: Pending
    startTime: '2026-06-25T09:44:00Z'
kind: List
