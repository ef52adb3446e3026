---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/birch
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:51:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: birch-mppxm
    namespace: clusters-birch
    uid: 5955b9f4-24a4-475f-99c9-b14f22d226de
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: birch
      namespace: clusters-birch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureCluster
      name: birch
      namespace: clusters-birch
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T07:51:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T07:51:00Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
kind: ClusterList
