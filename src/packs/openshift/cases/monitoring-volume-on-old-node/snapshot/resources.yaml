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
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      message: 'Unable to apply 4.19.3: Cluster operator monitoring is degraded'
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
    - startedTime: '2026-04-21T09:30:00Z'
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
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      message: 'UpdatingPrometheus: waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded'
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
    replicas: 2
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
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T11:40:00Z'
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
    nodeName: w-2
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: db-prometheus-k8s-0
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:40:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T11:40:00Z'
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
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:38:00Z'
    finalizers:
    - external-attacher/cinder-csi-openstack-org
    generation: 1
    name: csi-71aa
    uid: d1b059ef-f972-535c-a06d-985d3c29e45d
  spec:
    attacher: cinder.csi.openstack.org
    nodeName: w-1
    source:
      persistentVolumeName: pvc-77
  status:
    attached: true
    detachError:
      message: 'rpc error: code = Internal desc = ControllerUnpublishVolume Detach Volume failed with error can not detach volume 77, its status is detaching'
      time: '2026-04-21T14:27:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    generation: 1
    name: db-prometheus-k8s-0
    namespace: openshift-monitoring
    uid: 0210ba29-f5bf-56ac-9784-5faf401b1302
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: standard
    volumeName: pvc-77
  status:
    phase: Bound
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: w-1
    uid: 8442560d-b05d-5a63-b5d8-2830b39f379c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: w-2
    uid: 0bd724e4-ef8e-569e-8eab-ef49ceea2f9a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T11:41:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prometheus-k8s-0
    namespace: openshift-monitoring
    uid: 1cbdd278-fcb5-5a67-b2ef-30792c5b70b6
  kind: Event
  lastTimestamp: '2026-04-21T11:41:00Z'
  message: Multi-Attach error for volume "pvc-77" Volume is already exclusively attached to one node and can't be attached to another
  metadata:
    creationTimestamp: '2026-04-21T11:41:00Z'
    name: prometheus-k8s-0.h2ghpktg
    namespace: openshift-monitoring
    uid: f020c15d-8a86-5602-a4aa-edbc0e5322dd
  reason: FailedAttachVolume
  type: Warning
kind: List
