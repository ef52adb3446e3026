---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: AWSEndpointService
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/lark
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/hypershift-operator-finalizer
    - hypershift.openshift.io/control-plane-operator-finalizer
    generation: 1
    name: private-router
    namespace: clusters-lark
    uid: 83377b42-8bd3-48d4-9e88-9a006b7fd347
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
