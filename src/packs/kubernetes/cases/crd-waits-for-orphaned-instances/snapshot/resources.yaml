apiVersion: v1
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T02:00:00Z'
    finalizers:
    - customresourcecleanup.apiextensions.k8s.io
    generation: 1
    name: volumes.stor.tidepool.io
    uid: 1ece65d1-160c-46be-bd5b-6a545724e313
  spec:
    conversion:
      strategy: None
    group: stor.tidepool.io
    names:
      kind: Volume
      plural: volumes
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
    - name: v1alpha1
      served: true
      storage: false
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: InitialNamesAccepted
      status: 'True'
      type: Established
    - lastTransitionTime: '2026-03-17T02:00:00Z'
      message: 'could not confirm zero CustomResources remaining: timed out waiting for the condition'
      reason: InstanceDeletionCheck
      status: 'True'
      type: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: apps
    name: apps
    uid: 55b1da61-931b-4c9f-968d-da5e55064662
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    uid: 76ef8796-5fb5-4ffa-9578-0ae439597726
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: coredns
    name: coredns
    namespace: kube-system
    uid: 4ed780cb-47fc-46eb-916e-a73af1517ea1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: coredns
    template:
      metadata:
        labels:
          app: coredns
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "coredns-46snd2q2h" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: coredns
      pod-template-hash: 46snd2q2h
    name: coredns-46snd2q2h
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: coredns
      uid: 4ed780cb-47fc-46eb-916e-a73af1517ea1
    uid: ce88a45e-19ca-496c-83eb-2ae46526fe74
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: coredns
        pod-template-hash: 46snd2q2h
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: coredns
      pod-template-hash: 46snd2q2h
    name: coredns-46snd2q2h-nl22b
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: coredns-46snd2q2h
      uid: ce88a45e-19ca-496c-83eb-2ae46526fe74
    uid: 2be913b2-b7a3-4ad8-900f-ec55b1eff283
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: wiki
    name: wiki
    namespace: apps
    uid: 7f7b23f4-d462-42b4-91ee-c0a2338e3104
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: wiki
    template:
      metadata:
        labels:
          app: wiki
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "wiki-6rqdx8bpw" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: wiki
      pod-template-hash: 6rqdx8bpw
    name: wiki-6rqdx8bpw
    namespace: apps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: wiki
      uid: 7f7b23f4-d462-42b4-91ee-c0a2338e3104
    uid: dbbb52f0-b298-4085-af0b-b1408446a615
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: wiki
        pod-template-hash: 6rqdx8bpw
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: wiki
      pod-template-hash: 6rqdx8bpw
    name: wiki-6rqdx8bpw-v9d6s
    namespace: apps
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: wiki-6rqdx8bpw
      uid: dbbb52f0-b298-4085-af0b-b1408446a615
    uid: 59cd3c4b-5139-4bf1-9a13-f2250ba02510
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: stor.tidepool.io/v1
  kind: Volume
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T02:00:00Z'
    finalizers:
    - tidepool.io/replica-cleanup
    generation: 1
    name: vol-5dk8m
    namespace: apps
    uid: fe8a625c-8c3a-4513-afed-507aa9c273dc
  spec: {}
  status:
    state: detached
- apiVersion: stor.tidepool.io/v1
  kind: Volume
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T02:00:00Z'
    finalizers:
    - tidepool.io/replica-cleanup
    generation: 1
    name: vol-m45sx
    namespace: apps
    uid: ff75a4f1-819d-4fc1-8b82-b5c7dc3125ad
  spec: {}
  status:
    state: detached
- apiVersion: stor.tidepool.io/v1
  kind: Volume
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T02:00:00Z'
    finalizers:
    - tidepool.io/replica-cleanup
    generation: 1
    name: vol-gvc2b
    namespace: apps
    uid: bedd25a8-935b-43e8-aa8b-502bf3e6f1b5
  spec: {}
  status:
    state: detached
kind: List
