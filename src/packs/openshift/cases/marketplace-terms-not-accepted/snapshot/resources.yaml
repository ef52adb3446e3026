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
    creationTimestamp: '2026-04-21T09:30:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: az-w-1
    namespace: openshift-machine-api
    uid: 7314ed4b-9ace-59a5-bdb2-4d767bbf8b24
  spec:
    providerSpec:
      value: {}
  status:
    errorMessage: 'failed to reconcile machine: compute.VirtualMachinesClient#CreateOrUpdate: Code="ResourcePurchaseValidationFailed" Message="You have not accepted the legal terms on this subscription"'
    errorReason: InvalidConfiguration
    phase: Failed
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: mirror
    name: mirror
    namespace: tools
    uid: 59fc384b-20fe-5fc9-a97d-f695cf45a1a8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: mirror
    template:
      metadata:
        labels:
          app: mirror
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:30:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T12:40:00Z'
      message: ReplicaSet "mirror-xlwsbdzv9" has timed out progressing.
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
    creationTimestamp: '2026-04-21T12:30:00Z'
    generation: 1
    labels:
      app: mirror
    name: mirror-xlwsbdzv9-mjg7h
    namespace: tools
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: mirror-xlwsbdzv9
      uid: 5692038c-1d99-551f-8e81-3bc2d7b044b2
    uid: 3275db3b-869d-534d-a370-5315ec1130a7
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:30:00Z'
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
          exitCode: 1
          finishedAt: '2026-04-21T14:28:00Z'
          reason: Error
          startedAt: '2026-04-21T14:27:00Z'
      name: manager
      ready: false
      restartCount: 40
      state:
        waiting:
          message: back-off 5m0s restarting failed container=manager
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: machine-api
    uid: 3e8ac9c7-a3f4-520d-8bb4-96ce8bb635b4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-machine-api
      resource: namespaces
    - group: ''
      name: openshift-machine-api-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
kind: List
