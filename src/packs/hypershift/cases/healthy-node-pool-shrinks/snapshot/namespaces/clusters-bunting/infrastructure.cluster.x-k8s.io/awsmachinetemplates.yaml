apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2025-10-11T22:05:00Z'
    generation: 1
    name: bunting-workers-65503e9d
    namespace: clusters-bunting
    resourceVersion: '11171235'
    uid: 81a31b6f-9bcd-4e6b-b302-2ec4b9a21db6
  spec:
    template:
      spec: {}
kind: List
