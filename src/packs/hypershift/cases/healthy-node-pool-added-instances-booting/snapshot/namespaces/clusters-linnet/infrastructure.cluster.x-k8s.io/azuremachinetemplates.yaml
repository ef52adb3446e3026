apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachineTemplate
  metadata:
    creationTimestamp: '2025-12-09T14:25:00Z'
    generation: 1
    name: linnet-batch-3cfddb73
    namespace: clusters-linnet
    resourceVersion: '9902080'
    uid: 5a3c302f-6b0b-4d82-a90b-c1d775335ddb
  spec:
    template:
      spec:
        vmSize: Standard_D8s_v5
kind: List
