apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-04-21T13:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: loach
    namespace: n
    uid: 5952dc82-5bb1-5cf8-8934-255d7da118b6
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: loach-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: loach
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    uid: c530a318-3765-5983-8373-d456ee269dcc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:00:00Z'
      message: ReplicaSet "capi-controller-manager-6ngprxnhw" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
    name: capi-controller-manager-6ngprxnhw-b2k5h
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-6ngprxnhw
      uid: 5f25f014-4591-56d0-8508-1bb7466ae695
    uid: b79291cf-a4b6-5569-851d-11ebcbc25149
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    volumes:
    - name: cert
      secret:
        secretName: capi-webhook-service-cert
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    name: capi-serving-cert
    namespace: capi-system
    uid: 9e172666-9e52-5d43-aa61-349ebae0932b
  spec:
    secretName: capi-webhook-service-cert
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: cert-manager
    name: cert-manager
    namespace: cert-manager
    uid: 6b85c588-dc1f-5d27-9886-2f492a85f631
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cert-manager
    template:
      metadata:
        labels:
          app: cert-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T09:40:00Z'
      message: ReplicaSet "cert-manager-rkwf5mlk7" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T09:30:00Z'
    generation: 1
    labels:
      app: cert-manager
    name: cert-manager-rkwf5mlk7-6tw8w
    namespace: cert-manager
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cert-manager-rkwf5mlk7
      uid: d47f5e7f-6a64-5e79-9422-90c049e59f46
    uid: 221d4987-7a6b-5935-88b0-645d773cd8f3
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      lastState:
        terminated:
          exitCode: 137
          finishedAt: '2026-04-21T14:28:00Z'
          reason: OOMKilled
          startedAt: '2026-04-21T14:27:00Z'
      name: manager
      ready: false
      restartCount: 40
      state:
        waiting:
          message: back-off 5m0s restarting failed container=manager
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: v1
  count: 50
  firstTimestamp: '2026-04-21T12:51:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: capi-controller-manager-6ngprxnhw-b2k5h
    namespace: capi-system
    uid: b79291cf-a4b6-5569-851d-11ebcbc25149
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'MountVolume.SetUp failed for volume "cert" : secret "capi-webhook-service-cert" not found'
  metadata:
    creationTimestamp: '2026-04-21T12:51:00Z'
    name: capi-controller-manager-6ngprxnhw-b2k5h.5tq7gcdz
    namespace: capi-system
    uid: 0c95e47e-3497-5f22-ade9-8e7fb5c81175
  reason: FailedMount
  type: Warning
kind: List
