---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterProvision
  metadata:
    creationTimestamp: '2026-03-17T09:48:00Z'
    generation: 1
    labels:
      hive.openshift.io/cluster-deployment-name: qe-crake
    name: qe-crake-0-s6b2g
    namespace: qe-crake
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: ClusterDeployment
      name: qe-crake
      uid: 4fbb9086-360f-4eea-8c11-122029dc8496
    uid: 76ee5f19-9244-4bac-9aa4-6ac30e8f26fb
  spec:
    attempt: 0
    clusterDeploymentRef:
      name: qe-crake
    stage: provisioning
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:48:00Z'
      reason: JobCreated
      status: 'True'
      type: ClusterProvisionJobCreated
kind: ClusterProvisionList
