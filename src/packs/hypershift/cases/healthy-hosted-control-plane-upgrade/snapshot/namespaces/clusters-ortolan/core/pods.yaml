apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: x569qqvbbd
    name: control-plane-operator-x569qqvbbd-kkrkr
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-x569qqvbbd
      uid: d9cdac58-dcee-441d-817e-aa2bd7ce7375
    resourceVersion: '5859424'
    uid: cf858213-fce2-4dee-8ea4-25de98dfce4c
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-10-11T18:03:12Z'
    phase: Running
    startTime: '2025-10-11T17:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    labels:
      app: cluster-api
      pod-template-hash: wxl9n57f9t
    name: cluster-api-wxl9n57f9t-lvqpq
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-wxl9n57f9t
      uid: 9f0d47aa-630e-4450-b3a0-352d3b446814
    resourceVersion: '6461163'
    uid: b3de3ce0-082a-4756-a6b1-d3f3e9ceb95d
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-10-11T18:03:12Z'
    phase: Running
    startTime: '2025-10-11T17:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    labels:
      app: capi-provider
      pod-template-hash: xm8nnqhszd
    name: capi-provider-xm8nnqhszd-l9mtx
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-xm8nnqhszd
      uid: 72480f13-5fa9-475d-909d-1f5ce4bc6546
    resourceVersion: '3140600'
    uid: db06c45d-40d9-4894-a060-38681da2068f
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-10-11T18:03:12Z'
    phase: Running
    startTime: '2025-10-11T17:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: cb6phhdjj2
    name: kube-apiserver-cb6phhdjj2-snwxm
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-cb6phhdjj2
      uid: d4e14be3-4e39-44bc-a1d0-16c31ca1c880
    resourceVersion: '16008040'
    uid: 337b5e38-61c9-4af6-a553-d5b49dfc40af
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-10-11T18:03:12Z'
    phase: Running
    startTime: '2025-10-11T17:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-14T17:18:30Z'
    labels:
      app: packageserver
      pod-template-hash: zjtktnh5wx
    name: packageserver-zjtktnh5wx-fqc8t
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: packageserver-zjtktnh5wx
      uid: 38495ed6-d96c-4ca2-9e14-974b77829e67
    resourceVersion: '9199491'
    uid: 030a8a84-370a-4cf8-9265-b9bd9fd2e45c
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: packageserver
    initContainers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: availability-prober
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2025-10-14T17:18:48Z'
      message: 'containers with unready status: [packageserver]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-10-14T17:18:30Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2025-10-14T17:18:48Z'
      message: 'containers with incomplete status: [availability-prober]'
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: packageserver
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
      name: availability-prober
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: '2025-10-14T17:18:48Z'
    phase: Pending
    startTime: '2025-10-14T17:18:30Z'
kind: List
