---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/avon-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T06:21:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avon-vhd7b
      cluster.x-k8s.io/deployment-name: avon-a
      cluster.x-k8s.io/set-name: avon-a-f52ng
    name: avon-a-f52ng-mktf6
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: avon-a-f52ng
      uid: 401750be-52ae-4a20-ad4d-df89740753f5
    uid: e163b7f2-cc9d-4333-91fe-d4e341c5fe30
  spec:
    bootstrap:
      dataSecretName: avon-a-f52ng-mktf6
    clusterName: avon-vhd7b
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: avon-a-f52ng-mktf6
      namespace: clusters-avon
    providerID: aws://avon-a-f52ng-mktf6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-17T06:21:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: InfrastructureReady
    infrastructureReady: true
    nodeRef:
      name: avon-a-f52ng-mktf6
    phase: Deleting
kind: MachineList
