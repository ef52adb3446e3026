apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata:
    name: datahub.v1.0.9
    uid: cd8207a0-9056-41c5-840d-cadce99731a2
    creationTimestamp: '2026-08-26T09:21:41Z'
    namespace: openshift-operators
  spec:
    version: 1.0.9
  status:
    phase: Failed
    reason: TooManyOperatorGroups
    message: csv created in namespace with multiple operatorgroups, can't pick one automatically
    lastTransitionTime: '2026-08-26T09:25:41Z'
