---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: DNSZone
  metadata:
    creationTimestamp: '2026-03-15T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T05:58:00Z'
    finalizers:
    - hive.openshift.io/dnszone
    generation: 1
    name: ci-plover-zone
    namespace: ci-plover
    uid: b6e2fe74-90fd-4dfd-81a3-61e7bcba1ec4
  spec:
    aws:
      credentialsSecretRef:
        name: route53-access
    zone: ci-plover.ci.corp.example
  status:
    conditions:
    - lastTransitionTime: '2026-03-15T10:20:00Z'
      reason: ZoneAvailable
      status: 'True'
      type: ZoneAvailable
kind: DNSZoneList
