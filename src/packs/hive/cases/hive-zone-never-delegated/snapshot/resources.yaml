apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: tody
    namespace: tody
    uid: 3c6e526c-ca31-58d0-bbfe-f0cecfbbf34f
  spec:
    clusterName: tody
    installed: false
    manageDNS: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:00:00Z'
      message: DNS Zone timed out in DNSNotReady state
      reason: DNSNotReadyTimedOut
      status: 'True'
      type: DNSNotReady
    - lastTransitionTime: '2026-04-21T13:00:00Z'
      message: DNS Zone timed out
      reason: DNSNotReadyTimedOut
      status: 'True'
      type: ProvisionStopped
- apiVersion: hive.openshift.io/v1
  kind: DNSZone
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    name: tody-zone
    namespace: tody
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: tody
      uid: 3c6e526c-ca31-58d0-bbfe-f0cecfbbf34f
    uid: 8fef77e9-6fc5-5a67-b5cf-1698c88a4804
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:51:00Z'
      message: DNS SOA record for zone is not reachable
      reason: ZoneUnavailable
      status: 'False'
      type: ZoneAvailable
    - lastTransitionTime: '2026-04-21T12:51:00Z'
      message: Parent link has not been created
      reason: ParentLinkNotCreated
      status: 'False'
      type: ParentLinkCreated
kind: List
