---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/avon-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T06:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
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
      kind: Machine
      name: avon-a-f52ng-mktf6
      uid: e163b7f2-cc9d-4333-91fe-d4e341c5fe30
    uid: f6f4cfbb-1f4a-4cb3-92c7-eedf95697fb3
  spec:
    providerID: aws://avon-a-f52ng-mktf6
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: AWSMachineList
