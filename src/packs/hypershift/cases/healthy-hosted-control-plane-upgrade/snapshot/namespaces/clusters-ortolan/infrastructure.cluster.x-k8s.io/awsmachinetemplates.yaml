apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2025-09-04T17:20:00Z'
    generation: 1
    name: ortolan-workers-0d63ebbc
    namespace: clusters-ortolan
    resourceVersion: '11686869'
    uid: 6006102c-3d96-451c-af61-9be515770cfe
  spec:
    template:
      spec: {}
kind: List
