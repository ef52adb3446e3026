---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeprovision
  metadata:
    creationTimestamp: '2026-03-17T10:14:00Z'
    generation: 1
    name: qe-dunlin
    namespace: qe-dunlin
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: ClusterDeployment
      name: qe-dunlin
      uid: 062d6fb7-523d-4d9d-8acf-b91e42cbb28d
    uid: dc821492-2659-4279-aa4c-7e1138498c2a
  spec:
    infraID: qe-dunlin-x2
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:14:00Z'
      reason: AuthenticationSucceeded
      status: 'False'
      type: AuthenticationFailure
kind: ClusterDeprovisionList
