apiVersion: v1
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T06:10:00Z'
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 1
    name: billing
    namespace: argocd
    uid: 1e148eb5-2fbb-5180-b5b0-ff52d6b1010d
  spec: {}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-application-controller
    name: argocd-application-controller
    namespace: argocd
    uid: 0079e040-2efe-5383-900b-d637aeb3468f
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: argocd-application-controller
    template:
      metadata:
        labels:
          app: argocd-application-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    observedGeneration: 1
    replicas: 0
    updatedReplicas: 0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-server
    name: argocd-server
    namespace: argocd
    uid: 95e1ea1a-a05c-5053-b89f-d52cd8166242
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: argocd-server
    template:
      metadata:
        labels:
          app: argocd-server
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-server
    name: argocd-server-gbcjfgjx6-chsfh
    namespace: argocd
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: argocd-server-gbcjfgjx6
      uid: 823616b2-9402-5ec3-81b1-d851561d8b18
    uid: 5111c440-8b68-5155-aba1-400fa48a0b12
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-repo-server
    name: argocd-repo-server
    namespace: argocd
    uid: e0e72bac-91b9-52fb-9b56-a22c33b995c6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: argocd-repo-server
    template:
      metadata:
        labels:
          app: argocd-repo-server
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-repo-server
    name: argocd-repo-server-kml99zv46-jdvnv
    namespace: argocd
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: argocd-repo-server-kml99zv46
      uid: a55efeff-390f-5236-9a47-1ae9d2c131c2
    uid: 4d9263d8-4720-57d0-ad79-9e4f7d51cce4
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-applicationset-controller
    name: argocd-applicationset-controller
    namespace: argocd
    uid: c3875302-2a9e-5a40-9f44-b9bec7d7586d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: argocd-applicationset-controller
    template:
      metadata:
        labels:
          app: argocd-applicationset-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-applicationset-controller
    name: argocd-applicationset-controller-956nvnf29-pg4nv
    namespace: argocd
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: argocd-applicationset-controller-956nvnf29
      uid: e525ff20-6571-5ef4-a5ba-a4a5fa2d9c74
    uid: b7afbb3a-65f1-53e9-91b8-f1b1fcb28835
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-notifications-controller
    name: argocd-notifications-controller
    namespace: argocd
    uid: 654575e4-eeb9-518e-9cd7-353b98e092c5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: argocd-notifications-controller
    template:
      metadata:
        labels:
          app: argocd-notifications-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: argocd-notifications-controller
    name: argocd-notifications-controller-cdnrzdc9s-bgfgk
    namespace: argocd
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: argocd-notifications-controller-cdnrzdc9s
      uid: 3bdb65ee-a953-55a9-beaf-ac683bb89bef
    uid: 77a8dd47-2bc6-55ce-a379-b1fed97fb7b3
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
kind: List
