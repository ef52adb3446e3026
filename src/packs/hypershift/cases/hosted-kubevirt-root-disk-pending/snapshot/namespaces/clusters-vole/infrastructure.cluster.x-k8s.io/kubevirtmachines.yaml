---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: KubevirtMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/vole-a
    creationTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: vole-82kpd
      cluster.x-k8s.io/deployment-name: vole-a
      cluster.x-k8s.io/set-name: vole-a-jzlj9
    name: vole-a-jzlj9-lnq9g
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: vole-a-jzlj9-lnq9g
      uid: bc024d78-b29a-49c2-871d-b234aa9ba5d5
    uid: 970b92c5-d5fb-4510-a446-3e5389801d2c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: VMProvisioned
    ready: false
kind: KubevirtMachineList
