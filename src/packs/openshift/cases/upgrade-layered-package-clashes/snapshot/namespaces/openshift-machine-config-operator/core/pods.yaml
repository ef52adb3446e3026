apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2021-01-21T13:34:00Z'
    labels:
      app: machine-config-daemon
      k8s-app: machine-config-daemon
    name: machine-config-daemon-t4rsr
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: 58024427-a0a2-4d25-b91f-cc7e99969074
    resourceVersion: '8151812'
    uid: 26110785-4f63-44d5-b576-84c17e2c9f4c
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
      name: machine-config-daemon
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2021-01-21T13:37:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2021-01-21T13:34:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
      name: machine-config-daemon
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2021-01-21T13:35:46Z'
    phase: Running
    startTime: '2021-01-21T13:34:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2021-01-21T13:34:00Z'
    labels:
      app: machine-config-daemon
      k8s-app: machine-config-daemon
    name: machine-config-daemon-4w4sb
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: 58024427-a0a2-4d25-b91f-cc7e99969074
    resourceVersion: '12788812'
    uid: f7e478ba-9b0a-4c75-8dd2-6e08d45e0469
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
      name: machine-config-daemon
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: '2021-01-21T13:37:32Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2021-01-21T13:34:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
      name: machine-config-daemon
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2021-01-21T13:35:46Z'
    phase: Running
    startTime: '2021-01-21T13:34:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2021-01-21T13:36:00Z'
    labels:
      app: machine-config-controller
      pod-template-hash: 6mdsbkb8rv
    name: machine-config-controller-6mdsbkb8rv-4w6xd
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-config-controller-6mdsbkb8rv
      uid: f79484a9-ba3e-4004-9a4f-715320e5ab90
    resourceVersion: '3889028'
    uid: 013046f9-8503-4cc6-ab55-f4086c9b62bf
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
      name: machine-config-controller
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: '2021-01-21T13:39:29Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2021-01-21T13:36:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
      name: machine-config-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2021-01-21T13:37:45Z'
    phase: Running
    startTime: '2021-01-21T13:36:00Z'
kind: List
