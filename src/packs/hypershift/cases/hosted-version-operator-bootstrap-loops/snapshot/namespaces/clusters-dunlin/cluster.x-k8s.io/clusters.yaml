apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/dunlin
    creationTimestamp: '2026-06-25T09:38:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: dunlin-xkjmr
    namespace: clusters-dunlin
    resourceVersion: '7023535'
    uid: 706261a6-e785-4e30-a98b-89c8b896bde8
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: dunlin
      namespace: clusters-dunlin
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: dunlin
      namespace: clusters-dunlin
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    phase: Provisioned
kind: List
