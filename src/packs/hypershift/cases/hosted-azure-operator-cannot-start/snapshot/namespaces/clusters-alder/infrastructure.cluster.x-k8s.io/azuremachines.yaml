---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/alder-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder-zshjm
      cluster.x-k8s.io/deployment-name: alder-a
      cluster.x-k8s.io/set-name: alder-a-t4r9x
    name: alder-a-t4r9x-k7v6f
    namespace: clusters-alder
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: alder-a-t4r9x-k7v6f
      uid: 3b7462f6-dd2f-4d61-a4fb-6b514165255b
    uid: 7e7bba76-afb5-4452-a272-46e391f30028
  spec:
    providerID: azure://alder-a-t4r9x-k7v6f
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: AzureMachineList
