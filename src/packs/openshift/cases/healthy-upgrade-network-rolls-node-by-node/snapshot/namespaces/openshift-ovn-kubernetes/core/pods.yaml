apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-11T21:01:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-l9wds
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 82b60599-40fd-4e43-ac6f-ea9688c140a9
    resourceVersion: '7749824'
    uid: fc9e964c-51b1-4672-a3a9-29e9c6f16a60
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-02-11T21:01:11Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-11T21:01:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-11T21:01:06Z'
    phase: Running
    startTime: '2025-02-11T21:01:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-11T21:03:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-sqk58
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 82b60599-40fd-4e43-ac6f-ea9688c140a9
    resourceVersion: '577092'
    uid: da3670ee-6db1-4d2c-be16-b960116b6971
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: '2025-02-11T21:03:09Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-11T21:03:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-11T21:03:05Z'
    phase: Running
    startTime: '2025-02-11T21:03:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-11T21:05:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-kwb5p
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 82b60599-40fd-4e43-ac6f-ea9688c140a9
    resourceVersion: '12620033'
    uid: 817e13c0-3f2b-4639-8686-965c5042d72e
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
    nodeName: master-2
  status:
    conditions:
    - lastTransitionTime: '2025-02-11T21:05:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-11T21:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-11T21:05:03Z'
    phase: Running
    startTime: '2025-02-11T21:05:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-11T21:07:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-zgtn7
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 82b60599-40fd-4e43-ac6f-ea9688c140a9
    resourceVersion: '11509795'
    uid: db4d7482-ec9c-49e9-96eb-e65847006303
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: '2025-02-11T21:07:04Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-11T21:07:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-11T21:07:02Z'
    phase: Running
    startTime: '2025-02-11T21:07:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-11T21:09:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-blk8x
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 82b60599-40fd-4e43-ac6f-ea9688c140a9
    resourceVersion: '1420545'
    uid: e464493a-0da0-4306-8023-ac99e51a9637
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
    nodeName: worker-1
  status:
    conditions:
    - lastTransitionTime: '2025-02-11T21:09:00Z'
      message: 'containers with unready status: [ovnkube-controller]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-02-11T21:09:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
      name: ovnkube-controller
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-11T21:09:01Z'
    phase: Running
    startTime: '2025-02-11T21:09:00Z'
kind: List
