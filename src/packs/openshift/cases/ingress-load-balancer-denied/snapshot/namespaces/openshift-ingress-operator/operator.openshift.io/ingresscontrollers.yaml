---
apiVersion: operator.openshift.io/v1
items:
- apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata:
    creationTimestamp: '2026-03-17T09:18:00Z'
    generation: 1
    name: default
    namespace: openshift-ingress-operator
    uid: 2f181e73-bad2-4aa7-be25-3964a2632586
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:18:00Z'
      message: 'One or more status conditions indicate unavailable: LoadBalancerReady=False'
      reason: IngressControllerUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:18:00Z'
      message: 'Error syncing load balancer: failed to ensure load balancer: AccessDenied: User: arn:aws:sts::210987654321:assumed-role/dipper-master-role/i-0a1 is not authorized to perform: elasticloadbalancing:CreateLoadBalancer with an explicit deny in a service control policy'
      reason: SyncLoadBalancerFailed
      status: 'False'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-03-17T09:18:00Z'
      message: The record isn't present in any zones.
      reason: NoZones
      status: 'False'
      type: DNSReady
kind: IngressControllerList
