apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2023-10-04T10:05:00Z'
    labels:
      app: ovnkube-master
    name: ovnkube-master-f84qq
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-master
      uid: 647e82d1-9032-49f0-a790-3b0235d1dd1c
    resourceVersion: '3868122'
    uid: 9c9266cd-b7b9-4655-ab71-4a8ff4bc23b8
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:2689ce68978cae4b3ac256f1d850396e2ea7101e4278aa9e615892d17f35f178
      name: northd
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2023-10-05T00:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-10-04T10:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:2689ce68978cae4b3ac256f1d850396e2ea7101e4278aa9e615892d17f35f178
      name: northd
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2023-10-04T17:17:00Z'
    phase: Running
    startTime: '2023-10-04T10:05:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2023-10-04T10:05:00Z'
    labels:
      app: ovnkube-master
    name: ovnkube-master-dnvkp
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-master
      uid: 647e82d1-9032-49f0-a790-3b0235d1dd1c
    resourceVersion: '10265462'
    uid: b3fd7003-fef9-4891-9c33-359ddbb0029c
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:2689ce68978cae4b3ac256f1d850396e2ea7101e4278aa9e615892d17f35f178
      name: northd
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: '2023-10-05T00:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-10-04T10:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:2689ce68978cae4b3ac256f1d850396e2ea7101e4278aa9e615892d17f35f178
      name: northd
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2023-10-04T17:17:00Z'
    phase: Running
    startTime: '2023-10-04T10:05:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2023-10-04T10:05:00Z'
    labels:
      app: ovnkube-master
    name: ovnkube-master-xk955
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-master
      uid: 647e82d1-9032-49f0-a790-3b0235d1dd1c
    resourceVersion: '3125333'
    uid: 4fb4fc74-3c2b-4ee0-94a5-f9771ddb40d4
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:2689ce68978cae4b3ac256f1d850396e2ea7101e4278aa9e615892d17f35f178
      name: northd
    nodeName: master-2
  status:
    conditions:
    - lastTransitionTime: '2023-10-05T00:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-10-04T10:05:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:2689ce68978cae4b3ac256f1d850396e2ea7101e4278aa9e615892d17f35f178
      name: northd
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2023-10-04T17:17:00Z'
    phase: Running
    startTime: '2023-10-04T10:05:00Z'
kind: List
