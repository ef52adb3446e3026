apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: wren
    uid: 32874a3f-215d-4037-ac68-332ac4c64caa
    creationTimestamp: '2026-09-22T03:01:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: wren
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: wren
      uid: 86c9a5aa-70e8-418c-a931-d818a8c91eb3
      controller: true
      blockOwnerDeletion: true
  spec:
    region: eu-west-1
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-22T03:02:11Z'
      reason: NatGatewaysCreationStarted
      message: 3 of 8 completed
      severity: Info
    - type: VpcReady
      status: 'True'
      lastTransitionTime: '2026-09-22T03:01:53Z'
    - type: SubnetsReady
      status: 'True'
      lastTransitionTime: '2026-09-22T03:02:05Z'
    - type: NatGatewaysReady
      status: 'False'
      lastTransitionTime: '2026-09-22T03:02:11Z'
      reason: NatGatewaysCreationStarted
      severity: Info
