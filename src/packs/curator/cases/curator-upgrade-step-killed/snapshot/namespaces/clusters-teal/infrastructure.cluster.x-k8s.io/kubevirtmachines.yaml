---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: KubevirtMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/teal-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal-mtnfl
      cluster.x-k8s.io/deployment-name: teal-a
      cluster.x-k8s.io/set-name: teal-a-zs7xp
    name: teal-a-zs7xp-6v8wb
    namespace: clusters-teal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: teal-a-zs7xp-6v8wb
      uid: 95a45be7-bb9b-449e-a024-4bf0f18bbd48
    uid: 20a2e57b-0cf1-4a35-a62b-0cc06caf28b0
  spec:
    providerID: kubevirt://teal-a-zs7xp-6v8wb
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: KubevirtMachineList
