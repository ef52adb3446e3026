apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-03-10T02:05:00Z'
    generation: 1
    labels:
      app: cluster-manager-registration-controller
    name: cluster-manager-registration-controller
    namespace: open-cluster-management-hub
    resourceVersion: '8275962'
    uid: 19025c06-3a55-4260-b5a0-b5f388b46b98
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
    - lastTransitionTime: '2024-03-10T03:31:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-03-10T02:05:00Z'
      message: ReplicaSet "cluster-manager-registration-controller-xc6grdz4ln" has successfully progressed.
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
    creationTimestamp: '2024-03-10T02:05:00Z'
    generation: 1
    name: cluster-manager-registration-controller-xc6grdz4ln
    namespace: open-cluster-management-hub
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-manager-registration-controller
      uid: 19025c06-3a55-4260-b5a0-b5f388b46b98
    resourceVersion: '1904823'
    uid: 717ec41c-ef63-48af-9ae3-efddfa5b5434
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-manager-registration-controller
        pod-template-hash: xc6grdz4ln
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2023-08-26T02:05:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '8830106'
    uid: 01f01242-7c0c-4a4f-aaa2-b08997727dd2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-08-26T02:05:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2023-08-26T02:05:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-03-13T02:04:30Z'
      lastTransitionTime: '2023-08-26T02:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-03-10T02:05:00Z'
    labels:
      app: cluster-manager-registration-controller
      pod-template-hash: xc6grdz4ln
    name: cluster-manager-registration-controller-xc6grdz4ln-ml94h
    namespace: open-cluster-management-hub
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-manager-registration-controller-xc6grdz4ln
      uid: 717ec41c-ef63-48af-9ae3-efddfa5b5434
    resourceVersion: '12289513'
    uid: 8e92db73-5c07-4c3f-8eb9-a14d56eb4d41
  spec:
    containers:
    - image: quay.io/open-cluster-management/registration:v0.13.0
      name: hub-registration-controller
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-03-10T03:31:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-03-10T02:05:00Z'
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
          startedAt: '2024-03-10T02:48:12Z'
    phase: Running
    startTime: '2024-03-10T02:05:00Z'
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2024-03-13T01:16:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: dr-east
    resourceVersion: '7576141'
    uid: 21cc55b8-0454-4abe-a064-1f8a314ef70e
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2024-03-13T01:16:00Z'
      message: Accepted by hub cluster admin
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2024-03-13T01:16:30Z'
      message: Managed cluster joined
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2024-03-13T01:16:30Z'
      message: Managed cluster is available
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2024-03-13T01:17:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: dr-west
    resourceVersion: '6661969'
    uid: d00ea6e0-408e-4f7e-b3ee-0cbb06f54038
  spec:
    hubAcceptsClient: false
    leaseDurationSeconds: 60
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: '2024-03-13T01:17:00Z'
    generation: 1
    labels:
      open-cluster-management.io/cluster-name: dr-west
    name: dr-west-cqqnn
    resourceVersion: '14536958'
    uid: 6cb9285b-a305-4268-81c0-cc783b4e7361
  spec:
    signerName: kubernetes.io/kube-apiserver-client
    username: system:serviceaccount:open-cluster-management:agent-registration-bootstrap
  status: {}
- apiVersion: cluster.open-cluster-management.io/v1beta2
  kind: ManagedClusterSet
  metadata:
    creationTimestamp: '2024-03-13T01:05:00Z'
    generation: 1
    name: default
    resourceVersion: '12401058'
    uid: 545ce4bc-613b-48f3-8c16-32f282e07f95
  spec: {}
  status: {}
kind: List
