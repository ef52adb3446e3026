apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 2169d5ae-dbc5-441f-be1f-4c364fee502e
  spec:
    channel: stable-4.18
    clusterID: 579ffc5a-73a2-4e57-969a-c05890d09293
    desiredUpdate:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      version: 4.18.14
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Done applying 4.18.12
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T07:00:00Z'
      message: Cluster operator console is not available
      reason: ClusterOperatorNotAvailable
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-03-17T06:00:00Z'
      message: 'Unable to apply 4.18.14: the cluster operator console is not available'
      reason: ClusterOperatorNotAvailable
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-17T06:00:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Unable to retrieve available updates: Get "https://updates.corp.example/graph": dial tcp 198.51.100.9:443: i/o timeout'
      reason: RemoteFailed
      status: 'False'
      type: RetrievedUpdates
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      version: 4.18.14
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      startedTime: '2026-03-17T06:00:00Z'
      state: Partial
      version: 4.18.14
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
    uid: d176542c-3f7a-4f49-94c6-3ee2d2d83cc1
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kube-apiserver
    uid: 6ce5bd77-1c1e-4e76-a1dc-3ad25ad4912f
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
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: console
    uid: 0e188723-092e-462b-9e68-299ad6d58a77
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-05T10:20:00Z'
      message: The operator is in an unmanaged state
      reason: Unmanaged
      status: Unknown
      type: Available
    - lastTransitionTime: '2026-03-05T10:20:00Z'
      message: The operator is in an unmanaged state
      reason: Unmanaged
      status: Unknown
      type: Progressing
    - lastTransitionTime: '2026-03-05T10:20:00Z'
      message: The operator is in an unmanaged state
      reason: Unmanaged
      status: Unknown
      type: Degraded
    - lastTransitionTime: '2026-03-05T10:20:00Z'
      message: The operator is in an unmanaged state
      reason: Unmanaged
      status: Unknown
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-console-operator
      resource: namespaces
    - group: ''
      name: openshift-console
      resource: namespaces
    - group: operator.openshift.io
      name: cluster
      resource: consoles
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: operator.openshift.io/v1
  kind: Console
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: cluster
    uid: 431fa5c8-185c-46c1-98d0-3aa5a67ca174
  spec:
    managementState: Unmanaged
- apiVersion: samples.operator.openshift.io/v1
  kind: Config
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: cluster
    uid: 65295cc3-7386-4276-8967-1e04a59ceca2
  spec:
    managementState: Removed
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T06:55:00Z'
    generation: 1
    labels:
      app: console-operator
    name: console-operator
    namespace: openshift-console-operator
    uid: 33450e07-650b-4d99-a9a6-47803b759ab0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: console-operator
    template:
      metadata:
        labels:
          app: console-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T06:55:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T06:55:00Z'
      message: ReplicaSet "console-operator-sbp42bs99" has successfully progressed.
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
    creationTimestamp: '2026-03-17T06:55:00Z'
    generation: 1
    labels:
      app: console-operator
      pod-template-hash: sbp42bs99
    name: console-operator-sbp42bs99
    namespace: openshift-console-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: console-operator
      uid: 33450e07-650b-4d99-a9a6-47803b759ab0
    uid: 4153113b-9f14-4e79-840a-6bd78689d9b0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: console-operator
        pod-template-hash: sbp42bs99
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T06:55:00Z'
    labels:
      app: console-operator
      pod-template-hash: sbp42bs99
    name: console-operator-sbp42bs99-62kdk
    namespace: openshift-console-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: console-operator-sbp42bs99
      uid: 4153113b-9f14-4e79-840a-6bd78689d9b0
    uid: 02baf9d8-8f76-433a-a7e9-a4a14d20a40f
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T06:55:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T06:55:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T06:55:00Z'
    phase: Running
    startTime: '2026-03-17T06:55:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: console
    name: console
    namespace: openshift-console
    uid: 53e31032-21a7-4116-9a50-6768f746d621
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: console
    template:
      metadata:
        labels:
          app: console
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
      message: ReplicaSet "console-m9rzwh8mx" has successfully progressed.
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
      app: console
      pod-template-hash: m9rzwh8mx
    name: console-m9rzwh8mx
    namespace: openshift-console
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: console
      uid: 53e31032-21a7-4116-9a50-6768f746d621
    uid: 717a4b92-1a17-47f3-8104-20a09289d0d8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: console
        pod-template-hash: m9rzwh8mx
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: console
      pod-template-hash: m9rzwh8mx
    name: console-m9rzwh8mx-s54pp
    namespace: openshift-console
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: console-m9rzwh8mx
      uid: 717a4b92-1a17-47f3-8104-20a09289d0d8
    uid: 78f4eb95-0f89-412a-837f-bcec72d6e2e8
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
kind: List
