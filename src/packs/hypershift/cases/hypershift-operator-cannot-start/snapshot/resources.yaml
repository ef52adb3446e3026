apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T13:40:00Z'
    generation: 1
    name: dhole
    namespace: clusters
    uid: 36158618-31e2-52c9-a73c-0bdf345b773f
  spec:
    infraID: dhole
    platform:
      type: AWS
    release:
      image: r:4.18.9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: operator
    name: operator
    namespace: hypershift
    uid: 5ebd07c7-541f-5057-b393-d6796ac1a745
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
    template:
      metadata:
        labels:
          app: operator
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
      message: ReplicaSet "operator-xpnphpxdh" has timed out progressing.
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
      app: operator
    name: operator-xpnphpxdh-9zsb4
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-xpnphpxdh
      uid: 8892cfc9-1db0-52f6-9b55-429e9dd9b6c9
    uid: 1d5e2f38-a149-5f2b-b70b-bae9c20a6c4b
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
    - lastTransitionTime: '2026-04-21T09:30:00Z'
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
          message: secret "hypershift-operator-oidc-provider-s3-credentials" not found
          reason: CreateContainerConfigError
    phase: Pending
kind: List
