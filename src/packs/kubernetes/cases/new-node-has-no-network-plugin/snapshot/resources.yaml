apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: w-6
    uid: 7f126bfb-edbb-589c-aa08-f05dd443e986
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      reason: KubeletNotReady
      status: 'False'
      type: Ready
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: cilium
    name: cilium
    namespace: kube-system
    uid: 65d0ccc8-dd23-546c-a352-49ffb2d1c826
  spec:
    selector:
      matchLabels:
        app: cilium
    template:
      metadata:
        labels:
          app: cilium
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    currentNumberScheduled: 4
    desiredNumberScheduled: 4
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 1
    updatedNumberScheduled: 4
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    labels:
      app: cilium
    name: cilium-5rcbl
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: cilium
      uid: 65d0ccc8-dd23-546c-a352-49ffb2d1c826
    uid: 6f012dbb-b39a-5805-b7d3-a6e2d8f26d2d
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: w-6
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
          message: 'Back-off pulling image "quay.io/cilium/cilium:v1.17": toomanyrequests'
          reason: ImagePullBackOff
    phase: Pending
kind: List
