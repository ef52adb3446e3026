apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-04-21T13:25:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: kaka
    namespace: aws
    uid: 0cfcb398-255d-5a65-bf53-c208a8008bd3
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: kaka-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: kaka
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:25:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:25:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-04-21T13:25:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-21T13:26:00Z'
      message: AWSClusterRoleIdentity with name tenant-b not allowed to be used in namespace aws
      reason: PrincipalUsageUnauthorized
      severity: Error
      status: 'False'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-04-21T13:25:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kaka
    name: kaka
    namespace: aws
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: kaka
      uid: 0cfcb398-255d-5a65-bf53-c208a8008bd3
    uid: b5e3c9df-6871-5dd5-979d-d72fb7da9a3c
  spec:
    identityRef:
      kind: AWSClusterRoleIdentity
      name: tenant-b
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:26:00Z'
      message: AWSClusterRoleIdentity with name tenant-b not allowed to be used in namespace aws
      reason: PrincipalUsageUnauthorized
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:26:00Z'
      message: AWSClusterRoleIdentity with name tenant-b not allowed to be used in namespace aws
      reason: PrincipalUsageUnauthorized
      severity: Error
      status: 'False'
      type: PrincipalUsageAllowed
    ready: false
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-04-21T13:25:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kaka
    name: kaka-cp
    namespace: aws
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: kaka
      uid: 0cfcb398-255d-5a65-bf53-c208a8008bd3
    uid: 6c1f124d-b7c4-5903-8a38-124189b7bf5a
  spec:
    replicas: 1
    version: v1.32.3
  status:
    initialized: false
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSClusterRoleIdentity
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: tenant-b
    uid: b25a77f1-8878-589c-8c98-c8764c0f0842
  spec: {}
kind: List
