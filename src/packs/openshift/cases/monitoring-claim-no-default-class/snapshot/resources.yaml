apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 027de593-8770-4400-92d0-02e79e4d3778
  spec:
    channel: stable-4.18
    clusterID: 4c336507-3865-4fcf-892b-c0ce7920cdad
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Done applying 4.18.12
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster version is 4.18.12
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Unable to retrieve available updates: Get "https://updates.corp.example/graph": dial tcp 198.51.100.9:443: i/o timeout'
      reason: RemoteFailed
      status: 'False'
      type: RetrievedUpdates
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      version: 4.18.12
    history:
    - completionTime: '2026-02-05T11:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-02-05T10:20:00Z'
      state: Completed
      version: 4.18.12
    observedGeneration: 1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: etcd
    uid: 80c9ae77-bc63-4075-b2ca-018004069200
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-etcd
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kube-apiserver
    uid: 70484f19-862a-4989-8c23-eec06adc156b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-kube-apiserver
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: storage
    uid: 06d4e8ab-da9a-425a-afde-68686cff6079
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-cluster-storage-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: monitoring
    uid: 795e9d7b-c58c-4607-8e6a-9a12535c0aca
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T09:00:00Z'
      message: 'UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": SomePodsNotReady: shard 0: pod prometheus-k8s-0: 0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
      reason: UpdatingPrometheusFailed
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:00:00Z'
      message: 'UpdatingPrometheus: Prometheus "openshift-monitoring/k8s": SomePodsNotReady: shard 0: pod prometheus-k8s-0: 0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
      reason: UpdatingPrometheusFailed
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-monitoring
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cluster-monitoring-operator
    name: cluster-monitoring-operator
    namespace: openshift-monitoring
    uid: 04b70712-b1b7-44b7-b24d-660c9bb72754
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-monitoring-operator
    template:
      metadata:
        labels:
          app: cluster-monitoring-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "cluster-monitoring-operator-sn4m2r2pf" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cluster-monitoring-operator
      pod-template-hash: sn4m2r2pf
    name: cluster-monitoring-operator-sn4m2r2pf
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-monitoring-operator
      uid: 04b70712-b1b7-44b7-b24d-660c9bb72754
    uid: e06b0591-db96-4921-be31-cdff5d03a9d7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-monitoring-operator
        pod-template-hash: sn4m2r2pf
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: cluster-monitoring-operator
      pod-template-hash: sn4m2r2pf
    name: cluster-monitoring-operator-sn4m2r2pf-v89kh
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-monitoring-operator-sn4m2r2pf
      uid: e06b0591-db96-4921-be31-cdff5d03a9d7
    uid: ddef39d2-b656-4243-9443-edd8243a40e3
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: nfs-slow
    uid: 19f12904-99ca-4928-8db6-5b9eb26598c8
  provisioner: nfs.csi.k8s.io
  volumeBindingMode: Immediate
- apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: k8s
    namespace: openshift-monitoring
    uid: 8b65fcfb-2e48-4868-bb1b-23aa68cca4c8
  spec:
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:45:00Z'
      reason: NoPodReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Reconciled
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-17T08:45:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: prometheus-k8s-db-prometheus-k8s-0
    namespace: openshift-monitoring
    uid: 0dac2849-76fe-478a-bd0f-1fd271007ee1
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
  status:
    phase: Pending
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-03-17T08:45:00Z'
    generation: 1
    name: prometheus-k8s
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: monitoring.coreos.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Prometheus
      name: k8s
      uid: 8b65fcfb-2e48-4868-bb1b-23aa68cca4c8
    uid: c30c286d-9f50-45c1-b0c8-81323fd7548d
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
        - image: registry.corp.example/mirror/prometheus:v1
          name: prometheus
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: prometheus-k8s-db-prometheus-k8s-0
  status:
    availableReplicas: 0
    currentReplicas: 1
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T08:45:00Z'
    labels:
      app: prometheus-k8s
    name: prometheus-k8s-0
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: prometheus-k8s
      uid: c30c286d-9f50-45c1-b0c8-81323fd7548d
    uid: 53c4f54b-f76f-4207-b5a0-e44915772bb2
  spec:
    containers:
    - image: registry.corp.example/mirror/prometheus:v1
      name: prometheus
    restartPolicy: Always
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: prometheus-k8s-db-prometheus-k8s-0
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:45:00Z'
      message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-17T08:45:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: prometheus-k8s-db-prometheus-k8s-0
    namespace: openshift-monitoring
    uid: 0dac2849-76fe-478a-bd0f-1fd271007ee1
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: no persistent volumes available for this claim and no storage class is set
  metadata:
    creationTimestamp: '2026-03-17T08:45:00Z'
    name: prometheus-k8s-db-prometheus-k8s-0.7c5b305bfb803044
    namespace: openshift-monitoring
    uid: 3b2dcef9-0d9c-4361-80be-d4f8113f80bb
  reason: FailedBinding
  source:
    component: persistentvolume-controller
  type: Normal
kind: List
