apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-09-04T11:45:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '2178555'
    uid: 542aa7be-d9ae-4f69-bd85-1c021ecbed3e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
          cluster.x-k8s.io/provider: cluster-api
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-30T13:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-30T11:45:00Z'
      message: ReplicaSet "capi-controller-manager-rln9ppxqmv" has successfully progressed.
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
    creationTimestamp: '2024-11-30T11:45:00Z'
    generation: 1
    name: capi-controller-manager-rln9ppxqmv
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 542aa7be-d9ae-4f69-bd85-1c021ecbed3e
    resourceVersion: '9683186'
    uid: 118275d6-5aba-4e70-a681-1bda115be4cd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: rln9ppxqmv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-05-17T11:45:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '3699026'
    uid: 257f4c5c-1112-4272-b79f-52976e0f0198
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-05-17T11:45:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-05-17T11:45:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-12-03T11:44:30Z'
      lastTransitionTime: '2024-05-17T11:45:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-30T11:45:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: rln9ppxqmv
    name: capi-controller-manager-rln9ppxqmv-qxn8n
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-rln9ppxqmv
      uid: 118275d6-5aba-4e70-a681-1bda115be4cd
    resourceVersion: '1496716'
    uid: f58d0011-06a8-48b5-ba97-6ce24d81cab3
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-30T13:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-30T11:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-30T12:28:12Z'
    phase: Running
    startTime: '2024-11-30T11:45:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-09-04T11:45:00Z'
    generation: 1
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '7755654'
    uid: 61b890b9-36d2-49f9-bc36-5ec627224562
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
    template:
      metadata:
        labels:
          app: capa-controller-manager
          cluster.x-k8s.io/provider: infrastructure-aws
      spec:
        containers:
        - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-30T13:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-30T11:45:00Z'
      message: ReplicaSet "capa-controller-manager-qkhnk8v6xt" has successfully progressed.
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
    creationTimestamp: '2024-11-30T11:45:00Z'
    generation: 1
    name: capa-controller-manager-qkhnk8v6xt
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capa-controller-manager
      uid: 61b890b9-36d2-49f9-bc36-5ec627224562
    resourceVersion: '10029828'
    uid: 27a33d56-87b3-4f1f-8a36-bb56995730a9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
        pod-template-hash: qkhnk8v6xt
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-30T11:45:00Z'
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
      pod-template-hash: qkhnk8v6xt
    name: capa-controller-manager-qkhnk8v6xt-94gfw
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-qkhnk8v6xt
      uid: 27a33d56-87b3-4f1f-8a36-bb56995730a9
    resourceVersion: '9453079'
    uid: ca22da8f-fa45-4e58-b368-20837cc6774e
  spec:
    containers:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-30T13:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-30T11:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-30T12:28:12Z'
    phase: Running
    startTime: '2024-11-30T11:45:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-10-24T11:45:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: gannet
    namespace: platform
    resourceVersion: '12711229'
    uid: f1731b1d-e530-48f6-a5b6-8c6f2a289fe1
  spec:
    controlPlaneEndpoint:
      host: api.gannet.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: gannet-cp
      namespace: platform
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedCluster
      name: gannet
      namespace: platform
  status:
    conditions:
    - lastTransitionTime: '2024-12-03T09:40:00Z'
      message: "failed reconciling cluster config: failed to update EKS cluster: InvalidParameterException: Only one type of update can be allowed.\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"4cbbad2b-20ce-4ba2-90f9-63c1be346acd\"\n  },\n  Message_: \"Only one type of update can be allowed.\"\n}"
      reason: EKSControlPlaneReconciliationFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-24T11:54:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-12-03T09:40:00Z'
      message: "failed reconciling cluster config: failed to update EKS cluster: InvalidParameterException: Only one type of update can be allowed.\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"4cbbad2b-20ce-4ba2-90f9-63c1be346acd\"\n  },\n  Message_: \"Only one type of update can be allowed.\"\n}"
      reason: EKSControlPlaneReconciliationFailed
      severity: Error
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-10-24T11:54:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSManagedCluster
  metadata:
    creationTimestamp: '2024-10-24T11:45:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: gannet
    name: gannet
    namespace: platform
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: gannet
      uid: f1731b1d-e530-48f6-a5b6-8c6f2a289fe1
    resourceVersion: '270485'
    uid: a9f41979-ccc7-4ded-8905-fdb2235192c3
  spec:
    controlPlaneEndpoint:
      host: api.gannet.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-10-24T11:54:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    creationTimestamp: '2024-10-24T11:45:00Z'
    finalizers:
    - awsmanagedcontrolplane.controlplane.cluster.x-k8s.io
    generation: 5
    labels:
      cluster.x-k8s.io/cluster-name: gannet
    name: gannet-cp
    namespace: platform
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: gannet
      uid: f1731b1d-e530-48f6-a5b6-8c6f2a289fe1
    resourceVersion: '10576027'
    uid: 4b0ccfa2-6aac-44f6-9e51-dc9f2ee79213
  spec:
    eksClusterName: gannet
    endpointAccess:
      private: true
      public: true
    logging:
      apiServer: false
      audit: false
      authenticator: true
      controllerManager: false
      scheduler: false
    region: eu-west-1
    version: v1.30
  status:
    conditions:
    - lastTransitionTime: '2024-12-03T09:40:00Z'
      message: "failed reconciling cluster config: failed to update EKS cluster: InvalidParameterException: Only one type of update can be allowed.\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"4cbbad2b-20ce-4ba2-90f9-63c1be346acd\"\n  },\n  Message_: \"Only one type of update can be allowed.\"\n}"
      reason: EKSControlPlaneReconciliationFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-10-24T12:00:00Z'
      status: 'True'
      type: VpcReady
    - lastTransitionTime: '2024-10-24T12:00:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-10-24T12:00:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2024-10-24T12:00:00Z'
      status: 'True'
      type: IAMControlPlaneRolesReady
    - lastTransitionTime: '2024-12-03T09:40:00Z'
      message: "failed reconciling cluster config: failed to update EKS cluster: InvalidParameterException: Only one type of update can be allowed.\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"4cbbad2b-20ce-4ba2-90f9-63c1be346acd\"\n  },\n  Message_: \"Only one type of update can be allowed.\"\n}"
      reason: EKSControlPlaneReconciliationFailed
      severity: Error
      status: 'False'
      type: EKSControlPlaneReady
    - lastTransitionTime: '2024-10-24T12:00:00Z'
      status: 'True'
      type: EKSAddonsConfigured
    externalManagedControlPlane: true
    initialized: true
    ready: true
kind: List
