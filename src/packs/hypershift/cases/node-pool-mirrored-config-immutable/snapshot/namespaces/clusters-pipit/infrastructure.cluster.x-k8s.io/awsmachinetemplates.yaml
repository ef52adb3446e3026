apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2026-04-04T09:20:00Z'
    generation: 1
    name: pipit-workers-5a0ba7be
    namespace: clusters-pipit
    resourceVersion: '2145296'
    uid: c006045f-7718-4116-919f-b40dda86846d
  spec:
    template:
      spec: {}
kind: List
