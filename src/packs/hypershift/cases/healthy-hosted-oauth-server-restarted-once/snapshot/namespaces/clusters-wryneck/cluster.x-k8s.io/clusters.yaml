apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/wryneck
    creationTimestamp: '2026-07-06T08:09:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: wryneck-bmj2z
    namespace: clusters-wryneck
    resourceVersion: '2334117'
    uid: ba7a30a8-2a89-4a35-929d-995430a1c2c6
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: wryneck
      namespace: clusters-wryneck
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: wryneck
      namespace: clusters-wryneck
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: List
