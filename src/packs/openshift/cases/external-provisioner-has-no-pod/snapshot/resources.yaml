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
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: Cluster operator monitoring is degraded
      reason: ClusterOperatorDegraded
      status: 'True'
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
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: monitoring
    uid: d7ff0d49-5ce6-552e-9dac-0c92017d85e4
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
    - lastTransitionTime: '2026-04-21T12:40:00Z'
      message: waiting for Alertmanager object changes failed
      reason: UpdatingAlertmanagerFailed
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-monitoring
      resource: namespaces
    - group: ''
      name: openshift-monitoring-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: alertmanager-main
    name: alertmanager-main
    namespace: openshift-monitoring
    uid: edb225aa-b4b2-5861-a2ea-a1eb50ebfcd5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: alertmanager-main
    template:
      metadata:
        labels:
          app: alertmanager-main
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    generation: 1
    labels:
      app: alertmanager-main
    name: alertmanager-main-0
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: alertmanager-main
      uid: edb225aa-b4b2-5861-a2ea-a1eb50ebfcd5
    uid: 8bd224f5-f121-51a4-8134-8c68f2ba5a21
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: db-0
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      message: '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      volume.kubernetes.io/storage-provisioner: k8s-sigs.io/nfs-subdir-external-provisioner
    creationTimestamp: '2026-04-21T12:20:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    generation: 1
    name: db-0
    namespace: openshift-monitoring
    uid: 45f8e030-b6ff-5433-8bc3-004fc2863a9c
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: nfs
  status:
    phase: Pending
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: nfs-subdir-external-provisioner
    name: nfs-subdir-external-provisioner
    namespace: nfs
    uid: b2504173-e8d1-52f2-85fd-9b48301b0235
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: nfs-subdir-external-provisioner
    template:
      metadata:
        labels:
          app: nfs-subdir-external-provisioner
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      message: 'pods "nfs-" is forbidden: unable to validate against any security context constraint'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-04-21T13:30:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: db-0
    namespace: openshift-monitoring
    uid: 45f8e030-b6ff-5433-8bc3-004fc2863a9c
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: Waiting for a volume to be created by the external provisioner
  metadata:
    creationTimestamp: '2026-04-21T13:30:00Z'
    name: db-0.zqz6lljr
    namespace: openshift-monitoring
    uid: 8309bbbb-466f-53f4-be8e-82bf7353b6f6
  reason: ExternalProvisioning
  type: Normal
kind: List
