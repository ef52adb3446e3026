---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/lark-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lark-nlgf7
      cluster.x-k8s.io/deployment-name: lark-a
      cluster.x-k8s.io/set-name: lark-a-45jkd
    name: lark-a-45jkd-2whdv
    namespace: clusters-lark
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: lark-a-45jkd-2whdv
      uid: 84b384c1-6822-4011-a798-8ef44c00514e
    uid: 37f51fbf-9e8d-4d01-8576-933ba57345c3
  spec:
    providerID: aws://lark-a-45jkd-2whdv
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: AWSMachineList
