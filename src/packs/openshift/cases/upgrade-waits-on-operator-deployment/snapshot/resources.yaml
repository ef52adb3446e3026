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
    - lastTransitionTime: '2026-04-21T11:40:00Z'
      message: deployment openshift-marketplace/marketplace-operator is not available MinimumReplicasUnavailable (Deployment does not have minimum availability.) or progressing ProgressDeadlineExceeded
      reason: WorkloadNotAvailable
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T10:10:00Z'
      message: 'Unable to apply 4.19.3: deployment openshift-marketplace/marketplace-operator is not available MinimumReplicasUnavailable (Deployment does not have minimum availability.) or progressing ProgressDeadlineExceeded'
      status: 'True'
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
      version: 4.19.3
    history:
    - startedTime: '2026-04-21T10:10:00Z'
      state: Partial
      version: 4.19.3
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: marketplace
    uid: c20e1c64-53b7-5895-acd9-96686bbaaff2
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
      name: openshift-marketplace
      resource: namespaces
    - group: ''
      name: openshift-marketplace-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: marketplace-operator
    name: marketplace-operator
    namespace: openshift-marketplace
    uid: 0168a345-e5b0-5e9c-a5a6-c81e31f9f436
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: marketplace-operator
    template:
      metadata:
        labels:
          app: marketplace-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: ReplicaSet "marketplace-operator-st75td2kr" has timed out progressing.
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
    creationTimestamp: '2026-04-21T11:10:00Z'
    generation: 1
    labels:
      app: marketplace-operator
    name: marketplace-operator-st75td2kr-2q5g2
    namespace: openshift-marketplace
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: marketplace-operator-st75td2kr
      uid: 44eb7dad-1e46-576f-915e-ca72a0f23719
    uid: 0d0bf052-c4e0-57e9-9345-596a25fbd7fc
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: '0/6 nodes are available: 3 node(s) had untolerated taint {infra: reserved}, 3 node(s) didn''t match Pod''s node affinity/selector.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
kind: List
