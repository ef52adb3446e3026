---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterProvision
  metadata:
    creationTimestamp: '2026-03-17T08:05:00Z'
    generation: 1
    labels:
      hive.openshift.io/cluster-deployment-name: qe-snipe
    name: qe-snipe-0-h8d2x
    namespace: qe-snipe
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: ClusterDeployment
      name: qe-snipe
      uid: b24b778a-a49e-45b8-b5d4-812efabd6a6e
    uid: 9afbd444-520d-4a53-9779-570c11d2a614
  spec:
    attempt: 0
    clusterDeploymentRef:
      name: qe-snipe
    installLog: 'level=fatal msg=failed to fetch Common Manifests: failed to generate asset "DNS Config": getting public zone for "ci.corp.example": No public route53 zone found matching name "ci.corp.example"'
    stage: failed
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      message: No matching Route53Zone found
      reason: NoMatchingRoute53Zone
      status: 'True'
      type: ClusterProvisionFailed
kind: ClusterProvisionList
