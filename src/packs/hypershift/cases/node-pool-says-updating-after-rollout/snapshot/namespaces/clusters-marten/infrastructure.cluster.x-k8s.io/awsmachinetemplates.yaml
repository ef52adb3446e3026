apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2026-06-22T01:00:00Z'
    generation: 1
    name: marten-workers-dbf51a2e
    namespace: clusters-marten
    resourceVersion: '6900106'
    uid: 26424e08-4a80-4ae4-80c4-a5f30653ad80
  spec:
    template:
      spec: {}
kind: List
