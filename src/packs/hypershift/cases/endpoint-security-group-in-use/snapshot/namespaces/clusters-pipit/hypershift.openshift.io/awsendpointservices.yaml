---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: AWSEndpointService
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/pipit
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-16T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/control-plane-operator-finalizer
    generation: 1
    name: private-router
    namespace: clusters-pipit
    uid: 40dd183a-089b-4431-b4f4-983fe896ac93
  spec:
    networkLoadBalancerName: a1b2
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AWSSuccess
      status: 'True'
      type: AWSEndpointServiceAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AWSSuccess
      status: 'True'
      type: AWSEndpointAvailable
    endpointID: vpce-0c4f
    securityGroupID: sg-07d1
kind: AWSEndpointServiceList
