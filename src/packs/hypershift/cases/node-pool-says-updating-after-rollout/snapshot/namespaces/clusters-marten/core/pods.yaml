apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: szlz82w95g
    name: control-plane-operator-szlz82w95g-4p9mp
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-szlz82w95g
      uid: 2c00dab7-5ae9-44ac-852f-f51076bdb52a
    resourceVersion: '6294433'
    uid: c46a7cf1-3999-43ec-9267-624f8c94cb82
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-22T01:35:42Z'
    phase: Running
    startTime: '2026-06-22T01:30:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    labels:
      app: cluster-api
      pod-template-hash: jf7xxxhnx5
    name: cluster-api-jf7xxxhnx5-9vd6r
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-jf7xxxhnx5
      uid: add32019-5529-4e59-a171-65dacf81cf82
    resourceVersion: '5947498'
    uid: 98d26719-deb7-4e74-ab79-247d6e5f0fbb
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-22T01:35:42Z'
    phase: Running
    startTime: '2026-06-22T01:30:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    labels:
      app: capi-provider
      pod-template-hash: kdwr2j6prz
    name: capi-provider-kdwr2j6prz-qqb2f
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-kdwr2j6prz
      uid: da955d5a-0748-4c97-8d63-481783cdee6d
    resourceVersion: '11508530'
    uid: 36fd3027-559e-4998-8af5-d28944e8c8f8
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-22T01:35:42Z'
    phase: Running
    startTime: '2026-06-22T01:30:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    labels:
      app: kube-apiserver
      pod-template-hash: fdrt6dqjj7
    name: kube-apiserver-fdrt6dqjj7-qzmg7
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-fdrt6dqjj7
      uid: c93cc877-c25d-40a8-9199-db178eda6114
    resourceVersion: '6507441'
    uid: 232aefc6-6950-4fa3-9f90-907e210cd3c3
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-22T01:35:42Z'
    phase: Running
    startTime: '2026-06-22T01:30:00Z'
kind: List
