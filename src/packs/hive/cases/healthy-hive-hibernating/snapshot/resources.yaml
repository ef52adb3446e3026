apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: hive-controllers
    name: hive-controllers
    namespace: hive
    uid: eb3b783e-cf88-4590-a880-988e38b93082
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
    template:
      metadata:
        labels:
          app: hive-controllers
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
      message: ReplicaSet "hive-controllers-jcfxqw6p9" has successfully progressed.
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
      app: hive-controllers
      pod-template-hash: jcfxqw6p9
    name: hive-controllers-jcfxqw6p9
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: eb3b783e-cf88-4590-a880-988e38b93082
    uid: 1cfd7c41-1607-405c-9dd8-b77079abfdad
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: jcfxqw6p9
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: hive-controllers
      pod-template-hash: jcfxqw6p9
    name: hive-controllers-jcfxqw6p9-h28dg
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: hive-controllers-jcfxqw6p9
      uid: 1cfd7c41-1607-405c-9dd8-b77079abfdad
    uid: 35d4a7aa-3554-4de1-9c0f-1a68ab413642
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
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: night-owl
    name: night-owl
    uid: cb884f1e-cb0a-4657-ac20-83c5d48a569b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: night-owl
    namespace: night-owl
    uid: d7e632d8-3695-4824-9ebc-1aa606f3e28b
  spec:
    baseDomain: ci.corp.example
    clusterName: night-owl
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: night-owl-aws-creds
        region: us-east-2
    powerState: Hibernating
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionNotStopped
      status: 'False'
      type: ProvisionStopped
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-03-17T00:20:00Z'
      message: Cluster is stopped
      reason: Hibernating
      status: 'True'
      type: Hibernating
    - lastTransitionTime: '2026-03-17T00:15:00Z'
      message: Cluster is shutting down or hibernating
      reason: StoppingOrHibernating
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T00:30:00Z'
      message: 'Get "https://api.night-owl.ci.corp.example:6443/api": dial tcp 198.51.100.7:6443: i/o timeout'
      reason: ErrorConnectingToCluster
      status: 'True'
      type: Unreachable
    installedTimestamp: '2026-02-05T11:05:00Z'
    powerState: Hibernating
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: night-owl
    uid: 126a8ff8-100a-4243-8ae5-1ab43e4e639b
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2026-03-17T00:25:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
- apiVersion: addon.open-cluster-management.io/v1alpha1
  kind: ManagedClusterAddOn
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: work-manager
    namespace: night-owl
    uid: 455ffece-d207-4ceb-9c59-4d1991985814
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Completed
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-17T00:25:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: Available
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: day-lark
    name: day-lark
    uid: 950c0ea1-55fb-448b-88f8-f35deb131c5d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: day-lark
    namespace: day-lark
    uid: 7f1027ae-9a7f-4fa1-9918-d165997b8e9c
  spec:
    baseDomain: ci.corp.example
    clusterName: day-lark
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: day-lark-aws-creds
        region: us-east-2
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionNotStopped
      status: 'False'
      type: ProvisionStopped
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Running
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2026-02-05T11:05:00Z'
    powerState: Running
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: day-lark
    uid: af3443cf-c6c0-42e7-92b0-1299bbe621d4
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
kind: List
