apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    name: otter-md-0
    uid: 7025c9bd-fab0-4f13-b8b7-815d44536c57
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
  spec:
    template:
      spec:
        instanceType: m5.large
