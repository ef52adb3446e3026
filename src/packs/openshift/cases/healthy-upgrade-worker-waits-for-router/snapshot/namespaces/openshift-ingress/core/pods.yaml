apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-08T03:21:36Z'
    labels:
      app: router-default
      pod-template-hash: tgjr2t5nbn
    name: router-default-tgjr2t5nbn-zb9zc
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: router-default-tgjr2t5nbn
      uid: 9355e146-cd0c-4fbe-ad79-4d812ae6cb60
    resourceVersion: '10904016'
    uid: 7012beb2-339b-4267-b34f-4efdda997ac2
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:d4df47abc6f57127d84a7a05c7455ddf7e471bac74665cdcf6a07236d82548ca
      name: router
    nodeName: worker-2
  status:
    conditions:
    - lastTransitionTime: '2025-04-08T03:22:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-08T03:21:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:d4df47abc6f57127d84a7a05c7455ddf7e471bac74665cdcf6a07236d82548ca
      name: router
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-04-08T03:21:42Z'
    phase: Running
    startTime: '2025-04-08T03:21:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-08T03:13:00Z'
    labels:
      app: router-default
      pod-template-hash: tgjr2t5nbn
    name: router-default-tgjr2t5nbn-nh2bs
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: router-default-tgjr2t5nbn
      uid: 9355e146-cd0c-4fbe-ad79-4d812ae6cb60
    resourceVersion: '3299127'
    uid: 4f463092-d9be-4c9e-b48d-20c03cbda3cd
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:d4df47abc6f57127d84a7a05c7455ddf7e471bac74665cdcf6a07236d82548ca
      name: router
    nodeName: worker-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-08T03:13:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-08T03:13:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:d4df47abc6f57127d84a7a05c7455ddf7e471bac74665cdcf6a07236d82548ca
      name: router
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-04-08T03:13:08Z'
    phase: Running
    startTime: '2025-04-08T03:13:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-08T02:40:00Z'
    deletionGracePeriodSeconds: 3600
    deletionTimestamp: '2025-04-08T04:21:36Z'
    labels:
      app: router-default
      pod-template-hash: tgjr2t5nbn
    name: router-default-tgjr2t5nbn-4nddw
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: router-default-tgjr2t5nbn
      uid: 9355e146-cd0c-4fbe-ad79-4d812ae6cb60
    resourceVersion: '8482693'
    uid: e9700bd0-28a9-490b-8608-9fb799d0cb76
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:d4df47abc6f57127d84a7a05c7455ddf7e471bac74665cdcf6a07236d82548ca
      name: router
    nodeName: worker-1
    terminationGracePeriodSeconds: 3600
  status:
    conditions:
    - lastTransitionTime: '2025-04-08T03:22:00Z'
      message: 'containers with unready status: [router]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-04-08T02:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:d4df47abc6f57127d84a7a05c7455ddf7e471bac74665cdcf6a07236d82548ca
      name: router
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-04-08T02:40:27Z'
    phase: Running
    startTime: '2025-04-08T02:40:00Z'
kind: List
