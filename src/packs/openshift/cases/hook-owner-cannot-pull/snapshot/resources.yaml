apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Cluster version is 4.18.9
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: The update channel has not been configured.
      reason: NoChannel
      status: 'False'
      type: RetrievedUpdates
    desired:
      version: 4.18.9
    history:
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: w-3
    namespace: openshift-machine-api
    uid: 5710ced0-81b7-5729-9d07-c069a7bcf846
  spec:
    lifecycleHooks:
      preTerminate:
      - name: Backup
        owner: vault-agent-controller
    providerSpec:
      value: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:15:00Z'
      status: 'True'
      type: Drained
    - lastTransitionTime: '2026-04-15T08:30:00Z'
      message: 'Terminate operation currently blocked by: [{Name:Backup Owner:vault-agent-controller}]'
      reason: HookPresent
      severity: Warning
      status: 'False'
      type: Terminable
    nodeRef:
      kind: Node
      name: w-3
    phase: Deleting
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: vault-agent-controller
    name: vault-agent-controller
    namespace: vault
    uid: a39de705-d1d6-56cd-9de2-552b8d3b3906
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: vault-agent-controller
    template:
      metadata:
        labels:
          app: vault-agent-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-20T23:40:00Z'
      message: ReplicaSet "vault-agent-controller-97jhfgpsj" has timed out progressing.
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
    creationTimestamp: '2026-04-20T23:30:00Z'
    generation: 1
    labels:
      app: vault-agent-controller
    name: vault-agent-controller-97jhfgpsj-xckjx
    namespace: vault
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: vault-agent-controller-97jhfgpsj
      uid: 3ad02901-759f-5e11-92ae-91260af6e5ed
    uid: 517a46d8-ee34-5144-a104-c7f7bb7ce932
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-20T23:30:00Z'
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
          message: Back-off pulling image
          reason: ImagePullBackOff
    phase: Pending
kind: List
