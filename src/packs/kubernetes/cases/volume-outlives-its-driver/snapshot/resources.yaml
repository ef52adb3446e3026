apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    finalizers:
    - external-provisioner.volume.kubernetes.io/finalizer
    generation: 1
    name: pvc-3c
    uid: 8cfbb3da-6a67-5185-987a-20b126b399e3
  spec:
    csi:
      driver: ebs.csi.aws.com
    persistentVolumeReclaimPolicy: Delete
  status:
    phase: Released
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: ebs-csi-controller
    name: ebs-csi-controller
    namespace: kube-system
    uid: 446de976-8a69-54d4-82e1-df2497ee0856
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: ebs-csi-controller
    template:
      metadata:
        labels:
          app: ebs-csi-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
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
    replicas: 0
    updatedReplicas: 0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: coredns
    name: coredns
    namespace: kube-system
    uid: 683963c7-ee88-56ff-8921-54a9ebe74921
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
      app: coredns
    name: coredns-nwn6qfgmn-4w2jd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-nwn6qfgmn
      uid: 9ef90de9-26f7-5ff2-8b12-0b4c596683c8
    uid: 9414aaee-18f3-568a-9b6b-d349ee6acdb5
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
