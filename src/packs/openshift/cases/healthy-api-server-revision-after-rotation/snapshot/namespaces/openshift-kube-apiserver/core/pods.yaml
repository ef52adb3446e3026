apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-19T06:37:00Z'
    labels:
      app: openshift-kube-apiserver
      revision: '22'
    name: kube-apiserver-master-0
    namespace: openshift-kube-apiserver
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: master-0
      uid: 43e02dac-dc09-485e-ab37-c8dbcdb03386
    resourceVersion: '6493965'
    uid: 85fcb084-7358-4a39-81fa-5e836af29a5a
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:0b8521a7d2aa4c316ffc4006bb55084733d82d5693bdf8fd09932703742f6920
      name: kube-apiserver
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-07-19T06:37:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-07-19T06:37:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:0b8521a7d2aa4c316ffc4006bb55084733d82d5693bdf8fd09932703742f6920
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-07-19T06:37:03Z'
    phase: Running
    startTime: '2025-07-19T06:37:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-29T06:42:00Z'
    labels:
      app: guard
    name: kube-apiserver-guard-master-0
    namespace: openshift-kube-apiserver
    resourceVersion: '14349482'
    uid: 1d364a14-fbba-4148-b471-653a36c89285
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:a834a501bc02059c3b7523f402267fd8d6c3324274cefe8cdaef61711f18e4dc
      name: guard
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-29T16:18:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-29T06:42:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:a834a501bc02059c3b7523f402267fd8d6c3324274cefe8cdaef61711f18e4dc
      name: guard
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-29T11:30:00Z'
    phase: Running
    startTime: '2025-06-29T06:42:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-19T06:41:06Z'
    labels:
      app: openshift-kube-apiserver
      revision: '22'
    name: kube-apiserver-master-1
    namespace: openshift-kube-apiserver
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: master-1
      uid: 66e7cb5f-53be-4805-b1b7-da69452b8d59
    resourceVersion: '6244180'
    uid: a9fdb048-0b2b-4726-83fa-1dc5ec5fcd18
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:0b8521a7d2aa4c316ffc4006bb55084733d82d5693bdf8fd09932703742f6920
      name: kube-apiserver
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: '2025-07-19T06:41:06Z'
      message: 'containers with unready status: [kube-apiserver]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-07-19T06:41:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:0b8521a7d2aa4c316ffc4006bb55084733d82d5693bdf8fd09932703742f6920
      name: kube-apiserver
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-07-19T06:41:07Z'
    phase: Running
    startTime: '2025-07-19T06:41:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-29T06:42:00Z'
    labels:
      app: guard
    name: kube-apiserver-guard-master-1
    namespace: openshift-kube-apiserver
    resourceVersion: '14174032'
    uid: bb69e68b-9db2-498b-a068-f12d145d3abe
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:a834a501bc02059c3b7523f402267fd8d6c3324274cefe8cdaef61711f18e4dc
      name: guard
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: '2025-07-19T06:39:00Z'
      message: 'containers with unready status: [guard]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-06-29T06:42:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:a834a501bc02059c3b7523f402267fd8d6c3324274cefe8cdaef61711f18e4dc
      name: guard
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-29T11:30:00Z'
    phase: Running
    startTime: '2025-06-29T06:42:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-13T06:42:00Z'
    labels:
      app: openshift-kube-apiserver
      revision: '21'
    name: kube-apiserver-master-2
    namespace: openshift-kube-apiserver
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Node
      name: master-2
      uid: ac9cf518-5081-42a5-b1c4-3581882f7b97
    resourceVersion: '3869105'
    uid: 5d83c485-ea35-486f-9b8b-39e623190ffe
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:0b8521a7d2aa4c316ffc4006bb55084733d82d5693bdf8fd09932703742f6920
      name: kube-apiserver
    nodeName: master-2
  status:
    conditions:
    - lastTransitionTime: '2025-07-13T09:34:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-07-13T06:42:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:0b8521a7d2aa4c316ffc4006bb55084733d82d5693bdf8fd09932703742f6920
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-07-13T08:08:24Z'
    phase: Running
    startTime: '2025-07-13T06:42:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-29T06:42:00Z'
    labels:
      app: guard
    name: kube-apiserver-guard-master-2
    namespace: openshift-kube-apiserver
    resourceVersion: '14756391'
    uid: 5d18fc4b-3bc9-4ed2-a877-4d6512ae3705
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:a834a501bc02059c3b7523f402267fd8d6c3324274cefe8cdaef61711f18e4dc
      name: guard
    nodeName: master-2
  status:
    conditions:
    - lastTransitionTime: '2025-06-29T16:18:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-29T06:42:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:a834a501bc02059c3b7523f402267fd8d6c3324274cefe8cdaef61711f18e4dc
      name: guard
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-29T11:30:00Z'
    phase: Running
    startTime: '2025-06-29T06:42:00Z'
kind: List
