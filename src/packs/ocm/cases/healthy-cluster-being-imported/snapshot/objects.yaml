apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-10-12T12:33:00Z'
    generation: 1
    labels:
      app: hive-controllers
    name: hive-controllers
    namespace: hive
    resourceVersion: '9764763'
    uid: 6a1cbe4e-7c8b-462a-bb92-ae078af381ce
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
    - lastTransitionTime: '2025-10-12T16:52:12Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-12T12:33:00Z'
      message: ReplicaSet "hive-controllers-8xbcqjfdmz" has successfully progressed.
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
    creationTimestamp: '2025-10-12T12:33:00Z'
    generation: 1
    name: hive-controllers-8xbcqjfdmz
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: 6a1cbe4e-7c8b-462a-bb92-ae078af381ce
    resourceVersion: '1497080'
    uid: 74fc837b-cd0d-4361-95c5-9338894d7d93
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: 8xbcqjfdmz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-04-04T12:33:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '15548366'
    uid: e0b15b5e-9b49-4a2a-86ef-ad7cf9fb9d0d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-04T12:33:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-04-04T12:33:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-10-21T12:32:30Z'
      lastTransitionTime: '2025-04-04T12:33:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-12T12:33:00Z'
    labels:
      app: hive-controllers
      pod-template-hash: 8xbcqjfdmz
    name: hive-controllers-8xbcqjfdmz-jwwmn
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: hive-controllers-8xbcqjfdmz
      uid: 74fc837b-cd0d-4361-95c5-9338894d7d93
    resourceVersion: '11567870'
    uid: 5222084d-0479-48b4-87b9-9350e8f020fb
  spec:
    containers:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-10-12T16:52:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-12T12:33:00Z'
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
          startedAt: '2025-10-12T14:42:36Z'
    phase: Running
    startTime: '2025-10-12T12:33:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-10-18T12:33:00Z'
    generation: 1
    labels:
      app: cluster-manager-registration-controller
    name: cluster-manager-registration-controller
    namespace: open-cluster-management-hub
    resourceVersion: '8166162'
    uid: 0815209e-5c32-43f6-a90b-83d44ff06dc7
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
    - lastTransitionTime: '2025-10-18T13:59:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-18T12:33:00Z'
      message: ReplicaSet "cluster-manager-registration-controller-b4sx25t89f" has successfully progressed.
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
    creationTimestamp: '2025-10-18T12:33:00Z'
    generation: 1
    name: cluster-manager-registration-controller-b4sx25t89f
    namespace: open-cluster-management-hub
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-manager-registration-controller
      uid: 0815209e-5c32-43f6-a90b-83d44ff06dc7
    resourceVersion: '6296415'
    uid: 9a668298-00c7-464e-8b89-5430a86addda
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-manager-registration-controller
        pod-template-hash: b4sx25t89f
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-18T12:33:00Z'
    labels:
      app: cluster-manager-registration-controller
      pod-template-hash: b4sx25t89f
    name: cluster-manager-registration-controller-b4sx25t89f-lptc7
    namespace: open-cluster-management-hub
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-manager-registration-controller-b4sx25t89f
      uid: 9a668298-00c7-464e-8b89-5430a86addda
    resourceVersion: '9377394'
    uid: d7e1491b-96de-4de0-9c27-6e40152f03c5
  spec:
    containers:
    - image: quay.io/open-cluster-management/registration:v0.13.0
      name: hub-registration-controller
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-10-18T13:59:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-18T12:33:00Z'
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
          startedAt: '2025-10-18T13:16:12Z'
    phase: Running
    startTime: '2025-10-18T12:33:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-10-18T12:33:00Z'
    generation: 1
    labels:
      app: managedcluster-import-controller-v2
    name: managedcluster-import-controller-v2
    namespace: multicluster-engine
    resourceVersion: '13787576'
    uid: 3a1bab64-0b08-4f54-b44c-445f04b38723
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: managedcluster-import-controller-v2
    template:
      metadata:
        labels:
          app: managedcluster-import-controller-v2
      spec:
        containers:
        - image: quay.io/stolostron/managedcluster-import-controller:2.9
          name: managedcluster-import-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-10-18T13:59:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-18T12:33:00Z'
      message: ReplicaSet "managedcluster-import-controller-v2-z58qwxbcnh" has successfully progressed.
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
    creationTimestamp: '2025-10-18T12:33:00Z'
    generation: 1
    name: managedcluster-import-controller-v2-z58qwxbcnh
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: managedcluster-import-controller-v2
      uid: 3a1bab64-0b08-4f54-b44c-445f04b38723
    resourceVersion: '1197425'
    uid: a9d05455-0f34-41b9-919e-01aecd7b5f80
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: managedcluster-import-controller-v2
        pod-template-hash: z58qwxbcnh
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-18T12:33:00Z'
    labels:
      app: managedcluster-import-controller-v2
      pod-template-hash: z58qwxbcnh
    name: managedcluster-import-controller-v2-z58qwxbcnh-bcqnv
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: managedcluster-import-controller-v2-z58qwxbcnh
      uid: a9d05455-0f34-41b9-919e-01aecd7b5f80
    resourceVersion: '16037243'
    uid: a1237604-7faa-479f-a558-58ba0be89404
  spec:
    containers:
    - image: quay.io/stolostron/managedcluster-import-controller:2.9
      name: managedcluster-import-controller
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-10-18T13:59:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-18T12:33:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/stolostron/managedcluster-import-controller:2.9
      name: managedcluster-import-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-10-18T13:16:12Z'
    phase: Running
    startTime: '2025-10-18T12:33:00Z'
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2025-09-11T12:33:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: steady
    namespace: steady
    resourceVersion: '7147547'
    uid: 9244f396-588a-405d-babc-2d481216f109
  spec:
    baseDomain: dev.example
    clusterMetadata:
      clusterID: fa0c8e99-6274-49f4-af00-dc3a7fb5cd0b
      infraID: steady-kqkxw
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
    - lastProbeTime: '2025-09-11T13:15:00Z'
      lastTransitionTime: '2025-09-11T13:15:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastProbeTime: '2025-09-11T13:15:00Z'
      lastTransitionTime: '2025-09-11T13:15:00Z'
      message: Provision succeeded
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastProbeTime: '2025-09-11T13:15:00Z'
      lastTransitionTime: '2025-09-11T13:15:00Z'
      message: Cluster is resuming or running, see Ready condition for details
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastProbeTime: '2025-09-11T13:15:00Z'
      lastTransitionTime: '2025-09-11T13:15:00Z'
      message: Cluster is running
      reason: Running
      status: 'True'
      type: Ready
    - lastProbeTime: '2025-09-11T13:15:00Z'
      lastTransitionTime: '2025-09-11T13:15:00Z'
      message: cluster is reachable
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2025-09-11T13:15:00Z'
    powerState: Running
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2025-09-11T12:33:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: steady
    resourceVersion: '13242485'
    uid: 4cc74fae-76e8-49c5-a67e-86c150d80e6e
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2025-09-11T12:33:00Z'
      message: Accepted by hub cluster admin
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2025-09-11T22:09:00Z'
      message: Managed cluster joined
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2025-09-11T22:09:00Z'
      message: Managed cluster is available
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2025-10-21T11:49:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: fresh
    namespace: fresh
    resourceVersion: '462769'
    uid: d1bb31a2-885a-4acc-9b18-be20fcbfa341
  spec:
    baseDomain: dev.example
    clusterMetadata:
      clusterID: 17efb33f-3d96-49d0-902e-8a850ff0cd76
      infraID: fresh-66wmk
    clusterName: fresh
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: aws-creds
        region: us-east-1
    powerState: Running
  status:
    conditions:
    - lastProbeTime: '2025-10-21T12:31:00Z'
      lastTransitionTime: '2025-10-21T12:31:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastProbeTime: '2025-10-21T12:31:00Z'
      lastTransitionTime: '2025-10-21T12:31:00Z'
      message: Provision succeeded
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastProbeTime: '2025-10-21T12:31:00Z'
      lastTransitionTime: '2025-10-21T12:31:00Z'
      message: Cluster is resuming or running, see Ready condition for details
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastProbeTime: '2025-10-21T12:31:00Z'
      lastTransitionTime: '2025-10-21T12:31:00Z'
      message: Cluster is running
      reason: Running
      status: 'True'
      type: Ready
    - lastProbeTime: '2025-10-21T12:31:00Z'
      lastTransitionTime: '2025-10-21T12:31:00Z'
      message: cluster is reachable
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2025-10-21T12:31:00Z'
    powerState: Running
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2025-10-21T11:49:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: fresh
    resourceVersion: '11764683'
    uid: 059b6b1c-e2fd-416b-a18c-72637a0e9d8b
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
    taints:
    - effect: NoSelect
      key: cluster.open-cluster-management.io/unreachable
      timeAdded: '2025-10-21T11:49:00Z'
  status:
    conditions:
    - lastTransitionTime: '2025-10-21T11:49:00Z'
      message: Accepted by hub cluster admin
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2025-10-21T11:54:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: ManagedClusterConditionAvailable
    - lastTransitionTime: '2025-10-21T12:31:18Z'
      message: Importing resources are applied, wait for resources be available
      reason: ManagedClusterImporting
      status: 'False'
      type: ManagedClusterImportSucceeded
- apiVersion: addon.open-cluster-management.io/v1alpha1
  kind: ManagedClusterAddOn
  metadata:
    creationTimestamp: '2025-10-21T11:49:00Z'
    generation: 1
    name: work-manager
    namespace: fresh
    resourceVersion: '327763'
    uid: 5250cfd9-dfb1-4e9c-a9b2-5907ad6d2906
  spec:
    installNamespace: open-cluster-management-agent-addon
  status:
    conditions:
    - lastTransitionTime: '2025-10-21T11:54:00Z'
      message: Registration agent stopped updating its lease.
      reason: ManagedClusterLeaseUpdateStopped
      status: Unknown
      type: Available
kind: List
