---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T10:18:30Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: scaup
    name: scaup
    namespace: ci
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: scaup
      uid: 458b1367-af40-40ed-b16f-d12703f81535
    uid: d377311f-3d4f-4e1c-854d-db8b6f62792c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:18:36Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-03-17T10:19:00Z'
      message: 'DependencyViolation: resource sg-0b2e has a dependent object'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-03-17T10:19:00Z'
      message: 'DependencyViolation: resource sg-0b2e has a dependent object'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: Ready
    ready: true
kind: AWSClusterList
