apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-07-16T19:04:00Z'
    generation: 1
    labels:
      app: hive-controllers
    name: hive-controllers
    namespace: hive
    resourceVersion: '7421571'
    uid: f2c528a1-b5d0-4752-92bd-944a25bf4083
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
        - image: quay.io/openshift-hive/hive:latest
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-07-16T23:23:12Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-07-16T19:04:00Z'
      message: ReplicaSet "hive-controllers-8bc5cjn7jl" has successfully progressed.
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
    creationTimestamp: '2025-07-16T19:04:00Z'
    generation: 1
    name: hive-controllers-8bc5cjn7jl
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: f2c528a1-b5d0-4752-92bd-944a25bf4083
    resourceVersion: '10674544'
    uid: 6805afd7-78b5-42cf-831d-f0044691778d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: 8bc5cjn7jl
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-01-06T19:04:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '4276015'
    uid: b1361414-6dd9-4015-bc9b-9f650914bbbe
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T19:04:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-06T19:04:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-07-25T19:03:30Z'
      lastTransitionTime: '2025-01-06T19:04:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-16T19:04:00Z'
    labels:
      app: hive-controllers
      pod-template-hash: 8bc5cjn7jl
    name: hive-controllers-8bc5cjn7jl-thb87
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: hive-controllers-8bc5cjn7jl
      uid: 6805afd7-78b5-42cf-831d-f0044691778d
    resourceVersion: '10254689'
    uid: 5e16e182-78e2-451b-b676-66ea9c1c716b
  spec:
    containers:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-07-16T23:23:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-07-16T19:04:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-07-16T21:13:36Z'
    phase: Running
    startTime: '2025-07-16T19:04:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-07-22T19:04:00Z'
    generation: 1
    labels:
      app: cluster-manager-registration-controller
    name: cluster-manager-registration-controller
    namespace: open-cluster-management-hub
    resourceVersion: '7032907'
    uid: ade6a262-d710-49aa-b2b9-b44fb7abe53b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-manager-registration-controller
    template:
      metadata:
        labels:
          app: cluster-manager-registration-controller
      spec:
        containers:
        - image: quay.io/open-cluster-management/registration:v0.13.0
          name: hub-registration-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-07-22T20:30:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-07-22T19:04:00Z'
      message: ReplicaSet "cluster-manager-registration-controller-twpdm8v5mq" has successfully progressed.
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
    creationTimestamp: '2025-07-22T19:04:00Z'
    generation: 1
    name: cluster-manager-registration-controller-twpdm8v5mq
    namespace: open-cluster-management-hub
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-manager-registration-controller
      uid: ade6a262-d710-49aa-b2b9-b44fb7abe53b
    resourceVersion: '9969397'
    uid: 822188ab-434c-43f4-b252-f94d42151547
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-manager-registration-controller
        pod-template-hash: twpdm8v5mq
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-22T19:04:00Z'
    labels:
      app: cluster-manager-registration-controller
      pod-template-hash: twpdm8v5mq
    name: cluster-manager-registration-controller-twpdm8v5mq-jnrk7
    namespace: open-cluster-management-hub
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-manager-registration-controller-twpdm8v5mq
      uid: 822188ab-434c-43f4-b252-f94d42151547
    resourceVersion: '5490142'
    uid: f3459535-0604-483a-bfa5-7befeb06fb6a
  spec:
    containers:
    - image: quay.io/open-cluster-management/registration:v0.13.0
      name: hub-registration-controller
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-07-22T20:30:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-07-22T19:04:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/open-cluster-management/registration:v0.13.0
      name: hub-registration-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-07-22T19:47:12Z'
    phase: Running
    startTime: '2025-07-22T19:04:00Z'
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2025-06-15T19:04:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: steady
    namespace: steady
    resourceVersion: '6799493'
    uid: e25c9db4-8feb-4e7b-a334-2294d5b79041
  spec:
    baseDomain: dev.example
    clusterMetadata:
      clusterID: 412c756e-b117-4739-a7a1-c4dd0f0e1d14
      infraID: steady-pwmdt
    clusterName: steady
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: aws-creds
        region: us-east-1
    powerState: Running
  status:
    conditions:
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Provision succeeded
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Cluster is resuming or running, see Ready condition for details
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Cluster is running
      reason: Running
      status: 'True'
      type: Ready
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: cluster is reachable
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2025-06-15T19:46:00Z'
    powerState: Running
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2025-06-15T19:04:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: steady
    resourceVersion: '1761998'
    uid: 03b4630b-c4f5-49cf-907e-3f2a811c3cb1
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2025-06-15T19:04:00Z'
      message: Accepted by hub cluster admin
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2025-06-16T04:40:00Z'
      message: Managed cluster joined
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2025-06-16T04:40:00Z'
      message: Managed cluster is available
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2025-06-15T19:04:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: training
    namespace: training
    resourceVersion: '967640'
    uid: 15060fb8-5dba-4451-b010-f9b3ad3d35c6
  spec:
    baseDomain: dev.example
    clusterMetadata:
      clusterID: 26c3c515-7b72-4774-8d28-107a4c62812d
      infraID: training-pjl4t
    clusterName: training
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: aws-creds
        region: us-east-1
    powerState: Hibernating
  status:
    conditions:
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Provision succeeded
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastProbeTime: '2025-07-25T19:00:00Z'
      lastTransitionTime: '2025-07-25T19:00:00Z'
      message: 'Stopping cluster machines. Some machines have not yet stopped: i-0dd8b4bf199c9130c'
      reason: WaitingForMachinesToStop
      status: 'False'
      type: Hibernating
    - lastProbeTime: '2025-07-25T19:00:00Z'
      lastTransitionTime: '2025-07-25T19:00:00Z'
      message: Cluster is stopping or hibernating, see Hibernating condition for details
      reason: StoppingOrHibernating
      status: 'False'
      type: Ready
    - lastProbeTime: '2025-07-25T19:02:00Z'
      lastTransitionTime: '2025-07-25T19:02:00Z'
      message: 'Get "https://api.training.dev.example:6443/api?timeout=32s": dial tcp 203.0.113.9:6443: i/o timeout'
      reason: ErrorConnectingToCluster
      status: 'True'
      type: Unreachable
    installedTimestamp: '2025-06-15T19:46:00Z'
    powerState: WaitingForMachinesToStop
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2025-06-15T19:04:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: training
    resourceVersion: '7094177'
    uid: f92fd4d4-acb5-4c54-bbe6-3a835d84443d
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2025-06-15T19:04:00Z'
      message: Accepted by hub cluster admin
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2025-06-16T04:40:00Z'
      message: Managed cluster joined
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2025-06-16T04:40:00Z'
      message: Managed cluster is available
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2025-06-15T19:04:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: spare
    namespace: spare
    resourceVersion: '16341252'
    uid: f6c1921f-b95d-4a4d-b05e-b252f49fafbf
  spec:
    baseDomain: dev.example
    clusterMetadata:
      clusterID: cb0792f4-0128-4e1e-9be4-64b46812bd09
      infraID: spare-skpcc
    clusterName: spare
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: aws-creds
        region: us-east-1
    powerState: Hibernating
  status:
    conditions:
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: Provision succeeded
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastProbeTime: '2025-07-23T19:04:00Z'
      lastTransitionTime: '2025-07-23T19:04:00Z'
      message: Cluster is stopped
      reason: Hibernating
      status: 'True'
      type: Hibernating
    - lastProbeTime: '2025-07-23T19:04:00Z'
      lastTransitionTime: '2025-07-23T19:04:00Z'
      message: Cluster is stopping or hibernating, see Hibernating condition for details
      reason: StoppingOrHibernating
      status: 'False'
      type: Ready
    - lastProbeTime: '2025-06-15T19:46:00Z'
      lastTransitionTime: '2025-06-15T19:46:00Z'
      message: cluster is reachable
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2025-06-15T19:46:00Z'
    powerState: Hibernating
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2025-06-15T19:04:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: spare
    resourceVersion: '4423516'
    uid: 13c3f829-4415-490a-a297-9704db1c8efd
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2025-06-15T19:04:00Z'
      message: Accepted by hub cluster admin
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2025-06-16T04:40:00Z'
      message: Managed cluster joined
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2025-07-23T19:09:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
kind: List
