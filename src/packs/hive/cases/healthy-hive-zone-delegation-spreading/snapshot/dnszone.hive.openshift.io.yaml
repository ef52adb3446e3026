apiVersion: v1
kind: List
items:
- apiVersion: hive.openshift.io/v1
  kind: DNSZone
  metadata:
    name: qa-3-zone
    uid: 0be07225-8fbc-4fb0-a954-1eba3a514ace
    creationTimestamp: '2026-10-15T04:15:47Z'
    namespace: qa-3
    finalizers:
    - hive.openshift.io/dnszone
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      kind: ClusterDeployment
      name: qa-3
      uid: a8d7a82f-293b-4b5f-85c6-30d2ef75508a
      controller: true
      blockOwnerDeletion: true
  spec:
    zone: qa-3.example.com
    linkToParentDomain: true
  status:
    conditions:
    - type: ZoneAvailable
      status: 'False'
      lastTransitionTime: '2026-10-15T04:15:59Z'
      reason: ZoneUnavailable
      message: DNS SOA record for zone is not reachable
