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
    - lastTransitionTime: '2026-04-21T11:30:00Z'
      message: waiting for Prometheus openshift-monitoring/k8s
      reason: UpdatingPrometheusFailed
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
      app: prometheus-k8s
    name: prometheus-k8s
    namespace: openshift-monitoring
    uid: b1a8aca0-8aa1-508b-abc7-24777de45881
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: prometheus-k8s
    template:
      metadata:
        labels:
          app: prometheus-k8s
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
    creationTimestamp: '2026-04-21T11:10:00Z'
    generation: 1
    labels:
      app: prometheus-k8s
    name: prometheus-k8s-0
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: prometheus-k8s
      uid: b1a8aca0-8aa1-508b-abc7-24777de45881
    uid: 1cbdd278-fcb5-5a67-b2ef-30792c5b70b6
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
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: '0/6 nodes are available: persistentvolumeclaim "db-0" is being deleted.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:00:00Z'
    finalizers:
    - snapshot.storage.kubernetes.io/pvc-as-source-protection
    generation: 1
    name: db-0
    namespace: openshift-monitoring
    uid: 45f8e030-b6ff-5433-8bc3-004fc2863a9c
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: standard
    volumeName: pv
  status:
    phase: Bound
kind: List
