apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: tern
    uid: 13b5dac8-9cba-4695-9fcc-c9a9cdeb969f
    creationTimestamp: '2026-09-23T08:06:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: tern
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: tern-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:05Z'
      reason: ScalingUp
      message: Scaling up control plane to 1 replicas (actual 0)
      severity: Warning
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:05Z'
      reason: ScalingUp
      message: Scaling up control plane to 1 replicas (actual 0)
      severity: Warning
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:05Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-23T08:09:59Z'
