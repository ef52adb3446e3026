apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachineTemplate
  metadata:
    creationTimestamp: '2026-04-24T15:30:00Z'
    generation: 1
    name: avocet-workers-c0c84950
    namespace: clusters-avocet
    resourceVersion: '8935279'
    uid: 293d089a-2269-42ed-9f70-d7b099bb8e2f
  spec:
    template:
      spec: {}
kind: List
