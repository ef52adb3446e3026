---
apiVersion: v1
items:
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-17T09:19:00Z'
  involvedObject:
    apiVersion: v1
    kind: Service
    name: router-default
    namespace: openshift-ingress
    uid: f19b791c-8cf0-439f-b93b-b301fbde7f36
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: 'Error syncing load balancer: failed to ensure load balancer: AccessDenied: User: arn:aws:sts::210987654321:assumed-role/dipper-master-role/i-0a1 is not authorized to perform: elasticloadbalancing:CreateLoadBalancer with an explicit deny in a service control policy'
  metadata:
    creationTimestamp: '2026-03-17T09:19:00Z'
    name: router-default.6e30324f2465f77c
    namespace: openshift-ingress
    uid: bedfdc0f-69b9-48cc-b2a0-74a1c94becc0
  reason: SyncLoadBalancerFailed
  source:
    component: service-controller
  type: Warning
kind: EventList
